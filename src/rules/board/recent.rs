//! When each notable thing last happened on a board: all that the view needs for its effects.

use crate::rules::{Clear, Event, Micros, Piece, Skill, Spin, Timed, Transfer};

/// The two ends of a hard drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub from: Piece,
    pub to: Piece,
}

/// The latest event of each kind that has an effect on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecentEvents {
    pub hard_drop: Option<Timed<Trail>>,
    pub clear: Option<Timed<Clear>>,
    pub sent: Option<Timed<Transfer>>,
    pub skill: Option<Timed<Skill>>,
    pub blocked: Option<Micros>,
    pub level_rose: Option<Micros>,
    pub split: Option<Timed<u32>>,
    pub wave: Option<Timed<u8>>,
    pub sudden_death: Option<Micros>,
    pub rescued: Option<Micros>,
    pub heart_spent: Option<Micros>,
}

impl RecentEvents {
    pub(super) fn note(&mut self, Timed { at, what }: Timed<Event>) {
        match what {
            Event::HardDropped { from, to } => {
                self.hard_drop = Some(Timed { at, what: Trail { from, to } });
            }
            Event::Locked(_, clear) if clear.lines > 0 || clear.spin != Spin::None => {
                self.clear = Some(Timed { at, what: clear });
            }
            Event::Sent(transfer) => self.sent = Some(Timed { at, what: transfer }),
            Event::SkillApplied(skill) => self.skill = Some(Timed { at, what: skill }),
            Event::Blocked => self.blocked = Some(at),
            Event::LevelRose => self.level_rose = Some(at),
            Event::Split(lines) => self.split = Some(Timed { at, what: lines }),
            Event::Wave(wave) => self.wave = Some(Timed { at, what: wave }),
            Event::SuddenDeath => self.sudden_death = Some(at),
            Event::Rescued => self.rescued = Some(at),
            Event::HeartSpent => self.heart_spent = Some(at),
            _ => {}
        }
    }
}
