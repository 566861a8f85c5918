//! Hosting a match, and two network namespaces that reach only each other.

use std::process::Command;

use super::{GAME, Home, Terminal, wait_until};

/// What a host's screen tells the guest.
pub struct Invitation {
    pub code: String,
    pub port: u16,
}

/// Starts a host on a free port of the loopback.
pub fn host(home: &Home, flags: &str) -> (Terminal, Invitation) {
    let mut game = home.start(&format!("host --port 0 {flags}"));
    let invitation = read_invitation(&mut game);
    (game, invitation)
}

/// Waits for the code. The port is 0 if no address shows one.
pub fn read_invitation(game: &mut Terminal) -> Invitation {
    let screen = game.expect("waiting for the other player").screen().contents();
    let is_code = |word: &&str| word.split('-').map(str::len).eq([2, 3, 3]);
    let code = screen.split_whitespace().find(is_code).expect("a code").to_owned();
    let port = screen.split_whitespace().find_map(|word| word.rsplit_once(':')?.1.parse().ok());
    Invitation { code, port: port.unwrap_or(0) }
}

/// Two machines on one cable. Making them needs root and `ip`. Dropping them deletes them.
pub struct Namespaces([String; 2]);

impl Namespaces {
    pub fn new() -> Self {
        let random = Home::new().path("").file_name().unwrap().to_string_lossy().replace('.', "");
        let namespaces = Self(["a", "b"].map(|end| format!("twinwell-{random}-{end}")));
        let [first, second] = &namespaces.0;
        ip(&format!("netns add {first}"));
        ip(&format!("netns add {second}"));
        ip(&format!("-n {first} link add cable type veth peer name cable netns {second}"));
        for (number, name) in (1..).zip(&namespaces.0) {
            ip(&format!("-n {name} address add 192.0.2.{number}/24 dev cable"));
            ip(&format!("-n {name} link set lo up"));
        }
        namespaces.plug(0, true);
        namespaces.plug(1, true);
        // The kernel takes up to a second to notice.
        for name in &namespaces.0 {
            wait_until(|| ip(&format!("-n {name} link show cable")).contains("state UP"));
        }
        namespaces
    }

    /// Puts one machine's cable in, or pulls it out.
    pub fn plug(&self, machine: usize, is_in: bool) {
        self.ip(machine, if is_in { "link set cable up" } else { "link set cable down" });
    }

    /// Runs `ip` on one machine.
    pub fn ip(&self, machine: usize, arguments: &str) {
        ip(&format!("-n {} {arguments}", self.0[machine]));
    }

    /// The game on machine 0 or 1, free to use every interface that it has there.
    pub fn start(&self, machine: usize, home: &Home, arguments: &str) -> Terminal {
        let mut command = home.command("ip");
        command.env_remove("TWINWELL_BIND").args(["netns", "exec", &self.0[machine], GAME]);
        command.args(arguments.split_whitespace());
        Terminal::run(command)
    }
}

impl Drop for Namespaces {
    fn drop(&mut self) {
        for name in &self.0 {
            Command::new("ip").args(["netns", "delete", name]).status().ok();
        }
    }
}

/// Returns what it prints.
fn ip(arguments: &str) -> String {
    let output = Command::new("ip").args(arguments.split(' ')).output().expect("ip is installed");
    assert!(output.status.success(), "ip {arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
