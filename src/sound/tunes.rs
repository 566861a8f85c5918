//! The built-in tunes.

use super::Song;

const MENU: &str = include_str!("../../music/still-water.score");

/// In the order that they take turns.
const ROUNDS: &[&str] = &[
    include_str!("../../music/head-to-head.score"),
    include_str!("../../music/loose-change.score"),
    include_str!("../../music/high-water.score"),
];

pub fn for_menus() -> Song {
    parse(MENU)
}

pub fn for_rounds() -> impl Iterator<Item = Song> {
    ROUNDS.iter().copied().map(parse)
}

fn parse(text: &str) -> Song {
    Song::parse(text.as_bytes()).expect("the tests play every built-in score")
}
