//! Which screen is up, and what a key does there. It is told of [`Input`]s and answers with
//! [`Request`]s; it does no I/O and reads no clock.

mod context;
mod document;
mod form;
mod help;
mod key_guide;
mod key_test;
mod match_state;
mod message;
mod naming;
mod nav;
mod overrides;
mod pause;
mod people;
mod play;
mod practice;
mod rebind;
mod replays;
mod result;
mod review;
mod scores;
mod screen;
mod size;
mod stack;
mod stats;
mod title;
mod watch;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use context::Context;
pub use document::{Block, Document};
pub use form::{Form, FormItem, FormLine, FormPage};
pub use key_guide::KeyGuide;
pub use key_test::KeyTest;
pub use match_state::{MatchState, Record};
pub use message::{Finished, Input, Request, RoundKind, RoundSpec};
pub use naming::{NameFor, Naming};
pub use overrides::MatchOverrides;
pub use pause::{PauseItem, PauseMenu};
pub use people::People;
pub use play::{MatchPhase, Play};
pub use practice::Practice;
pub use replays::Replays;
pub use result::{ResultChoice, RoundResult};
pub use review::ReviewScreen;
pub use scores::{ScoreFocus, ScoreView, Scores};
pub use screen::Screen;
pub use size::Size;
pub use stack::App;
pub use title::{Title, TitleItem};
pub use watch::Watch;

use crate::replay::Timeline;
use crate::rules::{Micros, Player};
use crate::text::Name;

/// A screen that can be opened.
#[derive(Debug)]
pub enum Destination {
    Setup,
    Settings,
    /// A new match, as the settings describe it.
    Match,
    Continue,
    Demonstration,
    Naming(NameFor),
    Scores,
    People,
    Replays,
    Help,
    Document(Document),
    KeyTest,
    KeyGuide,
    Watch(Arc<Timeline>),
    Review(Arc<Timeline>),
    Practice {
        timeline: Arc<Timeline>,
        player: Player,
        at: Micros,
    },
}

/// Where a screen leads after a key.
enum Go {
    Stay,
    Open(Destination),
    Back,
    /// Back to the title, and on to another screen from there if one is given.
    Home(Option<Destination>),
    /// Back to the end dialog, with a name for a player's results. An empty one skips them.
    Signed(Player, Name),
    Quit,
}
