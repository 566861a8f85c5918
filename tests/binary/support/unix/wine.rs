//! The Windows build, under Wine. `.ci/windows` builds it, and sets `WINDOWS_GAME` and `WINEPREFIX`.

use std::cell::Cell;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::fs::{CWD, Mode, mkfifoat};

use super::{Desktop, Home, Terminal};

static MACHINE: Mutex<()> = Mutex::new(());

/// A Windows machine, which one test has at a time. Dropping it ends all of its programs.
pub struct Wine {
    _turn: MutexGuard<'static, ()>,
    games_started: Cell<u32>,
}

/// How to start one game so that its screen can be read.
struct Launch {
    batch_file: String,
    /// Wine's console draws no escape sequences, so the game writes to this named pipe.
    pipe: String,
}

impl Wine {
    pub fn new() -> Self {
        let turn = MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
        Self { _turn: turn, games_started: Cell::new(0) }
    }

    /// What a command prints. It has to succeed.
    pub fn printed(&self, home: &Home, arguments: &str) -> String {
        let mut command = wine_command(home, "wine");
        let output = command.arg(game()).args(arguments.split_whitespace()).output().unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The game in a pseudo-terminal, from which Wine's console takes each key as a tap. Ctrl-C is
    /// a control event there, as closing the window is on Windows.
    pub fn start(&self, home: &Home, arguments: &str) -> Terminal {
        let Launch { batch_file, pipe } = self.prepare(home, arguments);
        // Wine sets the terminal's modes only when the game first reads, after its first frame.
        let modes = "stty -echo -icanon -icrnl";
        // Ctrl-C also reaches the shell, which has to stay until the game's output has ended.
        let script = format!("{modes}; trap : INT; cat {pipe} & wine cmd /c {batch_file}; wait");
        let mut command = wine_command(home, "sh");
        command.args(["-c", &script]);
        Terminal::run(command)
    }

    /// The game in a console window, in which keys can be held.
    pub fn open_window(&self, home: Home, arguments: &str) -> Desktop {
        let Launch { batch_file, pipe } = self.prepare(&home, arguments);
        home.write("transcript", "");
        let script = format!("cat {pipe} >>transcript & exec wine start /wait cmd /c {batch_file}");
        let mut command = wine_command(&home, "sh");
        command.args(["-c", &script]);
        let desktop = Desktop::showing(home, "us", command);
        desktop.keyboard("search --sync --onlyvisible --class conhost windowfocus --sync");
        desktop
    }

    fn prepare(&self, home: &Home, arguments: &str) -> Launch {
        let number = self.games_started.replace(self.games_started.get() + 1);
        // Rust takes a pipe for a terminal if it is named as Git Bash names its own.
        let pipe = format!("msys-{number}-pty");
        mkfifoat(CWD, home.path(&pipe), Mode::RWXU).unwrap();
        let batch_file = format!("game-{number}.bat");
        let game = windows_path(&game());
        home.write(&batch_file, format!("@\"{game}\" {arguments} >{pipe} 2>&1\r\n"));
        Launch { batch_file, pipe }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for kill_or_wait in ["-k", "-w"] {
            wine_command(&Home::new(), "wineserver").arg(kill_or_wait).status().ok();
        }
    }
}

fn wine_command(home: &Home, program: &str) -> Command {
    let mut command = home.command(program);
    command.env("WINEPREFIX", from_ci("WINEPREFIX")).env("WINEDEBUG", "-all");
    command.env("TWINWELL_HOME", windows_path(home.path("").to_str().unwrap()));
    // With no sound drivers, which would also print their errors over the screen.
    command.env("WINEDLLOVERRIDES", "winealsa.drv,winepulse.drv=").env_remove("TERM");
    command
}

fn game() -> String {
    from_ci("WINDOWS_GAME")
}

fn from_ci(variable: &str) -> String {
    std::env::var(variable).expect("the test is run by .ci/windows")
}

fn windows_path(absolute: &str) -> String {
    format!("Z:{}", absolute.replace('/', "\\"))
}
