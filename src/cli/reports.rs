//! What the commands that need no terminal print.

use serde_json::json;

use super::table::{line, table};
use crate::bot::ArenaResult;
use crate::i18n::{Labelled, Text, exact_time, minutes, say, title_of};
use crate::replay::Header;
use crate::rules::{EndReason, Micros, ModeSpec, Named, PerPlayer, Player, Rival, Verdict};
use crate::settings::{self, Language, Settings};
use crate::store::{Paths, StoreError};

pub fn verified(round: &Header, language: Language) -> String {
    let title = |player| title_of(&round.identities[player], player);
    let verdict = match round.outcome.verdict {
        Some(Verdict::Won(winner)) => say!(WINS, title(winner)),
        Some(Verdict::Draw) => say!(DRAWN),
        Some(Verdict::Together(EndReason::ReachedGoal)) => say!(OUTLASTED),
        Some(Verdict::Alone(EndReason::ReachedGoal)) => say!(FINISHED),
        Some(Verdict::Alone(EndReason::OutOfTime)) => say!(OUT_OF_TIME),
        Some(Verdict::Alone(EndReason::ToppedOut) | Verdict::Together(_)) => {
            say!(TOPPED_OUT)
        }
        None => say!(ABANDONED),
    };
    let headings =
        vec!["".into(), say!(SCORE), say!(LINES), say!(LEVEL), say!(PIECES), say!(LINES_SENT)];
    let rows = round.outcome.stats.present().map(|(player, stats)| {
        let figures = [
            stats.score,
            stats.lines.into(),
            stats.level.number().into(),
            stats.pieces.into(),
            stats.attack.into(),
        ];
        [title(player)].into_iter().chain(figures.map(Text::from)).collect()
    });
    let summary = say!(VERIFIED, round.setup.mode.label(), exact_time(round.outcome.at), verdict);
    line(&summary, language) + &table([headings].into_iter().chain(rows), 0, language)
}

pub fn arena(
    result: &ArenaResult,
    levels: PerPlayer<Rival>,
    mode: &ModeSpec,
    language: Language,
) -> String {
    let headings =
        vec!["".into(), say!(ROUNDS_WON), say!(PIECES), say!(LINES_SENT), say!(SENT_A_PIECE)];
    let rows = Player::BOTH.map(|player| {
        let pieces = result.pieces[player];
        let attack = result.attack[player];
        let rate = format!("{:.2}", attack as f64 / pieces.max(1) as f64);
        vec![
            say!(RIVAL_AND_SEAT, levels[player].label(), levels[player].name()),
            result.wins[player].into(),
            pieces.into(),
            attack.into(),
            rate.into(),
        ]
    });
    let others = if mode.is_cooperative() {
        say!(SURVIVED, result.survived)
    } else {
        say!(DRAWS, result.draws)
    };
    let lengths = say!(ROUND_LENGTHS, minutes(result.median_length), minutes(result.longest));
    table([headings].into_iter().chain(rows), 0, language)
        + &line(&others, language)
        + &line(&lengths, language)
}

pub fn arena_json(result: &ArenaResult, mode: &ModeSpec) -> String {
    let seconds = |time: Micros| time.millis() as f64 / 1e3;
    let mut json = json!({
        "wins": result.wins,
        "draws": result.draws,
        "pieces": result.pieces,
        "attack": result.attack,
        "seconds": { "median": seconds(result.median_length), "longest": seconds(result.longest) },
    });
    if mode.is_cooperative() {
        json["survived"] = result.survived.into();
    }
    format!("{json}\n")
}

/// Valid TOML, with the folders as comments.
pub fn settings(
    settings: &Settings,
    paths: Result<&Paths, StoreError>,
    language: Language,
) -> String {
    let places = match paths {
        Ok(paths) => {
            vec![Text::from(paths.settings.as_path()), say!(MUSIC_GOES_IN, paths.music.as_path())]
        }
        Err(error) => vec![Text::from(&error)],
    };
    let comments: String =
        places.iter().map(|place| format!("# {}", line(place, language))).collect();
    comments + &settings::to_toml(settings)
}
