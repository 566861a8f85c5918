//! From what gamepads report to commands, with no I/O.
//!
//! A [`PadReading`] presses or releases a [`Control`]. [`PadBindings`] say which [`Button`] that is, and
//! what it does in play. [`PadRouter`] gives each change to the board of whoever has the pad.

mod bindings;
mod button;
mod control;
mod event;
mod list;
mod route;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use bindings::{BindingsByMake, PadBindings};
pub use button::Button;
pub use control::Control;
pub use event::{Make, PadEvent, PadId, PadInfo, PadObstacle, PadReading};
pub use list::{Pad, PadList};
pub use route::{PadChange, PadMotion, PadRound, PadRouter, PadSettings};
