//! The same interface for a build without the `audio` feature.

use std::path::PathBuf;

use crate::sound::{AudioReport, AudioState, Cue, Pan, Tension};

/// Reports that there is no sound, and starts no thread.
#[derive(Debug)]
pub struct Audio(());

impl Audio {
    pub fn start(
        _music_dir: Option<PathBuf>,
        report: impl Fn(AudioReport) + Send + 'static,
    ) -> Self {
        report(AudioReport::Device { working: false });
        Self(())
    }

    pub fn handle(&self) -> AudioHandle {
        AudioHandle::detached()
    }

    pub fn stop(self) {}
}

/// Ignores what it is sent.
#[derive(Clone, Debug)]
pub struct AudioHandle(());

impl AudioHandle {
    pub fn detached() -> Self {
        Self(())
    }

    pub fn play(&self, _state: AudioState) {}

    pub fn cue(&self, _cue: Cue, _pan: Pan) {}

    pub fn tension(&self, _side: Pan, _tension: Tension) {}
}
