//! What `twinwell review` prints.

use serde_json::json;

use super::table::{line, table};
use crate::i18n::review::{consequence, steering, without_mistakes};
use crate::i18n::{Labelled, Text, exact_time, minutes, say, title_of};
use crate::moves::Move;
use crate::replay::Header;
use crate::review::{FinesseFault, Mistake, PlayerReview, Review};
use crate::rules::{Cell, Grid, Named, Piece, PieceKind, Snapshot};
use crate::settings::Language;

/// The review's screen shows them all.
const MOST_FAULTS_PRINTED: usize = 5;

/// Which round it is, and then each player's mistakes, best moment and finesse faults.
pub fn text(review: &Review, round: &Header, language: Language) -> String {
    let mut parts = vec![line(&heading(round), language)];
    for (player, own) in review.players.present() {
        let name = title_of(&round.identities[player], player);
        let mistakes = review.mistakes_of(player);
        if mistakes.is_empty() {
            parts.push(line(&say!(ABOUT_FILE, name.clone(), without_mistakes(own)), language));
        }
        for mistake in mistakes {
            parts.push(mistake_text(mistake, &name, language));
        }
        if let Some(best) = &own.best_moment {
            let what = say!(ABOUT_FILE, say!(BEST_MOMENT), best.feat.label());
            let time = minutes(best.step.before.now);
            let heading = say!(MISTAKE_HEADING, name.clone(), best.step.piece(), time, what);
            parts.push(line(&heading, language));
        }
        if !own.finesse_faults.is_empty() {
            parts.push(finesse_text(own, &name, language));
        }
    }
    parts.join("\n")
}

/// The mistakes, the costliest first, and which round it is.
pub fn json(review: &Review, round: &Header, language: Language) -> String {
    let entry = |it: &Mistake| {
        json!({
            "player": it.player.number(),
            "piece": it.piece(),
            "millis": it.before.now.millis(),
            "cost": it.cost.amount(),
            "reason": it.reason.label().render(language),
            "kind": it.reason.name(),
            "turning_point": it.is_turning_point,
        })
    };
    let mistakes: Vec<_> = review.mistakes.iter().map(entry).collect();
    let round = json!({ "date": round.date, "mode": round.setup.mode.id.name() });
    format!("{}\n", json!({ "mistakes": mistakes, "round": round }))
}

fn heading(round: &Header) -> Text {
    let stats = round.outcome.stats.present();
    let names = stats.map(|(player, _)| title_of(&round.identities[player], player));
    let players = names.reduce(|one, other| say!(PAIR, one, other)).unwrap_or("".into());
    let mode = round.setup.mode.label();
    say!(REVIEWED_ROUND, mode, &round.date, players, exact_time(round.outcome.at))
}

fn mistake_text(mistake: &Mistake, name: &Text, language: Language) -> String {
    let time = minutes(mistake.before.now);
    let heading =
        say!(MISTAKE_HEADING, name.clone(), mistake.piece(), time, mistake.reason.label());
    line(&heading, language)
        + &line(&consequence(mistake), language)
        + &line(&hold_and_queue(&mistake.before), language)
        + &wells(mistake, language)
}

fn hold_and_queue(before: &Snapshot) -> Text {
    let queue: Vec<&str> = before.queue.into_iter().flatten().map(PieceKind::name).collect();
    let mut parts = Vec::new();
    if let Some(held) = before.held {
        parts.push(say!(ABOUT_FILE, say!(HOLD), held.name()));
    }
    if !queue.is_empty() {
        parts.push(say!(ABOUT_FILE, say!(NEXT), queue.join(" ")));
    }
    if before.waiting_garbage > 0 {
        parts.push(say!(GARBAGE_WAITING, before.waiting_garbage));
    }
    parts.into_iter().reduce(|one, next| say!(TABLE_NAME, one, next)).unwrap_or("".into())
}

/// What was played, beside the advice.
fn wells(mistake: &Mistake, language: Language) -> String {
    let grid = mistake.before.well.grid();
    let pieces = [mistake.played, mistake.advice].map(|it| it.placement.piece());
    let cells = pieces.into_iter().flat_map(Piece::cells);
    let top = cells.map(|cell| cell.y).fold(grid.height() as i8 - 1, i8::max);

    let mut rows: Vec<Vec<Text>> = Vec::new();
    for y in (0..=top).rev() {
        rows.push(pieces.iter().map(|&piece| drawn_row(grid, piece, y).into()).collect());
    }
    let label = |label: Text, shown: Move| {
        if shown.holds { say!(TABLE_NAME, label, say!(HOLD_FIRST)) } else { label }
    };
    rows.push(vec![label(say!(PLAYED), mistake.played), label(say!(BETTER), mistake.advice)]);
    table(rows.into_iter(), 0, language)
}

fn drawn_row(grid: &Grid, piece: Piece, y: i8) -> String {
    let mut row = String::from("|");
    for x in grid.width().columns() {
        let cell = Cell { x: x as i8, y };
        row += if piece.cells().contains(&cell) {
            "[]"
        } else if grid.is_filled(cell) {
            "##"
        } else {
            " ."
        };
    }
    row + "|"
}

/// How many faults there were, and those that wasted the most keys.
fn finesse_text(own: &PlayerReview, name: &Text, language: Language) -> String {
    let count = say!(ABOUT_FILE, say!(FINESSE_FAULTS), own.finesse_faults.len());
    let mut text = line(&say!(TABLE_NAME, name.clone(), count), language);
    let mut worst: Vec<&FinesseFault> = own.finesse_faults.iter().collect();
    worst.sort_by_key(|fault| std::cmp::Reverse(fault.pressed.len() - fault.shorter.len()));
    for FinesseFault { step, pressed, shorter } in worst.into_iter().take(MOST_FAULTS_PRINTED) {
        let kind = step.played.placement.piece().kind.name();
        let fault = say!(FAULT_LINE, step.piece(), kind, steering(pressed), steering(shorter));
        text += &format!("  {}", line(&fault, language));
    }
    text
}
