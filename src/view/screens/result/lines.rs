//! What the dialog after a round says, which depends on what its mode is about.

use super::{WIDTH, to_beat};
use crate::app::screens::{MatchState, Record, RoundResult};
use crate::i18n::{
    Text, exact_time, keys_a_piece, pieces_a_second, result_of, say, signed_time, stars, title_of,
};
use crate::rules::{EndReason, Flood, Micros, Player, Stars, Verdict};
use crate::view::frame::DialogLine::{self, Centred, Ends, Gap};
use crate::view::frame::{Frame, bold};
use crate::view::playfield::left_to_goal;

/// The verdict first, then what it went by, and then the records and the help.
pub fn how_it_went(frame: &Frame, state: &MatchState, over: &RoundResult) -> Vec<DialogLine> {
    let mode = &state.setup.mode;
    let mut lines = match (over.verdict, mode.flood()) {
        (Verdict::Together(how) | Verdict::Alone(how), Some(flood)) => {
            after_flood(frame, over, how, &flood)
        }
        (Verdict::Alone(how), _) => alone(frame, state, over, how),
        _ => duel(frame, state, over),
    };
    if let Some(player) = over.round.replay.header.conceded_by {
        let conceded = frame.naming(&name(state, player), WIDTH, |name| say!(HAS_CONCEDED, name));
        lines.insert(1, Centred(vec![(conceded, frame.palette.faint.into())]));
    }
    if over.ends_match {
        lines.extend(records(frame, state, over));
    }
    if state.config.is_even {
        let changes = Player::BOTH.into_iter().filter_map(|it| change_of_help(frame, state, it));
        lines.extend(changes.map(|change| Centred(vec![(change, frame.palette.good.into())])));
    }
    lines
}

fn name(state: &MatchState, player: Player) -> Text {
    title_of(&state.config.identities[player], player)
}

fn detail(frame: &Frame, label: Text, value: Text) -> DialogLine {
    Ends(vec![(label, frame.palette.faint.into())], vec![(value, frame.palette.text.into())])
}

fn after_flood(
    frame: &Frame,
    over: &RoundResult,
    how: EndReason,
    flood: &Flood,
) -> Vec<DialogLine> {
    let outcome = &over.round.replay.header.outcome;
    let wave = flood.wave_at(outcome.at);
    let verdict = match (how, over.round.replay.header.setup.is_for_a_pair()) {
        (EndReason::ReachedGoal, true) => (say!(OUTLASTED), bold(frame.palette.good)),
        (EndReason::ReachedGoal, false) => (say!(OUTLASTED_ALONE), bold(frame.palette.good)),
        (_, true) => (say!(FLOODED, wave, flood.waves), bold(frame.palette.text)),
        (_, false) => (say!(FLOODED_ALONE, wave, flood.waves), bold(frame.palette.text)),
    };
    vec![Centred(vec![verdict]), Gap, detail(frame, say!(SCORE), outcome.shared_score().into())]
}

fn alone(frame: &Frame, state: &MatchState, over: &RoundResult, how: EndReason) -> Vec<DialogLine> {
    let outcome = &over.round.replay.header.outcome;
    let Some(snapshot) = &over.round.snapshots[Player::One] else { return Vec::new() };
    let headline = |text, colour| Centred(vec![(text, bold(colour))]);
    if !state.setup.mode.is_timed() {
        return vec![
            headline(say!(POINTS, snapshot.stats.score), frame.palette.text),
            Gap,
            detail(frame, say!(LINES), snapshot.stats.lines.into()),
            detail(frame, say!(TIME), exact_time(outcome.at).into()),
        ];
    }
    let verdict = match left_to_goal(snapshot) {
        Some(left) if how == EndReason::OutOfTime => {
            headline(say!(TIME_UP_WITH_LEFT, left), frame.palette.text)
        }
        Some(left) if how != EndReason::ReachedGoal => {
            headline(say!(OUT_WITH_LEFT, left), frame.palette.text)
        }
        _ => headline(say!(FINISHED_IN, exact_time(outcome.at)), frame.palette.good),
    };
    let mut lines = vec![verdict];
    lines.extend(race_figures(frame, over, Player::One));
    lines.push(Gap);
    lines
}

/// A racer's pace and economy, on one line.
fn race_figures(frame: &Frame, over: &RoundResult, player: Player) -> Option<DialogLine> {
    let stats = over.race_stats[player]?;
    let figures = [
        (say!(RACE_PIECES_A_SECOND), pieces_a_second(stats.pieces, stats.time)),
        (say!(RACE_KEYS_A_PIECE), keys_a_piece(stats.keys, stats.pieces)),
        (say!(FINESSE_FAULTS), stats.finesse_faults.to_string()),
    ];
    let mut spans = Vec::new();
    for (label, figure) in figures {
        if !spans.is_empty() {
            spans.push(("   ".into(), frame.palette.faint.into()));
        }
        spans.push((label, frame.palette.faint.into()));
        spans.push((format!(" {figure}").into(), frame.palette.text.into()));
    }
    Some(Centred(spans))
}

