//! From a terminal's bytes to commands, with no I/O.
//!
//! [`Decoder`] turns bytes into reports, [`Keyboard`] names the key behind each and works out which
//! keys are down, and [`Router`] gives each change to the right board.

mod decode;
mod held;
mod key;
mod keyboard;
mod keymap;
mod layout;
mod naming;
mod physical;
mod route;
mod sequence;

#[cfg(test)]
mod tests;

pub use decode::{Decoder, TerminalEvent};
pub use held::{Change, Source};
pub use key::{Key, KeyEvent, Motion, Press};
pub use keyboard::{KeyChange, Keyboard};
pub use keymap::{Binding, KeySet, Keymap, Preset};
pub use layout::Layout;
pub use naming::KeyNamer;
#[cfg(any(unix, test))]
pub use physical::PhysicalKey;
pub use physical::{KeyCaps, PhysicalKeys};
pub use route::Router;
