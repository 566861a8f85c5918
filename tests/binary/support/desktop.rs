//! The game in a real terminal emulator, on an X server of its own, with a keyboard to press.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use vt100::{Parser, Screen};

use super::{GAME, Home, eventually, terminal};

#[derive(Clone, Copy, Debug)]
pub enum Emulator {
    Xterm,
    TmuxInXterm,
    Kitty,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.0), Signal::TERM).ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    // Dropped in this order.
    _window: Process,
    _server: Process,
    home: Home,
    display: String,
    /// `script` stands between the game and its terminal, and copies the game's output here.
    transcript: File,
    emulator: Parser,
}

impl Desktop {
    pub fn open(kind: Emulator, arguments: &str) -> Self {
        let home = Home::new();
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        let xterm = "xterm -geometry 80x24 -e";
        let launcher = match kind {
            Emulator::Xterm => xterm.to_owned(),
            Emulator::TmuxInXterm => {
                home.write("tmux.conf", "set -g status off\nset -g exit-unattached on\n");
                format!("{xterm} tmux -f tmux.conf -S tmux.socket new-session")
            }
            Emulator::Kitty => {
                // Or the X server would hide a fault in reading kitty's own reports.
                home.write("settings.toml", "x11_keys = false");
                let size = "-o initial_window_width=80c -o initial_window_height=24c";
                format!("kitty --config NONE -o remember_window_size=no {size}")
            }
        };
        home.write("transcript", "");
        let (program, options) = launcher.split_once(' ').unwrap();
        let mut window = home.command(program);
        window.args(options.split(' ')).args(["script", "-qafc"]);
        window.arg(format!("echo $$ >game.pid; exec '{GAME}' {arguments}")).arg("transcript");
        window.envs([
            ("DISPLAY", display.as_str()),
            ("LIBGL_ALWAYS_SOFTWARE", "1"),
            ("SHELL", "/bin/sh"),
        ]);
        let window =
            Process(window.stderr(Stdio::null()).spawn().expect("the terminal is installed"));
        let transcript = File::open(home.path("transcript")).unwrap();

        let desktop = Self {
            _window: window,
            _server: server,
            home,
            display,
            transcript,
            emulator: terminal::emulator(),
        };
        desktop.run("xset", "r rate 250 30");
        desktop.keyboard("search --sync --onlyvisible --class xterm|kitty windowfocus --sync");
        desktop
    }

    /// Runs `xdotool` commands, such as `keydown a`, to their end.
    pub fn keyboard(&self, commands: &str) {
        self.run("xdotool", commands);
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display).args(arguments.split(' '));
        command
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Screen) -> bool) -> &Screen {
        let held = eventually(|| {
            let mut bytes = Vec::new();
            self.transcript.read_to_end(&mut bytes).unwrap();
            self.emulator.process(&bytes);
            holds(self.emulator.screen()).then_some(())
        });
        assert!(held.is_some(), "gave up at\n{}", self.emulator.screen().contents());
        self.emulator.screen()
    }

    fn run(&self, program: &str, arguments: &str) {
        let status = self.command(program, arguments).status();
        assert!(status.is_ok_and(|status| status.success()), "{program} {arguments}");
    }
}

/// `script` outlives its window, and would keep the game running.
impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(game) = self.home.read("game.pid").trim().parse().ok().and_then(Pid::from_raw) {
            kill_process(game, Signal::KILL).ok();
        }
    }
}
