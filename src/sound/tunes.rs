//! The built-in tunes.

use super::Song;
use crate::rules::Micros;

const MENU: &str = include_str!("../../music/still-water.score");

const ROUNDS: &[&str] = &[
    include_str!("../../music/head-to-head.score"),
    include_str!("../../music/loose-change.score"),
    include_str!("../../music/high-water.score"),
];

/// The short tune of one kind of win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fanfare {
    Match,
    Rival,
    Chapter,
    Cup,
}

impl Fanfare {
    pub fn song(self) -> Song {
        parse(match self {
            Self::Match => include_str!("../../music/match-won.score"),
            Self::Rival => include_str!("../../music/rival-beaten.score"),
            Self::Chapter => include_str!("../../music/chapter-finished.score"),
            Self::Cup => include_str!("../../music/cup-won.score"),
        })
    }

    /// Its last bar ends within this time.
    pub fn length(self) -> Micros {
        match self {
            Self::Match | Self::Rival | Self::Chapter => Micros::from_secs(4),
            Self::Cup => Micros::from_secs(10),
        }
    }
}

/// The tune of the menus.
pub fn for_menus() -> Song {
    parse(MENU)
}

/// The tunes of rounds, in the order that they take turns.
pub fn for_rounds() -> impl Iterator<Item = Song> {
    ROUNDS.iter().copied().map(parse)
}

fn parse(score: &str) -> Song {
    Song::parse(score.as_bytes()).expect("the tests play every built-in score")
}
