//! The picture and the tune that mark a win.

use crate::app::nav::KEYS_IGNORED;
use crate::app::{Context, Go, Screen};
use crate::keys::Press;
use crate::pads::{PadChange, PadMotion};
use crate::replay::Identity;
use crate::rules::Micros;
use crate::sound::{Fanfare, Music};

/// What has been won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The entrants, in the order of their places.
    Cup(Vec<Identity>),
}

/// A win on screen. It ends with its tune, but a podium stays until a key is pressed.
#[derive(Clone, Debug)]
pub struct Celebration {
    pub occasion: Occasion,
    pub since: Micros,
}

impl Celebration {
    pub(super) fn new(occasion: Occasion, now: Micros) -> Self {
        Self { occasion, since: now }
    }

    /// No key counts before this.
    pub fn listens_from(&self) -> Micros {
        self.since + KEYS_IGNORED
    }

    fn fanfare(&self) -> Fanfare {
        match self.occasion {
            Occasion::Cup(_) => Fanfare::Cup,
        }
    }

    fn tune_ends(&self) -> Micros {
        self.since + self.fanfare().length()
    }

    fn skip(&self, now: Micros) -> Go {
        if now < self.listens_from() { Go::Stay } else { Go::Back }
    }
}

impl Screen for Celebration {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.repeat { Go::Stay } else { self.skip(context.now) }
    }

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        let is_press = change.motion == PadMotion::Down && change.is_deliberate();
        if is_press { self.skip(context.now) } else { Go::Stay }
    }

    /// Someone who unmutes after the tune would have ended does not start it.
    fn music(&self, context: &Context) -> Option<Music> {
        let is_playing = context.now < self.tune_ends();
        Some(if is_playing { Music::Fanfare(self.fanfare()) } else { Music::Rest })
    }
}
