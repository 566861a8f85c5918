//! Who is solving puzzles, and what they have solved. `None` is whoever gave no name.

use super::Context;
use crate::people::{PuzzlePlayer, RosterEdit};
use crate::puzzle::{PuzzleEdit, PuzzleRecord};
use crate::replay::PersonRef;
use crate::rules::{Player, PlayerSetup};
use crate::store::SaveJob;

impl Context {
    /// Whoever was last chosen on the puzzle screen, or else player 1.
    pub fn puzzle_player(&self) -> Option<PersonRef> {
        let roster = &self.records.roster;
        let chosen = match roster.at_puzzles {
            Some(PuzzlePlayer::Unnamed) => return None,
            Some(PuzzlePlayer::Person(id)) => roster.with_id(id).filter(|it| !it.removed),
            None => None,
        };
        match chosen {
            Some(person) => Some(person.to_ref()),
            None => self.person_called(&self.settings.setup.names[Player::One]),
        }
    }

    /// Those who can be chosen on the puzzle screen, whoever gave no name first.
    pub fn puzzle_players(&self) -> Vec<Option<PersonRef>> {
        let mut players = vec![None, self.puzzle_player()];
        players.extend(self.people().into_iter().map(Some));
        players.sort();
        players.dedup();
        players
    }

    pub fn puzzles_of(&self, person: Option<&PersonRef>) -> &PuzzleRecord {
        self.records.roster.puzzles_of(person)
    }

    /// A person brings their handling to a puzzle, and no handicap.
    pub(in crate::app) fn puzzle_setup(&self, person: Option<&PersonRef>) -> PlayerSetup {
        let people = &self.settings.people;
        let own = person.and_then(|person| people.named.get(&person.name));
        let personal = own.unwrap_or(&people.unnamed[Player::One]);
        PlayerSetup { handling: personal.handling, ..PlayerSetup::default() }
    }

    pub(in crate::app) fn edit_puzzles(&mut self, person: Option<PersonRef>, edit: PuzzleEdit) {
        self.save(SaveJob::People(RosterEdit::Puzzles(person, edit)));
    }
}
