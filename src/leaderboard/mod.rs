//! The score tables, personal bests and head-to-head tallies, as a plain value.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::i18n::{Language, exact_time};
use crate::replay::{Header, Identity};
use crate::rules::{Difficulty, Micros, Mode, Player, Verdict};
use crate::text::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl Table {
    pub const PLACES: usize = 10;
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub name: Name,
    pub score: u64,
    pub lines: u32,
    pub level: u8,
    pub millis: u64,
    #[serde(deserialize_with = "plain_text")]
    pub date: String,
    /// Made with less garbage, or with the Young player aid.
    #[serde(default)]
    pub assisted: bool,
    /// The name of its file in `replays/`.
    #[serde(default, deserialize_with = "plain_text")]
    pub replay: String,
}

fn plain_text<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    String::deserialize(input).map(|text| crate::text::plain(&text))
}

impl Score {
    /// What a round enters for this player: nothing for the computer, a zero or an unfinished race.
    pub fn of_round(round: &Header, player: Player, replay: &str) -> Option<Self> {
        let (player_setup, stats) =
            round.setup.players()[player].zip(round.outcome.stats[player])?;
        let mode = round.setup.mode;
        let counts =
            if mode.is_timed() { round.outcome.reached_goal(player) } else { stats.score > 0 };
        let less_garbage = mode.rules().attacks && player_setup.handicap.garbage_percent < 100;
        counts.then_some(Self {
            mode,
            difficulty: player_setup.difficulty,
            name: listed_name(&round.entrants[player], player)?,
            score: stats.score,
            lines: stats.lines,
            level: stats.level.number(),
            millis: round.outcome.duration(player).millis(),
            date: round.date.split(' ').next()?.to_owned(),
            assisted: less_garbage || player_setup.handicap.young_player,
            replay: replay.to_owned(),
        })
    }

    pub fn table(&self) -> Table {
        Table { mode: self.mode, difficulty: self.difficulty }
    }

    /// The figure that its table is ranked by.
    pub fn result(&self) -> String {
        if self.mode.is_timed() {
            exact_time(Micros::from_millis(self.millis))
        } else {
            self.score.to_string()
        }
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.rank() < other.rank()
    }

    /// Lower is better.
    fn rank(&self) -> u64 {
        if self.mode.is_timed() { self.millis } else { u64::MAX - self.score }
    }
}

/// The name that a person's scores stand under. It does not change with the language.
pub fn listed_name(entrant: &Identity, player: Player) -> Option<Name> {
    entrant.cpu.is_none().then(|| Name::new(&entrant.title(player).render(Language::English)))
}

/// Rounds that two people have won against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub names: [Name; 2],
    pub wins: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    Add(Score),
    Withdraw(Score),
    /// Negative to take rounds back.
    Tally {
        winner: Name,
        loser: Name,
        rounds: i32,
    },
}

impl Update {
    pub fn of_round(round: &Header, replay: &str) -> Vec<Self> {
        let scores =
            Player::BOTH.into_iter().filter_map(|player| Score::of_round(round, player, replay));
        let name = |player| listed_name(&round.entrants[player], player);
        let tally = match round.outcome.verdict {
            Verdict::Won(winner) => name(winner).zip(name(winner.other())),
            _ => None,
        };
        let tally = tally.map(|(winner, loser)| Self::Tally { winner, loser, rounds: 1 });
        scores.map(Self::Add).chain(tally).collect()
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Add(score) => Self::Withdraw(score),
            Self::Withdraw(score) => Self::Add(score),
            Self::Tally { winner, loser, rounds } => Self::Tally { winner, loser, rounds: -rounds },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// By table, best first; of equal results, the earlier first. Below a table's last place,
    /// only personal bests.
    scores: Vec<Score>,
    rivalries: Vec<Rivalry>,
}

impl Leaderboard {
    pub fn new(mut scores: Vec<Score>, rivalries: Vec<Rivalry>) -> Self {
        scores.sort_by_key(|score| (score.table(), score.rank()));
        let mut named = BTreeSet::new();
        let tables = scores.chunk_by(|one, other| one.table() == other.table());
        let kept = tables.flat_map(|table| table.iter().enumerate()).filter(|&(place, score)| {
            named.insert((score.table(), &score.name)) || place < Table::PLACES
        });
        Self { scores: kept.map(|(_, score)| score.clone()).collect(), rivalries }
    }

