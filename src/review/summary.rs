//! The few figures of a round that a person's progress is drawn from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::adviser::profile_of;
use super::finesse::FinesseFault;
use super::hindsight::covers_a_hole;
use super::judge::judge;
use super::placements::{PlacedPiece, placed_pieces};
use super::reason::Reason;
use crate::replay::{Identity, Replay, RoundId};
use crate::rules::{
    Dial, Goal, Micros, PerPlayer, Player, RoundSetup, Seed, Stars, Verdict, named_enum,
};

named_enum! {
    /// A kind of mistake that a player can work on.
    pub enum Habit {
        CoversHoles = "covers_holes",
        BuriesHoles = "buries_holes",
        BlocksFourLines = "blocks_four_lines",
        MissesSpins = "misses_spins",
        MissesLines = "misses_lines",
        LeavesDeepGaps = "leaves_deep_gaps",
        BuildsHigh = "builds_high",
        LeavesBumps = "leaves_bumps",
    }
}

/// How often each habit showed.
pub type Habits = BTreeMap<Habit, u32>;

/// What has to be cleared against the clock. Only the times of one course can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    Lines(u32),
    Dig(u16),
}

/// The kinds of round whose pace can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Discipline {
    /// To a number of lines, against the clock.
    Race,
    /// Two players who attack each other.
    Versus,
    Other,
}

impl Discipline {
    fn of(setup: &RoundSetup) -> Self {
        if setup.mode.is_timed() && matches!(setup.mode.goal, Goal::Lines(_)) {
            Self::Race
        } else if setup.mode.has_attacks() && setup.player2.is_some() {
            Self::Versus
        } else {
            Self::Other
        }
    }
}

/// A round that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFigures {
    /// `None` for a round from before ids.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<RoundId>,
    pub date: String,
    pub seed: Seed,
    pub length: Micros,
    pub winner: Option<u8>,
    /// Version 1 of `progress.jsonl` lacks it.
    discipline: Option<Discipline>,
    pub players: PerPlayer<Option<PlayerFigures>>,
}

/// What two copies of one round have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum RoundKey<'a> {
    Id(RoundId),
    BeforeIds { date: &'a str, seed: u64, length: Micros },
}

/// One player's figures in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerFigures {
    pub who: Identity,
    pub time: Micros,
    pub pieces: u32,
    /// The lines that they sent. Version 1 of `progress.jsonl` lacks it.
    pub attack: Option<u32>,
    /// The pieces that made a hole.
    pub holes: u32,
    pub finesse_faults: u32,
    /// The bonus of an even match of rules version 3 or before, in hundredths of a line.
    boost: u16,
    #[serde(default)]
    stars: Stars,
    /// The course that they finished in `time`.
    pub finished: Option<Course>,
    /// `None` until they are counted, which takes a search for each piece.
    pub habits: Option<Habits>,
}

impl RoundFigures {
    /// `None` for a round that says nothing of progress: one that was left, or a puzzle.
    pub fn of(replay: &Replay) -> Option<Self> {
        let header = &replay.header;
        let verdict = header.outcome.verdict?;
        if header.setup.mode.puzzle.is_some() {
            return None;
        }
        Some(Self {
            id: header.id,
            date: header.date.clone(),
            seed: header.setup.seed,
            length: header.outcome.at,
            winner: if let Verdict::Won(winner) = verdict { Some(winner.number()) } else { None },
            discipline: Some(Discipline::of(&header.setup)),
            players: PerPlayer::from_fn(|player| PlayerFigures::of(replay, player)),
        })
    }

    /// Whether it has every figure. If not, it is worth making again from its replay.
    pub fn is_complete(&self) -> bool {
        self.discipline.is_some()
    }

    /// Where it was not stored, only a race that somebody finished can be told from the rest.
    pub fn discipline(&self) -> Discipline {
        let mut players = self.players.present();
        let is_race = players.any(|(_, it)| matches!(it.finished, Some(Course::Lines(_))));
        self.discipline.unwrap_or(if is_race { Discipline::Race } else { Discipline::Other })
    }

    pub fn key(&self) -> RoundKey<'_> {
        match self.id {
            Some(id) => RoundKey::Id(id),
            None => {
                RoundKey::BeforeIds { date: &self.date, seed: self.seed.0, length: self.length }
            }
        }
    }
}

impl PlayerFigures {
    /// The help that they had.
    pub fn stars(&self) -> Stars {
        self.stars.max(Dial::older_stars(self.boost))
    }

    fn of(replay: &Replay, player: Player) -> Option<Self> {
        let header = &replay.header;
        let stats = header.outcome.stats[player]?;
        let mut summary = Self {
            who: header.identities[player].clone(),
            time: header.outcome.duration(player),
            pieces: stats.pieces,
            attack: Some(stats.attack),
            boost: header.setup.players()[player]?.handicap.bonus_percent,
            stars: header.setup.stars()[player],
            ..Self::default()
        };
        if header.setup.mode.is_timed() && header.outcome.reached_goal(player) {
            summary.finished = match header.setup.mode.goal {
                Goal::Lines(lines) => Some(Course::Lines(lines)),
                Goal::Dig { rows } => Some(Course::Dig(rows)),
                Goal::None => None,
            };
        }
        if summary.who.cpu.is_some() {
            return Some(summary);
        }

        let pieces: Vec<PlacedPiece> = placed_pieces(replay, player).collect();
        for (index, piece) in pieces.iter().enumerate() {
            if covers_a_hole(&pieces[index..]) {
                summary.holes += 1;
            }
            if FinesseFault::of(piece).is_some() {
                summary.finesse_faults += 1;
            }
        }
        Some(summary)
    }
}

/// Counts a player's flaws by kind. `None` if `go_on` returns false after a piece.
pub fn habits(replay: &Replay, player: Player, go_on: impl Fn() -> bool) -> Option<Habits> {
    let pieces: Vec<PlacedPiece> = placed_pieces(replay, player).collect();
    let profile = profile_of(&pieces, replay.header.outcome.duration(player));
    let mut habits = Habits::new();
    for index in 0..pieces.len() {
        if !go_on() {
            return None;
        }
        if let Some(flaw) = judge(&pieces[index..], &profile)
            && let Some(habit) = habit_of(flaw.reason)
        {
            *habits.entry(habit).or_default() += 1;
        }
    }
    Some(habits)
}

fn habit_of(reason: Reason) -> Option<Habit> {
    match reason {
        Reason::CoversHoles(_) => Some(Habit::CoversHoles),
        Reason::BuriesHoles => Some(Habit::BuriesHoles),
        Reason::BlocksFourLines => Some(Habit::BlocksFourLines),
        Reason::MissesSpin | Reason::SpoilsSpin => Some(Habit::MissesSpins),
        Reason::MissesLines(_) => Some(Habit::MissesLines),
        Reason::LeavesDeepGap => Some(Habit::LeavesDeepGaps),
        Reason::RaisesStack => Some(Habit::BuildsHigh),
        Reason::LeavesBumps => Some(Habit::LeavesBumps),
        Reason::TopsOut | Reason::SuitsQueueLess => None,
    }
}
