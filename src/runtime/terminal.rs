//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::clock::WallClock;
use super::link::Link;
use super::threads::{Thread, lock};
#[cfg(windows)]
use super::windows as platform;
use crate::app::Size;

/// A link may stall for a while, but one that has stopped must not keep the game from ending.
const LONGEST_STALL: Duration = Duration::from_millis(3_500);
/// Long enough for a key's release to arrive, and too short to be felt.
const BRIEF_WAIT: Duration = Duration::from_millis(100);
/// The Windows console would answer with key presses.
const ASKS_QUESTIONS: bool = cfg!(unix);

struct Output {
    writer: Box<dyn Write + Send>,
    has_game_modes: bool,
}

/// The terminal, as the threads share it.
#[derive(Clone)]
pub struct Terminal {
    /// Held through a write, and so perhaps for ever.
    output: Arc<Mutex<Output>>,
    link: Arc<Mutex<Link>>,
    /// No frame is written unless the game has the terminal.
    is_ours: Arc<AtomicBool>,
    wall: WallClock,
}

impl Terminal {
    pub fn open(wall: WallClock) -> io::Result<Self> {
        let output = Output { writer: platform::writer()?, has_game_modes: false };
        Ok(Self {
            output: Arc::new(Mutex::new(output)),
            link: Arc::default(),
            is_ours: Arc::default(),
            wall,
        })
    }

    /// A terminal that reports no size is taken to be the usual one.
    pub fn size() -> Size {
        let reported = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        reported.map_or(Size::USUAL, |(columns, rows)| Size { columns, rows })
    }

    pub fn link(&self) -> MutexGuard<'_, Link> {
        lock(&self.link)
    }

    /// It waits for no answer, so a terminal that gives none starts as fast as any. The game's
    /// modes go out with the next frame.
    pub fn enter(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_ours.store(true, SeqCst);
        Ok(())
    }

    /// Puts the terminal's modes back, and waits until the input thread has read what the terminal
    /// sent under the game's. Returns whether the terminal is still there, and reading.
    pub fn leave(&self) -> bool {
        self.is_ours.store(false, SeqCst);
        let (terminal, (done, outcome)) = (self.clone(), crossbeam_channel::bounded(1));
        Thread::spawn("modes", move || {
            drop(done.send(terminal.set_game_modes(&mut lock(&terminal.output), false)))
        });
        let restored = outcome.recv_timeout(BRIEF_WAIT).or_else(|_| {
            // With no answers to go by, frames have piled up in front of the modes.
            if !self.link().has_ever_answered() {
                platform::discard_output();
            }
            outcome.recv_timeout(LONGEST_STALL)
        });
        if let Ok(Ok(true)) = restored {
            self.wait_for_answers();
        }
        terminal::disable_raw_mode().is_ok() && matches!(restored, Ok(Ok(_)))
    }

    pub fn write_frame(&self, frame: &[u8]) -> io::Result<()> {
        let mut output = lock(&self.output);
        if !self.is_ours.load(SeqCst) {
            return Ok(());
        }
        self.set_game_modes(&mut output, true)?;
        if !ASKS_QUESTIONS {
            return output.send(frame);
        }
        let mut bytes = Vec::with_capacity(frame.len() + 64);
        self.link().write(frame, &mut bytes, self.wall.now());
        output.send(&bytes)
    }

    fn wait_for_answers(&self) {
        let started = Instant::now();
        let limit = || if self.link().has_ever_answered() { LONGEST_STALL } else { BRIEF_WAIT };
        let is_done = || self.link().has_answered_all();
        while !is_done() && started.elapsed() < limit() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Returns whether they changed.
    fn set_game_modes(&self, output: &mut Output, on: bool) -> io::Result<bool> {
        if std::mem::replace(&mut output.has_game_modes, on) == on {
            return Ok(false);
        }
        let mut modes = Vec::new();
        if on {
            queue!(modes, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
            platform::keyboard_modes(&mut modes, true)?;
        } else {
            queue!(modes, EndSynchronizedUpdate)?;
            platform::keyboard_modes(&mut modes, false)?;
            queue!(modes, DisableFocusChange, EnableLineWrap, SetAttribute(Attribute::Reset))?;
            // A terminal with no alternate screen would keep the wells, and put the prompt in one.
            queue!(
                modes,
                cursor::MoveTo(0, 0),
                Clear(ClearType::FromCursorDown),
                cursor::Show,
                LeaveAlternateScreen
            )?;
        }
        if ASKS_QUESTIONS {
            self.link().ask(&mut modes, self.wall.now());
        }
        output.send(&modes).map(|()| true)
    }
}

impl Output {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)?;
        self.writer.flush()
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::io::{self, Write};
    use std::os::fd::AsFd;

    use crossterm::event::{self, KeyboardEnhancementFlags};
    use crossterm::queue;
    use crossterm::style::Print;

    /// Releases, base-layout keys and typed text, for every key.
    const KITTY_FLAGS: KeyboardEnhancementFlags =
        KeyboardEnhancementFlags::from_bits_retain(0b1_1111);
    /// Without this, xterm sends Alt-a as `á`. The mode is saved, set, and later restored.
    const ALT_SENDS_ESCAPE: &str = "\x1b[?1036s\x1b[?1036h";
    const ALT_AS_BEFORE: &str = "\x1b[?1036r";

    pub fn discard_output() {
        rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush).ok();
    }

    /// Not `Stdout`, which would split a frame at every line feed.
    pub fn writer() -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
    }

    pub fn keyboard_modes(out: &mut Vec<u8>, on: bool) -> io::Result<()> {
        // Only xterm needs that mode, and iTerm2 cannot restore it.
        let for_xterm =
            |mode| Print(if std::env::var_os("XTERM_VERSION").is_some() { mode } else { "" });
        if on {
            let kitty = event::PushKeyboardEnhancementFlags(KITTY_FLAGS);
            queue!(out, event::EnableBracketedPaste, for_xterm(ALT_SENDS_ESCAPE), kitty)
        } else {
            queue!(
                out,
                event::PopKeyboardEnhancementFlags,
                for_xterm(ALT_AS_BEFORE),
                event::DisableBracketedPaste
            )
        }
    }
}
