//! The screens that only show things.

use std::sync::Arc;

use super::context::Nav;
use super::{Context, Go, Request};
use crate::i18n::Text;
use crate::keys::Press;
use crate::leaderboard::Table;
use crate::replay::{Header, Replay};
use crate::rules::{Difficulty, Mode, Named, PerPlayer, Side};
use crate::settings::neighbour;
use crate::store::Listing;

#[derive(Clone, Debug)]
pub struct Pages {
    pub page: usize,
    pub count: usize,
}

impl Pages {
    pub const HELP: usize = 2;
    pub const NOTICES_A_PAGE: usize = 4;

    pub(super) fn new(count: usize) -> Self {
        Self { page: 0, count }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let step = match context.nav(press) {
            None => return Go::Stay,
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) if self.page + 1 == self.count => return Go::Back,
            Some(Nav::Up | Nav::Sideways(Side::Left)) => Nav::Up,
            Some(_) => Nav::Down,
        };
        self.page = step.moved(self.page, self.count);
        Go::Stay
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreView {
    TopTen,
    PersonalBests,
    HeadToHead,
}

impl ScoreView {
    pub const ALL: [Self; 3] = [Self::TopTen, Self::PersonalBests, Self::HeadToHead];
}

#[derive(Clone, Debug)]
pub struct Scores {
    pub table: Table,
    pub view: ScoreView,
}

impl Scores {
    /// Opens at the table last played, or else at one that has scores.
    pub(super) fn new(context: &Context) -> Self {
        let usual = Table { mode: context.settings.mode, difficulty: context.settings.difficulty };
        let shown = context.leaderboard.best(usual).or(context.leaderboard.highest());
        Self { table: shown.map_or(usual, |score| score.table()), view: ScoreView::TopTen }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let Table { mode, difficulty } = &mut self.table;
        match context.nav(press) {
            Some(Nav::Back | Nav::Confirm) => return Go::Back,
            Some(Nav::Sideways(side)) => *mode = neighbour(Mode::ALL, mode, side),
            Some(Nav::Up) => *difficulty = neighbour(Difficulty::ALL, difficulty, Side::Left),
            Some(Nav::Down) => *difficulty = neighbour(Difficulty::ALL, difficulty, Side::Right),
            Some(Nav::Tab) => self.view = neighbour(&ScoreView::ALL, &self.view, Side::Right),
            None => {}
        }
        Go::Stay
    }
}

#[derive(Clone, Debug)]
pub struct Replays {
    pub listings: Arc<[Listing]>,
    pub cursor: usize,
    /// Why the chosen one did not open.
    pub trouble: Option<Text>,
}

impl Replays {
    pub const A_PAGE: usize = 16;

    pub(super) fn new(listings: Vec<Listing>) -> Self {
        Self { listings: listings.into(), cursor: 0, trouble: None }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.trouble = None;
        let last = self.listings.len().saturating_sub(1);
        match (context.nav(press), self.listings.get(self.cursor)) {
            (Some(Nav::Back), _) | (Some(Nav::Confirm), None) => return Go::Back,
            (Some(Nav::Confirm), Some(listing)) => {
                context.request(Request::OpenReplay(listing.path.clone()))
            }
            (Some(Nav::Sideways(Side::Left)), _) => {
                self.cursor = self.cursor.saturating_sub(Self::A_PAGE)
            }
            (Some(Nav::Sideways(Side::Right)), _) => {
                self.cursor = last.min(self.cursor + Self::A_PAGE)
            }
            (Some(nav), _) => self.cursor = nav.moved(self.cursor, self.listings.len()),
            (None, _) => {}
        }
        Go::Stay
    }
}

/// Both players' figures for a round.
#[derive(Clone, Debug)]
pub struct Figures {
    pub round: Box<Header>,
    pub heights: Arc<[PerPlayer<Option<usize>>]>,
}

impl Figures {
    pub const CHART_WIDTH: u8 = 32;

    /// `round` is the replay's header, with any name given since.
    pub(super) fn new(round: &Header, replay: &Replay) -> Self {
        Self {
            round: round.clone().into(),
            heights: replay.stack_heights(Self::CHART_WIDTH.into()).into(),
        }
    }

    pub(super) fn key(press: Press, context: &mut Context) -> Go {
        match context.nav(press) {
            Some(Nav::Back | Nav::Confirm | Nav::Tab) => Go::Back,
            _ => Go::Stay,
        }
    }
}
