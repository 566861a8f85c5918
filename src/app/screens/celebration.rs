//! The picture and the tune that mark a win.

use crate::app::nav::KEYS_IGNORED;
use crate::app::{Context, Go, Screen};
use crate::keys::Press;
use crate::pads::{PadChange, PadMotion};
use crate::puzzle::Chapter;
use crate::replay::Identity;
use crate::rules::{Micros, PerPlayer, Player, Rival};
use crate::sound::{Fanfare, Music};

/// What has been won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Match(Victory),
    /// A match against the computer.
    Rival(Victory, Rival),
    /// A match that both players won together.
    Together(PerPlayer<Identity>),
    Chapter {
        chapter: Chapter,
        /// All that this person has finished, including this one.
        finished: Vec<Chapter>,
    },
    /// The entrants, in the order of their places.
    Cup(Vec<Identity>),
}

/// Who has won a match, and by how much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    pub winner: Player,
    pub identity: Identity,
    /// The winner's and the loser's. `None` if one round was enough.
    pub rounds_won: Option<[u16; 2]>,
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
            Occasion::Match(_) | Occasion::Together(_) => Fanfare::Match,
            Occasion::Rival(..) => Fanfare::Rival,
            Occasion::Chapter { .. } => Fanfare::Chapter,
            Occasion::Cup(_) => Fanfare::Cup,
        }
    }

    fn tune_ends(&self) -> Micros {
        self.since + self.fanfare().length()
    }

    /// Whether a button has gone down. A stick that drifts does not count.
    pub(super) fn is_skipped_by(change: PadChange) -> bool {
        change.motion == PadMotion::Down && change.is_deliberate()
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
        if Self::is_skipped_by(change) { self.skip(context.now) } else { Go::Stay }
    }

    fn deadline(&self) -> Option<Micros> {
        let stays = matches!(self.occasion, Occasion::Cup(_));
        (!stays).then(|| self.tune_ends())
    }

    fn tick(&mut self, _: &mut Context) -> Go {
        Go::Back
    }

    /// Someone who unmutes after the tune would have ended does not start it.
    fn music(&self, context: &Context) -> Option<Music> {
        let is_playing = context.now < self.tune_ends();
        Some(if is_playing { Music::Fanfare(self.fanfare()) } else { Music::Rest })
    }
}
