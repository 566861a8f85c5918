//! The real binary in a pseudo-terminal, its screen read by an independent emulator.
#![cfg(unix)]

mod commands;
mod cup;
mod desktop;
mod endings;
mod files;
mod keys;
mod lag;
mod matches;
mod modes;
mod network;
#[cfg(all(feature = "gamepads", target_os = "linux"))]
mod pads;
mod puzzles;
#[cfg(all(feature = "audio", target_os = "linux"))]
mod sound;
mod support;
