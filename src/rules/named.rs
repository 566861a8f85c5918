//! Enums whose variants have one spelling, shared by flags, settings and saved files.

/// An enum that can be spelled, and read back.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// Ignores letter case, and whether words are joined by `-`, `_` or a space.
    fn from_name(text: &str) -> Option<Self> {
        let plain = |text: &str| text.trim().to_lowercase().replace(['-', '_', ' '], "");
        let wanted = plain(text);
        Self::ALL.iter().copied().find(|each| plain(each.name()) == wanted)
    }
}

/// Declares an enum together with its [`Named`] spellings, which serde uses too.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $spelling:literal),+ $(,)?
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
        }
    };
}
pub(crate) use named_enum;
