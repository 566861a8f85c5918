//! The real binary, through a relay on the loopback or between two namespaces.

use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::report::Report;
use super::support::{Home, Namespaces, Relay, Terminal, Wells, read_invitation};

const ONE_WAY: Duration = Duration::from_millis(100);
/// The wells do not touch each other in a marathon.
const MATCH: &str = "--mode marathon --difficulty easy --seed 1 --no-countdown --mute";
/// The machine's speed drifts, so the two ways to play take turns this many times.
const TURNS: usize = 8;
const KEYS_PER_TURN: usize = 30;
/// Shares no factor with the 40 ms between marks.
const BETWEEN_KEYS: Duration = Duration::from_millis(47);
const TRAFFIC_TIME: Duration = Duration::from_secs(20);
const JOINS: usize = 5;
/// Beyond the one-way delay, for 99% of keys.
const FAR_KEY_LIMIT: Duration = Duration::from_millis(5);
const JOIN_LIMIT: Duration = Duration::from_millis(400);

/// A host and its guest, a 200 ms round trip apart.
struct Pair {
    host: Terminal,
    guest: Terminal,
    relay: Relay,
    _homes: [Home; 2],
}

impl Pair {
    fn new(host_flags: &str, guest_flags: &str) -> Self {
        let homes = [Home::new(), Home::new()];
        let mut host = homes[0].start(&format!("host --port 0 {host_flags}"));
        // From the first question on, or the game takes its terminal for a slow one.
        host.answers = true;
        let invitation = read_invitation(&mut host);
        let relay = Relay::to(invitation.port, ONE_WAY);
        let arguments = format!("join {} 127.0.0.1:{} {guest_flags}", invitation.code, relay.port);
        let mut guest = homes[1].start(&arguments);
        guest.answers = true;
        host.expect(" You ");
        guest.expect(" You ");
        let mut pair = Self { host, guest, relay, _homes: homes };
        pair.rest(Duration::from_secs(1));
        pair
    }

    fn rest(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while Instant::now() < end {
            self.host.read(Duration::from_millis(2));
            self.guest.read(Duration::from_millis(2));
        }
    }
}

fn rest(game: &mut Terminal, time: Duration) {
    let end = Instant::now() + time;
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        game.read(left);
    }
}

/// When player 1's piece has left this column on that screen.
fn moved_from(game: &mut Terminal, column: Option<usize>) -> Instant {
    game.until(|screen| screen.column(Player::One) != column).read_at
}

/// Returns when it was pressed, and the column that the piece was in.
fn press(game: &mut Terminal, key: &str) -> (Instant, Option<usize>) {
    let column = game.screen().column(Player::One);
    let pressed_at = Instant::now();
    game.send(key);
    (pressed_at, column)
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

pub fn keys(report: &mut Report) {
    println!("from a key to its frame at a 200 ms round trip, {} keys", TURNS * KEYS_PER_TURN);
    let keys = ["a", "d"].repeat(KEYS_PER_TURN / 2);
    let mut at_home = Vec::new();
    let mut own = Vec::new();
    let mut far = Vec::new();
    for _ in 0..TURNS {
        let home = Home::new();
        let mut game = home.start(&format!("play {MATCH}"));
        game.answers = true;
        rest(game.expect("Next"), Duration::from_secs(1));
        for key in &keys {
            // As long as in the other turn, since a machine that has just worked answers sooner.
            rest(&mut game, ONE_WAY + BETWEEN_KEYS);
            let (pressed_at, column) = press(&mut game, key);
            at_home.push(moved_from(&mut game, column) - pressed_at);
        }
        drop(game);

        let mut pair = Pair::new(MATCH, "--mute");
        for key in &keys {
            rest(&mut pair.host, BETWEEN_KEYS);
            let (pressed_at, column) = press(&mut pair.host, key);
            own.push(moved_from(&mut pair.host, column) - pressed_at);
            far.push(moved_from(&mut pair.guest, column) - pressed_at);
        }
    }
    let at_home = percentile(at_home, 50);
    let own = percentile(own, 50);
    let ratio = own.div_duration_f64(at_home);
    let figure = format!("own well {own:.2?}, one keyboard {at_home:.2?}: {ratio:.2} times");
    report.check(&figure, "at most 1.2", ratio <= 1.2);

    let median = percentile(far.clone(), 50).saturating_sub(ONE_WAY);
    let slow = percentile(far, 99).saturating_sub(ONE_WAY);
    let figure = format!("far well, past the delay: median {median:.1?}, 99% {slow:.1?}");
    report.check_time(&figure, slow, FAR_KEY_LIMIT);
}

pub fn traffic(report: &mut Report) {
    println!("bytes in the TCP stream, cpu5 against cpu5, over {TRAFFIC_TIME:?}");
    let mut pair = Pair::new(&format!("{MATCH} --seat cpu5"), "--mute --seat cpu5");
    let before = pair.relay.bytes();
    pair.rest(TRAFFIC_TIME);
    let after = pair.relay.bytes();
    assert!(Player::BOTH.iter().all(|&it| pair.guest.screen().figure(it, "Lines") > Some(0)));
    for (way, name) in ["to the host", "to the guest"].into_iter().enumerate() {
        let rate = (after[way] - before[way]) / TRAFFIC_TIME.as_secs();
        report.check(&format!("{name} {rate} B/s"), "at most 1.8 kB/s", rate <= 1_800);
    }
}

pub fn join(report: &mut Report) {
    println!("from `twinwell join CODE` to the wells, between two namespaces, {JOINS} times");
    let namespaces = Namespaces::new();
    let mut times = Vec::new();
    for _ in 0..JOINS {
        let homes = [Home::new(), Home::new()];
        let mut host = namespaces.start(0, &homes[0], "host --mute");
        let code = read_invitation(&mut host).code;
        // The code takes this long to read out. The host's own announcements are over by then.
        rest(&mut host, Duration::from_secs(3));
        let typed_at = Instant::now();
        let mut guest = namespaces.start(1, &homes[1], &format!("join {code} --mute"));
        times.push(guest.expect(" You ").read_at - typed_at);
    }
    let slowest = percentile(times, 100);
    report.check_time(&format!("slowest {slowest:.0?}"), slowest, JOIN_LIMIT);
}
