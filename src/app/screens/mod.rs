//! The screens, and how each is opened. No screen opens another but by its [`Destination`].

mod celebration;
mod controls;
mod cup;
mod demonstration;
mod document;
mod form;
mod help;
mod key_guide;
mod key_test;
mod ladder;
mod naming;
mod network;
mod pad_guide;
mod people;
mod play;
mod practice;
mod progress;
mod puzzles;
mod replays;
mod review;
mod review_offer;
mod scores;
mod sharing;
mod title;
mod unfinished;
mod watch;

use std::sync::Arc;

pub use celebration::{Celebration, Occasion, Victory};
pub use controls::{ControlsItem, ControlsPage, ControlsPhase, ControlsTab};
pub use cup::{CupEntry, CupTable, EntryRow};
pub use demonstration::Demonstration;
pub use document::{Block, Document};
pub use form::{Form, FormItem, FormLine, FormPage, changed_under_more};
pub use key_guide::KeyGuide;
pub use key_test::KeyTest;
pub use ladder::Ladder;
pub use naming::{NameFor, Naming, NamingPhase};
pub use network::{
    HostPlan, Hosting, JoinField, Joining, Listening, Lobby, NetworkGame, NetworkPage,
};
pub use pad_guide::PadGuide;
pub use people::PeopleList;
pub use play::{
    MatchPhase, MatchState, PauseItem, PauseMenu, Play, Record, ResultChoice, RoundResult,
};
pub use practice::Practice;
pub use progress::ProgressPage;
pub use puzzles::{
    DuelPhase, DuelPuzzle, HintState, ListedPuzzle, PuzzleDuel, PuzzleList, PuzzleOrigin,
    PuzzleSection, PuzzleTask, Solving, SolvingPhase,
};
pub use replays::Replays;
pub use review::{ReviewScreen, Topic};
pub use review_offer::PuzzleOffer;
pub use scores::{ScoreFocus, ScoreView, Scores};
pub use sharing::Sharing;
pub use title::{Title, TitleItem};
pub use unfinished::Unfinished;
pub use watch::Watch;

use super::Screen;
use super::context::Context;
use crate::i18n::Phrase;
use crate::matches::{Cup, CupPlan, SavedMatch};
use crate::net::Invitation;
use crate::pads::PadInfo;
use crate::replay::{Identity, PersonRef, Timeline};
use crate::rules::{Micros, Player, Well};

/// Declares [`AnyScreen`], with a variant for each of these types.
macro_rules! screens {
    ($($screen:ident),+ $(,)?) => {
        /// One screen with its state, in the form that the view draws.
        #[derive(Clone, Debug)]
        pub enum AnyScreen {
            $($screen(Box<$screen>)),+
        }

        impl AnyScreen {
            pub(super) fn behaviour(&self) -> &dyn Screen {
                match self { $(Self::$screen(screen) => screen.as_ref()),+ }
            }

            pub(super) fn behaviour_mut(&mut self) -> &mut dyn Screen {
                match self { $(Self::$screen(screen) => screen.as_mut()),+ }
            }
        }

        $(impl From<$screen> for AnyScreen {
            fn from(screen: $screen) -> Self {
                Self::$screen(Box::new(screen))
            }
        })+
    };
}

screens! {
    Celebration,
    ControlsPage, CupEntry, CupTable, Demonstration, Document, Form, KeyGuide, KeyTest, Naming, NetworkGame, PadGuide,
    PeopleList, Play, Practice, ProgressPage, PuzzleDuel, PuzzleList, Replays, ReviewScreen, Scores, Sharing, Solving, Title, Unfinished, Watch,
    Ladder,
}

impl AnyScreen {
    /// The match that it shows, on one keyboard or on two machines.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            Self::NetworkGame(game) => game.play(),
            _ => None,
        }
    }
}

