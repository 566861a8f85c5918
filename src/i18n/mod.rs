//! Every word that a player reads, in each language.

mod en;
mod fit;
mod labels;
mod language;
mod phrase;
mod text;
mod time;
mod zh;

pub use en::Phrase;
pub use fit::{shorten, wrap};
pub use labels::Labelled;
pub use language::Language;
pub use text::Text;
pub(crate) use text::say;
pub use time::{exact_time, minutes};
