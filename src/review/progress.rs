//! How one person is getting on, over their rounds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::summary::{Course, Discipline, Habit, Habits, PlayerFigures, RoundFigures};
use crate::replay::{Identity, PersonId};
use crate::rules::{Micros, Player, Stars};

/// The commonest mistake is that of so many of the latest rounds.
pub const ROUNDS_FOR_HABITS: usize = 10;
/// A shorter round says little about pace or care.
const FEWEST_PIECES: u32 = 10;

/// One person's figures. Each list has the oldest round first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub rounds: usize,
    /// From the first round in which they had any.
    pub stars: Vec<f64>,
    pub times: BTreeMap<Course, Vec<Micros>>,
    pub pieces_a_second: BTreeMap<Discipline, Vec<f64>>,
    /// In versus.
    pub attack_a_minute: Vec<f64>,
    /// Both are in a hundred pieces.
    pub holes: Vec<f64>,
    pub finesse_faults: Vec<f64>,
    /// The one played most comes first.
    pub rivals: Vec<RivalProgress>,
    pub commonest_mistake: Option<Habit>,
    pub work_left: WorkLeft,
}

/// What has still to be found out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkLeft {
    /// So many replays have not been read.
    Replays(usize),
    Habits,
    #[default]
    None,
}

/// The rounds against one rival that somebody won.
#[derive(Clone, Debug, PartialEq)]
pub struct RivalProgress {
    pub who: Identity,
    /// Where they sat, which is what tells apart those who gave no name.
    pub seat: Player,
    pub wins: u32,
    pub losses: u32,
    /// Wins less losses, after each round.
    pub lead: Vec<f64>,
}

/// One of the things that are plotted.
#[derive(Clone, Copy, Debug)]
pub enum Plot<'a> {
    Stars(&'a [f64]),
    Times(Course, &'a [Micros]),
    PiecesASecond(Discipline, &'a [f64]),
    AttackAMinute(&'a [f64]),
    Holes(&'a [f64]),
    FinesseFaults(&'a [f64]),
    Rival(&'a RivalProgress),
}

impl RoundFigures {
    /// Where this person sat, if they played.
    pub fn seat_of(&self, person: PersonId) -> Option<(Player, &PlayerFigures)> {
        self.players.present().find(|(_, it)| it.who.person == Some(person))
    }
}

impl Progress {
    /// `rounds` are everybody's, oldest first.
    pub fn of<'a>(person: PersonId, rounds: impl IntoIterator<Item = &'a RoundFigures>) -> Self {
        let mut progress = Self::default();
        let mut habits = Vec::new();
        for round in rounds {
            let Some((player, own)) = round.seat_of(person) else { continue };
            progress.add_figures(round.discipline(), own);
            progress.add_result(round, player, own);
            habits.push(&own.habits);
        }
        progress.rivals.sort_by_key(|rival| Reverse(rival.lead.len()));

        let mut totals = Habits::new();
        for (&habit, count) in habits.into_iter().rev().take(ROUNDS_FOR_HABITS).flatten().flatten()
        {
            let total = totals.entry(habit).or_default();
            *total = total.saturating_add(*count);
        }
        let commonest = totals.into_iter().min_by_key(|&(_, count)| Reverse(count));
        progress.commonest_mistake = commonest.map(|(habit, _)| habit);
        progress
    }

    /// Those that have a round to show.
    pub fn plots(&self) -> Vec<Plot<'_>> {
        let mut plots = Vec::new();
        if !self.stars.is_empty() {
            plots.push(Plot::Stars(&self.stars));
        }
        for (&course, times) in &self.times {
            plots.push(Plot::Times(course, times));
        }
        for (&discipline, paces) in &self.pieces_a_second {
            plots.push(Plot::PiecesASecond(discipline, paces));
        }
        if !self.attack_a_minute.is_empty() {
            plots.push(Plot::AttackAMinute(&self.attack_a_minute));
        }
        if !self.holes.is_empty() {
            plots.push(Plot::Holes(&self.holes));
            plots.push(Plot::FinesseFaults(&self.finesse_faults));
        }
        plots.extend(self.rivals.iter().map(Plot::Rival));
        plots
    }

    fn add_figures(&mut self, discipline: Discipline, own: &PlayerFigures) {
        self.rounds += 1;
        if own.stars() > Stars::NONE || !self.stars.is_empty() {
            self.stars.push(own.stars().count().into());
        }
        if let Some(course) = own.finished {
            self.times.entry(course).or_default().push(own.time);
        }
        if own.pieces < FEWEST_PIECES {
            return;
        }
        let pieces = f64::from(own.pieces);
        let seconds = own.time.millis().max(1_000) as f64 / 1e3;
        self.pieces_a_second.entry(discipline).or_default().push(pieces / seconds);
        if discipline == Discipline::Versus
            && let Some(attack) = own.attack
        {
            self.attack_a_minute.push(60.0 * f64::from(attack) / seconds);
        }
        self.holes.push(100.0 * f64::from(own.holes) / pieces);
        self.finesse_faults.push(100.0 * f64::from(own.finesse_faults) / pieces);
    }

    fn add_result(&mut self, round: &RoundFigures, player: Player, own: &PlayerFigures) {
        let seat = player.other();
        let (Some(winner), Some(other)) = (round.winner, &round.players[seat]) else { return };
        // Two who played each other may have been joined since.
        if other.who == own.who {
            return;
        }
        let rival = self.rival(&other.who, seat);
        if winner == player.number() {
            rival.wins += 1;
        } else {
            rival.losses += 1;
        }
        rival.lead.push(f64::from(rival.wins) - f64::from(rival.losses));
    }

    fn rival(&mut self, who: &Identity, seat: Player) -> &mut RivalProgress {
        let is_unnamed = who.cpu.is_none() && who.name.is_empty();
        let is_this_one = |it: &RivalProgress| it.who == *who && (!is_unnamed || it.seat == seat);
        let place = self.rivals.iter().position(is_this_one).unwrap_or(self.rivals.len());
        if place == self.rivals.len() {
            let who = who.clone();
            let new = RivalProgress { who, seat, wins: 0, losses: 0, lead: vec![] };
            self.rivals.push(new);
        }
        &mut self.rivals[place]
    }
}
