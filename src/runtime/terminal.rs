//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::backlog::Backlog;
use super::clock::WallClock;
use super::threads::{Thread, lock};
#[cfg(windows)]
use super::windows as platform;
use crate::app::Size;
use crate::rules::Micros;

/// A terminal may stall for a while, but one that has stopped must not keep the game from ending.
const LONGEST_STALL: Duration = Duration::from_millis(3_500);
/// Long enough for a key's release to arrive, and too short to be felt.
const BRIEF_WAIT: Duration = Duration::from_millis(100);
/// The Windows console would answer with key presses.
const ASKS_QUESTIONS: bool = cfg!(unix);

/// All that a writer needs, so that it takes no other lock.
struct Output {
    writer: Box<dyn Write + Send>,
    has_game_modes: bool,
    backlog: Backlog,
}

/// How well the terminal keeps up with the frames.
pub struct TerminalPace {
    /// While the terminal is behind: the time at which to stop waiting for it.
    pub behind_until: Option<Micros>,
    pub is_slow: bool,
}

/// The terminal, as the threads share it.
#[derive(Clone)]
pub struct Terminal {
    /// Held through a write, and so perhaps for ever. Main and the input thread never take it.
    output: Arc<Mutex<Output>>,
    /// The time of each of the terminal's answers, on its way to the backlog.
    answer_sender: Sender<Micros>,
    answers: Receiver<Micros>,
    has_ever_answered: Arc<AtomicBool>,
    /// No frame is written unless the game has the terminal.
    is_ours: Arc<AtomicBool>,
    wall: WallClock,
}

/// The columns that printed text should fit: the window's, or the usual number for a pipe.
pub fn output_width() -> usize {
    let size = if io::stdout().is_terminal() { Terminal::size() } else { Size::USUAL };
    size.columns.into()
}

impl Terminal {
    /// Changes nothing about the terminal yet.
    pub fn open(wall: WallClock) -> io::Result<Self> {
        let output = Output {
            writer: platform::writer()?,
            has_game_modes: false,
            backlog: Backlog::default(),
        };
        let (answer_sender, answers) = unbounded();
        Ok(Self {
            output: Arc::new(Mutex::new(output)),
            answer_sender,
            answers,
            has_ever_answered: Arc::default(),
            is_ours: Arc::default(),
            wall,
        })
    }

    /// A terminal that reports no size is taken to be the usual one.
    pub fn size() -> Size {
        match terminal::size() {
            Ok((columns, rows)) if columns > 0 && rows > 0 => Size { columns, rows },
            _ => Size::USUAL,
        }
    }

    /// The terminal has answered the oldest open question. Never waits.
    pub fn on_answer(&self, now: Micros) {
        self.has_ever_answered.store(true, SeqCst);
        self.answer_sender.send(now).ok();
    }

    /// The answers that [`Self::pace`] has yet to count, for a thread that waits for one.
    pub fn answers(&self) -> &Receiver<Micros> {
        &self.answers
    }

    pub fn pace(&self) -> TerminalPace {
        let mut output = lock(&self.output);
        self.count_answers(&mut output.backlog);
        TerminalPace {
            behind_until: output.backlog.behind_until(self.wall.now()),
            is_slow: output.backlog.is_slow(),
        }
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
        let terminal = self.clone();
        let (written, outcome) = bounded(1);
        let modes = Thread::spawn("modes", move || {
            let mut output = lock(&terminal.output);
            let changed = terminal.set_game_modes(&mut output, false);
            written.send(changed.is_ok()).ok();
            if let Ok(true) = changed {
                terminal.wait_for_answers(&mut output.backlog);
            }
        });
        let mut is_written = outcome.recv_timeout(BRIEF_WAIT);
        if is_written.is_err() {
            // With no answers to go by, frames have piled up in front of the modes.
            if !self.has_ever_answered.load(SeqCst) {
                platform::discard_output();
            }
            is_written = outcome.recv_timeout(LONGEST_STALL);
        }
        let is_restored = is_written == Ok(true);
        if is_restored {
            modes.wait(LONGEST_STALL);
        }
        terminal::disable_raw_mode().is_ok() && is_restored
    }

    /// Writes nothing while the game does not have the terminal.
    pub fn write_frame(&self, frame: &[u8]) -> io::Result<()> {
        let mut output = lock(&self.output);
        if !self.is_ours.load(SeqCst) {
            return Ok(());
        }
        self.set_game_modes(&mut output, true)?;
        if !ASKS_QUESTIONS {
            return output.send(frame);
        }
        let mut bytes = Vec::new();
        output.backlog.write(frame, &mut bytes, self.wall.now());
        output.send(&bytes)
    }

    fn count_answers(&self, backlog: &mut Backlog) {
        for at in self.answers.try_iter() {
            backlog.on_answer(at);
        }
    }

    fn wait_for_answers(&self, backlog: &mut Backlog) {
        let started = Instant::now();
        while !backlog.has_answered_all() {
            let limit = if backlog.has_ever_answered() { LONGEST_STALL } else { BRIEF_WAIT };
            let Ok(at) = self.answers.recv_deadline(started + limit) else { return };
            backlog.on_answer(at);
        }
    }

    /// Returns whether they changed.
    fn set_game_modes(&self, output: &mut Output, on: bool) -> io::Result<bool> {
        if output.has_game_modes == on {
            return Ok(false);
        }
        output.has_game_modes = on;
        let mut modes = Vec::new();
        if on {
            queue!(modes, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
            platform::keyboard_modes(&mut modes, true)?;
        } else {
            queue!(modes, EndSynchronizedUpdate)?;
            platform::keyboard_modes(&mut modes, false)?;
            queue!(modes, DisableFocusChange, EnableLineWrap, SetAttribute(Attribute::Reset))?;
            // A terminal with no alternate screen would keep the wells, and put the prompt in one.
            queue!(modes, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
            queue!(modes, cursor::Show, LeaveAlternateScreen)?;
        }
        if ASKS_QUESTIONS {
            self.count_answers(&mut output.backlog);
            output.backlog.ask(&mut modes, self.wall.now());
        }
        output.send(&modes)?;
        Ok(true)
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

    /// Throws away what was written and has not yet reached the terminal.
    pub fn discard_output() {
        rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush).ok();
    }

    /// Not `Stdout`, which would split a frame at every line feed.
    pub fn writer() -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
    }

    /// Appends the sequences that switch the keyboard's modes on or off.
    pub fn keyboard_modes(out: &mut Vec<u8>, on: bool) -> io::Result<()> {
        // Only xterm needs the mode for Alt, and iTerm2 cannot restore it.
        let is_xterm = std::env::var_os("XTERM_VERSION").is_some();
        if on {
            queue!(out, event::EnableBracketedPaste)?;
            if is_xterm {
                queue!(out, Print(ALT_SENDS_ESCAPE))?;
            }
            queue!(out, event::PushKeyboardEnhancementFlags(KITTY_FLAGS))
        } else {
            queue!(out, event::PopKeyboardEnhancementFlags)?;
            if is_xterm {
                queue!(out, Print(ALT_AS_BEFORE))?;
            }
            queue!(out, event::DisableBracketedPaste)
        }
    }
}
