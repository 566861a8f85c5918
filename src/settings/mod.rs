//! What the players have chosen, and its form in `settings.toml`. No I/O.

mod choices;
mod file;
mod in_use;
mod match_config;
mod match_rules;
mod match_setup;
mod people;
mod preferences;
mod table;
mod value;
mod whole;

#[cfg(test)]
mod tests;

pub use choices::{Language, Theme};
pub use file::{LineProblem, SettingsProblem, read, to_toml, update, with_new_names};
pub use in_use::{SettingsChange, SettingsInUse};
pub use match_config::MatchConfig;
pub use match_rules::{Entrant, MatchRules};
pub use match_setup::{MOST_ROUNDS, MatchSetup};
#[cfg(test)]
pub use preferences::Preferences;
pub use table::{Group, OwnSetting, Setting, SharedSetting};
pub use value::{Allowed, SettingValue, Unit, neighbour};
pub use whole::Settings;
