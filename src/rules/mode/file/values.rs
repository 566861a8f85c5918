//! A mode as the values that its file would have.

use serde_json::{Value, json};

use super::key::ModeKey;
use super::rules::{BetweenWells, DIFFICULTY, GravityWord, MODERN, NEVER, SETTING};
use crate::rules::mode::spec::{Goal, Levelling, ModeSpec};
use crate::rules::{FallSpeed, Named, Scoring};

impl ModeSpec {
    /// Each rule that applies to this mode, in the order of the docs.
    pub fn values(&self) -> Vec<(ModeKey, Value)> {
        let lines = if let Goal::Lines(lines) = self.goal { lines } else { 0 };
        let aids = self.aids;
        let next_pieces =
            if aids.previews_are_adjustable { json!(SETTING) } else { json!(aids.previews) };
        let points = match self.scoring {
            Scoring::Modern => json!(MODERN),
            Scoring::Flat(points) => json!(points),
        };
        let (every_lines, every_points) = match self.levelling {
            Levelling::Never => (0, 0),
            Levelling::EveryLines(lines) => (lines, 0),
            Levelling::EveryPoints(points) => (0, points),
        };
        let gravity = match self.gravity {
            FallSpeed::Levels => json!(GravityWord::Levels),
            FallSpeed::None => json!(GravityWord::None),
            FallSpeed::Instant => json!(GravityWord::Instant),
            FallSpeed::Steady(speed) => json!(speed.rows()),
        };
        let start_level = self.start_level.map_or(json!(DIFFICULTY), |level| json!(level));
        let stack_fades = self.stack_fades_secs.map_or(json!(NEVER), |secs| json!(secs));
        let between_wells = BetweenWells::from(self.interaction);

        let mut values = vec![
            (ModeKey::Lines, json!(lines)),
            (ModeKey::Seconds, json!(self.time_limit_secs.unwrap_or(0))),
            (ModeKey::DigRows, json!(self.dig_rows().unwrap_or(0))),
            (ModeKey::Ranking, json!(self.ranking.name())),
            (ModeKey::Hold, json!(aids.hold)),
            (ModeKey::Ghost, json!(aids.ghost)),
            (ModeKey::NextPieces, next_pieces),
            (ModeKey::Pieces, json!(self.pieces.name())),
            (ModeKey::LockDelay, json!(self.lock_delay.millis())),
            (ModeKey::ClearDelay, json!(self.clear_delay.millis())),
            (ModeKey::Gravity, gravity),
            (ModeKey::StartLevel, start_level),
            (ModeKey::Width, json!(self.width.count())),
            (ModeKey::StackFades, stack_fades),
            (ModeKey::Points, points),
            (ModeKey::LevelEveryLines, json!(every_lines)),
            (ModeKey::LevelEveryPoints, json!(every_points)),
            (ModeKey::BetweenWells, json!(between_wells.name())),
        ];
        if self.has_incoming_garbage() {
            values.push((ModeKey::LinesSent, json!(self.lines_sent)));
            values.push((ModeKey::HoleChanges, json!(self.hole_changes_percent)));
        }
        if self.has_attacks() {
            values.push((ModeKey::Skills, self.skills.map_or(json!(SETTING), |on| json!(on))));
        }
        if let Some(sudden_death) = self.sudden_death() {
            values.push((ModeKey::SuddenDeathSeconds, json!(sudden_death.from_secs)));
            values.push((ModeKey::SuddenDeathGrowth, json!(sudden_death.growth)));
        } else if self.has_attacks() {
            values.push((ModeKey::SuddenDeathSeconds, json!(0)));
        }
        if let Some(flood) = self.flood() {
            values.push((ModeKey::Waves, json!(flood.waves)));
            values.push((ModeKey::WaveSeconds, json!(flood.wave_secs)));
            values.push((ModeKey::FirstWave, json!(flood.first_wave)));
            values.push((ModeKey::LastWave, json!(flood.last_wave)));
            values.push((ModeKey::RescueLines, json!(flood.rescue_lines)));
        } else {
            values.push((ModeKey::InCups, json!(self.in_cups)));
        }
        values
    }
}
