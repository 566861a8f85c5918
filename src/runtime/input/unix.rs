//! Reads a Unix terminal. Not crossterm's reader, which splits an arrow that arrives in two
//! reads, holds back long bursts, drops base-layout keys and cannot be woken.

use std::io;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::x11::KeyMap;
use crate::keys::{Decoder, Key, Layout, TerminalEvent};
use crate::runtime::Mailbox;

/// Dropping it ends the reader's wait.
pub struct Stopper {
    _end: UnixStream,
}

pub struct Reader {
    decoder: Decoder,
    last_byte_at: Instant,
    stop: UnixStream,
    key_map: Option<KeyMap>,
}

impl Reader {
    pub fn new(_: &Mailbox) -> io::Result<(Self, Stopper)> {
        let (stop, other_end) = UnixStream::pair()?;
        let reader =
            Self { decoder: Decoder::default(), last_byte_at: Instant::now(), stop, key_map: None };
        Ok((reader, Stopper { _end: other_end }))
    }

    /// Waits for events, of which there may be none. `None` once the terminal is closed or the
    /// reader is stopped.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<Vec<TerminalEvent>> {
        let give_up_at =
            self.decoder.patience().map(|patience| self.last_byte_at + Duration::from(patience));
        let patience = give_up_at.map(|at| at.saturating_duration_since(Instant::now()));
        let timeout =
            limit.into_iter().chain(patience).min().and_then(|time| Timespec::try_from(time).ok());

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

    pub fn use_x11(&mut self, wanted: bool) {
        self.key_map = wanted.then(|| self.key_map.take().or_else(KeyMap::connect)).flatten();
    }

    /// By the X server's account. Empty where there is none to ask.
    pub fn keys_down(&mut self, layout: Layout) -> Vec<Key> {
        let down = self.key_map.as_mut().map(KeyMap::down).unwrap_or_default();
        down.iter().map(|event| layout.key_of(event)).collect()
    }

    fn read(&mut self) -> Option<Vec<TerminalEvent>> {
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(count @ 1..) => {
                self.last_byte_at = Instant::now();
                Some(self.decoder.feed(&bytes[..count]))
            }
            Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
            Ok(0) | Err(_) => None,
        }
    }
}
