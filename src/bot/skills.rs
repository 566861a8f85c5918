//! When a skill is worth using.

use crate::rules::{Skill, Snapshot};

/// From this height, counting waiting garbage, three rows fewer are worth a skill.
const WORTH_SWEEPING: usize = 11;
const WORTH_SHIELDING: u32 = 4;

/// Whether to use the next skill before dropping this piece.
pub fn is_time_for(skill: Skill, snapshot: &Snapshot) -> bool {
    let height = snapshot.well.grid().height();
    let waiting = snapshot.waiting_garbage;
    // Skills are used in order, so one that is saved holds up the rest.
    let in_the_way = snapshot.skills_ready > 1;
    match skill {
        Skill::Fog | Skill::Rush | Skill::Mirror => true,
        Skill::Sweep => in_the_way || height + waiting as usize >= WORTH_SWEEPING,
        Skill::Shield if snapshot.status.shield.is_some() => false,
        Skill::Shield => in_the_way || waiting >= WORTH_SHIELDING || snapshot.in_danger(),
    }
}
