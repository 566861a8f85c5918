//! Enums whose variants have one spelling, shared by flags, settings and saved files.

/// An enum that can be spelled, and read back.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// A second spelling, which is read but never stored.
    fn other_name(self) -> Option<&'static str> {
        None
    }

    /// Ignores letter case, and whether words are joined by `-`, `_` or a space.
    fn from_name(text: &str) -> Option<Self> {
        let plain = |text: &str| text.trim().to_lowercase().replace(['-', '_', ' '], "");
        let wanted = plain(text);
        let is_wanted = |name: &str| plain(name) == wanted;
        let mut all = Self::ALL.iter().copied();
        all.find(|each| is_wanted(each.name()) || each.other_name().is_some_and(is_wanted))
    }
}

/// Declares an enum together with its [`Named`] spellings, which serde uses too.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $spelling:literal $(| $other:literal)?),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $spelling)] $variant),+
        }

        impl $crate::rules::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling),+
                }
            }

            fn other_name(self) -> Option<&'static str> {
                match self {
                    $(Self::$variant => None$(.or(Some($other)))?),+
                }
            }
        }
    };
}
pub(crate) use named_enum;
