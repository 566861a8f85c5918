//! The statistics that a replay does not store, found by playing it again.

use std::ops::AddAssign;

use super::finesse::FinesseFault;
use super::placements::placed_pieces;
use crate::replay::Replay;
use crate::rules::{Event, Micros, PerPlayer, Player, Timed, Transfer};

/// The stack's height is kept at this many evenly spaced instants.
const HEIGHT_SAMPLES: u64 = 96;

/// One player's totals, for a round or for several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerStats {
    pub time: Micros,
    pub score: u64,
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub best_combo: u32,
    pub t_spins: u32,
    pub four_line_clears: u32,
    pub keys: u32,
    pub finesse_faults: u32,
    pub garbage_received: u32,
    /// In co-op, the lines of help sent to the partner.
    pub help_sent: u32,
    /// In co-op, the rescues sent to a partner who was knocked out.
    pub rescues: u32,
}

/// Both players' totals, and their stacks' heights from start to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundStats {
    pub players: PerPlayer<Option<PlayerStats>>,
    pub heights: Vec<PerPlayer<Option<usize>>>,
    pub length: Micros,
}

impl PlayerStats {
    /// Plays their board again to count them. `None` for an empty seat.
    pub fn of(replay: &Replay, player: Player) -> Option<Self> {
        let outcome = &replay.header.outcome;
        let recorded = outcome.stats[player]?;
        let mut stats = Self {
            time: outcome.duration(player),
            score: recorded.score,
            pieces: recorded.pieces,
            lines: recorded.lines,
            attack: recorded.attack,
            best_combo: recorded.best_combo,
            t_spins: recorded.t_spins,
            ..Self::default()
        };
        for piece in placed_pieces(replay, player) {
            if piece.clear.lines == 4 {
                stats.four_line_clears += 1;
            }
            if FinesseFault::of(&piece).is_some() {
                stats.finesse_faults += 1;
            }
            stats.keys += piece.keys.count();
            stats.garbage_received += piece.garbage_rows;
        }
        for event in events(replay, player) {
            match event.what {
                Event::Sent(Transfer::Help(lines)) => stats.help_sent += u32::from(lines),
                Event::Sent(Transfer::Rescue) => stats.rescues += 1,
                _ => {}
            }
        }
        Some(stats)
    }
}

impl AddAssign for PlayerStats {
    fn add_assign(&mut self, round: Self) {
        self.time += round.time;
        self.score += round.score;
        self.pieces += round.pieces;
        self.lines += round.lines;
        self.attack += round.attack;
        self.best_combo = self.best_combo.max(round.best_combo);
        self.t_spins += round.t_spins;
        self.four_line_clears += round.four_line_clears;
        self.keys += round.keys;
        self.finesse_faults += round.finesse_faults;
        self.garbage_received += round.garbage_received;
        self.help_sent += round.help_sent;
        self.rescues += round.rescues;
    }
}

impl RoundStats {
    /// Plays the round again to count them.
    pub fn of(replay: &Replay) -> Self {
        let length = replay.header.outcome.at;
        let mut playback = replay.playback();
        let mut heights = Vec::new();
        for sample in 1..=HEIGHT_SAMPLES {
            playback.advance_to(length * sample / HEIGHT_SAMPLES);
            heights.push(playback.snapshots().map_present(|it| it.well.grid().height()));
        }
        let players = PerPlayer::from_fn(|player| PlayerStats::of(replay, player));
        Self { players, heights, length }
    }

    /// Several rounds as one, end to end.
    pub fn total(rounds: &[Self]) -> Self {
        let mut total = Self::default();
        for round in rounds {
            for (player, &stats) in round.players.present() {
                *total.players[player].get_or_insert_default() += stats;
            }
            total.heights.extend(&round.heights);
            total.length += round.length;
        }
        total
    }
}

/// When the player's lines reached each multiple of ten.
pub fn splits(replay: &Replay, player: Player) -> Vec<Timed<u32>> {
    let split = |Timed { at, what }| match what {
        Event::Split(lines) => Some(Timed { at, what: lines }),
        _ => None,
    };
    events(replay, player).into_iter().filter_map(split).collect()
}

/// All that happened on the player's board.
fn events(replay: &Replay, player: Player) -> Vec<Timed<Event>> {
    let Some(mut board) = replay.header.setup.boards()[player].take() else { return Vec::new() };
    for entry in replay.recording.journals[player].iter() {
        entry.apply_to(&mut board);
    }
    board.advance_to(replay.header.outcome.at);
    board.drain_events().collect()
}
