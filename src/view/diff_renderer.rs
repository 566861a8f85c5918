//! What the terminal shows, brought up to date with the least work.

use std::sync::Arc;

use super::canvas::Canvas;
use super::frame::Frame;
use super::paint::paint;
use super::rect::Rect;
use super::{Live, screens};
use crate::app::{App, MatchPhase, Screen};

use crate::rules::{Micros, Player, Snapshot};

/// Turns each state into the bytes that show it. A new one knows nothing of the terminal's contents.
#[derive(Default)]
pub struct DiffRenderer {
    shown: Canvas,
    wanted: Canvas,
    /// What `wanted` was drawn from.
    drawn: Option<(Arc<App>, Live)>,
    /// The wall time at which it changes by itself.
    due: Option<Micros>,
}

impl DiffRenderer {
    /// When it must be updated again if nothing else changes.
    pub fn due(&self) -> Option<Micros> {
        self.due
    }

    /// Appends the bytes that make the terminal show this.
    pub fn update(&mut self, app: &Arc<App>, live: &Live, out: &mut Vec<u8>) {
        let areas = self.draw_moves(app, live).unwrap_or_else(|| vec![self.draw_all(app, live)]);
        paint(&mut self.shown, &self.wanted, &areas, out);
    }

    fn draw_all(&mut self, app: &Arc<App>, live: &Live) -> Rect {
        let mut frame = Frame::new(&mut self.wanted, &app.context, live);
        screens::draw(&mut frame, app, live);
        self.due = frame.wake().map(|wait| live.wall_time + wait);
        self.drawn = Some((Arc::clone(app), *live));
        frame.whole()
    }

    /// Most frames are a piece moving. If that is all, draws just where it and its ghost were and
    /// are, with every effect as it stood, and returns those areas.
    fn draw_moves(&mut self, app: &Arc<App>, live: &Live) -> Option<Vec<Rect>> {
        let (drawn_app, drawn) = self.drawn.as_mut()?;
        let Screen::Play(play) = app.screens().last()? else { return None };
        let only_moved = |(player, snapshot): (Player, &Snapshot)| {
            let Snapshot { now, active, ghost, .. } = *snapshot;
            drawn.snapshots[player]
                .is_some_and(|before| *snapshot == Snapshot { now, active, ghost, ..before })
        };
        let is_enough = Arc::ptr_eq(drawn_app, app)
            && drawn.is_link_slow == live.is_link_slow
            && matches!(play.phase, MatchPhase::Running { .. })
            && self.due.is_none_or(|due| live.wall_time < due)
            && live.snapshots.present().all(only_moved);
        is_enough.then(|| {
            let before = std::mem::replace(&mut drawn.snapshots, live.snapshots);
            let mut frame = Frame::new(&mut self.wanted, &app.context, drawn);
            screens::play::draw_moves(&mut frame, play, drawn, &before)
        })
    }
}
