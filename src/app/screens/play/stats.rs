//! The statistics of a match, and of each of its rounds.

use super::match_state::MatchState;
use crate::app::screens::document::{Block, Document, Page};
use crate::i18n::{
    Text, attack_a_minute, exact_time, keys_a_piece, minutes, pieces_a_second, say, title_of,
};
use crate::replay::Replay;
use crate::review::{PlayerStats, RoundStats};
use crate::rules::{Interaction, PerPlayer, Player};

/// The figures that a result shows by itself. There are none unless it goes by the clock.
pub fn of_race(replay: &Replay) -> PerPlayer<Option<PlayerStats>> {
    if !replay.header.setup.mode.is_timed() {
        return PerPlayer::default();
    }
    PerPlayer::from_fn(|player| PlayerStats::of(replay, player))
}

/// It opens at the last round.
pub fn document(state: &MatchState) -> Document {
    let rounds: Vec<_> = state.decided_rounds().map(RoundStats::of).collect();
    // A match from version 1 of the format has only its later rounds.
    let first_number = (state.score.rounds_played + 1).saturating_sub(rounds.len() as u32);
    let mut pages = Vec::new();
    for (number, stats) in (first_number..).zip(&rounds) {
        pages.push(Page { tab: say!(ROUND_NUMBER, number), blocks: blocks(stats.clone(), state) });
    }
    let last_round = pages.len().saturating_sub(1);
    if rounds.len() != 1 {
        let blocks = blocks(RoundStats::total(&rounds), state);
        pages.push(Page { tab: say!(WHOLE_MATCH), blocks });
    }
    let mut document = Document::new(say!(STATS), pages);
    document.page = last_round;
    document
}

/// Only the figures that mean something in the match's mode.
fn blocks(stats: RoundStats, state: &MatchState) -> Vec<Block> {
    let mode = &state.setup.mode;
    let row = |label, value: fn(&PlayerStats) -> Text| {
        Block::Row(label, stats.players.0.map(|own| own.as_ref().map_or("".into(), value)))
    };
    let name = |player: Player| match stats.players[player] {
        Some(_) => title_of(&state.config.identities[player], player),
        None => "".into(),
    };

    let mut blocks = vec![Block::Players(Player::BOTH.map(name))];
    match mode.interaction {
        Interaction::Attacks { .. } => blocks.extend([
            row(say!(LINES_SENT), |it| it.attack.into()),
            row(say!(ATTACK_A_MINUTE), |it| attack_a_minute(it.attack, it.time).into()),
            row(say!(GARBAGE_RECEIVED), |it| it.garbage_received.into()),
        ]),
        Interaction::Flood(_) => blocks.extend([
            row(say!(HELP_SENT), |it| it.help_sent.into()),
            row(say!(RESCUES), |it| it.rescues.into()),
            row(say!(GARBAGE_RECEIVED), |it| it.garbage_received.into()),
        ]),
        Interaction::None => {}
    }
    if mode.is_timed() {
        blocks.push(row(say!(TIME), |it| exact_time(it.time).into()));
    } else {
        blocks.push(row(say!(SCORE), |it| it.score.into()));
    }
    blocks.extend([
        row(say!(PIECES), |it| it.pieces.into()),
        row(say!(PIECES_A_SECOND), |it| pieces_a_second(it.pieces, it.time).into()),
        row(say!(KEYS_A_PIECE), |it| keys_a_piece(it.keys, it.pieces).into()),
        row(say!(FINESSE_FAULTS), |it| it.finesse_faults.into()),
        row(say!(LINES), |it| it.lines.into()),
        row(say!(FOUR_LINE_CLEARS), |it| it.four_line_clears.into()),
    ]);
    if !mode.is_timed() {
        blocks.push(row(say!(T_SPINS), |it| it.t_spins.into()));
        blocks.push(row(say!(BEST_COMBO), |it| it.best_combo.into()));
    }
    blocks.push(Block::Heading(say!(STACK_HEIGHT, minutes(stats.length))));
    blocks.push(Block::Chart { stats: stats.into(), row: 0, rows: 0 });
    blocks
}
