mod celebrations;
mod controls;
mod cup;
mod files;
mod help;
mod matches;
mod menus;
mod pads;
mod puzzles;
mod replays;
mod unfinished;

use std::sync::Arc;

use super::screens::*;
use super::testing::{Rig, TO_SETTINGS};
use super::*;
use crate::leaderboard::{Leaderboard, Score};
use crate::replay::{Replay, Timeline};
use crate::rules::{Difficulty, ModeId, PerPlayer, Player, Seat};
use crate::settings::Settings;
use crate::store::SaveJob;
use crate::testing::{fixture, leaderboard, named, score};
use crate::text::Name;

fn title() -> Rig {
    Rig::at_title(Settings::default(), Leaderboard::default())
}

fn playing(first_to: u16) -> Rig {
    Rig::in_match(
        Settings::default(),
        &MatchOverrides { first_to: Some(first_to), ..MatchOverrides::default() },
    )
}

/// Player 2 wins it.
fn scoring(points: [u64; 2]) -> Replay {
    let mut replay = fixture("v1-versus-people");
    for (player, stats) in replay.header.outcome.stats.present_mut() {
        stats.score = points[player as usize];
    }
    replay
}

fn listed(rig: &Rig) -> Vec<(String, u64)> {
    let name = |score: &Score| score.name.person().map_or("-".into(), |it| it.name.to_string());
    rig.app
        .context
        .records
        .leaderboard
        .all()
        .iter()
        .map(|score| (name(score), score.score))
        .collect()
}
