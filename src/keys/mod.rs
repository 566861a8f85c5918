//! From a terminal's bytes to commands, with no I/O.
//!
//! [`Decoder`] turns bytes into events, [`Layout`] names the key behind an event, [`Held`] works
//! out which keys are down, and [`Router`] gives each change to the right board.

mod decode;
mod held;
mod key;
mod keymap;
mod layout;
mod route;
mod sequence;

pub use decode::{Decoder, TerminalEvent};
pub use held::{Change, Held, Source};
pub use key::{Key, KeyEvent, Motion, Press};
pub use keymap::{Binding, Keymap, Preset};
pub use layout::Layout;
pub use route::Router;
