//! Text that comes from people and their files.

mod encoding;
mod name;

pub use encoding::decode;
pub use name::{Name, NameFault, plain};
