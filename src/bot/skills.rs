//! When a skill is worth using.

use crate::rules::{Sight, Skill};

/// From this height, counting waiting garbage, three rows fewer are worth a skill.
const WORTH_SWEEPING: usize = 11;
const WORTH_SHIELDING: u32 = 4;

/// Whether to use the next skill before dropping this piece.
pub fn is_time_for(skill: Skill, sight: &Sight) -> bool {
    let height = sight.well.grid().height();
    let waiting = sight.waiting_garbage;
    // Skills are used in order, so one that is saved holds up the rest.
    let in_the_way = sight.skills_ready > 1;
    match skill {
        Skill::Fog | Skill::Rush | Skill::Mirror => true,
        Skill::Sweep => in_the_way || height + waiting as usize >= WORTH_SWEEPING,
        Skill::Shield if sight.auras.shield.is_some() => false,
        Skill::Shield => in_the_way || waiting >= WORTH_SHIELDING || sight.in_danger(),
    }
}
