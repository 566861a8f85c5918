//! The puzzles that a review has found in its round.

use std::sync::Arc;

use super::Destination;
use super::puzzles::{PuzzleOrigin, PuzzleTask};
use crate::app::{Context, Go};
use crate::i18n::say;
use crate::puzzle::{KeptPuzzle, MissedChance, ProgressEdit, PuzzleId};
use crate::replay::Header;
use crate::rules::Player;

/// It is empty until they have been found.
#[derive(Clone, Debug, Default)]
pub struct PuzzleOffer {
    /// Each with the side that it was played on.
    tasks: Arc<[(Player, PuzzleTask)]>,
    /// The index of the one that was opened last.
    opened: usize,
}

impl PuzzleOffer {
    pub const KEY: char = 'p';

    /// Keeps each chance in its player's chapter.
    pub(super) fn new(chances: Vec<MissedChance>, round: &Header, context: &mut Context) -> Self {
        let mut tasks = Vec::new();
        for MissedChance { player, piece, puzzle } in chances {
            let person = round.identities[player].name.clone();
            let kept = KeptPuzzle { date: round.date.clone(), piece, puzzle };
            context.edit_progress(ProgressEdit::Keep(person.clone(), kept.into()));
            let title = say!(CHANCE_AT_PIECE, piece);
            tasks.push((player, PuzzleTask { puzzle, title, origin: PuzzleOrigin::List, person }));
        }
        Self { tasks: tasks.into(), opened: 0 }
    }

    /// How many this player has. With no player, how many there are.
    pub fn count(&self, player: Option<Player>) -> usize {
        self.indices(player).len()
    }

    /// Opens the player's first unsolved one, or else their first.
    pub(super) fn open(&mut self, player: Option<Player>, context: &Context) -> Go {
        let indices = self.indices(player);
        let unsolved = indices.iter().find(|&&index| !self.is_solved(index, context));
        unsolved.or(indices.first()).map_or(Go::Stay, |&index| self.open_at(index))
    }

    /// Opens the same player's next unsolved one, if there is one.
    pub(super) fn go_on(&mut self, context: &Context) -> Go {
        let Some(&(player, _)) = self.tasks.get(self.opened) else { return Go::Stay };
        let mut indices = self.indices(Some(player)).into_iter();
        let next = indices.find(|&index| !self.is_solved(index, context));
        next.map_or(Go::Stay, |index| self.open_at(index))
    }

    fn indices(&self, player: Option<Player>) -> Vec<usize> {
        let is_theirs = |&index: &usize| player.is_none_or(|it| it == self.tasks[index].0);
        (0..self.tasks.len()).filter(is_theirs).collect()
    }

    fn is_solved(&self, index: usize, context: &Context) -> bool {
        let (_, task) = &self.tasks[index];
        context.puzzles.has_solved(&task.person, PuzzleId::of(&task.puzzle))
    }

    fn open_at(&mut self, index: usize) -> Go {
        self.opened = index;
        let (_, task) = &self.tasks[index];
        Go::Open(Destination::Solving(task.clone().into()))
    }
}
