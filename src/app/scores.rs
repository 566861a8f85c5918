//! The high scores.

use super::Go;
use super::context::Context;
use super::nav::Nav;
use crate::keys::Press;
use crate::leaderboard::{Leaderboard, Score, Table};
use crate::rules::{Difficulty, ModeId, Named, Side};
use crate::settings::neighbour;

/// One of the three lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreView {
    TopTen,
    PersonalBests,
    HeadToHead,
}

impl ScoreView {
    pub const ALL: [Self; 3] = [Self::TopTen, Self::PersonalBests, Self::HeadToHead];
}

/// What ↑ and ↓ choose, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreFocus {
    View,
    Mode,
    Difficulty,
    Row(usize),
}

/// The screen of high scores.
#[derive(Clone, Debug)]
pub struct Scores {
    pub table: Table,
    pub view: ScoreView,
    pub focus: ScoreFocus,
}

impl Scores {
    /// Opens at the table last played, or else at one that has scores.
    pub(super) fn new(context: &Context) -> Self {
        let usual = Table { mode: context.settings.mode, difficulty: context.settings.difficulty };
        let shown = context.leaderboard.best(usual).or(context.leaderboard.highest());
        Self {
            table: shown.map_or(usual, Score::table),
            view: ScoreView::TopTen,
            focus: ScoreFocus::Mode,
        }
    }

    pub fn listed<'a>(&self, leaderboard: &'a Leaderboard) -> Vec<&'a Score> {
        match self.view {
            ScoreView::TopTen => leaderboard.places(self.table).collect(),
            ScoreView::PersonalBests => leaderboard.personal_bests(self.table).collect(),
            ScoreView::HeadToHead => Vec::new(),
        }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let Table { mode, difficulty } = &mut self.table;
        match (context.nav(press), self.focus) {
            (Some(Nav::Back | Nav::Confirm), _) => return Go::Back,
            (Some(Nav::Tab), _) => {
                (self.view, self.focus) =
                    (neighbour(&ScoreView::ALL, &self.view, Side::Right), ScoreFocus::View)
            }
            (Some(Nav::Sideways(side)), ScoreFocus::View) => {
                self.view = neighbour(&ScoreView::ALL, &self.view, side)
            }
            (Some(Nav::Sideways(side)), ScoreFocus::Mode) => {
                *mode = neighbour(ModeId::ALL, mode, side)
            }
            (Some(Nav::Sideways(side)), ScoreFocus::Difficulty) => {
                *difficulty = neighbour(Difficulty::ALL, difficulty, side)
            }
            (Some(Nav::Up), _) => {
                self.focus = neighbour(&self.stops(&context.leaderboard), &self.focus, Side::Left)
            }
            (Some(Nav::Down), _) => {
                self.focus = neighbour(&self.stops(&context.leaderboard), &self.focus, Side::Right)
            }
            (Some(Nav::Sideways(_)), ScoreFocus::Row(_)) | (None, _) => {}
        }
        Go::Stay
    }

    fn stops(&self, leaderboard: &Leaderboard) -> Vec<ScoreFocus> {
        let (tabs, rows): (&[_], _) = match self.view {
            ScoreView::HeadToHead => (&[ScoreFocus::View], leaderboard.tallies().count()),
            _ => (
                &[ScoreFocus::View, ScoreFocus::Mode, ScoreFocus::Difficulty],
                self.listed(leaderboard).len(),
            ),
        };
        tabs.iter().copied().chain((0..rows).map(ScoreFocus::Row)).collect()
    }
}
