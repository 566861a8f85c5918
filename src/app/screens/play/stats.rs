//! The statistics of a match, and of each of its rounds.

use super::match_state::MatchState;
use crate::app::screens::document::{Block, Document, Page};
use crate::i18n::{Text, attack_a_minute, minutes, pieces_a_second, say, title_of};
use crate::review::{PlayerStats, RoundStats};
use crate::rules::{PerPlayer, Player};

/// It opens at the last round.
pub fn document(state: &MatchState) -> Document {
    let rounds: Vec<_> = state.decided_rounds().map(RoundStats::of).collect();
    let names = PerPlayer::from_fn(|player| title_of(&state.config.identities[player], player));
    // A match from version 1 of the format has only its later rounds.
    let numbers = (state.score.rounds_played + 1).saturating_sub(rounds.len() as u32)..;
    let mut pages: Vec<_> = numbers
        .zip(&rounds)
        .map(|(number, it)| page(say!(ROUND_NUMBER, number), it.clone(), &names))
        .collect();
    let last_round = pages.len().saturating_sub(1);
    if rounds.len() != 1 {
        pages.push(page(say!(WHOLE_MATCH), RoundStats::total(&rounds), &names));
    }
    let mut document = Document::new(say!(STATS), pages);
    document.page = last_round;
    document
}

fn page(tab: Text, stats: RoundStats, names: &PerPlayer<Text>) -> Page {
    let row = |label, value: fn(&PlayerStats) -> Text| {
        Block::Row(label, stats.players.0.map(|it| it.as_ref().map_or("".into(), value)))
    };
    let name = |player: Player| stats.players[player].map_or("".into(), |_| names[player].clone());
    let blocks = vec![
        Block::Players(Player::BOTH.map(name)),
        row(say!(SCORE), |it| it.score.into()),
        row(say!(PIECES), |it| it.pieces.into()),
        row(say!(PIECES_A_SECOND), |it| pieces_a_second(it.pieces, it.time).into()),
        row(say!(KEYS_A_PIECE), |it| {
            format!("{:.1}", f64::from(it.keys) / f64::from(it.pieces.max(1))).into()
        }),
        row(say!(FINESSE_FAULTS), |it| it.finesse_faults.into()),
        row(say!(LINES), |it| it.lines.into()),
        row(say!(FOUR_LINE_CLEARS), |it| it.four_line_clears.into()),
        row(say!(T_SPINS), |it| it.t_spins.into()),
        row(say!(BEST_COMBO), |it| it.best_combo.into()),
        row(say!(LINES_SENT), |it| it.attack.into()),
        row(say!(ATTACK_A_MINUTE), |it| attack_a_minute(it.attack, it.time).into()),
        row(say!(GARBAGE_RECEIVED), |it| it.garbage_received.into()),
        Block::Heading(say!(STACK_HEIGHT, minutes(stats.length))),
        Block::Chart { stats: stats.into(), row: 0, rows: 0 },
    ];
    Page { tab, blocks }
}
