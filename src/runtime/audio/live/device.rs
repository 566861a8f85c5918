//! Opens and closes the sound device on a thread of its own: either can block for as long as a
//! sound server is frozen.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};
use rodio::cpal::{self, BufferSize};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::runtime::threads::{Thread, unless_it_panics};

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
    /// `open` is called on the new thread, for each request to open.
    pub fn spawn(mut open: impl FnMut() -> Option<OpenDevice> + Send + 'static) -> Self {
        let (requests, inbox) = unbounded();
        let (answer, answers) = unbounded();
        let thread = Thread::spawn("audio-device", move || {
            let mut stream = None;
            for request in inbox {
                // The old device closes first: a card may take only one stream.
                drop(stream.take());
                if let DeviceRequest::Close = request {
                    continue;
                }
                if let Some(device) = open() {
                    stream = Some(device.stream);
                    let _ = answer.send(Some(device.input));
                } else {
                    let _ = answer.send(None);
                }
            }
        });
        Self { requests, answers, thread }
    }

    /// Asks for the device to be opened anew, and returns at once.
    pub fn open(&self) {
        let _ = self.requests.send(DeviceRequest::Open);
    }

    /// Asks for the device to be closed, and returns at once.
    pub fn close(&self) {
        let _ = self.requests.send(DeviceRequest::Close);
    }

    /// Closes the device and waits for that, up to `limit`.
    pub fn finish(self, limit: Duration) {
        drop(self.requests);
        self.thread.wait(limit);
    }
}

/// Opens the system's default device, with a short buffer if it allows one.
pub fn open_default() -> Option<OpenDevice> {
    #[cfg(target_os = "linux")]
    silence_alsa_errors();
    let is_outdated = Arc::<AtomicBool>::default();
    let mut sink = open_sink(BufferSize::Fixed(PERIOD_FRAMES), &is_outdated)
        .or_else(|| open_sink(BufferSize::Default, &is_outdated))?;
    sink.log_on_drop(false);
    let input = DeviceInput {
        mixer: sink.mixer().clone(),
        rate: sink.config().sample_rate(),
        is_mono: sink.config().channel_count().get() == 1,
        is_outdated,
    };
    Some(OpenDevice { input, stream: Box::new(sink) })
}

fn open_sink(buffer_size: BufferSize, is_outdated: &Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let is_outdated = Arc::clone(is_outdated);
    // cpal panics on a Windows that has no sound system at all.
    let builder = unless_it_panics(DeviceSinkBuilder::from_default_device)?.ok()?;
    builder
        .with_buffer_size(buffer_size)
        .with_error_callback(move |error| on_error(&error, &is_outdated))
        .open_stream()
        .ok()
}

fn on_error(error: &cpal::Error, is_outdated: &AtomicBool) {
    if error.kind() == cpal::ErrorKind::StreamInvalidated {
        is_outdated.store(true, Ordering::Relaxed);
    }
    // When the server dies, cpal retries in a tight loop and calls this each time round.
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
