//! The wells and their panels, as a live round and a replay both show them.

mod blocks;
mod effects;
mod layout;
mod panel;
mod well;

pub use blocks::{Scale, block};
pub use layout::{Half, Layout};

use super::canvas::Rect;
use super::frame::{Align, Frame, bold};
use super::wrap::shorten;
use crate::replay::Entrant;
use crate::rules::{Micros, PerPlayer, RoundSetup, Series, Sight, Verdict};
use crate::text::{Text, say};

/// The most rounds that are shown as dots.
const MOST_PIPS: u16 = 4;

pub struct Scene<'a> {
    pub setup: &'a RoundSetup,
    pub entrants: &'a PerPlayer<Entrant>,
    pub sights: &'a PerPlayer<Option<Sight>>,
    pub series: Option<&'a Series>,
    /// In the middle of the top row.
    pub headline: Text,
    /// Game time, which runs on after the end so that effects can finish.
    pub time: Micros,
    pub is_running: bool,
    /// The verdict and the wall time at which it came.
    pub verdict: Option<(Verdict, Micros)>,
    /// Whether people are playing, and so need to be told their keys.
    pub is_live: bool,
}

impl Scene<'_> {
    /// How long ago something happened, if that was less than `span` ago.
    fn age(&self, frame: &mut Frame, at: Micros, span: Micros) -> Option<Micros> {
        let age = Some(self.time - at).filter(|&age| age < span)?;
        if self.is_running {
            frame.wake_in(span - age);
        }
        Some(age)
    }

    /// How far a moving effect has got, in percent, while it runs.
    fn progress(&self, frame: &mut Frame, at: Micros, span: Micros) -> Option<u32> {
        if !frame.has_animations() {
            return None;
        }
        let age = self.age(frame, at, span)?;
        if self.is_running {
            frame.wake_for_next_frame();
        }
        Some((age.0 * 100 / span.0) as u32)
    }

    /// Asks for a frame when the game time next is a whole `period` from `origin`.
    fn wake_each(&self, frame: &mut Frame, period: Micros, origin: Micros) {
        if self.is_running && self.verdict.is_none() {
            frame.wake_in(period - Micros((self.time - origin).0 % period.0));
        }
    }
}

/// Draws all but the bottom row, and returns where things went.
pub fn draw(frame: &mut Frame, scene: &Scene) -> Layout {
    let layout = Layout::new(frame.whole(), scene.setup.player2.is_some());
    for (player, sight) in scene.sights.present() {
        let half = layout.half(player);
        well::draw(frame, scene, &half, sight);
        panel::draw(frame, scene, &half, sight);
        nameplate(frame, scene, &half);
    }
    for (player, sight) in scene.sights.present() {
        effects::strike_in_flight(frame, scene, &layout, player, sight);
    }
    frame.write(layout.headline(), Align::Centre, scene.headline.clone(), frame.palette.accent);
    sound_mark(frame, layout.area.row(0).inset(1, 0));
    layout
}

pub fn sound_mark(frame: &mut Frame, line: Rect) {
    let mark = match (frame.context.muted, frame.context.sound_missing) {
        (true, _) => say!(Muted),
        (_, true) => say!(NoSound),
        _ => return,
    };
    frame.write(line, Align::Right, mark, frame.palette.faint);
}

fn nameplate(frame: &mut Frame, scene: &Scene, half: &Half) {
    let player = half.player;
    let line = half.nameplate();
    let rounds = scene.series.filter(|_| scene.setup.player2.is_some()).map(|series| {
        let (won, needed) = (series.wins[player], series.first_to);
        match needed {
            ..=MOST_PIPS => {
                (0..needed).map(|round| if round < won { " ●" } else { " ○" }).collect()
            }
            _ => format!(" {won}/{needed}"),
        }
    });
    let rounds = Text::from(rounds.unwrap_or_default());
    let name = scene.entrants[player].title(player);
    let name = shorten(&name.render(frame.language), line.width - frame.width(&rounds));
    let parts =
        [(name.into(), bold(frame.palette.players[player])), (rounds, frame.palette.accent.into())];
    frame.write_parts(line, Align::Centre, &parts);
}
