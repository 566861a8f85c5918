//! What the store is asked to save, and what it answers.

use std::sync::Arc;

use super::error::StoreError;
use super::json_file::Repair;
use super::records::Records;
use crate::leaderboard::ScoreEdit;
use crate::matches::SavedMatch;
use crate::people::{Roster, RosterEdit};
use crate::replay::MatchId;
use crate::settings::SettingsChange;

/// Something to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveJob {
    /// A match as it stands. Its rounds are entered in the scores, and each gets its replay file.
    Match(Box<SavedMatch>),
    /// This game has left the match, so another may continue it.
    CloseMatch(MatchId),
    Scores(Vec<ScoreEdit>),
    People(RosterEdit),
    Settings {
        change: Box<SettingsChange>,
        /// Says whom the names in the change stand for.
        roster: Arc<Roster>,
    },
}

impl SaveJob {
    /// The match that it saves, if it saves one.
    pub(super) fn match_id(&self) -> Option<MatchId> {
        if let Self::Match(saved) = self { Some(saved.summary.id) } else { None }
    }

    /// Makes its change in memory, where it shows whether or not it can be saved.
    pub fn apply_to(&self, records: &mut Records) {
        match self {
            Self::People(edit) => edit.apply_to(Arc::make_mut(&mut records.roster)),
            Self::Scores(edits) => records.edit_scores(edits.iter().cloned()),
            Self::Match(saved) => {
                records.edit_scores(saved.edits());
                records.put_match(&saved.summary);
                records.add_everyone();
            }
            Self::Settings { .. } | Self::CloseMatch(_) => {}
        }
    }
}

/// How an attempt to save went.
#[derive(Debug, Default)]
pub struct SaveReport {
    /// What the files hold now, other games' changes included, with what this game has yet to save.
    /// `None` if they cannot be read.
    pub records: Option<Records>,
    pub repairs: Vec<Repair>,
    pub errors: Vec<StoreError>,
}
