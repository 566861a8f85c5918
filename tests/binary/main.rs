//! The real binary: its commands on every system, and on Unix its screens too. Those are in a
//! pseudo-terminal, and are read by an independent emulator.

mod commands;
mod cup;
#[cfg(unix)]
mod desktop;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod lag;
#[cfg(unix)]
mod matches;
mod modes;
#[cfg(unix)]
mod network;
#[cfg(all(feature = "gamepads", target_os = "linux"))]
mod pads;
mod puzzles;
#[cfg(all(feature = "audio", target_os = "linux"))]
mod sound;
mod support;
#[cfg(target_os = "linux")]
mod wine;
