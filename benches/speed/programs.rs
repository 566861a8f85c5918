//! The two programs, each brought to the start of a game for two, and a sound server for one.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::support::{Home, Terminal, eventually};

const VITETRIS: &str = "/usr/games/vitetris";
/// A marathon, so that the wells do not touch each other.
pub const DUEL: &str = "play --mode marathon --difficulty easy --seed 1 --no-countdown";

/// It looks for pads, as it does for a player.
pub fn twinwell(home: &Home, arguments: &str) -> Terminal {
    let mut command = home.game(arguments);
    command.env_remove(Home::HIDES_PADS);
    in_true_colour(command)
}

/// True colour costs the most. The terminal answers questions.
pub fn in_true_colour(mut command: Command) -> Terminal {
    command.env_remove("NO_COLOR").env("COLORTERM", "truecolor");
    let mut game = Terminal::run(command);
    game.answers = true;
    game
}

/// twinwell in [`DUEL`], once the first piece is on the screen.
pub fn duel(home: &Home, flags: &str) -> Terminal {
    let mut game = twinwell(home, &format!("{DUEL} {flags}"));
    game.until(|screen| ghost(screen).is_some());
    game
}

/// Where player 1's ghost begins.
pub fn ghost(screen: &vt100::Screen) -> Option<usize> {
    screen.rows(4, 20).filter_map(|row| row.chars().position(|it| it == '▒')).min()
}

/// vitetris, just started.
pub fn vitetris(home: &Home) -> Terminal {
    assert!(std::fs::exists(VITETRIS).unwrap_or(false), "vitetris is not installed");
    Terminal::run(home.command(VITETRIS))
}

/// vitetris in its game for two. Drop it within seconds: a finished game would write the system's score file.
pub fn vitetris_duel(home: &Home) -> Terminal {
    let mut game = vitetris(home);
    game.expect("2-Player Game").send("\x1b[B");
    game.rest(Duration::from_millis(100));
    game.send("\r").expect("Input Setup");
    game.send("\r").expect("PRESS KEY");
    game.send("\r");
    game.until(|screen| !screen.contents().contains("PRESS KEY")).rest(Duration::from_secs(1));
    game
}

/// A private PulseAudio with no sound card behind it. Unlike ALSA's null device, it keeps time.
pub struct SoundServer(Child);

impl SoundServer {
    /// Starts it, and makes it the default device of `home`.
    pub fn start(home: &Home) -> Self {
        let socket = home.path("pulse.socket");
        let protocol =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let mut command = home.command("pulseaudio");
        command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
        command.args(["-L", "module-null-sink", "-L", &protocol]);
        command.stderr(Stdio::null());
        let server = Self(command.spawn().expect("pulseaudio is installed"));
        eventually(|| socket.exists().then_some(())).expect("pulseaudio starts");
        home.write(
            "alsa.conf",
            format!("pcm.!default {{ type pulse; server \"unix:{}\" }}", socket.display()),
        );
        server
    }
}

impl Drop for SoundServer {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Terminal {
    /// Reads whatever comes for a while.
    pub fn rest(&mut self, time: Duration) -> &mut Self {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.read(left);
        }
        self
    }
}
