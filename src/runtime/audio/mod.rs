//! The audio thread and the sound device.

mod silent;

pub use silent::{Audio, AudioHandle};
