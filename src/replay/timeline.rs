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
    pub fn new(replay: Replay) -> Self {
        let length = replay.header.outcome.at;
        let spacing = SHORTEST_SPACING.max(length / MOST_CHECKPOINTS);
        let mut playback = replay.playback();
        let checkpoint = |number| {
            playback.advance_to(spacing * number);
            playback.clone()
        };
        Self { checkpoints: (0..=length.0 / spacing.0).map(checkpoint).collect(), replay }
    }

    pub fn length(&self) -> Micros {
        self.replay.header.outcome.at
    }

    pub fn at(&self, time: Micros) -> Playback {
        let mut playback = self.last_checkpoint(|it| it.now() <= time);
        playback.advance_to(time.min(self.length()));
        playback
    }

    /// The first instant at which so many pieces have locked, in both wells together.
    pub fn at_pieces(&self, pieces: u32) -> Playback {
        let mut playback = self.last_checkpoint(|it| it.pieces() < pieces);
        while playback.pieces() < pieces && playback.now() < self.length() {
            playback.advance_to(
                playback.next_instant().map_or(self.length(), |next| next.min(self.length())),
            );
        }
        playback
    }

    fn last_checkpoint(&self, is_early_enough: impl Fn(&Playback) -> bool) -> Playback {
        self.checkpoints[self.checkpoints.partition_point(is_early_enough).saturating_sub(1)]
            .clone()
    }
}
