//! What `twinwell scores` prints.

use super::table::{line, table};
use crate::i18n::{Labelled, Text, exact_time, holders_of, mode_of_table, say, wave_reached};
use crate::leaderboard::{Leaderboard, Rivalry, Score};
use crate::rules::{Catalogue, Micros, ModeSpec};
use crate::settings::Language;

/// Each table that has a score, and then the tallies.
pub fn score_list(leaderboard: &Leaderboard, modes: &Catalogue, language: Language) -> String {
    let placed: Vec<&Score> = leaderboard.placed().collect();
    let tables = placed.chunk_by(|one, other| one.table() == other.table());
    let mut parts: Vec<_> = tables.map(|scores| top_ten(scores, modes, language)).collect();
    if placed.iter().any(|score| score.assisted) {
        parts.push(line(&say!(ASSISTED_MARK), language));
    }
    if leaderboard.tallies().next().is_some() {
        let rows = leaderboard.tallies().map(tally);
        parts.push(line(&say!(HEAD_TO_HEAD), language) + &table(rows, 2, language));
    }
    if parts.is_empty() { line(&say!(NO_SCORES), language) } else { parts.join("\n") }
}

fn top_ten(scores: &[&Score], modes: &Catalogue, language: Language) -> String {
    let own = scores[0].table();
    let mode = own.rules(modes);
    let mut headings = vec!["".into(), say!(NAME)];
    headings.extend(figures(scores[0], &mode).into_iter().map(|(heading, _)| heading));
    let mut rows = vec![headings];
    for (place, score) in (1_u32..).zip(scores) {
        let holders = holders_of(score);
        let name = if score.assisted { say!(LABELLED, holders, "*") } else { holders };
        let mut row = vec![place.into(), name];
        row.extend(figures(score, &mode).into_iter().map(|(_, figure)| figure));
        rows.push(row);
    }
    let heading = say!(TABLE_NAME, mode_of_table(&own, modes), own.difficulty.label());
    line(&heading, language) + &table(rows.into_iter(), 1, language)
}

/// Those that matter in the score's mode, each with its heading.
fn figures(score: &Score, mode: &ModeSpec) -> Vec<(Text, Text)> {
    let lasted = Micros::from_millis(score.millis);
    let mut figures = Vec::new();
    if let Some(flood) = mode.flood() {
        figures.push((say!(WAVE), wave_reached(&flood, lasted)));
    }
    if !mode.is_timed() {
        figures.push((say!(SCORE), score.score.into()));
        figures.push((say!(LINES), score.lines.into()));
        figures.push((say!(LEVEL), score.level.into()));
    }
    figures.push((say!(TIME), exact_time(lasted).into()));
    figures.push((say!(DATE), (&score.date).into()));
    figures
}

fn tally(rivalry: &Rivalry) -> Vec<Text> {
    let [one, other] = &rivalry.names;
    let [won, lost] = rivalry.wins;
    vec![one.into(), format!("{won} : {lost}").into(), other.into()]
}
