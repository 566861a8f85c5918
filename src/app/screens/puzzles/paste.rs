//! A fumen that is being pasted.

use crate::app::{Context, Destination, Go};
use crate::i18n::Text;
use crate::puzzle::{Fumen, LONGEST_FUMEN};
use crate::rules::Micros;

/// A paste comes letter by letter, and is over after so long without one.
const QUIET: Micros = Micros::from_millis(200);
/// Anything shorter is a stray key or an input method's word.
const SHORTEST: usize = 5;

/// The letters so far, and what was wrong with the paste before.
#[derive(Clone, Debug, Default)]
pub struct Paste {
    text: String,
    ends_at: Option<Micros>,
    pub fault: Option<Text>,
}

impl Paste {
    pub(super) fn add(&mut self, letter: char, now: Micros) {
        if self.text.len() <= LONGEST_FUMEN {
            self.text.push(letter);
        }
        self.ends_at = Some(now + QUIET);
    }

    /// `None` unless one is under way.
    pub(super) fn deadline(&self) -> Option<Micros> {
        self.ends_at
    }

    /// Opens what was pasted, or notes what is wrong with it.
    pub(super) fn finish(&mut self, context: &Context) -> Go {
        let Self { text, .. } = std::mem::take(self);
        if text.chars().count() < SHORTEST {
            return Go::Stay;
        }
        match Fumen::read(&text).and_then(|fumen| fumen.position()) {
            Ok(position) => Go::Open(Destination::of_fumen(&position, context)),
            Err(fault) => {
                self.fault = Some((&fault).into());
                Go::Stay
            }
        }
    }
}
