//! The title screen.

use super::context::Context;
use super::nav::Nav;
use super::{Destination, Go, help};
use crate::keys::Press;
use crate::rules::{CpuLevel, Micros, ModeId, Player, Seat};
use crate::settings::{Settings, neighbour};

const IDLE_BEFORE_DEMO: Micros = Micros::from_secs(30);
const FIRST_OPPONENT: Seat = Seat::Cpu(CpuLevel::Two);

/// Something to choose on the title screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleItem {
    Continue,
    TwoPlayers,
    AgainstComputer,
    Alone,
    Coop,
    Scores,
    People,
    Replays,
    Settings,
    Help,
    Notices,
    Quit,
}

/// The ways to play stand in a column, and the other screens in a row below it.
#[derive(Clone, Debug)]
pub struct Title {
    pub chosen: TitleItem,
    /// `None` after a demonstration, until the next key.
    pub(super) demo_at: Option<Micros>,
}

impl Title {
    pub(super) fn new(context: &Context) -> Self {
        Self { chosen: TitleItem::TwoPlayers, demo_at: Some(context.now + IDLE_BEFORE_DEMO) }
    }

    pub fn column(context: &Context) -> Vec<TitleItem> {
        use TitleItem::{AgainstComputer, Alone, Continue, Coop, TwoPlayers};
        context
            .saved_match
            .iter()
            .map(|_| Continue)
            .chain([TwoPlayers, AgainstComputer, Alone, Coop])
            .collect()
    }

    pub fn row(context: &Context) -> Vec<TitleItem> {
        use TitleItem::{Help, Notices, People, Quit, Replays, Scores, Settings};
        let notices = context.notices.first().map(|_| Notices);
        [Scores, People, Replays, Settings, Help].into_iter().chain(notices).chain([Quit]).collect()
    }

    pub(super) fn wake(&mut self, context: &Context) {
        self.demo_at = Some(context.now + IDLE_BEFORE_DEMO);
    }

    pub(super) fn tick(&mut self, context: &Context) -> Go {
        match self.demo_at.take_if(|due| *due <= context.now) {
            Some(_) if context.fits_wells() => Go::Open(Destination::Demonstration),
            _ => Go::Stay,
        }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.wake(context);
        let (mut stops, row) = (Self::column(context), Self::row(context));
        let is_in_row = row.contains(&self.chosen);
        stops.push(if is_in_row { self.chosen } else { row[0] });
        match context.nav(press) {
            Some(Nav::Back) => return Go::Quit,
            Some(Nav::Confirm) => return self.open(context),
            Some(Nav::Sideways(side)) if is_in_row => {
                self.chosen = neighbour(&row, &self.chosen, side)
            }
            Some(Nav::Sideways(_) | Nav::Tab) => self.chosen = row[0],
            Some(nav) => {
                let cursor = stops.iter().position(|&item| item == self.chosen).unwrap_or(0);
                self.chosen = stops[nav.moved(cursor, stops.len())];
            }
            None => {}
        }
        Go::Stay
    }

    fn open(&self, context: &mut Context) -> Go {
        Go::Open(match self.chosen {
            TitleItem::Continue => return Go::Home(Some(Destination::Continue)),
            TitleItem::TwoPlayers
            | TitleItem::AgainstComputer
            | TitleItem::Alone
            | TitleItem::Coop => {
                arrange(self.chosen, &mut context.settings);
                Destination::Setup
            }
            TitleItem::Scores => Destination::Scores,
            TitleItem::People => Destination::People,
            TitleItem::Replays => Destination::Replays,
            TitleItem::Settings => Destination::Settings,
            TitleItem::Help => Destination::Help,
            TitleItem::Notices => Destination::Document(help::notices(context)),
            TitleItem::Quit => return Go::Quit,
        })
    }
}

/// Fills the seats for a way to play, keeping what already suits it.
fn arrange(way: TitleItem, settings: &mut Settings) {
    let [one, two] = settings.players.map(|own| own.seat).0;
    let seats = match (way, one, two) {
        (TitleItem::Alone, ..) => [Seat::Human, Seat::Empty],
        (TitleItem::AgainstComputer, Seat::Cpu(_), Seat::Human) => [one, two],
        (TitleItem::AgainstComputer, _, Seat::Cpu(_)) => [Seat::Human, two],
        (TitleItem::AgainstComputer, ..) => [Seat::Human, FIRST_OPPONENT],
        (TitleItem::Coop, _, Seat::Cpu(_)) if settings.mode == ModeId::Coop => [Seat::Human, two],
        _ => [Seat::Human; 2],
    };
    Player::BOTH.into_iter().zip(seats).for_each(|(player, seat)| settings.set_seat(player, seat));
    if (way == TitleItem::Coop) != (settings.mode == ModeId::Coop) {
        settings.mode = if way == TitleItem::Coop { ModeId::Coop } else { ModeId::default() };
    }
}