/// A screen that can be opened.
#[derive(Clone, Debug)]
pub enum Destination {
    Title,
    Setup,
    MoreSetup,
    Ladder,
    Settings,
    Controls,
    /// A new match, as the settings describe it.
    Match,
    /// A cup goes on at its table, unless it was left in mid-round.
    Continue(Box<SavedMatch>),
    /// Asks who plays in a new cup, starting from this plan.
    CupEntry(CupPlan),
    /// Asks who plays on in this one.
    CupChange(Box<Cup>),
    NewCup(CupPlan),
    CupRound(Box<SavedMatch>),
    TwoMachines,
    HostSetup,
    Host(HostPlan),
    Join,
    /// Joins at once, as the command line asks.
    JoinWith(Invitation),
    Unfinished(Unfinished),
    Demonstration,
    Naming(NameFor),
    /// The name of a seat, begun with this letter.
    NameBegun(Player, char),
    Scores,
    People,
    Progress(PersonRef),
    Replays,
    Help,
    Document(Document),
    KeyTest,
    KeyGuide,
    PadGuide(PadInfo),
    Watch(Arc<Timeline>),
    Review(Arc<Timeline>),
    Practice {
        timeline: Arc<Timeline>,
        player: Player,
        at: Micros,
    },
    /// Practice on this stack, with random pieces.
    FreePractice(Box<Well>),
    Puzzles,
    Solving(Box<PuzzleTask>),
    PuzzleDuel(Vec<DuelPuzzle>),
    Sharing(Sharing),
    Celebration(Occasion),
    /// The entrants of a cup, in the order of their places.
    Podium(Vec<Identity>),
}

/// What the row at the foot of the title opens, each with its label.
const MENU: [(Phrase, Destination); 5] = [
    (Phrase::HIGH_SCORES, Destination::Scores),
    (Phrase::PEOPLE, Destination::People),
    (Phrase::REPLAYS, Destination::Replays),
    (Phrase::SETTINGS, Destination::Settings),
    (Phrase::HELP, Destination::Help),
];

impl Destination {
    /// Where [`Go::Home`](super::Go::Home) leads.
    pub(super) const HOME: Self = Self::Title;

    /// `None` if there is nothing there to open.
    pub(super) fn open(self, context: &mut Context) -> Option<AnyScreen> {
        Some(match self {
            Self::Title => Title::new(context).into(),
            Self::Setup => Form::new(FormPage::Setup, context).into(),
            Self::MoreSetup => Form::new(FormPage::More, context).into(),
            Self::Ladder => Ladder::new(context).into(),
            Self::Settings => Form::new(FormPage::Settings, context).into(),
            Self::Controls => ControlsPage::new(context).into(),
            Self::Match => Play::begin(context).into(),
            Self::Continue(saved) if saved.summary.cup.is_some() && saved.left_round.is_none() => {
                CupTable::continued(*saved, context)?.into()
            }
            Self::Continue(saved) => Play::continued(*saved, context).into(),
            Self::CupEntry(plan) => CupEntry::new(plan, context).into(),
            Self::CupChange(cup) => CupEntry::changing(cup, context).into(),
            Self::NewCup(plan) => CupTable::begin(plan, context).into(),
            Self::CupRound(saved) => Play::cup_round(*saved, context).into(),
            Self::TwoMachines => Form::new(FormPage::TwoMachines, context).into(),
            Self::HostSetup => Form::new(FormPage::Host, context).into(),
            Self::Host(plan) => NetworkGame::hosting(plan, context).into(),
            Self::Join => NetworkGame::joining(None, context).into(),
            Self::JoinWith(invitation) => NetworkGame::joining(Some(invitation), context).into(),
            Self::Unfinished(list) => list.into(),
            Self::Demonstration => Demonstration::begin(context).into(),
            Self::Naming(purpose) => Naming::new(purpose, context).into(),
            Self::NameBegun(player, letter) => Naming::begun(player, letter, context).into(),
            Self::Scores => Scores::new(context).into(),
            Self::People => PeopleList::default().into(),
            Self::Progress(person) => ProgressPage::new(person, context).into(),
            Self::Replays => Replays::new(context).into(),
            Self::Help => help::document(context).into(),
            Self::Document(document) => document.into(),
            Self::KeyTest => KeyTest::default().into(),
            Self::KeyGuide => KeyGuide::new(context).into(),
            Self::PadGuide(pad) => PadGuide::new(pad, context).into(),
            Self::Watch(timeline) => Watch::new(timeline, context.now).into(),
            Self::Review(timeline) => ReviewScreen::new(timeline, context).into(),
            Self::Practice { timeline, player, at } => {
                Practice::new(&timeline, player, at, context)?.into()
            }
            Self::FreePractice(stack) => Practice::free(&stack, context).into(),
            Self::Puzzles => PuzzleList::new(context).into(),
            Self::PuzzleDuel(puzzles) => PuzzleDuel::new(puzzles, context)?.into(),
            Self::Solving(task) => Solving::new(*task, context).into(),
            Self::Sharing(sharing) => sharing.into(),
            Self::Celebration(occasion) => Celebration::new(occasion, context.now).into(),
            Self::Podium(places) => Celebration::new(Occasion::Cup(places), context.now).into(),
        })
    }
}
