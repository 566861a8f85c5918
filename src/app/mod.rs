//! Which screen is up, and what a key does there. It is told of [`Input`]s and answers with
//! [`Request`]s; it does no I/O and reads no clock.
//!
//! Each file in `screens` is one [`Screen`]. The other files are what the screens share.

mod context;
mod message;
mod nav;
mod overrides;
mod pad_keys;
pub mod screens;
mod size;
mod stack;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use context::Context;
pub use message::{
    Finished, Input, JoinPlan, LinkPlan, Question, Reply, Request, RoundEnd, RoundKind, RoundSpec,
    ScreenId,
};
pub use overrides::MatchOverrides;
pub use pad_keys::PadKeys;
pub use screens::{AnyScreen, Destination};
pub use size::Size;
pub use stack::App;

use crate::keys::{Key, Press};
use crate::pads::PadChange;
use crate::people::Roster;
use crate::rules::Micros;
use crate::sound::Music;

/// One screen's behaviour. Keys and time reach it while it is on top, and replies at any time.
trait Screen {
    fn key(&mut self, press: Press, context: &mut Context) -> Go;

    /// A key is known to be held, or has been let go.
    fn key_held(&mut self, _key: Key, _is_down: bool, _now: Micros) {}

    /// A change of a pad's control that stands for no key here. See [`PadKeys`].
    fn pad(&mut self, _change: PadChange, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// A letter that was pasted, or came from an input method.
    fn text(&mut self, _letter: char, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Whether even M and the modifier keys are this screen's.
    fn takes_every_key(&self, _context: &Context) -> bool {
        false
    }

    /// When it wants [`Screen::tick`].
    fn deadline(&self) -> Option<Micros> {
        None
    }

    /// Its deadline has come.
    fn tick(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// The players are no longer there, or cannot see the wells.
    fn interrupt(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// The answer to what this screen asked. Where it leads counts only if the screen is on top.
    fn reply(&mut self, _reply: Reply, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Whether the screens above it have to close before it gets this reply.
    fn comes_forward_for(&self, _reply: &Reply) -> bool {
        false
    }

    /// An input has been handled, by this screen or another.
    fn after_input(&mut self, _context: &mut Context) {}

    /// `None` leaves the music to the screen beneath.
    fn music(&self, _context: &Context) -> Option<Music> {
        None
    }

    /// Whether two people may both be pressing keys on it.
    fn is_match(&self) -> bool {
        false
    }

    /// Another game may have renamed someone.
    fn update_people(&mut self, _roster: &Roster) {}

    /// The screen above it has closed.
    fn uncover(&mut self, _context: &mut Context) {}

    /// It has been taken off the stack.
    fn close(&mut self, _context: &mut Context) {}

    /// After closing, it is kept for as long as this holds.
    fn awaits_reply(&self) -> bool {
        false
    }
}

/// Where a screen leads.
enum Go {
    Stay,
    Open(Destination),
    Back,
    /// Back, with a reply for the screen beneath.
    Answer(Reply),
    /// Back to the title, and on to another screen from there if one is given.
    Home(Option<Destination>),
    Quit,
}
