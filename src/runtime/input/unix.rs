//! Reads a Unix terminal. Not crossterm's reader, which splits an arrow that arrives in two
//! reads, holds back long bursts, drops base-layout keys and cannot be woken.

use std::io::{self, PipeReader, PipeWriter};
use std::mem::MaybeUninit;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::tcgetpgrp;

use super::x11::{KeyMap, LocalDisplay};
use crate::keys::{Decoder, PhysicalKeys, TerminalEvent};
use crate::runtime::{Mailbox, signals};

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
    key_map: Option<KeyMap>,
}

impl Reader {
    pub fn new(_: &Mailbox) -> io::Result<(Self, Stopper)> {
        signals::fail_background_reads();
        let (stop, other_end) = io::pipe()?;
        let reader = Self {
            decoder: Decoder::default(),
            last_byte_at: Instant::now(),
            stop,
            asks_x11: false,
            display: LocalDisplay::find(),
            key_map: None,
        };
        Ok((reader, Stopper { _end: other_end }))
    }

    /// Waits for events, of which there may be none. `None` once the terminal is closed or the
    /// reader is stopped.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<Vec<TerminalEvent>> {
        let give_up_at = self
            .decoder
            .time_limit()
            .map(|time_limit| self.last_byte_at + Duration::from(time_limit));
        let time_limit = give_up_at.map(|at| at.saturating_duration_since(Instant::now()));
        let timeout = limit
            .into_iter()
            .chain(time_limit)
            .min()
            .and_then(|time| Timespec::try_from(time).ok());

        let terminal = io::stdin();
        let mut sources =
            [PollFd::new(&terminal, PollFlags::IN), PollFd::new(&self.stop, PollFlags::IN)];
        let polled = poll(&mut sources, timeout.as_ref());
        let [has_bytes, is_stopped] = sources.map(|source| !source.revents().is_empty());
        match polled {
            _ if is_stopped => None,
            Ok(_) if has_bytes => self.read(),
            Ok(_) if give_up_at.is_some_and(|at| at <= Instant::now()) => {
                Some(self.decoder.give_up())
            }
            Ok(_) | Err(Errno::INTR) => Some(Vec::new()),
            Err(_) => None,
        }
    }

    /// Returns whether that is a change.
    pub fn use_x11(&mut self, wanted: bool) -> bool {
        self.key_map.take_if(|_| !wanted);
        std::mem::replace(&mut self.asks_x11, wanted) != wanted
    }

    /// `None` where there is no X server to ask. On Wayland, connecting may start Xwayland, so that
    /// waits until the terminal has shown that it `lacks_releases`.
    pub fn physical_keys(&mut self, lacks_releases: bool) -> Option<PhysicalKeys> {
        if self.asks_x11
            && self.key_map.is_none()
            && let Some(display) = &self.display
            && (lacks_releases || !display.is_xwayland)
        {
            self.key_map = Some(KeyMap::connect(display));
        }
        self.key_map.as_mut()?.ask()
    }

    fn read(&mut self) -> Option<Vec<TerminalEvent>> {
        let mut buffer = [MaybeUninit::uninit(); 4096];
        match rustix::io::read(io::stdin(), &mut buffer) {
            Ok((bytes @ [_, ..], _)) => {
                self.last_byte_at = Instant::now();
                Some(self.decoder.feed(bytes))
            }
            Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
            // The terminal is still there, so the game was in the background: those bytes are the
            // shell's.
            Err(Errno::IO) if tcgetpgrp(io::stdin()).is_ok() => {
                std::thread::sleep(signals::FOREGROUND_CHECK);
                Some(Vec::new())
            }
            Ok(_) | Err(_) => None,
        }
    }
}
