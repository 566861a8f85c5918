//! What the terminal shows, brought up to date with the least work.

use std::sync::Arc;

use super::canvas::Canvas;
use super::frame::{FRAME_TIME, Frame};
use super::paint::paint;
use super::playfield::WellChange;
use super::rect::Rect;
use super::{Live, screens};
use crate::app::{App, MatchPhase, Play, Screen};
use crate::rules::{Micros, PerPlayer, Player, Snapshot};

/// Turns each state into the bytes that show it. A new one knows nothing of the terminal's contents.
#[derive(Default)]
pub struct DiffRenderer {
    shown: Canvas,
    wanted: Canvas,
    /// What `wanted` was drawn from.
    drawn: Option<(Arc<App>, Live)>,
    /// The wall time at which each well changes by itself, and at which anything else does.
    wells_due: PerPlayer<Option<Micros>>,
    rest_due: Option<Micros>,
}

impl DiffRenderer {
    /// When it must be updated again if nothing else changes.
    pub fn due(&self) -> Option<Micros> {
        Micros::earliest([self.rest_due, self.wells_due[Player::One], self.wells_due[Player::Two]])
    }

    /// Appends the bytes that make the terminal show this.
    pub fn update(&mut self, app: &Arc<App>, live: &Live, out: &mut Vec<u8>) {
        let areas = self.draw_changes(app, live).unwrap_or_else(|| vec![self.draw_all(app, live)]);
        paint(&mut self.shown, &self.wanted, &areas, out);
    }

    /// Draws the falling pieces again where they are, which changes nothing. Code that has lain idle
    /// since the last key runs several times slower, so a move that follows is drawn sooner.
    pub fn warm_up(&mut self) {
        let Some((app, drawn)) = &self.drawn else { return };
        let Some(play) = running_play(app) else { return };
        let changes = PerPlayer::from_fn(|player| WellChange::Moved {
            piece: None,
            ghost: drawn.snapshots[player].as_ref().and_then(|snapshot| snapshot.ghost),
        });
        let mut frame = Frame::new(&mut self.wanted, &app.context, drawn);
        screens::play::draw_changes(&mut frame, play, drawn, changes);
    }

    fn draw_all(&mut self, app: &Arc<App>, live: &Live) -> Rect {
        let mut frame = Frame::new(&mut self.wanted, &app.context, live);
        screens::draw(&mut frame, app, live);
        self.rest_due = frame.wake().map(|wait| live.wall_time + wait);
        self.wells_due =
            PerPlayer::from_fn(|player| Some(live.wall_time + frame.well_wake(player)?));
        self.drawn = Some((Arc::clone(app), *live));
        frame.whole()
    }

    /// Most frames are a piece moving, or an effect inside a well. If that is all, draws just
    /// that, and returns the areas.
    fn draw_changes(&mut self, app: &Arc<App>, live: &Live) -> Option<Vec<Rect>> {
        let has_time_come = self.due().is_some_and(|due| due <= live.wall_time);
        // What is under way moves on together, so that all of the screen shows one instant.
        let is_due = |due: Option<Micros>| {
            has_time_come && due.is_some_and(|due| due <= live.wall_time + FRAME_TIME)
        };
        let (drawn_app, drawn) = self.drawn.as_mut()?;
        let play = running_play(app)?;
        let only_moved = |(player, snapshot): (Player, &Snapshot)| {
            let Snapshot { now, active, ghost, .. } = *snapshot;
            drawn.snapshots[player]
                .is_some_and(|before| *snapshot == Snapshot { now, active, ghost, ..before })
        };
        let is_enough = Arc::ptr_eq(drawn_app, app)
            && drawn.is_link_slow == live.is_link_slow
            && !is_due(self.rest_due)
            && live.snapshots.present().all(only_moved);
        if !is_enough {
            return None;
        }
        let changes = PerPlayer::from_fn(|player| match &drawn.snapshots[player] {
            Some(before) if !is_due(self.wells_due[player]) => {
                WellChange::Moved { piece: before.piece(), ghost: before.ghost }
            }
            _ => WellChange::Animated,
        });
        *drawn = if has_time_come { *live } else { Live { snapshots: live.snapshots, ..*drawn } };
        let mut frame = Frame::new(&mut self.wanted, &app.context, drawn);
        let areas = screens::play::draw_changes(&mut frame, play, drawn, changes);
        for player in Player::BOTH {
            if let WellChange::Animated = changes[player] {
                self.wells_due[player] = frame.well_wake(player).map(|wait| live.wall_time + wait);
            }
        }
        Some(areas)
    }
}

fn running_play(app: &App) -> Option<&Play> {
    let Screen::Play(play) = app.screens().last()? else { return None };
    matches!(play.phase, MatchPhase::Running { .. }).then_some(play)
}
