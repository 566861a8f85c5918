//! Processor time, wake-ups and memory, as the kernel counts them.

use std::fs;
use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::players::{Typist, type_for};
use super::programs::{self, SoundServer};
use super::report::Report;
use super::response::lines;
use super::support::{Home, Terminal, ThreadFiles};

const SETTLING: Duration = Duration::from_secs(3);
const PLAYING: Duration = Duration::from_secs(30);

/// A column of `schedstat`, summed over the threads.
enum Count {
    Nanoseconds = 0,
    WakeUps = 2,
}

fn count(game: &Terminal, count: Count) -> u64 {
    let column = count as usize;
    let stats = ThreadFiles::all_of(game.pid()).filter_map(|thread| thread.read("schedstat"));
    stats.map(|stats| stats.split_whitespace().nth(column).unwrap().parse::<u64>().unwrap()).sum()
}

/// A line of `status`: `VmRSS` for now, `RssAnon` for its data alone, `VmHWM` for the peak.
pub fn megabytes(game: &Terminal, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap();
    let mut words = status.split_whitespace().skip_while(|word| !word.starts_with(name));
    words.nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn percent_of_a_core(game: &mut Terminal, typists: &mut [Typist]) -> f64 {
    type_for(game, typists, SETTLING, |_| false);
    let before = count(game, Count::Nanoseconds);
    type_for(game, typists, PLAYING, |_| false);
    assert!(
        !game.screen().contents().contains("no sound")
            && !game.screen().contents().contains("GAME OVER")
    );
    100.0 * Duration::from_nanos(count(game, Count::Nanoseconds) - before).div_duration_f64(PLAYING)
}

pub fn pause(report: &mut Report) {
    println!("wake-ups of all threads in ten seconds of pause");
    for (how, flags) in [("muted", "--mute"), ("with music", "")] {
        let home = Home::new();
        let _server = SoundServer::start(&home);
        let mut game = programs::duel(&home, flags);
        game.rest(SETTLING).send("p").expect("PAUSED").rest(SETTLING);
        let before = count(&game, Count::WakeUps);
        let wake_ups = count(game.rest(Duration::from_secs(10)), Count::WakeUps) - before;
        report.check(&format!("{wake_ups} {how}"), "none", wake_ups == 0);
    }
}

pub fn play(report: &mut Report) {
    println!(
        "both players at 10 keys a second, dropping pieces and clearing lines, for {PLAYING:?}"
    );
    for (how, flags, target) in [("muted", "--mute", 1.0), ("with music", "", 2.5)] {
        let home = Home::new();
        let _server = SoundServer::start(&home);
        let mut typists = Player::BOTH.map(|player| Typist::new(player, 10));
        let mut game = programs::duel(&home, flags);
        let share = percent_of_a_core(&mut game, &mut typists);
        assert!(Player::BOTH.iter().all(|&player| lines(&game, player) > 0));
        report.check(
            &format!("{share:.2}% of a core {how}"),
            &format!("under {target}%"),
            share < target,
        );
        let peak = megabytes(&game, "VmHWM");
        report.check(&format!("{peak:.1} MB at the peak {how}"), "under 12 MB", peak < 12.0);
    }
}

pub fn computer(report: &mut Report) {
    println!("the whole program, muted, with cpu5 playing live for {PLAYING:?}");
    let home = Home::new();
    let mut game =
        programs::twinwell(&home, "play --mute --p1 cpu5 --p2 none --seed 1 --no-countdown");
    let (share, peak) = (percent_of_a_core(&mut game, &mut []), megabytes(&game, "VmHWM"));
    report.check(
        &format!("{share:.1}% of a core, {peak:.1} MB"),
        "25% and 50 MB",
        share <= 25.0 && peak <= 50.0,
    );
}

pub fn hour(report: &mut Report) {
    println!("memory through an hour of live rounds between two computers, with music");
    let home = Home::new();
    let _server = SoundServer::start(&home);
    let mut game =
        programs::twinwell(&home, "play --p1 cpu3 --p2 cpu4 --first-to 99 --seed 1 --no-countdown");
    let (mut peak, mut data) = (0.0, Vec::new());
    for _ in 0..6 {
        let end = Instant::now() + Duration::from_secs(600);
        while Instant::now() < end {
            // On to the next round, or the next match.
            game.rest(Duration::from_secs(1)).send("\ry").output.clear();
            // The kernel's peak can fall when it takes back idle code.
            peak = megabytes(&game, "VmHWM").max(peak);
        }
        data.push(megabytes(&game, "RssAnon"));
    }
    let growth = data[5] - data[0];
    println!(
        "  data every ten minutes: {data:.2?} MB, with {} replays saved",
        fs::read_dir(home.path("replays")).unwrap().count()
    );
    report.check(&format!("{peak:.1} MB at the peak"), "under 12 MB", peak < 12.0);
    report.check(
        &format!("{growth:+.2} MB of data from the first reading to the last"),
        "under 0.5 MB",
        growth < 0.5,
    );
}
