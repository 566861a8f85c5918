//! Terminals at the end of a slow link, and of a fast but distant one.

use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::players::Typist;
use super::programs::{self, DUEL};
use super::report::Report;
use super::support::{CTRL_C, Home, Terminal};

const PLAY: Duration = Duration::from_secs(8);
const PAUSES: usize = 3;

/// A terminal that takes its bytes no faster than a serial line would bring them.
struct SlowTerminal {
    game: Terminal,
    bytes_a_second: u32,
    line_free_at: Instant,
}

impl SlowTerminal {
    fn read(&mut self) {
        std::thread::sleep(self.line_free_at.saturating_duration_since(Instant::now()));
        let before = self.game.output.len();
        self.game.read_at_most((self.bytes_a_second / 100) as usize, Duration::from_millis(2));
        let count = (self.game.output.len() - before) as u32;
        self.line_free_at = Instant::now() + Duration::from_secs(1) * count / self.bytes_a_second;
    }

    fn shows(&self, text: &str) -> bool {
        self.game.screen().contents().contains(text)
    }

    fn read_until(&mut self, text: &str) {
        while !self.shows(text) {
            self.read();
        }
    }
}

pub fn slow(report: &mut Report) {
    println!(
        "from P to the whole pause dialog, both players at 10 keys a second; slowest of {PAUSES}"
    );
    for (baud, columns, rows, target) in
        [(115_200, 80, 24, 0.3), (115_200, 132, 45, 0.8), (9_600, 80, 24, 3.0)]
    {
        let slowest = (0..PAUSES as u32)
            .map(|turn| pause(baud, columns, rows, PLAY + Duration::from_millis(370) * turn))
            .max()
            .unwrap_or_default();
        report.check(
            &format!("{baud} baud at {columns}x{rows}: {slowest:.2?}"),
            &format!("at most {target} s"),
            slowest.as_secs_f64() <= target,
        );
    }
}

fn pause(baud: u32, columns: u16, rows: u16, after: Duration) -> Duration {
    let (home, mut typists) = (Home::new(), Player::BOTH.map(|player| Typist::new(player, 10)));
    let mut game = programs::twinwell(&home, &format!("{DUEL} --mute"));
    game.resize(columns, rows);
    let mut link = SlowTerminal { game, bytes_a_second: baud / 10, line_free_at: Instant::now() };
    link.read_until("rotate");
    typists.iter_mut().for_each(Typist::start_now);
    let started = Instant::now();
    while started.elapsed() < after {
        typists.iter_mut().for_each(|typist| typist.type_if_due(&mut link.game));
        link.read();
    }
    let pressed_at = Instant::now();
    link.game.send("p");
    ["PAUSED", "Resume", "Quit"].into_iter().for_each(|text| link.read_until(text));
    let time = pressed_at.elapsed();
    assert_eq!(link.game.send(CTRL_C).finish(), Some(0));
    time
}
