//! Opens and closes the sound device on a thread of its own: either can block for as long as a
//! sound server is frozen.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};
use rodio::DeviceSinkBuilder;
use rodio::cpal::{self, BufferSize};

use crate::runtime::threads::Thread;

/// 32 ms at 48 kHz, in a buffer of twice that, which ALSA's PulseAudio plugin splits into three
/// periods instead. Each halving doubles the wake-ups, which cost more than the synthesis.
const PERIOD_FRAMES: u32 = 1536;

/// The way into an open device.
pub struct DeviceInput {
    pub mixer: rodio::mixer::Mixer,
    pub rate: rodio::SampleRate,
    pub is_mono: bool,
    /// Set when the system has moved to another default device.
    pub is_outdated: Arc<AtomicBool>,
}

/// An open device, which closes when `stream` is dropped.
pub struct OpenDevice {
    pub input: DeviceInput,
    pub stream: Box<dyn Any>,
}

enum DeviceRequest {
    Open,
    Close,
}

/// The `audio-device` thread, which owns the open device.
pub struct DeviceThread {
    requests: Sender<DeviceRequest>,
    /// One answer to each `open`: `None` if it failed.
    pub answers: Receiver<Option<DeviceInput>>,
    thread: Thread,
}

impl DeviceThread {
    pub fn spawn(mut open: impl FnMut() -> Option<OpenDevice> + Send + 'static) -> Self {
        let (requests, inbox) = unbounded();
        let (answer, answers) = unbounded();
        let thread = Thread::spawn("audio-device", move || {
            let mut stream = None;
            for request in inbox {
                drop(stream.take());
                if let DeviceRequest::Open = request {
                    let input;
                    (input, stream) = open().map(|sink| (sink.input, sink.stream)).unzip();
                    let _ = answer.send(input);
                }
            }
        });
        Self { requests, answers, thread }
    }

    pub fn open(&self) {
        let _ = self.requests.send(DeviceRequest::Open);
    }

    pub fn close(&self) {
        let _ = self.requests.send(DeviceRequest::Close);
    }

    /// Closes the device and waits for that, up to `limit`.
    pub fn finish(self, limit: Duration) {
        drop(self.requests);
        self.thread.wait(limit);
    }
}

pub fn open_default() -> Option<OpenDevice> {
    #[cfg(target_os = "linux")]
    silence_alsa_errors();
    let is_outdated = Arc::<AtomicBool>::default();
    let builder = || {
        let is_outdated = Arc::clone(&is_outdated);
        Some(
            DeviceSinkBuilder::from_default_device()
                .ok()?
                .with_error_callback(move |error| on_error(&error, &is_outdated)),
        )
    };
    let prompt = builder()?.with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES)).open_stream();
    let mut sink = prompt
        .ok()
        .or_else(|| builder()?.with_buffer_size(BufferSize::Default).open_stream().ok())?;
    sink.log_on_drop(false);
    let input = DeviceInput {
        mixer: sink.mixer().clone(),
        rate: sink.config().sample_rate(),
        is_mono: sink.config().channel_count().get() == 1,
        is_outdated,
    };
    Some(OpenDevice { input, stream: Box::new(sink) })
}

/// When the server dies, cpal retries in a tight loop and calls this each time round.
fn on_error(error: &cpal::Error, is_outdated: &AtomicBool) {
    is_outdated.fetch_or(error.kind() == cpal::ErrorKind::StreamInvalidated, Ordering::Relaxed);
    if error.kind() != cpal::ErrorKind::Xrun {
        thread::sleep(Duration::from_millis(20));
    }
}

/// libasound prints its errors over the screen unless it has a handler. The `alsa` crate can
/// set one only for the calling thread, and errors also arise on cpal's.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn silence_alsa_errors() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    #[link(name = "asound")]
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }

    // SAFETY: no stream is open, so no other thread is in libasound. The C handler is variadic,
    // which stable Rust cannot define; on Linux's ABIs a callee may ignore trailing arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
