//! Sound through rodio.

mod device;
mod director;
mod feed;
mod handle;
mod library;
mod recording;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded};

use crate::sound::AudioReport;
use device::{Device, Sink};
use director::Director;
pub use handle::AudioHandle;
use library::Library;

/// Owns the audio thread, and stops it when dropped.
#[derive(Debug)]
pub struct Audio {
    handle: AudioHandle,
    /// Disconnects when the thread has ended. Unlike a join, it can be waited for with a limit.
    ended: Receiver<()>,
}

impl Audio {
    /// Returns at once. `report` is called on the audio thread.
    ///
    /// Install any panic hook first: this wraps it, to keep a decoder's panic on a damaged file
    /// from ending the game.
    pub fn start(
        music_dir: Option<PathBuf>,
        report: impl Fn(AudioReport) + Send + 'static,
    ) -> Self {
        Self::start_with(device::open_default, music_dir, report)
    }

    fn start_with(
        open: impl FnMut() -> Option<Sink> + Send + 'static,
        music_dir: Option<PathBuf>,
        report: impl Fn(AudioReport) + Send + 'static,
    ) -> Self {
        recording::hush_decoder_panics();
        let (handle, inbox) = handle::pair();
        let (running, ended) = bounded(0);
        // With no thread to be had, the handle goes nowhere and the game is silent.
        let _ = thread::Builder::new().name("audio".into()).spawn(move || {
            let _running = running;
            let library = Library::scan(music_dir.as_deref());
            match Device::spawn(open) {
                Ok(device) => Director::new(inbox, device, library, Box::new(report)).run(),
                Err(_) => report(AudioReport::Device { working: false }),
            }
        });
        Self { handle, ended }
    }

    pub fn handle(&self) -> AudioHandle {
        self.handle.clone()
    }

    /// Fades out and closes the device. Waits 100 ms at most.
    pub fn stop(self) {
        drop(self);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.handle.stop();
        let _ = self.ended.recv_timeout(Duration::from_millis(90));
    }
}
