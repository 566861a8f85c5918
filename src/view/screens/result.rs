//! Between rounds, and the dialog at the end of a match.

use crate::app::screens::{MatchState, Record, ResultChoice, RoundResult};
use crate::i18n::{Text, exact_time, result_of, say, signed_time, title_of};
use crate::rules::{Dial, EndReason, Micros, Outcome, Player, Stats, Verdict};
use crate::view::frame::DialogLine::{self, Centred, Ends, Gap};
use crate::view::frame::{Frame, Hint, Span, bold};
use crate::view::playfield::FieldLayout;

const WIDTH: i32 = Frame::DIALOG_TEXT_WIDTH;

pub fn draw(frame: &mut Frame, state: &MatchState, over: &RoundResult, layout: &FieldLayout) {
    let outcome = &over.round.replay.header.outcome;
    let mut lines = vec![Centred(verdict(frame, state, over))];
    if over.ends_match {
        lines.insert(0, Gap);
        lines.push(Gap);
        lines.extend(results(frame, state, outcome));
        lines.extend(state.records.iter().flat_map(|it| record(frame, state, it)));
    }
    if state.config.is_even {
        lines.push(dial(frame, state, state.dial(frame.context)));
    }
    if over.ends_match {
        lines.push(Gap);
    }
    lines.extend(choices(frame, state, over));
    let reached_goal = Player::BOTH.into_iter().any(|player| outcome.reached_goal(player));
    let heading = match (over.ends_match, reached_goal) {
        (false, _) => say!(ROUND_NUMBER, state.score.rounds_played),
        (true, true) => say!(SUCCESS),
        (true, false) => say!(GAME_OVER),
    };
    // It sits low, to leave the words on the wells in sight.
    let mut area = layout.area;
    if area.height > lines.len() as i32 + 2 {
        area.take_bottom(1);
    }
    frame.dialog(area, if over.ends_match { 70 } else { 100 }, heading, lines);
}

/// What the match's table calls its best result, and that result.
pub fn to_beat(frame: &Frame, state: &MatchState) -> (Text, Text) {
    let best = frame.context.leaderboard.best(state.table()).map(result_of);
    if state.setup.mode.is_timed() {
        (say!(BEST_TIME), best.unwrap_or("-:--".into()).into())
    } else {
        (say!(HIGH_SCORE), best.unwrap_or("0".into()).into())
    }
}

fn name(state: &MatchState, player: Player) -> Text {
    title_of(&state.config.identities[player], player)
}

fn verdict(frame: &Frame, state: &MatchState, over: &RoundResult) -> Vec<Span> {
    let palette = &frame.palette;
    let wins = state.score.wins;
    let outcome = &over.round.replay.header.outcome;
    let lines = outcome.stats[Player::One].map_or(0, |stats| stats.lines);
    let (text, colour) = match (over.verdict, state.setup.mode.flood()) {
        (Verdict::Won(winner), _) => {
            let sentence = |name| match (over.ends_match, state.score.rounds_played) {
                (true, 1) => say!(WINS, name),
                (true, _) => say!(WINS_MATCH, name, wins[winner], wins[winner.other()]),
                (false, _) => say!(WINS_ROUND, name, wins[winner], wins[winner.other()]),
            };
            (frame.naming(&name(state, winner), WIDTH, sentence), palette.players[winner])
        }
        (Verdict::Draw, _) => (say!(DRAWN), palette.text),
        (Verdict::Together(EndReason::ToppedOut), Some(flood)) => {
            (say!(FLOODED, flood.wave_at(outcome.at), flood.waves), palette.text)
        }
        (Verdict::Together(_), _) => (say!(OUTLASTED), palette.good),
        (Verdict::Alone(_), _) => {
            (say!(LINES_IN_TIME, lines, exact_time(outcome.at)), palette.text)
        }
    };
    vec![(text, bold(colour))]
}

