//! Two games that play each other, on the loopback or between two network namespaces.

use std::io::Write;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use rustix::process::Signal;
use twinwell::internals::Player::{One, Two};
use twinwell::internals::{Goal, Player, Replay, open_replay};

use crate::commands::scores;
use crate::support::{
    CTRL_C, DOWN, Home, Invitation, LEFT, RIGHT, Relay, Terminal, Wells, host, wait_until,
};

pub const ONE_ROUND: &str = "--first-to 1 --difficulty easy --seed 1 --no-countdown";

fn join(home: &Home, invitation: &Invitation, port: u16, flags: &str) -> Terminal {
    home.start(&format!("join {} localhost:{port} {flags}", invitation.code))
}

/// Ann hosts, and Ben joins through a relay.
struct Pair {
    host: Terminal,
    guest: Terminal,
    relay: Relay,
    homes: [Home; 2],
}

impl Pair {
    fn new(flags: &str) -> Self {
        Self::in_homes([Home::new(), Home::new()], flags)
    }

    fn in_homes(homes: [Home; 2], flags: &str) -> Self {
        let (mut host, invitation) = host(&homes[0], &format!("--name Ann {flags}"));
        let relay = Relay::to(invitation.port, Duration::from_millis(40));
        let mut guest = join(&homes[1], &invitation, relay.port, "--name Ben");
        host.expect(" You ").expect("Ben");
        guest.expect(" You ").expect("Ann");
        Self { host, guest, relay, homes }
    }

    /// Each drops pieces until the other's screen shows a higher score. So the clocks run.
    fn play_a_little(&mut self) {
        drop_a_piece(&mut self.host, &mut self.guest, One);
        drop_a_piece(&mut self.guest, &mut self.host, Two);
    }

    /// Quits both, and returns each one's replays, oldest first.
    fn quit(&mut self) -> [Vec<Replay>; 2] {
        for game in [&mut self.host, &mut self.guest] {
            assert_eq!(game.send(CTRL_C).finish(), Some(0));
        }
        self.homes.each_ref().map(replays)
    }
}

pub fn drop_a_piece(own: &mut Terminal, far: &mut Terminal, player: Player) {
    let score = |screen: &vt100::Screen| screen.figure(player, "Score");
    own.until(|screen| score(screen).is_some());
    let before = score(own.screen());
    own.press_calmly(" ", |screen| score(screen) > before);
    far.until(|screen| score(screen) > before);
}

pub fn replays(home: &Home) -> Vec<Replay> {
    let files = std::fs::read_dir(home.path("replays")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| open_replay(path).unwrap()).collect()
}

#[track_caller]
pub fn assert_agree([host, guest]: &[Vec<Replay>; 2], rounds: usize) {
    assert_eq!([host.len(), guest.len()], [rounds; 2]);
    for (host, guest) in host.iter().zip(guest) {
        assert_eq!(host.recording, guest.recording);
        assert_eq!(host.header.outcome, guest.header.outcome);
        assert_eq!(host.header.id, guest.header.id);
        let players = |round: &Replay| round.header.identities.map(|it| it.without_id());
        assert_eq!(players(host), players(guest));
    }
}

#[test]
fn a_match_outlasts_a_pause_a_stall_and_a_cut_and_both_save_the_same_replay() {
    let mut pair = Pair::new(ONE_ROUND);
    pair.play_a_little();

    pair.guest.send("p").expect("Resume");
    pair.host.expect("Ben has paused");
    pair.guest.send("p");
    pair.play_a_little();

    pair.relay.stall();
    pair.host.expect("Waiting for Ben");
    pair.relay.mend();
    pair.play_a_little();

    pair.relay.cut();
    pair.host.expect("Lost the connection to Ben");
    pair.guest.expect("Lost the connection to Ann");
    pair.relay.mend();
    pair.play_a_little();

    pair.guest.press_for(" ", "Ann wins");
    pair.host.expect("Ann wins");
    assert_agree(&pair.quit(), 1);
    for (home, name) in pair.homes.iter().zip(["Ann", "Ben"]) {
        let names: Vec<_> = scores(home).iter().map(|score| score["name"].clone()).collect();
        assert_eq!(names, [name]);
        assert!(home.read("scores.json").contains("\"wins\""), "the tally is on both");
    }
}

#[test]
fn after_a_match_both_are_at_set_up_and_the_guest_has_both_sets_of_keys() {
    let mut pair = Pair::new(ONE_ROUND);
    pair.host.press_for(" ", "Ben wins");
    for game in [&mut pair.guest, &mut pair.host] {
        game.expect("Ben wins").press_calmly("\r", |it| it.contents().contains("(you)"));
    }
    pair.host.send(format!("{DOWN}{RIGHT}"));
    pair.guest.expect("Normal").send("\r").expect("Waiting for Ann");
    pair.host.send("\r");

    pair.guest.expect(" You ");
    for (key, column) in [(LEFT, Some(0)), ("d", Some(5))] {
        pair.guest.send_until(key, |screen| screen.column(Two) == column);
    }
    pair.guest.press_for(" ", "Ann wins");
    pair.host.expect("Ann wins");
    assert_agree(&pair.quit(), 2);
}

