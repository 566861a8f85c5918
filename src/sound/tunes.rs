//! The built-in tunes.

use super::Song;

const MENU: &str = include_str!("../../music/still-water.score");

const ROUNDS: &[&str] = &[
    include_str!("../../music/head-to-head.score"),
    include_str!("../../music/loose-change.score"),
    include_str!("../../music/high-water.score"),
];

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
