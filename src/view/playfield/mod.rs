//! The wells and their panels, as a live round and a replay both show them.

mod blocks;
mod effects;
mod layout;
mod panel;
mod well;

pub use blocks::{Scale, block};
pub use layout::{FieldLayout, Half};

use super::frame::{Align, Frame, bold};
use super::rect::Rect;
use crate::i18n::shorten;
use crate::i18n::{Text, say};
use crate::replay::Identity;
use crate::rules::{MatchScore, Micros, PerPlayer, RoundSetup, Snapshot, Verdict};

/// The most rounds that are shown as dots.
const MOST_PIPS: u16 = 4;

pub struct Scene<'a> {
    pub setup: &'a RoundSetup,
    pub entrants: &'a PerPlayer<Identity>,
    pub snapshots: &'a PerPlayer<Option<Snapshot>>,
    pub series: Option<&'a MatchScore>,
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

/// Draws all but the headline and the bottom row, and returns where things went.
pub fn draw(frame: &mut Frame, scene: &Scene) -> FieldLayout {
    let layout = FieldLayout::new(frame.whole(), scene.setup.player2.is_some());
    for (player, snapshot) in scene.snapshots.present() {
        let half = layout.half(player);
        well::draw(frame, scene, &half, snapshot);
        panel::draw(frame, scene, &half, snapshot);
        nameplate(frame, scene, &half);
    }
    strikes(frame, scene, &layout);

    sound_mark(frame, layout.area.row(0).inset(1, 0));
    layout
}

pub fn headline(frame: &mut Frame, layout: &FieldLayout, text: Text) {
    frame.write(layout.headline(), Align::Centre, text, frame.palette.accent);
}

/// Draws again only where pieces and ghosts were `before` and are now, and returns those areas.
pub fn draw_moves(
    frame: &mut Frame,
    scene: &Scene,
    before: &PerPlayer<Option<Snapshot>>,
) -> Vec<Rect> {
    let layout = FieldLayout::new(frame.whole(), scene.setup.player2.is_some());
    let mut areas = Vec::new();
    for (player, snapshot) in scene.snapshots.present() {
        let (half, before) = (layout.half(player), before[player].as_ref().unwrap_or(snapshot));
        for ends in [[before.piece(), snapshot.piece()], [before.ghost, snapshot.ghost]] {
            let cells = ends.into_iter().flatten().flat_map(|piece| piece.cells());
            // Whole rows, so that no wide character of a call-out is cut in two.
            let rows = cells.filter_map(|cell| half.place(cell)).map(|place| Rect {
                x: half.well.x,
                width: half.well.width,
                ..place
            });
            let area = rows.reduce(Rect::joined);
            let Some(area) = area.filter(|_| ends[0] != ends[1]) else { continue };
            frame.start_over(area);
            well::draw(frame, scene, &half, snapshot);
            strikes(frame, scene, &layout);
            areas.push(area);
        }
    }
    areas
}

fn strikes(frame: &mut Frame, scene: &Scene, layout: &FieldLayout) {
    for (player, snapshot) in scene.snapshots.present() {
        effects::attack_in_flight(frame, scene, layout, player, snapshot);
    }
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
    let name =
        shorten(&name.render(frame.language), line.width - frame.width(&rounds)).into_owned();
    let parts =
        [(name.into(), bold(frame.palette.players[player])), (rounds, frame.palette.accent.into())];
    frame.write_parts(line, Align::Centre, &parts);
}
