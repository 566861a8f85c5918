//! What the player should know about files and tunes.

use crate::i18n::{Phrase, Text, say};
use crate::rules::Micros;
use crate::store::StoreError;

/// The messages of this run.
#[derive(Clone, Debug, Default)]
pub struct Notices {
    /// The oldest first.
    pub all: Vec<Text>,
    /// When the latest came.
    pub latest_at: Micros,
}

impl Notices {
    /// One that was there already moves to the end.
    pub fn add(&mut self, notice: Text, now: Micros) {
        self.all.retain(|earlier| *earlier != notice);
        self.all.push(notice);
        self.latest_at = now;
    }

    /// One that was there already is not shown anew.
    pub fn add_once(&mut self, notice: Text, now: Micros) {
        if !self.all.contains(&notice) {
            self.add(notice, now);
        }
    }

    /// A failure that the latest attempt to save did not repeat has been made good.
    pub(super) fn replace_save_failures(&mut self, errors: &[StoreError], now: Micros) {
        self.all.retain(|notice| !is_save_failure(notice));
        for error in errors {
            self.add(say!(COULD_NOT_SAVE, error), now);
        }
    }

    pub(super) fn has_save_failure(&self) -> bool {
        self.all.iter().any(is_save_failure)
    }
}

fn is_save_failure(notice: &Text) -> bool {
    matches!(notice, Text::Phrase(Phrase::COULD_NOT_SAVE, _))
}
