//! The built-in tunes.

use super::Song;

const MENU: &str = include_str!("../../music/still-water.score");

/// In the order that they take turns.
const ROUNDS: &[&str] = &[
    include_str!("../../music/head-to-head.score"),
    include_str!("../../music/loose-change.score"),
    include_str!("../../music/high-water.score"),
];

/// A score that is parsed only when it is played, so that the game starts sooner.
#[derive(Clone, Copy)]
pub struct BuiltInTune(&'static str);

impl BuiltInTune {
    pub fn title(self) -> &'static str {
        let title = self.0.lines().find_map(|line| line.strip_prefix("title "));
        title.expect("the tests read every built-in title").trim()
    }

    pub fn song(self) -> Song {
        Song::parse(self.0.as_bytes()).expect("the tests play every built-in score")
    }
}

pub fn for_menus() -> Song {
    BuiltInTune(MENU).song()
}

pub fn for_rounds() -> impl Iterator<Item = BuiltInTune> {
    ROUNDS.iter().copied().map(BuiltInTune)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tune_is_listed_by_the_title_of_its_song() {
        for tune in for_rounds() {
            assert_eq!(tune.song().title(), Some(tune.title()));
        }
    }
}
