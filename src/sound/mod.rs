//! Scores, the synthesiser and sound effects: samples out, no device.

mod cue;
mod fault;
mod programme;
mod tension;

pub use cue::{Cue, Pan};
pub use fault::{Fault, Skipped};
pub use programme::{Music, Programme, Report};
pub use tension::{Hurry, Tension};
