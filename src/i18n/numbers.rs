//! Times, rates and results as people read them.

use crate::leaderboard::Score;
use crate::rules::Micros;

/// `1:05`, as a running clock shows it.
pub fn minutes(time: Micros) -> String {
    format!("{}:{:02}", time.secs() / 60, time.secs() % 60)
}

/// `1:05.3`, as the clock of a race shows it.
pub fn tenths(time: Micros) -> String {
    format!("{}.{}", minutes(time), time.millis() % 1000 / 100)
}

/// `1:05.32`, as a result is given.
pub fn exact_time(time: Micros) -> String {
    format!("{}.{:02}", minutes(time), time.millis() % 1000 / 10)
}

/// `-1.25` if `time` is that many seconds less than `other`.
pub fn signed_time(time: Micros, other: Micros) -> String {
    format!("{:+.2}", (time.millis() as f64 - other.millis() as f64) / 1e3)
}

/// The figure that a score's table is ranked by.
pub fn result_of(score: &Score) -> String {
    if score.table().is_timed() {
        exact_time(Micros::from_millis(score.millis))
    } else {
        score.score.to_string()
    }
}

/// The first second counts as a whole one.
pub fn pieces_a_second(pieces: u32, time: Micros) -> String {
    format!("{:.2}", f64::from(pieces) * 1e3 / time.millis().max(1_000) as f64)
}

/// The first second counts as a whole one.
pub fn attack_a_minute(lines: u32, time: Micros) -> String {
    format!("{:.1}", f64::from(lines) * 60e3 / time.millis().max(1_000) as f64)
}

/// With no piece placed, the keys count for the first.
pub fn keys_a_piece(keys: u32, pieces: u32) -> String {
    format!("{:.1}", f64::from(keys) / f64::from(pieces.max(1)))
}
