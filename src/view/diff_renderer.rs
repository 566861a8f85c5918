//! Draws each frame whole, and writes only the cells that differ from the frame before.

use super::canvas::Canvas;
use super::frame::Frame;
use super::paint::paint;
use super::{Live, screens};
use crate::app::App;
use crate::rules::Micros;

/// Turns each state into the bytes that show it. A new one knows nothing of the terminal's contents.
#[derive(Default)]
pub struct DiffRenderer {
    shown: Option<Canvas>,
    due: Option<Micros>,
}

impl DiffRenderer {
    /// The wall time at which it must be updated again if nothing else changes.
    pub fn due(&self) -> Option<Micros> {
        self.due
    }

    /// Appends the bytes that make the terminal show this.
    pub fn update(&mut self, app: &App, live: &Live, out: &mut Vec<u8>) {
        let mut frame = Frame::new(&app.context, live);
        screens::draw(&mut frame, app, live);
        self.due = frame.wake().map(|wait| live.wall_time + wait);

        let wanted = frame.into_canvas();
        out.extend(paint(self.shown.as_ref(), &wanted).as_bytes());
        self.shown = Some(wanted);
    }
}
