//! Songs, the synthesiser and sound effects: samples out, no device.
//!
//! A [`Song`] is read from text, and a [`SongPlayer`] plays it as a [`Track`]. The [`Mixer`]
//! adds the sound of each [`Cue`] to a track, and hands out blocks that never clip.

mod cue;
mod dynamics;
mod echo;
mod effects;
mod fault;
mod instruments;
#[cfg(test)]
pub(crate) mod measure;
mod mixer;
mod pitch;
mod player;
mod sample;
mod song;
mod state;
mod synth;
mod tension;
pub mod tunes;

pub use cue::{Cue, Pan};
pub use fault::{SkippedTune, TuneFault, label, same_title};
pub use mixer::{Mixer, Track};
pub use player::SongPlayer;
pub use sample::{SampleRate, StereoSample};
pub use song::{Song, SongError};
pub use state::{AudioReport, AudioState, Music};
pub use tension::{TempoBoost, Tension};
pub use tunes::Fanfare;