#[test]
fn a_match_that_one_side_quits_is_kept_and_goes_on_over_the_network() {
    let mut pair = Pair::new(ONE_ROUND);
    pair.play_a_little();
    assert_eq!(pair.guest.send(CTRL_C).finish(), Some(0));
    pair.host.expect("Ben has left").expect("The match is kept");
    assert_eq!(pair.host.send(CTRL_C).finish(), Some(0));

    let mut pair = Pair::in_homes(pair.homes, "--continue");
    pair.play_a_little();
    pair.guest.press_for(" ", "Ann wins");
    pair.host.expect("Ann wins");
    assert_agree(&pair.quit(), 1);
    for home in &pair.homes {
        assert_eq!(scores(home).len(), 1);
        assert_eq!(home.start("play --continue").finish(), Some(1));
    }
}

#[test]
fn the_guest_needs_no_file_for_the_hosts_house_rules() {
    let homes = [Home::new(), Home::new()];
    std::fs::create_dir(homes[0].path("modes")).unwrap();
    homes[0].write("modes/quick.toml", "title = \"Quick\"\nbased_on = \"race\"\nlines = 7\n");
    let mut pair = Pair::in_homes(homes, &format!("--mode quick {ONE_ROUND}"));
    pair.guest.press_for(" ", "Ann wins");
    pair.host.expect("Ann wins");
    let replays = pair.quit();
    assert_agree(&replays, 1);
    assert_eq!(replays[1][0].header.setup.mode.goal, Goal::Lines(7));
}

#[test]
fn a_killed_guest_is_named_and_the_match_goes_on_at_one_keyboard() {
    let mut pair = Pair::new(ONE_ROUND);
    pair.play_a_little();
    pair.guest.signal(Signal::KILL).wait();
    pair.host.expect("Lost the connection to Ben");
    assert_eq!(pair.host.send(CTRL_C).finish(), Some(0));
    pair.homes[0].start("play --continue").expect("Resume").expect("Ann").expect("Ben");
}

#[test]
fn a_killed_guest_joins_again_with_the_spaced_code_at_the_address_that_it_remembers() {
    let homes = [Home::new(), Home::new()];
    let (mut game, invitation) = host(&homes[0], "--name Ann --first-to 2 --no-countdown");
    let mut guest = join(&homes[1], &invitation, invitation.port, "--name Ben");
    guest.expect(" You ").send("p").expect("Give up").press_for("\x1b[19~", "Ben gave up");
    game.expect("Ben gave up");
    wait_until(|| homes[1].path("settings.toml").exists());
    guest.signal(Signal::KILL).wait();
    game.expect("Lost the connection to Ben");

    let mut guest =
        homes[1].start(&format!("join {} --name Ben", invitation.code.replace('-', " ")));
    game.expect("(you)").expect("1 : 0").send("\r").expect(" You ");
    guest.expect(" You ").press_for(" ", "Ann wins");
    game.expect("2 : 0");
}

#[test]
fn two_computers_play_and_two_people_of_one_name_are_told_apart() {
    let homes = [Home::new(), Home::new()];
    let flags = "--seat cpu5 --first-to 1 --difficulty expert --seed 1 --no-countdown";
    let (mut game, invitation) = host(&homes[0], flags);
    let mut guest = join(&homes[1], &invitation, invitation.port, "--seat cpu1");
    game.expect("Zenith wins");
    guest.expect("Zenith wins");

    let (mut game, invitation) = host(&homes[0], "--name Ann");
    let mut guest = join(&homes[1], &invitation, invitation.port, "--name Ann");
    game.expect("the other is Ann (2) here");
    guest.expect("the other is Ann (1) here");
}

#[test]
fn a_wrong_code_silence_and_noise_leave_the_host_waiting_and_a_third_machine_is_told() {
    let home = Home::new();
    let (mut game, invitation) = host(&home, ONE_ROUND);
    let port = invitation.port;
    let _silent = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let mut noisy = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    noisy.write_all(&[0xff; 10_000]).ok();

    let last_digit = if invitation.code.ends_with('0') { '1' } else { '0' };
    let wrong = Invitation { code: format!("{}{last_digit}", &invitation.code[..9]), port };
    assert_eq!(join(&home, &wrong, port, "").expect("Wrong code").finish(), Some(1));
    game.expect("Tries left: 4");

    let guest_home = Home::new();
    let mut guest = join(&guest_home, &invitation, port, "");
    guest.expect(" You ");
    game.expect(" You ");
    assert_eq!(join(&home, &invitation, port, "").expect("No host answers").finish(), Some(1));
}

#[test]
fn a_port_in_use_and_bad_flags_are_named() {
    let home = Home::new();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    for (arguments, words, status) in [
        (format!("host --port {port}"), "is in use", 1),
        ("host --continue".to_owned(), "no unfinished match", 1),
        ("host --port 70000".to_owned(), "65535", 2),
        ("host --seat cpu3 --name Ann".to_owned(), "--name", 2),
        ("join 42-735 localhost".to_owned(), "eight digits", 2),
        ("join 42-735-190 localhost:x".to_owned(), "An address is", 2),
    ] {
        assert_eq!(home.start(&arguments).expect(words).finish(), Some(status), "{arguments}");
    }
}

