//! Text that comes from people and their files.

mod encoding;
mod name;
mod short;
pub mod toml;

pub use encoding::decode;
pub use name::{Name, NameFault, plain};
pub use short::ShortText;