fn duel(frame: &Frame, state: &MatchState, over: &RoundResult) -> Vec<DialogLine> {
    let palette = &frame.palette;
    let verdict = match over.verdict {
        Verdict::Won(winner) => {
            let sentence = |name| {
                if over.ends_match || state.cup.as_ref().is_some_and(|cup| cup.is_over()) {
                    say!(WINS, name)
                } else {
                    say!(WINS_ROUND, name)
                }
            };
            (frame.naming(&name(state, winner), WIDTH, sentence), bold(palette.players[winner]))
        }
        _ => (say!(DRAWN), bold(palette.text)),
    };
    let mut lines = vec![Centred(vec![verdict])];
    let goes_by_rounds = state.setup.mode.has_attacks();
    if (goes_by_rounds || state.config.first_to > 1) && state.cup.is_none() {
        lines.push(rounds_won(frame, state));
    }
    if !goes_by_rounds && state.setup.mode.puzzle.is_none() {
        lines.push(Gap);
        for player in Player::BOTH {
            lines.push(own_result(frame, state, over, player));
            lines.extend(race_figures(frame, over, player));
        }
    }
    let [left, right] = frame.context.records.leaderboard.rivalry(&state.pair()).wins;
    let has_history = left.saturating_add(right) > state.score.rounds_played;
    if over.ends_match && has_history {
        if goes_by_rounds {
            lines.push(Gap);
        }
        lines.push(detail(frame, say!(HEAD_TO_HEAD), format!("{left} : {right}").into()));
    }
    lines
}

/// In the order of the seats, with the names.
fn rounds_won(frame: &Frame, state: &MatchState) -> DialogLine {
    let palette = &frame.palette;
    let [left, right] = state.score.wins.0;
    let score = Text::from(format!("  {left} : {right}  "));
    let room = (WIDTH - frame.width(&score)) / 2;
    let [one, two] = Player::BOTH.map(|player| {
        (frame.shortened(&name(state, player), room), palette.players[player].into())
    });
    Centred(vec![one, (score, bold(palette.text)), two])
}

/// The figure that the round went by.
fn own_result(frame: &Frame, state: &MatchState, over: &RoundResult, player: Player) -> DialogLine {
    let outcome = &over.round.replay.header.outcome;
    let Some(snapshot) = &over.round.snapshots[player] else { return Gap };
    let stats = &snapshot.stats;
    let figure = if state.setup.mode.is_timed() {
        match left_to_goal(snapshot) {
            Some(left) if is_level_race(over) => {
                say!(TABLE_NAME, say!(TO_GO, left), say!(POINTS, stats.score))
            }
            Some(left) if !outcome.reached_goal(player) => say!(TO_GO, left),
            _ => exact_time(outcome.duration(player)).into(),
        }
    } else if state.setup.compares_plain_scores() {
        say!(SCORE_AND_PLAIN, stats.score, stats.plain_score)
    } else {
        say!(POINTS, stats.score)
    };
    let palette = &frame.palette;
    Ends(
        vec![(name(state, player), bold(palette.players[player]))],
        vec![(figure, bold(palette.text))],
    )
}

/// Whether time ran out with both equally far from the goal, so that points decided.
fn is_level_race(over: &RoundResult) -> bool {
    let [Some(one), Some(two)] = &over.round.snapshots.0 else { return false };
    let is_out_of_time = one.end.is_some_and(|end| end.how == EndReason::OutOfTime);
    is_out_of_time && one.end == two.end && left_to_goal(one) == left_to_goal(two)
}

/// The records that the match set, or else the one to beat. A loser's is left to the tables.
fn records(frame: &Frame, state: &MatchState, over: &RoundResult) -> Vec<DialogLine> {
    let is_losers = |record: &&Record| over.verdict == Verdict::Won(record.player.other());
    let Some(record) = state.records.iter().find(|record| !is_losers(record)) else {
        let (label, best) = to_beat(frame, state);
        return best.map(|best| detail(frame, label, best)).into_iter().collect();
    };
    let result = result_of(&record.score);
    let sentence = |name| {
        if !state.config.is_duel() {
            say!(NEW_RECORD)
        } else if state.score.rounds_played == 1 {
            say!(RECORD_BY, name, &result)
        } else {
            say!(RECORD_IN_ROUND, name, &result, record.round)
        }
    };
    let accent = frame.palette.accent;
    let text = frame.naming(&name(state, record.player), WIDTH, sentence);
    let mut lines = vec![Centred(vec![(text, bold(accent))])];
    if let Some(old) = &record.old {
        let gap = if state.setup.mode.is_timed() {
            signed_time(Micros::from_millis(record.score.millis), Micros::from_millis(old.millis))
        } else {
            format!("+{}", record.score.score.saturating_sub(old.score))
        };
        lines.push(Centred(vec![(say!(OLD_RECORD, result_of(old), gap), accent.into())]));
    }
    lines
}

/// `None` if the round has left this player's stars as they were.
fn change_of_help(frame: &Frame, state: &MatchState, player: Player) -> Option<Text> {
    let before = state.stars_before[player];
    let after = state.config.setup.stars()[player];
    let sentence = |name| {
        if after > before {
            say!(MORE_HELP, name, stars(after))
        } else if after > Stars::NONE {
            say!(LESS_HELP, name, stars(after))
        } else {
            say!(NO_MORE_HELP, name)
        }
    };
    (after != before).then(|| frame.naming(&name(state, player), WIDTH, sentence))
}
