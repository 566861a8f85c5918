//! Times as people read them.

use crate::rules::Micros;

/// `1:05`, as a running clock shows it.
pub fn minutes(time: Micros) -> String {
    format!("{}:{:02}", time.secs() / 60, time.secs() % 60)
}

/// `1:05.32`, as a result is given.
pub fn exact_time(time: Micros) -> String {
    format!("{}.{:02}", minutes(time), time.millis() % 1000 / 10)
}
