//! Who is solving puzzles, and their progress.

use std::sync::Arc;

use super::Context;
use crate::app::message::Request;
use crate::puzzle::ProgressEdit;
use crate::rules::{Player, PlayerSetup};
use crate::store::SaveJob;
use crate::text::Name;

impl Context {
    /// Whoever was last chosen on the puzzle screen, or else player 1. The name may be empty.
    pub fn puzzle_player(&self) -> Name {
        let chosen = self.puzzles.chosen.as_ref();
        let chosen = chosen.filter(|name| !self.leaderboard.unlisted().contains(name));
        chosen.unwrap_or(&self.settings.setup.names[Player::One]).clone()
    }

    /// Those who can be chosen on the puzzle screen, the empty name first.
    pub fn puzzle_players(&self) -> Vec<Name> {
        let with_progress = self.puzzles.names();
        let listed = with_progress.filter(|name| !self.leaderboard.unlisted().contains(name));
        let mut names = self.people();
        names.extend(listed.cloned());
        names.extend([Name::default(), self.puzzle_player()]);
        names.sort();
        names.dedup();
        names
    }

    /// A person brings their handling to a puzzle, and no handicap.
    pub(in crate::app) fn puzzle_setup(&self, name: &Name) -> PlayerSetup {
        let people = &self.settings.people;
        let personal = people.named.get(name).unwrap_or(&people.unnamed[Player::One]);
        PlayerSetup { handling: personal.handling, ..PlayerSetup::default() }
    }

    /// The progress changes at once, whether or not the save works.
    pub(in crate::app) fn edit_progress(&mut self, edit: ProgressEdit) {
        Arc::make_mut(&mut self.puzzles).apply(&edit);
        self.request(Request::Save(SaveJob::Puzzles(edit)));
    }
}
