//! A pad's buttons, named by their places.

use crate::rules::named_enum;

named_enum! {
    /// A place on a pad. The left stick counts as the D-pad, but for pushing it up.
    pub enum Button {
        Left = "left",
        Right = "right",
        Down = "down",
        Up = "up",
        /// The lowest of the four face buttons.
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        Start = "start",
        Select = "select",
        LeftShoulder = "left_shoulder",
        RightShoulder = "right_shoulder",
        LeftTrigger = "left_trigger",
        RightTrigger = "right_trigger",
        /// It is too easily pushed by accident to be the hard drop.
        StickUp = "stick_up",
    }
}

impl Button {
    /// How hints show it. Makers put the same letters in different places, so none are used.
    pub fn cap(self) -> &'static str {
        match self {
            Self::Left => "←",
            Self::Right => "→",
            Self::Down => "↓",
            Self::Up => "↑",
            Self::South => "●↓",
            Self::East => "●→",
            Self::West => "●←",
            Self::North => "●↑",
            Self::Start => "Start",
            Self::Select => "Select",
            Self::LeftShoulder => "●L",
            Self::RightShoulder => "●R",
            Self::LeftTrigger => "●L2",
            Self::RightTrigger => "●R2",
            Self::StickUp => "○↑",
        }
    }

    pub fn is_direction(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down | Self::Up | Self::StickUp)
    }

    pub fn is_trigger(self) -> bool {
        matches!(self, Self::LeftTrigger | Self::RightTrigger)
    }

    /// Start pauses, and cannot be given an action.
    pub fn is_reserved(self) -> bool {
        self == Self::Start
    }
}
