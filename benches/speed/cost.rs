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
const MOST_PERCENT_MUTED: f64 = 3.5;
const MOST_PERCENT_WITH_MUSIC: f64 = 9.0;
const MOST_MEGABYTES: f64 = 22.0;
const MOST_GROWTH_MEGABYTES: f64 = 2.0;

/// A column of `schedstat`.
enum Count {
    Nanoseconds = 0,
    WakeUps = 2,
}

/// The sum over the game's threads.
fn count(game: &Terminal, count: Count) -> u64 {
    let column = count as usize;
    let mut sum = 0;
    for thread in ThreadFiles::all_of(game.pid()) {
        // A thread may have ended since it was listed.
        if let Some(stats) = thread.read("schedstat") {
            let figure = stats.split_whitespace().nth(column).unwrap();
            sum += figure.parse::<u64>().unwrap();
        }
    }
    sum
}

/// A line of `status`: `RssAnon` for the data in memory, or `VmHWM` for the peak of all memory.
pub fn megabytes(game: &Terminal, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap();
    let line = status.lines().find(|line| line.starts_with(name)).unwrap();
    let kibibytes: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    kibibytes * 1024.0 / 1e6
}

fn percent_of_a_core(game: &mut Terminal, typists: &mut [Typist]) -> f64 {
    type_for(game, typists, SETTLING);
    let before = count(game, Count::Nanoseconds);
    type_for(game, typists, PLAYING);
    let busy = Duration::from_nanos(count(game, Count::Nanoseconds) - before);

    let screen = game.screen().contents();
    assert!(!screen.contains("no sound"));
    assert!(!screen.contains("GAME OVER"));
    100.0 * busy.div_duration_f64(PLAYING)
}

fn check_share(report: &mut Report, how: &str, percent: f64, limit: f64) {
    let figure = format!("{percent:.2}% of a core {how}");
    report.check(&figure, &format!("at most {limit}%"), percent <= limit);
}

fn check_peak(report: &mut Report, peak: f64) {
    let figure = format!("{peak:.1} MB at the peak with music");
    report.check(&figure, &format!("at most {MOST_MEGABYTES} MB"), peak <= MOST_MEGABYTES);
}

pub fn pause(report: &mut Report) {
    println!("wake-ups of all threads in ten seconds of pause");
    for (how, flags) in [("muted", "--mute"), ("with music", "")] {
        let home = Home::new();
        let _server = SoundServer::start(&home);
        let mut game = programs::duel(&home, flags);
        game.rest(SETTLING).send("p").expect("PAUSED").rest(SETTLING);
        let before = count(&game, Count::WakeUps);
        game.rest(Duration::from_secs(10));
        let wake_ups = count(&game, Count::WakeUps) - before;
        report.check(&format!("{wake_ups} {how}"), "none", wake_ups == 0);
    }
}

pub fn play(report: &mut Report) {
    println!(
        "both players at 10 keys a second, dropping pieces and clearing lines, for {PLAYING:?}"
    );
    let muted = cost_of_duel("--mute");
    check_share(report, "muted", muted.percent_of_a_core, MOST_PERCENT_MUTED);
    println!("  {:.1} MB at the peak muted", muted.peak_megabytes);
    let with_music = cost_of_duel("");
    check_share(report, "with music", with_music.percent_of_a_core, MOST_PERCENT_WITH_MUSIC);
    check_peak(report, with_music.peak_megabytes);
}

struct Cost {
    percent_of_a_core: f64,
    peak_megabytes: f64,
}

fn cost_of_duel(flags: &str) -> Cost {
    let home = Home::new();
    let _server = SoundServer::start(&home);
    let mut typists = Player::BOTH.map(|player| Typist::new(player, 10));
    let mut game = programs::duel(&home, flags);
    let percent_of_a_core = percent_of_a_core(&mut game, &mut typists);
    for player in Player::BOTH {
        assert!(lines(&game, player) > 0);
    }
    Cost { percent_of_a_core, peak_megabytes: megabytes(&game, "VmHWM") }
}

pub fn computer(_: &mut Report) {
    println!("the whole program, muted, with cpu5 playing live for {PLAYING:?}");
    let home = Home::new();
    let mut game =
        programs::twinwell(&home, "play --mute --p1 cpu5 --p2 none --seed 1 --no-countdown");
    let share = percent_of_a_core(&mut game, &mut []);
    let peak = megabytes(&game, "VmHWM");
    println!("  {share:.1}% of a core, {peak:.1} MB at the peak");
}

pub fn hour(report: &mut Report) {
    println!("memory through an hour of live rounds between two computers, with music");
    let home = Home::new();
    let _server = SoundServer::start(&home);
    let mut game =
        programs::twinwell(&home, "play --p1 cpu3 --p2 cpu4 --first-to 99 --seed 1 --no-countdown");
    let mut peak = 0.0;
    let mut data = Vec::new();
    for _ in 0..6 {
        let end = Instant::now() + Duration::from_secs(600);
        while Instant::now() < end {
            // On to the next round, or the next match.
            game.rest(Duration::from_secs(1)).send("\ry");
            game.output.clear();
            // The kernel's peak can fall when it takes back idle code.
            peak = megabytes(&game, "VmHWM").max(peak);
        }
        data.push(megabytes(&game, "RssAnon"));
    }
    let replays = fs::read_dir(home.path("replays")).unwrap().count();
    println!("  data every ten minutes: {data:.2?} MB, with {replays} replays saved");
    check_peak(report, peak);
    let growth = data[5] - data[0];
    report.check(
        &format!("{growth:+.2} MB of data from the first reading to the last"),
        &format!("at most {MOST_GROWTH_MEGABYTES} MB"),
        growth <= MOST_GROWTH_MEGABYTES,
    );
}
