//! Messages to and from the audio thread.

use super::{Fanfare, SkippedTune};

/// Everything that decides what plays, and how loud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AudioState {
    pub music: Music,
    /// The title to play in rounds. With none, or an unknown one, the tunes take turns.
    pub tune: Option<String>,
    /// 0 to 100.
    pub music_volume: u8,
    /// 0 to 100.
    pub effects_volume: u8,
    pub muted: bool,
}

impl AudioState {
    /// Whether anything can be heard, and so whether a device is needed.
    pub fn is_audible(&self) -> bool {
        let turned_up = self.music_volume > 0 || self.effects_volume > 0;
        turned_up && !self.muted && self.music != Music::Paused
    }
}

/// The part of the game that decides which music plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Menu,
    Round {
        number: u32,
    },
    /// It plays once.
    Fanfare(Fanfare),
    /// Silence. Whatever was playing keeps its position.
    Paused,
    /// The round is over: the music fades, and effects still sound.
    Rest,
}

/// News from the audio thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AudioReport {
    Device {
        working: bool,
    },
    /// The tunes that a round can play, and the user's files that it cannot.
    Library {
        titles: Vec<String>,
        skipped: Vec<SkippedTune>,
    },
}
