//! What the commands that need no terminal print.

use unicode_width::UnicodeWidthStr;

use crate::bot::Tally;
use crate::i18n::{Labelled, Language, Text, exact_time, say};
use crate::leaderboard::{Leaderboard, Score};
use crate::replay::Header;
use crate::rules::{CpuLevel, EndReason, Micros, Named, PerPlayer, Player, Verdict};
use crate::settings::{self, Settings};
use crate::store::Paths;

pub fn scores(leaderboard: &Leaderboard, language: Language) -> String {
    let placed: Vec<&Score> = leaderboard.placed().collect();
    let mut parts = Vec::new();
    for scores in placed.chunk_by(|one, other| one.table() == other.table()) {
        let headings = vec![
            "".into(),
            say!(Name),
            say!(Score),
            say!(Lines),
            say!(Level),
            say!(Time),
            say!(Date),
        ];
        let rows = (1_u32..).zip(scores).map(|(place, score)| {
            let name = format!("{}{}", score.name, if score.assisted { " *" } else { "" });
            let time = exact_time(Micros::from_millis(score.millis));
            let figures = [score.score.into(), score.lines.into(), score.level.into(), time.into()];
            [&[place.into(), name.into()], &figures[..], &[(&score.date).into()]].concat()
        });
        let heading = say!(TableName, scores[0].mode.label(), scores[0].difficulty.label());
        parts.push(
            line(&heading, language) + &table([headings].into_iter().chain(rows), 1, language),
        );
    }
    if placed.iter().any(|score| score.assisted) {
        parts.push(line(&say!(AssistedMark), language));
    }
    if parts.is_empty() { line(&say!(NoScores), language) } else { parts.join("\n") }
}

pub fn verified(round: &Header, language: Language) -> String {
    let title = |player| round.entrants[player].title(player);
    let verdict = match round.outcome.verdict {
        Verdict::Won(winner) => say!(Wins, title(winner)),
        Verdict::Draw => say!(Drawn),
        Verdict::Alone(EndReason::ReachedGoal) => say!(Finished),
        Verdict::Alone(EndReason::ToppedOut) => say!(ToppedOut),
        Verdict::Abandoned => say!(Abandoned),
    };
    let headings =
        vec!["".into(), say!(Score), say!(Lines), say!(Level), say!(Pieces), say!(LinesSent)];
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
    let summary = say!(Verified, round.setup.mode.label(), exact_time(round.outcome.at), verdict);
    line(&summary, language) + &table([headings].into_iter().chain(rows), 0, language)
}

pub fn arena(tally: &Tally, levels: PerPlayer<CpuLevel>, language: Language) -> String {
    let headings =
        vec!["".into(), say!(RoundsWon), say!(Pieces), say!(LinesSent), say!(SentAPiece)];
    let rows = Player::BOTH.map(|player| {
        let (pieces, attack) = (tally.pieces[player as usize], tally.attack[player as usize]);
        let rate = format!("{:.2}", attack as f64 / pieces.max(1) as f64);
        vec![
            levels[player].name().into(),
            tally.wins[player as usize].into(),
            pieces.into(),
            attack.into(),
            rate.into(),
        ]
    });
    table([headings].into_iter().chain(rows), 0, language)
        + &line(&say!(Draws, tally.draws), language)
}

pub fn arena_json(tally: &Tally) -> String {
    serde_json::to_string(tally).expect("a tally is only numbers") + "\n"
}

/// Valid TOML, with the folders as comments.
pub fn settings(settings: &Settings, paths: Result<&Paths, Text>, language: Language) -> String {
    let places = match paths {
        Ok(paths) => {
            vec![Text::from(paths.settings.as_path()), say!(MusicGoesIn, paths.music.as_path())]
        }
        Err(trouble) => vec![trouble],
    };
    let comments: String =
        places.iter().map(|place| format!("# {}", line(place, language))).collect();
    comments + &settings::to_toml(settings)
}

fn line(text: &Text, language: Language) -> String {
    format!("{}\n", text.render(language))
}

/// Every column is set to the right, but for the one with names.
fn table(rows: impl Iterator<Item = Vec<Text>>, name_column: usize, language: Language) -> String {
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.iter().map(|text| text.render(language).into()).collect()).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(width(column) - text.width());
        if column == name_column {
            format!("  {text}{padding}")
        } else {
            format!("  {padding}{text}")
        }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}
