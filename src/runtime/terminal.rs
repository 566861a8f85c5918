//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::threads::{Thread, lock};
use crate::app::Size;

/// A terminal that has stopped reading must not keep the game from ending.
const PATIENCE: Duration = Duration::from_millis(400);

struct Output {
    writer: Box<dyn Write + Send>,
    has_game_modes: bool,
}

#[derive(Clone)]
pub struct Terminal {
    /// Held through a write, and so perhaps for ever.
    output: Arc<Mutex<Output>>,
    /// No frame is written unless the game has the terminal.
    is_ours: Arc<AtomicBool>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let output = Output { writer: platform::writer()?, has_game_modes: false };
        Ok(Self { output: Arc::new(Mutex::new(output)), is_ours: Arc::default() })
    }

    /// A terminal that reports no size is taken to be the usual one.
    pub fn size() -> Size {
        let reported = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        reported.map_or(Size::SMALLEST, |(columns, rows)| Size { columns, rows })
    }

    /// Asks the terminal nothing, so one that would not answer starts as fast as any. The game's
    /// modes go out with the next frame.
    pub fn enter(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_ours.store(true, SeqCst);
        Ok(())
    }

    /// Returns whether the terminal is still there, and reading.
    pub fn leave(&self) -> bool {
        self.is_ours.store(false, SeqCst);
        let output = Arc::clone(&self.output);
        // A closed terminal has no modes to mind.
        let restore = move || drop(lock(&output).set_game_modes(false));
        let is_restored = Thread::spawn("modes", restore).wait(PATIENCE);
        terminal::disable_raw_mode().is_ok() && is_restored
    }

    pub fn write_frame(&self, bytes: &[u8]) -> io::Result<()> {
        let mut output = lock(&self.output);
        if !self.is_ours.load(SeqCst) {
            return Ok(());
        }
        output.set_game_modes(true)?;
        output.send(bytes)
    }
}

impl Output {
    fn set_game_modes(&mut self, on: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.has_game_modes, on) == on {
            return Ok(());
        }
        let mut modes = Vec::new();
        if on {
            queue!(modes, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
            platform::keyboard_modes(&mut modes, true)?;
        } else {
            platform::keyboard_modes(&mut modes, false)?;
            queue!(modes, DisableFocusChange, EnableLineWrap, SetAttribute(Attribute::Reset))?;
            queue!(modes, cursor::Show, LeaveAlternateScreen)?;
        }
        self.send(&modes)
    }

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

    /// Not `Stdout`, which would split a frame at every line feed.
    pub fn writer() -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
    }

    pub fn keyboard_modes(out: &mut Vec<u8>, on: bool) -> io::Result<()> {
        if on {
            let kitty = event::PushKeyboardEnhancementFlags(KITTY_FLAGS);
            queue!(out, event::EnableBracketedPaste, Print(ALT_SENDS_ESCAPE), kitty)
        } else {
            queue!(
                out,
                event::PopKeyboardEnhancementFlags,
                Print(ALT_AS_BEFORE),
                event::DisableBracketedPaste
            )
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io::{self, Write};

    pub fn writer() -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(io::stdout()))
    }

    /// The console reports releases without being asked.
    pub fn keyboard_modes(_: &mut Vec<u8>, _: bool) -> io::Result<()> {
        Ok(())
    }
}
