//! A live round's recording, put together from the parts that its boards hand over.

use super::playback::Playback;
use crate::rules::{Journal, Micros, PerPlayer, Player};

/// What one board has written since its last part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalPart {
    pub entries: Journal,
    /// No later part has an entry before this time. One may have an entry at this very time.
    pub complete_to: Micros,
}

/// Collects the journals of a live round, and plays them as far as both are known.
#[derive(Clone, Debug)]
pub struct Recorder {
    playback: Playback,
    complete_to: PerPlayer<Micros>,
}

impl Recorder {
    /// Records from where `playback` stands: time zero, or the end of a saved round.
    pub fn new(mut playback: Playback) -> Self {
        playback.drop_unplayed();
        let complete_to = PerPlayer([playback.now(); 2]);
        Self { playback, complete_to }
    }

    /// Appends a part, and plays on to the earliest time to which the journals are complete. A
    /// board that has ended writes nothing more, so it holds nothing back.
    pub fn add(&mut self, player: Player, part: JournalPart) {
        self.playback.append(player, &part.entries);
        self.complete_to[player] = self.complete_to[player].max(part.complete_to);

        // The board that is furthest behind may end on the way, and then the other sets the limit.
        let mut reached = None;
        while let Some(behind) = self.furthest_behind()
            && reached != Some(behind)
        {
            self.playback.advance_to(self.complete_to[behind]);
            reached = Some(behind);
        }
    }

    /// The round as far as it is known. It has the verdict, and makes the replay.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Of the players whose boards have not ended, the one whose journal is the least complete.
    fn furthest_behind(&self) -> Option<Player> {
        let boards = self.playback.boards();
        let playing = boards.present().filter(|(_, board)| board.end().is_none());
        playing.map(|(player, _)| player).min_by_key(|&player| self.complete_to[player])
    }
}
