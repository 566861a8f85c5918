//! The sound of each thing that happens on a board.

use crate::rules::{Event, Spin, Transfer};
use crate::sound::Cue;

/// `None` for an event that makes no sound.
pub fn for_event(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Shifted => Cue::Move,
        Event::Rotated => Cue::Rotate,
        Event::Held => Cue::Hold,
        Event::HardDropped { .. } => Cue::HardDrop,
        Event::Locked(_, clear) if clear.all_clear => Cue::AllClear,
        Event::Locked(_, clear) if clear.lines == 0 => Cue::Lock,
        Event::Locked(_, clear) => Cue::Clear {
            lines: clear.lines,
            spin: clear.spin != Spin::None,
            combo: u8::try_from(clear.combo).unwrap_or(u8::MAX),
        },
        Event::LevelRose => Cue::LevelUp,
        Event::Sent(Transfer::Lines(_)) => Cue::Attack,
        Event::Blocked => Cue::Blocked,
        Event::GarbageRose(_) => Cue::GarbageRise,
        Event::SkillEarned => Cue::SkillEarned,
        // A skill sounds on the side of the player who used it.
        Event::Sent(Transfer::Skill(_)) => Cue::Skill,
        Event::SkillApplied(skill) if !skill.targets_opponent() => Cue::Skill,
        Event::SuddenDeath => Cue::SuddenDeath,
        Event::Wave(_) => Cue::Wave,
        Event::Flooded => Cue::FloodWarning,
        Event::Sent(Transfer::Help(_) | Transfer::Rescue) => Cue::HelpSent,
        Event::Helped => Cue::HelpArrived,
        Event::Sent(Transfer::KnockOut) => Cue::KnockedOut,
        Event::Rescued | Event::HeartSpent => Cue::Rescued,
        Event::CameApart => Cue::HelpArrived,
        Event::SkillApplied(_) | Event::Split(_) | Event::Ended(_) => return None,
    })
}
