//! Seeking in a replay, in about the same time however long the replay is.

use super::Replay;
use super::playback::Playback;
use crate::rules::Micros;

const SHORTEST_SPACING: Micros = Micros::from_secs(20);
const MOST_CHECKPOINTS: u64 = 1_000;

/// A replay, with the state of its boards at evenly spaced instants.
#[derive(Debug)]
pub struct Timeline {
    pub replay: Replay,
    checkpoints: Vec<Playback>,
}

impl Timeline {
    /// Plays the whole replay once.
    pub fn new(replay: Replay) -> Self {
        let length = replay.header.outcome.at;
        let spacing = SHORTEST_SPACING.max(length / MOST_CHECKPOINTS);
        let mut playback = replay.playback();
        let mut checkpoints = Vec::new();
        for number in 0..=length.0 / spacing.0 {
            playback.advance_to(spacing * number);
            checkpoints.push(playback.clone());
        }
        Self { replay, checkpoints }
    }

    pub fn length(&self) -> Micros {
        self.replay.header.outcome.at
    }

    /// The round at this time, or at its end if that is earlier.
    pub fn at(&self, time: Micros) -> Playback {
        let mut playback = self.last_checkpoint(|it| it.now() <= time);
        playback.advance_to(time.min(self.length()));
        playback
    }

    /// The first instant at which so many pieces have locked, in both wells together.
    pub fn at_pieces(&self, pieces: u32) -> Playback {
        let mut playback = self.last_checkpoint(|it| it.pieces() < pieces);
        while playback.pieces() < pieces && playback.now() < self.length() {
            let next = playback.next_instant().unwrap_or(Micros::MAX);
            playback.advance_to(next.min(self.length()));
        }
        playback
    }

    fn last_checkpoint(&self, is_early_enough: impl Fn(&Playback) -> bool) -> Playback {
        let early_enough = self.checkpoints.partition_point(is_early_enough);
        self.checkpoints[early_enough.saturating_sub(1)].clone()
    }
}
