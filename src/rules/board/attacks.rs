//! Garbage and skills, sent and received.

use super::Board;
use super::event::MOST_HELP;
use super::garbage::Overflow;
use crate::rules::{Clear, Event, Grid, MOST_RISING, Rows, SKILL_DURATION, Skill, Transfer};

const SWEPT_ROWS: u8 = 3;

impl Board {
    /// Takes in what the other board sent, at the board's time.
    pub fn receive(&mut self, transfer: Transfer) {
        if self.end().is_some() {
            return;
        }
        match transfer {
            // It crossed an attack that was at least as large.
            Transfer::Lines(0) => {}
            Transfer::Lines(_) | Transfer::Skill(_) => self.receive_attack(transfer),
            Transfer::Help(lines) => self.receive_help(lines),
            Transfer::KnockOut => self.lose_partner(),
            Transfer::Rescue => self.come_back(),
        }
        // Rush may have made the next fall overdue.
        self.advance_to(self.now);
    }

    /// Whether its attacks cancel against those that they cross in flight.
    pub(in crate::rules) fn cancels_crossing_attacks(&self) -> bool {
        self.has_version_3_rules
    }

    pub(in crate::rules) fn set_version_3_rules(&mut self, on: bool) {
        self.has_version_3_rules = on;
    }

    pub(super) fn receive_attack(&mut self, attack: Transfer) {
        if !self.is_real_time {
            return;
        }
        let is_spared = self.setup.handicap.young_player
            && matches!(attack, Transfer::Skill(Skill::Rush | Skill::Mirror));
        if is_spared || self.status.shield.is_some() {
            self.emit(Event::Blocked);
            return;
        }
        match attack {
            Transfer::Lines(lines) => self.receive_garbage(lines),
            Transfer::Skill(skill) => self.undergo(skill),
            Transfer::Help(_) | Transfer::KnockOut | Transfer::Rescue => {}
        }
    }

    pub(super) fn receive_garbage(&mut self, lines: u8) {
        let percent = self.setup.handicap.percent_taken(self.help());
        self.garbage.receive(lines, percent);
    }

    /// A clear first cancels the player's own waiting garbage. What is left attacks the opponent,
    /// or helps the partner.
    pub(super) fn send_for(&mut self, clear: &Clear) {
        let mode = self.setup.mode;
        if !mode.has_incoming_garbage() || clear.lines == 0 {
            return;
        }
        let mut power = mode.lines_sent.by(clear) + self.take_handicap_lines();
        if mode.is_cooperative() {
            power += clear.lines;
        }
        self.stats.attack += u32::from(power);
        match self.garbage.cancel(power) {
            0 => {}
            _ if self.is_alone => {}
            lines if mode.has_attacks() => self.emit(Event::Sent(Transfer::Lines(lines))),
            lines => self.emit(Event::Sent(Transfer::Help(lines.min(MOST_HELP)))),
        }
    }

    /// The lines that help, or in older rounds a handicap, adds to one clear.
    fn take_handicap_lines(&mut self) -> u8 {
        let handicap = self.setup.handicap;
        let hundredths = self.bonus + handicap.bonus_percent + self.help().bonus_percent;
        self.bonus = hundredths % 100;
        let lines = (hundredths / 100) as u8;
        if handicap.young_player { lines + 1 } else { lines }
    }

    /// The garbage that waits rises, and below it the next rows of a long dig.
    pub(super) fn raise_garbage(&mut self) -> Result<(), Overflow> {
        let mut rows = self.garbage.waiting().min(MOST_RISING);
        let fit = self.garbage.rise_into(&mut self.well);
        rows += self.rows_below.rise_into(&mut self.well);
        if rows > 0 {
            self.fade.follow(|cells| cells.lift(rows as usize));
            self.emit(Event::GarbageRose(rows));
        }
        fit
    }

    pub(super) fn use_skill(&mut self) {
        let Some(inventory) = &mut self.inventory else { return };
        let Some(skill) = inventory.ready.pop_front() else { return };
        if skill.targets_opponent() {
            self.emit(Event::Sent(Transfer::Skill(skill)));
        } else {
            self.undergo(skill);
        }
    }

    /// Applies the skills that have waited for a piece to lock.
    pub(super) fn reshape_stack(&mut self) {
        for skill in std::mem::take(&mut self.between_pieces) {
            match skill {
                Skill::Sweep => self.take_out(Rows::lowest(SWEPT_ROWS)),
                Skill::Mirror => {
                    self.well.mirror();
                    self.fade.follow(Grid::mirror);
                }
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
