//! A program in a pseudo-terminal. Its output is read only while something is waited for.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{self as pty, Pty};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use vt100::{Parser, Screen};

use super::{Home, LIMIT, eventually};

pub const QUESTION: &[u8] = b"\x1b[c";
pub const ANSWER: &[u8] = b"\x1b[?62;4c";

/// The program, and the screen that it has drawn. Dropping it kills the program.
pub struct Terminal {
    /// `None` once the window has been closed.
    pty: Option<Pty>,
    child: Child,
    emulator: Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// When the last of them came.
    pub read_at: Instant,
    /// Whether it answers `ESC [ c`, as real terminals do.
    pub answers: bool,
    /// Between the repeats of `send_until`.
    key_gap: Duration,
}

pub fn emulator() -> Parser {
    Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}

impl Home {
    pub fn start(&self, arguments: &str) -> Terminal {
        Terminal::run(self.game(arguments))
    }
}

impl Terminal {
    pub fn run(command: Command) -> Self {
        let (pty, pts) = pty::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let child = pty::Command::from(command).spawn(pts).unwrap();
        Self {
            pty: Some(pty),
            child,
            emulator: emulator(),
            output: Vec::new(),
            read_at: Instant::now(),
            answers: false,
            key_gap: Duration::from_millis(160),
        }
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("the window is open")
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.pty().write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    pub fn close(&mut self) {
        self.pty = None;
    }

    /// Takes in one read, and returns whether there was any within `time_limit`.
    pub fn read(&mut self, time_limit: Duration) -> bool {
        self.read_at_most(1 << 14, time_limit)
    }

    pub fn read_at_most(&mut self, limit: usize, time_limit: Duration) -> bool {
        let mut bytes = vec![0; limit];
        let mut sources = [PollFd::new(self.pty(), PollFlags::IN)];
        if poll(&mut sources, time_limit.try_into().ok().as_ref()) != Ok(1) {
            return false;
        }
        let Ok(count @ 1..) = self.pty().read(&mut bytes) else { return false };
        self.read_at = Instant::now();
        let from = self.output.len().saturating_sub(QUESTION.len() - 1);
        self.output.extend(&bytes[..count]);
        if self.answers {
            let questions =
                self.output[from..].windows(QUESTION.len()).filter(|it| *it == QUESTION);
            // The program may have gone by now.
            self.pty().write_all(&ANSWER.repeat(questions.count())).ok();
        }
        self.emulator.process(&bytes[..count]);
        true
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        self.send_until("", holds)
    }

    /// Sends the keys again whenever the screen has come to rest, since some screens ignore keys at first.
    #[track_caller]
    pub fn send_until(&mut self, keys: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let started = Instant::now();
        let mut sent_at: Option<Instant> = None;
        while self.is_mid_frame() || !holds(self.screen()) {
            if sent_at.is_none_or(|at| at.elapsed() > self.key_gap) {
                self.send(keys);
                sent_at = Some(Instant::now());
            }
            let has_ended = self.child.try_wait().unwrap().is_some();
            let may_change = self.read(Duration::from_millis(20)) || !has_ended;
            assert!(
                may_change && started.elapsed() < LIMIT,
                "gave up at\n{}",
                self.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.press_for("", text)
    }

    #[track_caller]
    pub fn press_for(&mut self, keys: &str, text: &str) -> &mut Self {
        self.send_until(keys, |screen| screen.contents().contains(text))
    }

    /// Like `send_until`, but slowly enough for a result to take the key.
    #[track_caller]
    pub fn press_calmly(&mut self, keys: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let usual = std::mem::replace(&mut self.key_gap, Duration::from_millis(900));
        self.send_until(keys, holds);
        self.key_gap = usual;
        self
    }

    /// Waits for the program to end, without reading.
    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap()).expect("the program ends")
    }

    /// Reads to the program's end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> Option<i32> {
        while self.read(LIMIT) {}
        let status = self.wait();
        self.assert_restored();
        let modes = tcgetattr(self.pty()).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
        status.code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert_eq!(
            [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()],
            [false; 3]
        );
        // The emulator knows neither the kitty protocol nor focus reports.
        for (on, off) in [("\x1b[>31u", "\x1b[<1u"), ("\x1b[?1004h", "\x1b[?1004l")] {
            let output = String::from_utf8_lossy(&self.output);
            assert_eq!(output.matches(on).count(), output.matches(off).count(), "{on:?}");
        }
    }

    pub fn is_mid_frame(&self) -> bool {
        let mark = self.output.windows(8).rfind(|bytes| bytes.starts_with(b"\x1b[?2026"));
        mark.is_some_and(|mark| mark.ends_with(b"h"))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
