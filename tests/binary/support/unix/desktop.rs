//! The game in a real terminal emulator, on an X server of its own, with a keyboard to press.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use vt100::{Parser, Screen};

use super::{GAME, Home, eventually, terminal, wait_until};

#[derive(Clone, Copy, Debug)]
pub enum Emulator {
    Xterm,
    TmuxInXterm,
    ScreenInXterm,
    Kitty,
    /// sakura, which is built on VTE as GNOME's terminals are.
    Vte,
    FootOnWayland,
}

impl Emulator {
    /// A shell command that runs `run.sh` in a window of 80×24.
    fn launcher(self, home: &Home) -> String {
        let xterm = "xterm -geometry 80x24 -e";
        match self {
            Self::Xterm => format!("{xterm} sh run.sh"),
            Self::TmuxInXterm => {
                home.write("tmux.conf", "set -g status off\nset -g exit-unattached on\n");
                format!("{xterm} tmux -f tmux.conf -S tmux.socket new-session sh run.sh")
            }
            Self::ScreenInXterm => {
                home.write("screenrc", "startup_message off\nautodetach off\n");
                format!("env SCREENDIR=\"$HOME/screens\" {xterm} screen -c screenrc sh run.sh")
            }
            Self::Kitty => {
                // Or the X server would hide a fault in reading kitty's own reports.
                home.write("settings.toml", "x11_keys = false");
                let size = "-o initial_window_width=80c -o initial_window_height=24c";
                format!("kitty --config NONE -o remember_window_size=no {size} sh run.sh")
            }
            Self::Vte => "env NO_AT_BRIDGE=1 sakura -c 80 -r 24 -x 'sh run.sh'".into(),
            Self::FootOnWayland => {
                // With no DISPLAY, the game cannot pass by reading the X server that sway runs in.
                let foot = "exec env -u DISPLAY foot -W 80x24 sh run.sh";
                home.write("sway.conf", format!("xwayland disable\ndefault_border none\nfor_window [app_id=foot] floating enable\n{foot}\n"));
                // sway refuses to run as root.
                let mut as_nobody = "";
                if rustix::process::getuid().is_root() {
                    give_to_nobody(home);
                    as_nobody = "setpriv --reuid=nobody --regid=nogroup --clear-groups";
                }
                format!(
                    "{as_nobody} env XDG_RUNTIME_DIR=\"$HOME\" WLR_BACKENDS=x11 WLR_RENDERER=pixman sway -c sway.conf"
                )
            }
        }
    }
}

/// With a copy of the game, since that user may be unable to reach the build folder.
fn give_to_nobody(home: &Home) {
    std::fs::copy(GAME, home.path("twinwell")).unwrap();
    home.write("game.sh", home.read("game.sh").replace(GAME, "./twinwell"));
    let status = home.command("chown").args(["-R", "nobody", "."]).status().unwrap();
    assert!(status.success());
}

/// A child that is ended when it is dropped.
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
    pub home: Home,
    display: String,
    /// A copy of the game's output, which the window's command writes.
    transcript: File,
    emulator: Parser,
}

impl Desktop {
    pub fn open(kind: Emulator, layout: &str, arguments: &str) -> Self {
        let home = Home::new();
        home.write("game.sh", format!("echo $$ >game.pid; exec '{GAME}' {arguments}"));
        // The game would pause in a window that has no focus yet.
        let wait = "touch opened; until [ -e focused ]; do sleep .02; done";
        home.write("run.sh", format!("{wait}; exec script -qafc 'sh game.sh' transcript"));
        home.write("transcript", "");
        let mut window = home.command("sh");
        window.args(["-c", &format!("exec {}", kind.launcher(&home))]);
        window.envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("SHELL", "/bin/sh")]);
        let desktop = Self::showing(home, layout, window);
        wait_until(|| desktop.home.path("opened").exists());
        desktop.keyboard(match kind {
            // The pointer gives sway the focus.
            Emulator::FootOnWayland => "mousemove 500 380 sleep .05 mousemove 510 385",
            _ => "search --sync --onlyvisible --class xterm|kitty|sakura windowfocus --sync",
        });
        desktop.home.write("focused", "");
        desktop
    }

    /// Starts an X server, and `window` on it. That adds the game's output to the file `transcript`.
    pub fn showing(home: Home, layout: &str, mut window: Command) -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        let mut setxkbmap = home.command("setxkbmap");
        assert!(
            setxkbmap.env("DISPLAY", &display).arg(layout).status().is_ok_and(|it| it.success())
        );
        let transcript = File::open(home.path("transcript")).unwrap();
        window.env("DISPLAY", &display).stderr(Stdio::null());
        let desktop = Self {
            _window: Process(window.spawn().expect("the terminal is installed")),
            _server: server,
            home,
            display,
            transcript,
            emulator: terminal::emulator(),
        };
        desktop.run("xset", "r rate 250 30");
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
        self.repeat_until(|_| {}, holds)
    }

    /// Runs `xdotool` commands again and again.
    #[track_caller]
    pub fn press_until(&mut self, commands: &str, holds: impl Fn(&Screen) -> bool) -> &Screen {
        self.repeat_until(|desktop| desktop.keyboard(commands), holds)
    }

    #[track_caller]
    fn repeat_until(&mut self, act: impl Fn(&Self), holds: impl Fn(&Screen) -> bool) -> &Screen {
        let held = eventually(|| {
            act(self);
            let mut bytes = Vec::new();
            self.transcript.read_to_end(&mut bytes).unwrap();
            self.emulator.process(&bytes);
            holds(self.emulator.screen()).then_some(())
        });
        assert!(held.is_some(), "gave up at\n{}", self.emulator.screen().contents());
        self.emulator.screen()
    }

    fn run(&self, program: &str, arguments: &str) {
        // `xdotool --sync` would wait for ever.
        let status = self.command("timeout", &format!("30 {program} {arguments}")).status();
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
