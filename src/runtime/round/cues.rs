//! The sound of each thing that happens on a board.

use crate::rules::{Attack, Event, Spin};
use crate::sound::Cue;

pub fn for_event(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Shifted => Cue::Move,
        Event::Rotated => Cue::Rotate,
        Event::Held => Cue::Hold,
        Event::HardDropped { .. } => Cue::HardDrop,
        Event::Locked(clear) if clear.all_clear => Cue::AllClear,
        Event::Locked(clear) if clear.lines == 0 => Cue::Lock,
        Event::Locked(clear) => Cue::Clear {
            lines: clear.lines,
            spin: clear.spin != Spin::None,
            combo: u8::try_from(clear.combo).unwrap_or(u8::MAX),
        },
        Event::LevelRose => Cue::LevelUp,
        Event::Sent(Attack::Lines(_)) => Cue::Attack,
        Event::Blocked => Cue::Blocked,
        Event::GarbageRose => Cue::GarbageRise,
        Event::SkillEarned => Cue::SkillEarned,
        // A skill sounds on the side of the player who used it.
        Event::Sent(Attack::Skill(_)) => Cue::Skill,
        Event::SkillApplied(skill) if !skill.targets_opponent() => Cue::Skill,
        Event::SkillApplied(_) | Event::Ended(_) => return None,
    })
}
