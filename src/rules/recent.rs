//! When each notable thing last happened on a board: all that the view needs for its effects.

use super::{Attack, Clear, Event, Micros, Piece, Skill, Spin, Timed};

/// The two ends of a hard drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub from: Piece,
    pub to: Piece,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecentEvents {
    pub hard_drop: Option<Timed<Trail>>,
    pub clear: Option<Timed<Clear>>,
    pub sent: Option<Timed<Attack>>,
    pub skill: Option<Timed<Skill>>,
    pub blocked: Option<Micros>,
    pub level_rose: Option<Micros>,
}

impl RecentEvents {
    pub(super) fn note(&mut self, Timed { at, what }: Timed<Event>) {
        match what {
            Event::HardDropped { from, to } => {
                self.hard_drop = Some(Timed { at, what: Trail { from, to } });
            }
            Event::Locked(clear) if clear.lines > 0 || clear.spin != Spin::None => {
                self.clear = Some(Timed { at, what: clear });
            }
            Event::Sent(strike) => self.sent = Some(Timed { at, what: strike }),
            Event::SkillApplied(skill) => self.skill = Some(Timed { at, what: skill }),
            Event::Blocked => self.blocked = Some(at),
            Event::LevelRose => self.level_rose = Some(at),
            _ => {}
        }
    }
}
