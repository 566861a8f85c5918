//! Text that comes from people and their files.

mod encoding;
mod json_line;
mod name;
mod short;
pub mod toml;

pub use encoding::decode;
pub use json_line::take_json_line;
pub use name::{Name, NameFault, plain};
pub use short::ShortText;
