//! The text of `settings.toml`: reading it forgivingly, and writing only what changed.

mod problem;
mod read;
mod write;

pub use problem::{LineProblem, SettingsProblem};
pub use read::read;
pub use write::{to_toml, update, with_new_names};

const VERSION: i64 = 1;

/// The table of the keys for one person alone.
const SOLO_TABLE: &str = "solo";

/// The switch that `help` has replaced, and the stars that it comes to.
const YOUNG_PLAYER: &str = "young_player";
const YOUNG_PLAYER_STARS: u16 = 5;
/// It has a table for each make of pad.
const PADS_TABLE: &str = "pads";
/// Within one of those: the control behind each button.
const PLACES_TABLE: &str = "places";
