//! What a difficulty changes in a mode.

use super::modes::about_gravity;
use super::{Text, say};
use crate::rules::{Difficulty, Levelling, ModeSpec};

/// The speed, and the strength of the flood if there is one.
pub fn about_difficulty(mode: &ModeSpec, difficulty: Difficulty) -> Text {
    let level = mode.starting_level(difficulty);
    let rows_a_second = format!("{:.1}", 1e6 / level.row_time().0 as f64);
    let by_level = match mode.levelling {
        Levelling::Never => say!(STEADY_SPEED, rows_a_second),
        Levelling::EveryLines(lines) => say!(SPEED_RISES_BY_LINES, rows_a_second, lines),
        Levelling::EveryPoints(points) => say!(SPEED_RISES_BY_POINTS, rows_a_second, points),
    };
    let speed = about_gravity(mode).unwrap_or(by_level);
    let rest = match mode.flood() {
        Some(flood) => {
            let index = difficulty as usize;
            say!(WAVES_GROW, flood.first_wave[index], flood.last_wave[index])
        }
        None => say!(OWN_TABLES),
    };
    say!(TWO_SENTENCES, speed, rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ModeId;
    use crate::settings::Language;

    #[test]
    fn the_numbers_come_from_the_mode() {
        let said = |mode, difficulty| {
            about_difficulty(&mode, difficulty).render(Language::English).into_owned()
        };
        let own_rule = ModeSpec { levelling: Levelling::EveryLines(7), ..ModeId::Race.spec() };
        assert!(said(own_rule, Difficulty::Hard).contains("3.8 rows a second, and faster every 7"));
        assert!(said(ModeId::Coop.spec(), Difficulty::Easy).contains("from 2 lines to 7"));
    }
}