/// Each player's figure that the round went by, the high score, and the two players' tally.
fn results(frame: &Frame, state: &MatchState, outcome: &Outcome) -> Vec<DialogLine> {
    let palette = &frame.palette;
    let setup = &state.setup;
    let figure = |player, stats: &Stats| match setup.mode.is_timed() {
        true if outcome.reached_goal(player) && setup.player2.is_some() => {
            exact_time(outcome.duration(player)).into()
        }
        true if setup.player2.is_some() => say!(LINES_COUNT, stats.lines),
        _ if setup.compares_plain_scores() => say!(SCORE_AND_PLAIN, stats.score, stats.plain_score),
        _ => say!(POINTS, stats.score),
    };
    let pair = |label: Text, value: Text| {
        Ends(vec![(label, palette.faint.into())], vec![(value, palette.text.into())])
    };
    let own = |(player, stats)| {
        Ends(
            vec![(name(state, player), bold(palette.players[player]))],
            vec![(figure(player, stats), bold(palette.text))],
        )
    };
    let mut lines: Vec<_> = outcome.stats.present().map(own).collect();
    if setup.mode.flood().is_some() {
        lines.push(pair(say!(TOGETHER), say!(POINTS, outcome.shared_score())));
    }
    let (label, best) = to_beat(frame, state);
    lines.push(pair(label, best));
    let [won, lost] = frame.context.leaderboard.rivalry(&state.pair()).wins;
    let has_history = state.config.is_duel() && won + lost > state.score.rounds_played;
    if has_history {
        lines.push(pair(say!(HEAD_TO_HEAD), format!("{won} : {lost}").into()));
    }
    lines
}

/// Who set it and in which round, and then by how much it beat the old one.
fn record(
    frame: &Frame,
    state: &MatchState,
    Record { player, round, score, old }: &Record,
) -> Vec<DialogLine> {
    let result = result_of(score);
    let sentence = |name| match state.score.rounds_played {
        _ if !state.config.is_duel() => say!(NEW_RECORD),
        1 => say!(RECORD_BY, name),
        _ => say!(RECORD_IN_ROUND, name, &result, *round),
    };
    let mut lines = vec![Centred(vec![(
        frame.naming(&name(state, *player), WIDTH, sentence),
        bold(frame.palette.accent),
    )])];
    let has_room = state.records.len() == 1 || frame.whole().height > 20;
    if has_room && let Some(old) = old {
        let gap = if score.mode.spec().is_timed() {
            signed_time(Micros::from_millis(score.millis), Micros::from_millis(old.millis))
        } else {
            format!("+{}", score.score - old.score)
        };
        lines.push(Centred(vec![(
            say!(OLD_RECORD, result_of(old), gap),
            frame.palette.accent.into(),
        )]));
    }
    lines
}

fn dial(frame: &Frame, state: &MatchState, dial: Dial) -> DialogLine {
    let stars = "★".repeat(dial.steps().into());
    let boost =
        |player| frame.naming(&name(state, player), WIDTH, |it| say!(GETS_BOOST, it, &stars));
    Centred(vec![(dial.helped().map_or(say!(NO_BOOST), boost), frame.palette.good.into())])
}

/// The question, the offers on a line each, and the other keys.
fn choices(frame: &mut Frame, state: &MatchState, over: &RoundResult) -> Vec<DialogLine> {
    let is_listening = frame.now >= over.listens_from;
    if !is_listening {
        frame.wake_in(over.listens_from - frame.now);
    }
    let mut lines = Vec::new();
    let mut hints = Vec::new();
    for choice in over.choices(state, frame.context) {
        let hint = |what: Text| Hint::new(choice.key(), what).enabled_if(is_listening);
        let mut offer = |what| lines.push(Centred(frame.hint_spans(&hint(what))));
        match &choice {
            ResultChoice::PlayAgain => {
                let ink =
                    if is_listening { bold(frame.palette.text) } else { frame.palette.line.into() };
                lines.push(Centred(vec![(say!(PLAY_AGAIN), ink)]));
            }
            ResultChoice::EvenMatch => offer(say!(OFFER_EVEN_MATCH)),
            ResultChoice::NextPerson(_, next) => {
                offer(frame.naming(&next.into(), WIDTH - 4, |it| say!(TAKES_LOSERS_SEAT, it)))
            }
            ResultChoice::Title if over.ends_match => {}
            ResultChoice::Title => hints.push(hint(say!(TITLE_SCREEN))),
            ResultChoice::NextRound => hints.push(hint(say!(NEXT_ROUND))),
            ResultChoice::EnterNames => hints.push(hint(say!(ENTER_NAMES))),
            ResultChoice::Stats => hints.push(hint(say!(STATS))),
            ResultChoice::Review => hints.push(hint(say!(REVIEW))),
            ResultChoice::Replay => hints.push(hint(say!(REPLAY))),
            ResultChoice::SwapSides => hints.push(hint(say!(SWAP_SIDES))),
            ResultChoice::Setup => hints.push(hint(say!(SETUP))),
        }
    }
    lines.into_iter().chain(frame.hint_lines(&hints, WIDTH).into_iter().map(Centred)).collect()
}
