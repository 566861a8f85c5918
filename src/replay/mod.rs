//! What a round recorded, and playing it again.

mod format;
mod id;
mod identity;
mod playback;
mod recorder;
mod recording;
mod timeline;
mod version1;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use format::{LARGEST_FILE, LARGEST_HEADER, read_header};
pub use id::{MachineId, MatchId, PersonId, RoundId};
pub use identity::{Identity, PersonRef};
pub use playback::Playback;
pub use recorder::{JournalPart, Recorder};
pub use recording::{Header, LONGEST_ROUND, Recording, ReplayFault};
pub use timeline::Timeline;

use crate::rules::{Foul, PerPlayer, Player};

/// A recorded round, with who played it and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    pub recording: Arc<Recording>,
    /// The number of the file in `replays/` that it was read from.
    pub number: Option<u64>,
}

impl Replay {
    /// The round as far as it has been played. What the journals hold beyond that is left out.
    pub fn new(played: &Playback, identities: PerPlayer<Identity>, date: String) -> Self {
        let recording = played.recording_so_far();
        let outcome = played.outcome();
        let header = Header {
            id: None,
            conceded_by: None,
            date,
            identities,
            setup: recording.setup,
            outcome,
        };
        Self { header, recording: Arc::new(recording), number: None }
    }

    /// At time zero.
    pub fn playback(&self) -> Playback {
        Playback::new(Arc::clone(&self.recording))
    }

    /// At the instant when the round was decided or left.
    pub fn playback_at_end(&self) -> Playback {
        let mut playback = self.playback();
        playback.advance_to(self.header.outcome.at);
        playback
    }

    /// The same round under other names.
    pub fn with_identities(&self, identities: PerPlayer<Identity>) -> Self {
        Self { header: Header { identities, ..self.header.clone() }, ..self.clone() }
    }

    /// The same round, given up by this player at its last instant.
    pub fn conceded_by(mut self, player: Player) -> Self {
        self.header.conceded_by = Some(player);
        self.header.outcome = self.header.with_concession(self.header.outcome);
        self
    }

    /// Plays the round again through the rules, and compares with the recorded result.
    fn verify(&self) -> Result<(), ReplayFault> {
        let playback = self.playback_at_end();
        let outcome = match playback.verdict() {
            Some(_) => playback.outcome(),
            None => self.header.with_concession(playback.outcome()),
        };
        if playback.foul() == Some(Foul::UnsentArrival) {
            Err(ReplayFault::UnsentArrival)
        } else if outcome == self.header.outcome && playback.used_every_entry() {
            Ok(())
        } else {
            Err(ReplayFault::OtherResult)
        }
    }
}
