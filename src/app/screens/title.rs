//! The title screen.

use super::unfinished::Unfinished;
use super::{Destination, MENU, help};
use crate::app::nav::{Nav, deletes};
use crate::app::{Context, Go, Question, Reply, Screen};
use crate::i18n::{Phrase, Text, say};
use crate::keys::Press;
use crate::matches::CupPlan;
use crate::rules::{Micros, ModeId, PerPlayer, Seat};
use crate::settings::{MatchSetup, neighbour};

const IDLE_BEFORE_DEMO: Micros = Micros::from_secs(30);

/// Something to choose on the title screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleItem {
    Continue,
    Play(WayToPlay),
    Cup,
    Puzzles,
    TwoMachines,
    /// The entry of [`MENU`] with this label.
    Menu(Phrase),
    Notices,
    Quit,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayToPlay {
    TwoPlayers,
    AgainstComputer,
    Alone,
}

impl TitleItem {
    pub fn label(self, context: &Context) -> Text {
        match self {
            Self::Continue => say!(CONTINUE),
            Self::Play(WayToPlay::TwoPlayers) => say!(TWO_PLAYERS),
            Self::Play(WayToPlay::AgainstComputer) => say!(AGAINST_COMPUTER),
            Self::Play(WayToPlay::Alone) => say!(ALONE),
            Self::Cup => say!(CUP),
            Self::Puzzles => say!(PUZZLES),
            Self::TwoMachines => say!(TWO_MACHINES),
            Self::Menu(label) => label.into(),
            Self::Notices => say!(NOTICES_COUNT, context.notices.all.len()),
            Self::Quit => say!(QUIT),
        }
    }
}

/// The ways to play stand in a column, and the other screens in a row below it.
#[derive(Clone, Debug)]
pub struct Title {
    /// `None` until a key has been pressed.
    cursor: Option<TitleItem>,
    /// `None` after a demonstration, until the next key.
    demo_at: Option<Micros>,
}

impl Title {
    pub(super) fn new(context: &Context) -> Self {
        Self { cursor: None, demo_at: Some(context.now + IDLE_BEFORE_DEMO) }
    }

    /// It starts on Continue after a match has been left, which is known only a moment after the
    /// title has opened.
    pub fn chosen(&self, context: &Context) -> TitleItem {
        match self.cursor {
            Some(item) => item,
            None if context.has_left_a_match() => TitleItem::Continue,
            None => TitleItem::Play(WayToPlay::TwoPlayers),
        }
    }

    pub fn column(context: &Context) -> Vec<TitleItem> {
        use WayToPlay::{AgainstComputer, Alone, TwoPlayers};
        let mut column = [TwoPlayers, AgainstComputer, Alone].map(TitleItem::Play).to_vec();
        column.push(TitleItem::Cup);
        column.push(TitleItem::Puzzles);
        column.push(TitleItem::TwoMachines);
        if !context.records.unfinished.is_empty() {
            column.insert(0, TitleItem::Continue);
        }
        column
    }

    pub fn row(context: &Context) -> Vec<TitleItem> {
        let mut row = MENU.map(|(label, _)| TitleItem::Menu(label)).to_vec();
        if !context.notices.all.is_empty() {
            row.push(TitleItem::Notices);
        }
        row.push(TitleItem::Quit);
        row
    }

    fn open(&self, context: &mut Context) -> Go {
        match self.chosen(context) {
            TitleItem::Continue => match &context.records.unfinished[..] {
                [] => Go::Stay,
                [only] => {
                    context.ask(Question::OpenMatch(only.id));
                    Go::Stay
                }
                _ => Go::Open(Destination::Unfinished(Unfinished::default())),
            },
            TitleItem::Play(way) => {
                context.settings.drop_setup_overrides();
                context.settings.change(|settings| arrange(way, &mut settings.setup));
                let has_rival = way == WayToPlay::AgainstComputer;
                Go::Open(if has_rival { Destination::Ladder } else { Destination::Setup })
            }
            TitleItem::Cup => {
                context.settings.drop_setup_overrides();
                Go::Open(Destination::CupEntry(CupPlan::default()))
            }
            TitleItem::Puzzles => Go::Open(Destination::Puzzles),
            TitleItem::TwoMachines => {
                context.settings.drop_setup_overrides();
                context
                    .settings
                    .change(|settings| settings.setup.seats = PerPlayer([Seat::Human; 2]));
                Go::Open(Destination::TwoMachines)
            }
            TitleItem::Menu(chosen) => {
                let entry = MENU.into_iter().find(|(label, _)| *label == chosen);
                entry.map_or(Go::Stay, |(_, destination)| Go::Open(destination))
            }
            TitleItem::Notices => Go::Open(Destination::Document(help::notices(context))),
            TitleItem::Quit => Go::Quit,
        }
    }
}

impl Screen for Title {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.demo_at = Some(context.now + IDLE_BEFORE_DEMO);
        let row = Self::row(context);
        let chosen = self.chosen(context);
        self.cursor = Some(chosen);
        let is_in_row = row.contains(&chosen);
        match context.nav(press) {
            Some(Nav::Back) => return Go::Quit,
            Some(Nav::Confirm) => return self.open(context),
            Some(Nav::Sideways(side)) if is_in_row => {
                self.cursor = Some(neighbour(&row, &chosen, side))
            }
            Some(Nav::Sideways(_) | Nav::Tab) => self.cursor = Some(row[0]),
            Some(nav) => {
                let mut stops = Self::column(context);
                stops.push(if is_in_row { chosen } else { row[0] });
                let cursor = stops.iter().position(|&item| item == chosen).unwrap_or(0);
                self.cursor = Some(stops[nav.moved(cursor, stops.len())]);
            }
            None if chosen == TitleItem::Continue && deletes(press) => {
                let list = Unfinished { is_deleting: true, ..Unfinished::default() };
                return Go::Open(Destination::Unfinished(list));
            }
            None => {}
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        self.demo_at
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.demo_at = None;
        if context.fits_wells() { Go::Open(Destination::Demonstration) } else { Go::Stay }
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) -> Go {
        match reply {
            Reply::MatchOpened(Ok(saved)) => Go::Home(Some(Destination::Continue(saved))),
            Reply::MatchOpened(Err(error)) => {
                let list = Unfinished { error: Some(error), ..Unfinished::default() };
                Go::Open(Destination::Unfinished(list))
            }
            _ => Go::Stay,
        }
    }

    fn uncover(&mut self, context: &mut Context) {
        if self.demo_at.is_some() {
            self.demo_at = Some(context.now + IDLE_BEFORE_DEMO);
        }
    }
}

/// Fills the seats for a way to play, keeping what already suits it.
fn arrange(way: WayToPlay, setup: &mut MatchSetup) {
    let chosen = setup.chosen_mode();
    setup.mode = chosen.id;
    setup.seats = PerPlayer(match (way, setup.seats.0) {
        (WayToPlay::Alone, _) => [Seat::Human, Seat::Empty],
        // The ladder seats the rival.
        (WayToPlay::AgainstComputer, seats) => seats,
        (WayToPlay::TwoPlayers, _) => [Seat::Human; 2],
    });
    let is_playable_alone = way == WayToPlay::Alone && !chosen.needs_two();
    if chosen.is_cooperative() && way != WayToPlay::TwoPlayers && !is_playable_alone {
        setup.mode = ModeId::default().into();
    }
}
