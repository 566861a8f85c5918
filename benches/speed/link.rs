//! A terminal at the end of a slow link.

use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::players::Typist;
use super::programs::{self, DUEL};
use super::report::Report;
use super::support::{CTRL_C, Home, Terminal};

const PLAY: Duration = Duration::from_secs(8);
const PAUSES: u32 = 3;

/// A terminal that takes its bytes no faster than a serial line would bring them.
struct SlowTerminal {
    game: Terminal,
    bytes_per_second: u32,
    line_free_at: Instant,
}

impl SlowTerminal {
    fn read(&mut self) {
        std::thread::sleep(self.line_free_at.saturating_duration_since(Instant::now()));
        let before = self.game.output.len();
        let bytes_in_ten_milliseconds = self.bytes_per_second as usize / 100;
        self.game.read_at_most(bytes_in_ten_milliseconds, Duration::from_millis(2));
        let count = (self.game.output.len() - before) as u32;
        self.line_free_at = Instant::now() + Duration::from_secs(1) * count / self.bytes_per_second;
    }

    fn read_until(&mut self, text: &str) {
        while !self.game.screen().contents().contains(text) {
            self.read();
        }
    }
}

pub fn slow(report: &mut Report) {
    println!(
        "from P to the whole pause dialog, both players at 10 keys a second; slowest of {PAUSES}"
    );
    for (baud, columns, rows, limit) in
        [(115_200, 80, 24, 0.2), (115_200, 132, 45, 0.5), (9_600, 80, 24, 3.0)]
    {
        let mut slowest = Duration::ZERO;
        for turn in 0..PAUSES {
            // Each pause meets the game at another moment.
            let after = PLAY + Duration::from_millis(370) * turn;
            slowest = slowest.max(time_to_pause(baud, columns, rows, after));
        }
        report.check(
            &format!("{baud} baud at {columns}x{rows}: {slowest:.2?}"),
            &format!("at most {limit} s"),
            slowest.as_secs_f64() <= limit,
        );
    }
}

fn time_to_pause(baud: u32, columns: u16, rows: u16, after: Duration) -> Duration {
    let home = Home::new();
    let mut typists = Player::BOTH.map(|player| Typist::new(player, 10));
    let mut game = programs::twinwell(&home, &format!("{DUEL} --mute"));
    game.resize(columns, rows);
    let mut link = SlowTerminal { game, bytes_per_second: baud / 10, line_free_at: Instant::now() };
    link.read_until("rotate");
    for typist in &mut typists {
        typist.start_now();
    }
    let started = Instant::now();
    while started.elapsed() < after {
        for typist in &mut typists {
            typist.type_if_due(&mut link.game);
        }
        link.read();
    }
    let pressed_at = Instant::now();
    link.game.send("p");
    for text in ["PAUSED", "Resume", "Quit"] {
        link.read_until(text);
    }
    let time = pressed_at.elapsed();
    assert_eq!(link.game.send(CTRL_C).finish(), Some(0));
    time
}
