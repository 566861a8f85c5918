//! The `pads` thread. Like `input`, it sends each player's buttons straight to that player's board,
//! and the rest to main.

#[cfg(feature = "gamepads")]
mod plugged;
#[cfg(feature = "gamepads")]
mod reader;

use super::clock::WallClock;
use super::routing::Routing;
use super::{Mailbox, tell};
use crate::app::Input;
#[cfg(not(feature = "gamepads"))]
use crate::pads::PadObstacle;

/// The thread runs until the program ends. It has nothing to restore, and its wait cannot be woken.
#[cfg(feature = "gamepads")]
pub fn start(routing: Routing, main: Mailbox, wall: WallClock) {
    super::threads::Thread::spawn("pads", move || {
        let mut reader = match reader::PadReader::open() {
            Ok(reader) => reader,
            Err(obstacle) => return tell(&main, Input::PadObstacle(obstacle)),
        };
        if let Some(obstacle) = reader::obstacle_in_files() {
            tell(&main, Input::PadObstacle(obstacle));
        }
        let mut events = reader.plug_events();
        loop {
            for event in events {
                routing.route_pad(event, wall.now());
            }
            let next_repeat = routing.repeat_pad(wall.now());
            events = reader.wait(next_repeat.map(|due| (due - wall.now()).into()));
        }
    });
}

#[cfg(not(feature = "gamepads"))]
pub fn start(_: Routing, main: Mailbox, _: WallClock) {
    tell(&main, Input::PadObstacle(PadObstacle::NotBuilt));
}
