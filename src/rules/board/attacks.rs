//! Garbage and skills, sent and received.

use super::Board;
use crate::rules::garbage::Overflow;
use crate::rules::{Attack, Clear, Event, Rows, SKILL_DURATION, Skill};

const SWEPT_ROWS: u8 = 3;

impl Board {
    /// Lands the opponent's strike, at the board's time.
    pub fn receive(&mut self, strike: Attack) {
        let spared = self.setup.handicap.young_player
            && matches!(strike, Attack::Skill(Skill::Rush | Skill::Mirror));
        match strike {
            _ if self.end().is_some() => {}
            _ if spared || self.status.shield.is_some() => self.emit(Event::Blocked),
            Attack::Lines(lines) => self.garbage.receive(lines),
            Attack::Skill(skill) => self.undergo(skill),
        }
        // Rush may have made the next fall overdue.
        self.advance_to(self.now);
    }

    pub(super) fn attack_with(&mut self, clear: &Clear) {
        if !self.setup.rules.attacks || clear.lines == 0 {
            return;
        }
        let attack = clear.attack() + u8::from(self.setup.handicap.young_player);
        self.stats.attack += u32::from(attack);
        match self.garbage.cancel(attack) {
            0 => {}
            lines => self.emit(Event::Sent(Attack::Lines(lines))),
        }
    }

    pub(super) fn raise_garbage(&mut self) -> Result<(), Overflow> {
        if self.garbage.waiting() > 0 {
            self.emit(Event::GarbageRose);
        }
        self.garbage.rise_into(&mut self.well)
    }

    pub(super) fn use_skill(&mut self) {
        match self.inventory.as_mut().and_then(|inventory| inventory.ready.pop_front()) {
            Some(skill) if skill.targets_opponent() => self.emit(Event::Sent(Attack::Skill(skill))),
            Some(skill) => self.undergo(skill),
            None => {}
        }
    }

    pub(super) fn reshape_stack(&mut self) {
        for skill in self.between_pieces.drain(..) {
            match skill {
                Skill::Sweep => self.well.remove(Rows::lowest(SWEPT_ROWS)),
                Skill::Mirror => self.well.mirror(),
                Skill::Shield | Skill::Fog | Skill::Rush => {}
            }
        }
    }

    fn undergo(&mut self, skill: Skill) {
        let until = Some(self.now + SKILL_DURATION);
        match skill {
            Skill::Sweep | Skill::Mirror => self.between_pieces.push(skill),
            Skill::Fog => self.status.fog = until,
            Skill::Rush => self.status.rush = until,
            Skill::Shield => {
                self.status.shield = until;
                self.garbage.discard();
            }
        }
        self.emit(Event::SkillApplied(skill));
    }
}
