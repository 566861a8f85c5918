//! Starts the `pads` thread, and tells it when pads count.

use super::Session;
#[cfg(unix)]
use crate::rules::Micros;
use crate::runtime::pads;

/// The system keeps what is pressed while the game is stopped, and delivers it all within this time.
#[cfg(unix)]
const STALE_PRESSES: Micros = Micros::from_millis(250);

impl Session {
    /// No pad is opened until they are wanted.
    pub(super) fn update_pads(&mut self) {
        let context = &self.app.context;
        let handles = &self.handles;
        let settings = context.pad_settings();
        let is_started = self.pads.is_some();
        if self.pads.as_ref() == Some(&settings) || !is_started && !context.reads_pads() {
            return;
        }
        handles.routing.configure_pads(settings.clone(), handles.wall.now());
        self.pads = Some(settings);
        if !is_started {
            pads::start(handles.routing.clone(), handles.main.clone(), handles.wall);
        }
    }

    /// The game is about to stop, or runs in the background.
    #[cfg(unix)]
    pub fn suspend_pads(&self) {
        self.handles.routing.ignore_pads_until(Micros::MAX, self.handles.wall.now());
    }

    #[cfg(unix)]
    pub fn continue_pads(&self) {
        let now = self.handles.wall.now();
        self.handles.routing.ignore_pads_until(now + STALE_PRESSES, now);
    }
}
