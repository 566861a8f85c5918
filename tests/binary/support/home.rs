//! A user who has never played, on a machine with no sound device, no X server and no gamepad.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::GAME;

pub struct Home(TempDir);

impl Home {
    /// With this variable the game takes itself to run over SSH, and opens none of the machine's pads.
    pub const HIDES_PADS: &str = "SSH_CONNECTION";

    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("alsa.conf", "");
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Any program, in this user's environment. With `NO_COLOR`, blocks can be read as text.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear();
        // Windows cannot load its own libraries without the second.
        for name in ["PATH", "SYSTEMROOT"] {
            command.env(name, std::env::var_os(name).unwrap_or_default());
        }
        command.envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("NO_COLOR", "1")]);
        command.envs([("HOME", self.0.path()), ("TWINWELL_HOME", self.0.path())]);
        // So that no key can make the game announce itself, or listen beyond this machine.
        command.env("TWINWELL_BIND", "127.0.0.1");
        command.env(Self::HIDES_PADS, "127.0.0.1 1 127.0.0.1 22");
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf")).current_dir(self.0.path());
        command
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.command(GAME);
        // Only on Linux can the machine's sound device be hidden.
        if !cfg!(target_os = "linux") {
            command.arg("--mute");
        }
        command.args(arguments.split_whitespace());
        command
    }
}
