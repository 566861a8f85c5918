//! Sound through rodio.

mod controller;
mod decoder;
mod device;
mod file;
mod handle;
mod library;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use crate::runtime::threads::Thread;
use crate::sound::AudioReport;
use controller::AudioController;
use device::{DeviceThread, OpenDevice};
pub use handle::AudioHandle;
use library::TuneLibrary;

/// The longest that quitting waits for the device to close.
const STOP_TIMEOUT: Duration = Duration::from_millis(90);

/// Owns the audio thread, and stops it when dropped.
pub struct Audio {
    handle: AudioHandle,
    /// `None` only while it is being dropped.
    thread: Option<Thread>,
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
        open: impl FnMut() -> Option<OpenDevice> + Send + 'static,
        music_dir: Option<PathBuf>,
        report: impl Fn(AudioReport) + Send + 'static,
    ) -> Self {
        file::silence_decoder_panics();
        let (handle, inbox) = handle::pair();
        let thread = Thread::spawn("audio", move || {
            let library = TuneLibrary::scan(music_dir.as_deref());
            let device = DeviceThread::spawn(open);
            AudioController::new(inbox, device, library, Box::new(report)).run();
        });
        Self { handle, thread: Some(thread) }
    }

    /// A handle for any thread to send through.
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
        if let Some(thread) = self.thread.take() {
            thread.wait(STOP_TIMEOUT);
        }
    }
}
