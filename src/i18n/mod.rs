//! Every word that a player reads, in each language.

mod difficulty;
mod errors;
mod fit;
mod labels;
mod modes;
mod music;
mod numbers;
mod phrase;
mod phrases;
mod settings;
mod text;

pub use difficulty::about_difficulty;
pub use fit::{shorten, wrap};
pub use labels::{Explained, Labelled, holders_of, key_list, title_of};
pub use modes::about_mode;
pub use numbers::{attack_a_minute, exact_time, minutes, pieces_a_second, result_of, signed_time};
pub use phrase::Phrase;
pub use settings::value_of;
pub use text::Text;
pub(crate) use text::say;
