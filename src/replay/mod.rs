//! What a round recorded, and playing it again.

mod format;
mod playback;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use format::{LARGEST_FILE, LARGEST_HEADER, read_header};
pub use playback::Playback;

use crate::i18n::{Text, say};
use crate::rules::{
    CpuLevel, Journal, Micros, Outcome, PerPlayer, Player, RULES_VERSION, RoundSetup,
};
use crate::text::Name;

pub const LONGEST_ROUND: Micros = Micros::from_secs(100 * 60 * 60);

/// All that is needed to play a round again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub setup: RoundSetup,
    pub journals: PerPlayer<Journal>,
}

/// Who played a well.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Empty for the computer, and for a person who gave none.
    pub name: Name,
    pub cpu: Option<CpuLevel>,
}

impl Identity {
    pub fn title(&self, player: Player) -> Text {
        match self.cpu {
            Some(level) => say!(Cpu, level.number()),
            None if self.name.is_empty() => say!(PlayerNumber, player.number()),
            None => Text::from(&self.name),
        }
    }
}

/// What a list of replays shows, without reading the journals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub rules: u32,
    /// Local time, as `2026-12-25 18:30`.
    pub date: String,
    pub entrants: PerPlayer<Identity>,
    pub setup: RoundSetup,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    pub recording: Arc<Recording>,
}

/// Why a file is not a replay that can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Foreign,
    Newer,
    Damaged,
    TooLong,
    /// A strike landed that the other board never sent.
    UnsentLanding,
    OtherResult,
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Foreign => say!(ReplayForeign),
            Fault::Newer => say!(FromNewerVersion),
            Fault::Damaged => say!(ReplayDamaged),
            Fault::TooLong => say!(ReplayTooLong, LONGEST_ROUND.secs() / 3600),
            Fault::UnsentLanding => say!(ReplayUnsentLanding),
            Fault::OtherResult => say!(ReplayOtherResult),
        }
    }
}

impl Replay {
    /// The round as far as it has been played. What the journals hold beyond that never happened.
    pub fn new(played: &Playback, entrants: PerPlayer<Identity>, date: String) -> Self {
        let (mut recording, outcome) = (played.recording().clone(), played.outcome());
        for journal in &mut recording.journals.0 {
            journal.retain(|entry| entry.at <= outcome.at);
        }
        let header =
            Header { rules: RULES_VERSION, date, entrants, setup: recording.setup, outcome };
        Self { header, recording: Arc::new(recording) }
    }

    pub fn playback(&self) -> Playback {
        Playback::new(Arc::clone(&self.recording))
    }

    /// Plays the round again through the rules, and compares with the recorded result.
    pub fn verify(&self) -> Result<(), Fault> {
        let mut playback = self.playback();
        playback.advance_to(self.header.outcome.at);
        if playback.met_unsent_landing() {
            Err(Fault::UnsentLanding)
        } else if playback.outcome() == self.header.outcome && playback.used_every_entry() {
            Ok(())
        } else {
            Err(Fault::OtherResult)
        }
    }

    /// Each stack's height at `samples` evenly spaced instants, the last at the end.
    pub fn stack_heights(&self, samples: u64) -> Vec<PerPlayer<Option<usize>>> {
        let mut playback = self.playback();
        let sample = |number| {
            playback.advance_to(self.header.outcome.at * number / samples);
            playback.snapshots().map_present(|snapshot| snapshot.well.grid().height())
        };
        (1..=samples).map(sample).collect()
    }
}
