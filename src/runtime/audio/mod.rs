//! The audio thread and the sound device.
//!
//! ```text
//! AudioHandle ── AudioState ──► AudioController ── open, close ──► DeviceThread
//!      │                              │ tracks, volumes
//!      └──── cues, tension ─────► OutputSource ── samples ──► the device's callback
//! ```
//! The controller runs on the `audio` thread. Calls that a frozen sound server can block are left
//! to `audio-device`, so the controller can always report that there is no sound.

#[cfg(feature = "audio")]
mod live;
#[cfg(not(feature = "audio"))]
mod silent;

#[cfg(feature = "audio")]
pub use live::{Audio, AudioHandle};
#[cfg(not(feature = "audio"))]
pub use silent::{Audio, AudioHandle};
