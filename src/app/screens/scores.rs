//! The high scores.

use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::keys::Press;
use crate::leaderboard::{Leaderboard, Score, Table};
use crate::rules::{Difficulty, Named, Side};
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
        let setup = &context.settings.setup;
        let usual = Table::new(&setup.chosen_mode(), setup.played_difficulty());
        let shown =
            context.records.leaderboard.best(usual).or(context.records.leaderboard.highest());
        Self {
            table: shown.map_or(usual, Score::table),
            view: ScoreView::TopTen,
            focus: ScoreFocus::Mode,
        }
    }

    /// The rows of the list that is chosen. The tallies are no scores, so theirs has none.
    pub fn listed<'a>(&self, leaderboard: &'a Leaderboard) -> Vec<&'a Score> {
        match self.view {
            ScoreView::TopTen => leaderboard.places(self.table).collect(),
            ScoreView::PersonalBests => leaderboard.personal_bests(self.table).collect(),
            ScoreView::HeadToHead => Vec::new(),
        }
    }

    /// At the chosen difficulty, the table of each mode, and then those of earlier house rules.
    pub fn tables(&self, context: &Context) -> Vec<Table> {
        let difficulty = self.table.difficulty;
        let modes = context.settings.setup.modes.all();
        let mut tables: Vec<_> = modes.map(|mode| Table::new(mode, difficulty)).collect();
        for score in context.records.leaderboard.placed() {
            let table = Table { difficulty, ..score.table() };
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
        tables
    }

    fn stops(&self, leaderboard: &Leaderboard) -> Vec<ScoreFocus> {
        let mut stops = vec![ScoreFocus::View];
        let rows = if self.view == ScoreView::HeadToHead {
            leaderboard.tallies().count()
        } else {
            stops.extend([ScoreFocus::Mode, ScoreFocus::Difficulty]);
            self.listed(leaderboard).len()
        };
        stops.extend((0..rows).map(ScoreFocus::Row));
        stops
    }
}

impl Screen for Scores {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match (context.nav(press), self.focus) {
            (Some(Nav::Back | Nav::Confirm), _) => return Go::Back,
            (Some(Nav::Tab), _) => {
                self.view = neighbour(&ScoreView::ALL, &self.view, Side::Right);
                self.focus = ScoreFocus::View;
            }
            (Some(Nav::Sideways(side)), ScoreFocus::View) => {
                self.view = neighbour(&ScoreView::ALL, &self.view, side)
            }
            (Some(Nav::Sideways(side)), ScoreFocus::Mode) => {
                self.table = neighbour(&self.tables(context), &self.table, side)
            }
            (Some(Nav::Sideways(side)), ScoreFocus::Difficulty) => {
                self.table.difficulty = neighbour(Difficulty::ALL, &self.table.difficulty, side)
            }
            (Some(Nav::Up), _) => {
                self.focus =
                    neighbour(&self.stops(&context.records.leaderboard), &self.focus, Side::Left)
            }
            (Some(Nav::Down), _) => {
                self.focus =
                    neighbour(&self.stops(&context.records.leaderboard), &self.focus, Side::Right)
            }
            (Some(Nav::Sideways(_)), ScoreFocus::Row(_)) | (None, _) => {}
        }
        Go::Stay
    }
}
