//! The puzzles that a review has found in its round.

use std::sync::Arc;

use super::Destination;
use super::puzzles::{PuzzleOrigin, PuzzleTask};
use crate::app::{Context, Go};
use crate::i18n::say;
use crate::puzzle::{KeptPuzzle, MissedChance, PuzzleEdit, PuzzleId};
use crate::replay::Replay;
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
    pub const KEY: char = 'z';

    /// Keeps each chance among the puzzles of whoever played it, and offers them.
    pub(super) fn keep(
        &mut self,
        chances: Vec<MissedChance>,
        round: &Replay,
        context: &mut Context,
    ) {
        let mut tasks = Vec::new();
        for MissedChance { player, piece, puzzle } in chances {
            let identity = &round.header.identities[player];
            let who = context.records.roster.player_of_replay(identity, player, round.number);
            let person = who.person().cloned();
            let kept = KeptPuzzle { date: round.header.date.clone(), piece, puzzle };
            context.edit_puzzles(person.clone(), PuzzleEdit::Keep(kept.into()));
            let title = say!(CHANCE_AT_PIECE, piece);
            tasks.push((player, PuzzleTask { puzzle, title, origin: PuzzleOrigin::List, person }));
        }
        *self = Self { tasks: tasks.into(), opened: 0 };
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
        context.puzzles_of(task.person.as_ref()).has_solved(PuzzleId::of(&task.puzzle))
    }

    fn open_at(&mut self, index: usize) -> Go {
        self.opened = index;
        let (_, task) = &self.tasks[index];
        Go::Open(Destination::Solving(task.clone().into()))
    }
}
