//! Every word that a player reads, in each language.

mod cup_line;
mod difficulty;
mod errors;
mod fit;
mod help;
mod labels;
mod mode_faults;
mod modes;
mod music;
mod network;
mod numbers;
mod pads;
mod phrase;
mod phrases;
mod puzzles;
mod results;
pub mod review;
mod rivals;
mod settings;
mod text;

pub use cup_line::cup_line;
pub use difficulty::about_difficulty;
pub use fit::{shorten, wrap};
pub use help::{about_help, stars};
pub use labels::{Explained, Labelled, holders_of, key_list, mode_of_table, title_of};
pub use modes::{about_mode, about_mode_key};
pub use numbers::{
    attack_a_minute, exact_time, keys_a_piece, minutes, pieces_a_second, result_of, signed_time,
    tenths,
};
pub use pads::button_list;
pub use phrase::Phrase;
#[cfg(test)]
pub use phrases::all as all_phrases;
pub use puzzles::{aim_of, built_in_title, idea_of};
pub use results::{RoundSummary, wave_reached};
pub use settings::value_of;
pub use text::Text;
pub(crate) use text::say;
