//! Reads a Unix terminal. Not crossterm's reader, which splits an arrow that arrives in two
//! reads, holds back long bursts, drops base-layout keys and cannot be woken.

use std::io::{self, PipeReader, PipeWriter};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::tcgetpgrp;

use super::x11::{LocalDisplay, XServer};
use super::{InputOutputs, standby};
use crate::keys::{Decoder, PhysicalKeys, TerminalEvent};
use crate::runtime::signals;

/// Dropping it ends the reader's wait.
pub struct Stopper {
    _end: PipeWriter,
}

/// The terminal's input, and the X server behind it.
pub struct Reader {
    decoder: Decoder,
    last_byte_at: Instant,
    stop: PipeReader,
    asks_x11: bool,
    display: Option<LocalDisplay>,
    x_server: Option<XServer>,
    /// Shows the standby thread that this one still reads.
    reads: Arc<AtomicU64>,
}

impl Reader {
    /// Also starts the standby thread, which the same [`Stopper`] ends.
    pub fn new(outputs: &InputOutputs) -> io::Result<(Self, Stopper)> {
        signals::fail_background_reads();
        let (stop, other_end) = io::pipe()?;
        let reads = Arc::default();
        standby::start(Arc::clone(&reads), stop.try_clone()?, outputs.clone());
        let reader = Self {
            decoder: Decoder::default(),
            last_byte_at: Instant::now(),
            stop,
            asks_x11: false,
            display: LocalDisplay::find(),
            x_server: None,
            reads,
        };
        Ok((reader, Stopper { _end: other_end }))
    }

    /// Waits for events, of which there may be none. `None` once the terminal is closed or the
    /// reader is stopped.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<Vec<TerminalEvent>> {
        let sequence_limit = self.decoder.time_limit().map(Duration::from);
        let give_up_at = sequence_limit.map(|limit| self.last_byte_at + limit);
        let until_giving_up = give_up_at.map(|at| at.saturating_duration_since(Instant::now()));
        let timeout = [limit, until_giving_up].into_iter().flatten().min();
        match wait_for_terminal(&self.stop, timeout).ok()? {
            Readiness::Stopped => None,
            Readiness::Bytes => self.read(),
            Readiness::NoBytes if give_up_at.is_some_and(|at| at <= Instant::now()) => {
                Some(self.decoder.give_up())
            }
            Readiness::NoBytes => Some(Vec::new()),
        }
    }

    /// Says whether the X server may be asked. Returns whether that is a change.
    pub fn use_x11(&mut self, wanted: bool) -> bool {
        if !wanted {
            self.x_server = None;
        }
        let has_changed = self.asks_x11 != wanted;
        self.asks_x11 = wanted;
        has_changed
    }

    /// `None` where there is no X server to ask. On Wayland, connecting may start Xwayland, so that
    /// waits until the terminal has shown that it `lacks_releases`.
    pub fn physical_keys(&mut self, lacks_releases: bool) -> Option<PhysicalKeys> {
        if self.asks_x11
            && self.x_server.is_none()
            && let Some(display) = &self.display
            && (lacks_releases || !display.is_xwayland)
        {
            self.x_server = Some(XServer::connect(display));
        }
        self.x_server.as_mut()?.physical_keys()
    }

    fn read(&mut self) -> Option<Vec<TerminalEvent>> {
        let bytes = read_terminal()?;
        self.reads.fetch_add(1, Relaxed);
        if bytes.is_empty() {
            return Some(Vec::new());
        }
        self.last_byte_at = Instant::now();
        Some(self.decoder.feed(&bytes))
    }
}

/// How a wait for the terminal ended.
pub enum Readiness {
    Bytes,
    NoBytes,
    Stopped,
}

/// Waits until the terminal has bytes, the other end of `stop` closes, or the limit has passed.
pub fn wait_for_terminal(stop: &PipeReader, limit: Option<Duration>) -> io::Result<Readiness> {
    let terminal = io::stdin();
    let timeout = limit.and_then(|limit| Timespec::try_from(limit).ok());
    let mut sources = [PollFd::new(&terminal, PollFlags::IN), PollFd::new(stop, PollFlags::IN)];
    match poll(&mut sources, timeout.as_ref()) {
        Ok(_) | Err(Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    let [has_bytes, is_stopped] = sources.map(|source| !source.revents().is_empty());
    if is_stopped {
        Ok(Readiness::Stopped)
    } else if has_bytes {
        Ok(Readiness::Bytes)
    } else {
        Ok(Readiness::NoBytes)
    }
}

/// The bytes of one read, of which there may be none. `None` once the terminal is closed.
pub fn read_terminal() -> Option<Vec<u8>> {
    let mut buffer = [0; 4096];
    match rustix::io::read(io::stdin(), &mut buffer) {
        Ok(0) => None,
        Ok(count) => Some(buffer[..count].to_vec()),
        Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
        // The terminal is still there, so the game is in the background: those bytes are the shell's.
        Err(Errno::IO) if tcgetpgrp(io::stdin()).is_ok() => {
            std::thread::sleep(signals::FOREGROUND_CHECK);
            Some(Vec::new())
        }
        Err(_) => None,
    }
}
