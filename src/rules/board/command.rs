//! What a player can ask of a board. People, the computer and replays all send these.

use crate::rules::{Side, named_enum};

named_enum! {
    /// What a game key does.
    pub enum Action {
        Left = "left",
        Right = "right",
        SoftDrop = "soft_drop",
        Rotate = "rotate",
        RotateBack = "rotate_back",
        HardDrop = "hard_drop",
        Hold = "hold",
        Skill = "skill",
        /// Moves the piece as far as it can go.
        SlideLeft = "slide_left",
        SlideRight = "slide_right",
        RotateHalf = "rotate_180",
    }
}

impl Action {
    /// Whether holding its key repeats it. The others act once.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }

    pub(super) fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Right => Some(Side::Right),
            _ => None,
        }
    }
}

/// What a key tells a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Acts once. A soft drop moves one row.
    Tap(Action),
    /// The key just tapped is still down, so the board repeats it until its release.
    Sustain(Action),
    Release(Action),
    ReleaseAll,
}

/// A command on its way to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceCommand {
    pub command: Command,
    /// The computer names the piece that it means, by how many locked before it. The command is
    /// dropped if that piece has locked too.
    pub for_piece: Option<u32>,
}

impl From<Command> for PieceCommand {
    fn from(command: Command) -> Self {
        Self { command, for_piece: None }
    }
}