    pub fn apply(&mut self, updates: &[Update]) {
        let Self { mut scores, mut rivalries } = std::mem::take(self);
        for update in updates {
            match update {
                Update::Add(score) => scores.push(score.clone()),
                Update::Withdraw(score) => scores.retain(|other| other != score),
                Update::Tally { winner, loser, rounds } => {
                    tally(&mut rivalries, winner, loser, *rounds)
                }
            }
        }
        *self = Self::new(scores, rivalries);
    }

    /// The places of every table.
    pub fn placed(&self) -> impl Iterator<Item = &Score> {
        self.tables().flat_map(|table| table.iter().take(Table::PLACES))
    }

    /// The personal bests that hold no place in their table.
    pub fn unplaced(&self) -> impl Iterator<Item = &Score> {
        self.tables().flat_map(|table| table.iter().skip(Table::PLACES))
    }

    pub fn places(&self, table: Table) -> impl Iterator<Item = &Score> {
        self.entries(table).take(Table::PLACES)
    }

    pub fn best(&self, table: Table) -> Option<&Score> {
        self.entries(table).next()
    }

    /// The best result as it is shown, or what stands for none.
    pub fn to_beat(&self, table: Table) -> String {
        let none = if table.mode.is_timed() { "-:--" } else { "0" };
        self.best(table).map_or(none.into(), Score::result)
    }

    /// The highest score of any table, or else a race's time.
    pub fn highest(&self) -> Option<&Score> {
        self.placed().min_by_key(|score| (score.mode.is_timed(), score.rank()))
    }

    /// Each name's best in this table, best first.
    pub fn personal_bests(&self, table: Table) -> impl Iterator<Item = &Score> {
        let mut named = BTreeSet::new();
        self.entries(table).filter(move |score| named.insert(&score.name))
    }

    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    /// The rounds that each of two people has won against the other.
    pub fn head_to_head(&self, one: &Name, other: &Name) -> Option<[u32; 2]> {
        self.rivalries.iter().find_map(|Rivalry { names, wins }| match names.each_ref() {
            pair if pair == [one, other] => Some(*wins),
            pair if pair == [other, one] => Some([wins[1], wins[0]]),
            _ => None,
        })
    }

    pub fn names(&self) -> BTreeSet<&Name> {
        let rivals = self.rivalries.iter().flat_map(|rivalry| &rivalry.names);
        self.scores.iter().map(|score| &score.name).chain(rivals).collect()
    }

    fn entries(&self, table: Table) -> impl Iterator<Item = &Score> {
        let first = self.scores.partition_point(|score| score.table() < table);
        self.scores[first..].iter().take_while(move |score| score.table() == table)
    }

    fn tables(&self) -> impl Iterator<Item = &[Score]> {
        self.scores.chunk_by(|one, other| one.table() == other.table())
    }
}

fn tally(rivalries: &mut Vec<Rivalry>, winner: &Name, loser: &Name, rounds: i32) {
    let between =
        |rivalry: &Rivalry| rivalry.names.contains(winner) && rivalry.names.contains(loser);
    if winner == loser {
        return;
    }
    let mut rivalry = match rivalries.iter().position(between) {
        Some(index) => rivalries.remove(index),
        None => Rivalry { names: [winner.clone(), loser.clone()], wins: [0; 2] },
    };
    let wins = &mut rivalry.wins[usize::from(rivalry.names[1] == *winner)];
    *wins = wins.saturating_add_signed(rounds);
    if rivalry.wins != [0; 2] {
        // The latest pair comes first.
        rivalries.insert(0, rivalry);
    }
}
