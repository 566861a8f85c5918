//! What a player is shown until they have done it.

use crate::rules::{Event, Transfer, named_enum};

named_enum! {
    /// Something that a player is shown until they have done it.
    pub enum Lesson {
        Move = "move",
        Rotate = "rotate",
        Drop = "drop",
        Hold = "hold",
        Skill = "skill",
    }
}

impl Lesson {
    /// Those that are shown from the first piece on.
    pub const FIRST: [Self; 3] = [Self::Move, Self::Rotate, Self::Drop];

    /// What the player has done, if this happens on their board.
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Shifted => Some(Self::Move),
            Event::Rotated => Some(Self::Rotate),
            Event::HardDropped { .. } => Some(Self::Drop),
            Event::Held => Some(Self::Hold),
            Event::Sent(Transfer::Skill(_)) => Some(Self::Skill),
            Event::SkillApplied(skill) if !skill.targets_opponent() => Some(Self::Skill),
            _ => None,
        }
    }
}