#[test]
fn a_guest_who_finds_no_host_is_asked_for_the_address() {
    let homes = [Home::new(), Home::new()];
    let (mut game, Invitation { code, port }) = host(&homes[0], ONE_ROUND);
    let mut guest = homes[1].start(&format!("join {code}"));
    guest.expect("No host with this code").send(format!("127.0.0.1:{port}\r")).expect(" You ");
    game.expect(" You ");
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_on_one_keyboard_has_no_network_socket() {
    let home = Home::new();
    let mut game = home.start("play --no-countdown");
    let pid = game.expect("Next").pid();
    let tables = ["tcp", "tcp6", "udp", "udp6"].map(|table| format!("/proc/{pid}/net/{table}"));
    let tables = tables.map(|path| std::fs::read_to_string(path).unwrap_or_default()).concat();
    let inodes: Vec<_> = tables.lines().filter_map(|row| row.split_whitespace().nth(9)).collect();
    for file in std::fs::read_dir(format!("/proc/{pid}/fd")).unwrap() {
        let target = std::fs::read_link(file.unwrap().path()).unwrap_or_default();
        assert!(inodes.iter().all(|inode| target.as_os_str() != &*format!("socket:[{inode}]")));
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs root, to make network namespaces"]
fn between_namespaces_the_code_is_enough_and_a_pulled_cable_is_a_pause() {
    use crate::support::{Namespaces, read_invitation};

    let namespaces = Namespaces::new();
    let homes = [Home::new(), Home::new()];
    let mut game = namespaces.start(0, &homes[0], &format!("host --name Ann {ONE_ROUND}"));
    let code = read_invitation(&mut game).code;
    game.expect("192.0.2.1");
    let mut guest = namespaces.start(1, &homes[1], &format!("join {code} --name Ben"));
    guest.expect(" You ");
    drop_a_piece(&mut game, &mut guest, One);

    namespaces.plug(1, false);
    game.expect("Lost the connection to Ben");
    namespaces.start(1, &homes[1], &format!("join {code}")).expect("is on no network");
    let mut unplugged = namespaces.start(1, &homes[1], "host");
    unplugged.expect("is on no network");
    namespaces.plug(1, true);
    unplugged.expect("192.0.2.2");
    drop_a_piece(&mut guest, &mut game, Two);

    namespaces.ip(0, "address del 192.0.2.1/24 dev cable");
    namespaces.ip(0, "address add 192.0.2.9/24 dev cable");
    guest.expect("Lost the connection to Ann");
    drop_a_piece(&mut guest, &mut game, Two);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs root, to make network namespaces"]
fn between_namespaces_a_code_reaches_its_own_host_among_two_with_its_first_digits() {
    use crate::support::{Namespaces, read_invitation};
    use std::collections::BTreeMap;

    let namespaces = Namespaces::new();
    let homes = [Home::new(), Home::new()];
    let mut hosts = BTreeMap::new();
    let twins = loop {
        let mut game = namespaces.start(0, &homes[0], "host --mute");
        let code = read_invitation(&mut game).code;
        if let Some(earlier) = hosts.remove(&code[..2]) {
            break [earlier, (game, code)];
        }
        hosts.insert(code[..2].to_owned(), (game, code));
    };
    drop(hosts);
    let [(mut first, first_code), (mut second, second_code)] = twins;

    let last_digit = if first_code.ends_with('0') { '1' } else { '0' };
    let wrong = format!("join {}{last_digit}", &first_code[..9]);
    assert_eq!(namespaces.start(1, &homes[1], &wrong).expect("Wrong code").finish(), Some(1));
    first.expect("Tries left: 4");
    second.expect("Tries left: 4");
    for (game, code) in [(&mut first, first_code), (&mut second, second_code)] {
        let mut guest = namespaces.start(1, &homes[1], &format!("join {code}"));
        guest.expect(" You ");
        game.expect(" You ");
        // The host announces itself again, and is there for the next search.
        guest.signal(Signal::KILL).wait();
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs root, to make network namespaces"]
fn between_namespaces_a_bare_cable_is_a_network() {
    use crate::support::{Namespaces, read_invitation};

    let namespaces = Namespaces::new();
    for machine in 0..2 {
        namespaces.ip(machine, "address flush dev cable");
        namespaces.ip(machine, &format!("address add fe80::{}/64 dev cable nodad", machine + 1));
    }
    for (bind, address) in [("", ""), ("--bind fe80::1%cable", ""), ("--bind fe80::1", "fe80::1")] {
        let homes = [Home::new(), Home::new()];
        let mut game = namespaces.start(0, &homes[0], &format!("host {bind}"));
        let code = read_invitation(&mut game).code;
        game.expect("fe80::1  direct cable");
        namespaces.start(1, &homes[1], &format!("join {code} {address}")).expect(" You ");
    }
}
