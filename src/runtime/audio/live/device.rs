//! Opens and closes the sound device on a thread of its own: either can block for as long as a
//! sound server is frozen.

use std::any::Any;
use std::io;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};
use rodio::cpal::{self, BufferSize};
use rodio::{DeviceSinkBuilder, SampleRate};

/// 32 ms at 48 kHz. Each halving doubles the wake-ups, which cost more than the synthesis.
const PERIOD_FRAMES: u32 = 1536;

/// Where to send sound.
pub struct Socket {
    pub input: rodio::mixer::Mixer,
    pub rate: SampleRate,
}

/// An open device, which closes when `stream` is dropped.
pub struct Sink {
    pub socket: Socket,
    pub stream: Box<dyn Any>,
}

enum Request {
    Open,
    Close,
}

pub struct Device {
    requests: Sender<Request>,
    /// One answer to each `open`: `None` if it failed.
    pub answers: Receiver<Option<Socket>>,
    thread: JoinHandle<()>,
}

impl Device {
    pub fn spawn(mut open: impl FnMut() -> Option<Sink> + Send + 'static) -> io::Result<Self> {
        let (requests, inbox) = unbounded();
        let (answer, answers) = unbounded();
        let thread = thread::Builder::new().name("audio-device".into()).spawn(move || {
            let mut stream = None;
            for request in inbox {
                drop(stream.take());
                if let Request::Open = request {
                    let socket;
                    (socket, stream) = open().map(|sink| (sink.socket, sink.stream)).unzip();
                    let _ = answer.send(socket);
                }
            }
        })?;
        Ok(Self { requests, answers, thread })
    }

    pub fn open(&self) {
        let _ = self.requests.send(Request::Open);
    }

    pub fn close(&self) {
        let _ = self.requests.send(Request::Close);
    }

    /// Closes the device and waits for that, however long it takes.
    pub fn finish(self) {
        drop(self.requests);
        let _ = self.thread.join();
    }
}

pub fn open_default() -> Option<Sink> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let builder =
        || Some(DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(back_off));
    let prompt = builder()?.with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES)).open_stream();
    let mut sink = prompt
        .ok()
        .or_else(|| builder()?.with_buffer_size(BufferSize::Default).open_stream().ok())?;
    sink.log_on_drop(false);
    let socket = Socket { input: sink.mixer().clone(), rate: sink.config().sample_rate() };
    Some(Sink { socket, stream: Box::new(sink) })
}

/// When the server dies, cpal retries in a tight loop and calls this each time round.
fn back_off(error: cpal::Error) {
    if error.kind() != cpal::ErrorKind::Xrun {
        thread::sleep(Duration::from_millis(20));
    }
}

/// libasound prints its errors over the screen unless it has a handler. The `alsa` crate can
/// set one only for the calling thread, and errors also arise on cpal's.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn hush_alsa() {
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
