//! The moments of the game that have a sound.

/// Something happened that a player should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Rotate,
    Hold,
    Lock,
    HardDrop,
    Clear {
        lines: u8,
        spin: bool,
        /// 1 is the first clear in a row.
        combo: u8,
    },
    AllClear,
    Attack,
    GarbageRise,
    SkillEarned,
    Skill,
    Blocked,
    LevelUp,
    Count,
    Go,
    Win,
    Lose,
    /// Sudden death has begun.
    SuddenDeath,
    /// A co-op wave has begun.
    Wave,
    /// The flood is about to rise.
    FloodWarning,
    HelpSent,
    HelpArrived,
    KnockedOut,
    Rescued,
    /// Both players have won a co-op round.
    SharedWin,
    MenuMove,
    MenuSelect,
}

/// The side that a sound comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pan {
    Left,
    Centre,
    Right,
}
