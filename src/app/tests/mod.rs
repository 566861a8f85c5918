mod matches;
mod menus;
mod replays;

use super::testing::{Rig, TO_SETTINGS};
use super::*;
use crate::leaderboard::Leaderboard;
use crate::rules::{Difficulty, ModeId, PerPlayer, Seat};
use crate::settings::Settings;
use crate::store::SaveJob;
use crate::testing::{fixture, leaderboard, named, score};

fn title() -> Rig {
    Rig::at_title(Settings::default(), Leaderboard::default())
}
