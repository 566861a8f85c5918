//! Threads, the clock, the terminal and the sound device.

pub mod audio;
