//! The audio thread and the sound device.
//!
//! ```text
//! AudioHandle ── programmes ──► director ── open, close ──► device
//!      │                           │ tracks, levels
//!      └──── cues, tension ──────► feed ── samples ──► the device's callback
//! ```
//! The director runs on the `audio` thread. Calls that a frozen sound server can block are left
//! to `audio-device`, so the director can always tell that there is no sound.

#[cfg(feature = "audio")]
mod live;
#[cfg(not(feature = "audio"))]
mod silent;

#[cfg(feature = "audio")]
pub use live::{Audio, AudioHandle};
#[cfg(not(feature = "audio"))]
pub use silent::{Audio, AudioHandle};
