//! How a language's file lists its phrases.

/// Declares [`Phrase`](super::Phrase), with the English of each.
macro_rules! declare_phrases {
    ($($name:ident: $english:literal,)+) => {
        /// One thing that the game says.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name),+
        }

        impl Phrase {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// How many placeholders it has.
            pub const fn value_count(self) -> usize {
                $crate::i18n::phrase::count_placeholders(pattern(self))
            }
        }

        $crate::i18n::phrase::translate! { $($name: $english,)+ }
    };
}
pub(super) use declare_phrases;

/// Gives every phrase its wording in one language. A missing one does not compile.
macro_rules! translate {
    ($($name:ident: $wording:literal,)+) => {
        pub(super) const fn pattern(phrase: $crate::i18n::Phrase) -> &'static str {
            match phrase {
                $($crate::i18n::Phrase::$name => $wording),+
            }
        }
    };
}
pub(super) use translate;

pub(super) const fn count_placeholders(pattern: &str) -> usize {
    let (mut rest, mut count) = (pattern.as_bytes(), 0);
    while let [first, others @ ..] = rest {
        count += (*first == b'{') as usize;
        rest = others;
    }
    count
}
