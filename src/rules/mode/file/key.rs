//! The keys of the files.

use crate::rules::named_enum;

named_enum! {
    /// A key in the file of a mode or a puzzle.
    pub enum ModeKey {
        Version = "version",
        Title = "title",
        BasedOn = "based_on",
        Lines = "lines",
        Seconds = "seconds",
        DigRows = "dig_rows",
        Hold = "hold",
        Ghost = "ghost",
        NextPieces = "next_pieces",
        Pieces = "pieces",
        LockDelay = "lock_delay_ms",
        ClearDelay = "clear_delay_ms",
        Gravity = "gravity",
        StartLevel = "start_level",
        Width = "width",
        StackFades = "stack_fades_seconds",
        Skills = "skills",
        InCups = "in_cups",
        Points = "points",
        LinesSent = "lines_sent",
        HoleChanges = "hole_changes_percent",
        Ranking = "ranking",
        LevelEveryLines = "level_every_lines",
        LevelEveryPoints = "level_every_points",
        BetweenWells = "between_wells",
        SuddenDeathSeconds = "sudden_death_seconds",
        SuddenDeathGrowth = "sudden_death_growth",
        Waves = "waves",
        WaveSeconds = "wave_seconds",
        FirstWave = "first_wave",
        LastWave = "last_wave",
        RescueLines = "rescue_lines",
        Goal = "goal",
        Queue = "queue",
        Held = "held",
        Stack = "stack",
    }
}

impl ModeKey {
    /// What may follow its number, as in `"300 ms"`.
    pub(super) fn unit(self) -> &'static str {
        match self {
            Self::Seconds | Self::SuddenDeathSeconds | Self::WaveSeconds | Self::StackFades => "s",
            Self::LockDelay | Self::ClearDelay => "ms",
            Self::HoleChanges => "%",
            _ => "",
        }
    }
}
