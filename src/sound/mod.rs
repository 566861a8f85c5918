//! Scores, the synthesiser and sound effects: samples out, no device.
//!
//! A [`Score`] is read from text, and a [`Performance`] plays it as a [`Track`]. The [`Mixer`]
//! adds the sound of each [`Cue`] to a track, and hands out blocks that never clip.

mod cue;
mod dynamics;
mod echo;
mod effects;
mod fault;
mod frame;
mod instruments;
#[cfg(test)]
pub(crate) mod measure;
mod mixer;
mod performance;
mod pitch;
mod programme;
mod score;
mod synth;
mod tension;
pub mod tunes;

pub use cue::{Cue, Pan};
pub use fault::{SkippedTune, TuneFault, label};
pub use frame::{BLOCK_FRAMES, Block, Frame, Rate, SILENT_BLOCK};
pub use mixer::{Mixer, Track};
pub use performance::Performance;
pub use programme::{AudioReport, Music, Programme};
pub use score::{Score, ScoreError};
pub use tension::{Hurry, Tension};
