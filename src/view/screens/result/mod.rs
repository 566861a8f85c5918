//! The dialog after a round, which is the same after the last one.

mod lines;

use crate::app::screens::{MatchState, ResultChoice, RoundResult};
use crate::i18n::{Text, result_of, say};
use crate::matches::Cup;
use crate::rules::Player;
use crate::view::frame::DialogLine::{self, Centred, Gap};
use crate::view::frame::{Frame, Hint, MenuRow, Span, bold};
use crate::view::playfield::FieldLayout;

const WIDTH: i32 = Frame::DIALOG_TEXT_WIDTH;
const MENU_WIDTH: i32 = 40;
const NEXT_NAME_WIDTH: i32 = 12;

pub fn draw(frame: &mut Frame, state: &MatchState, over: &RoundResult, layout: &FieldLayout) {
    if let Some(cursor) = over.more_cursor {
        let row = |choice: ResultChoice| MenuRow {
            label: label(frame, &choice, over),
            key: frame.cap_of(choice.key()).unwrap_or_default().into(),
        };
        let rows: Vec<_> = over.more_choices(state, frame.context).into_iter().map(row).collect();
        frame.menu(layout.area, MENU_WIDTH, say!(MORE), &rows, cursor);
        let hints = [Hint::new(ResultChoice::GoOn.key(), say!(OPEN)), super::back()];
        return frame.first_hints(layout.area.last_row(), &hints);
    }

    let mut lines = vec![Gap];
    lines.extend(lines::how_it_went(frame, state, over));
    lines.push(Gap);
    lines.extend(keys(frame, state, over));
    let outcome = &over.round.replay.header.outcome;
    let reached_goal = Player::BOTH.into_iter().any(|player| outcome.reached_goal(player));
    let heading = match (over.ends_match, reached_goal) {
        _ if state.cup.as_ref().is_some_and(Cup::is_at_final) => say!(CUP_FINAL),
        (false, _) => say!(ROUND_NUMBER, state.score.rounds_played),
        (true, true) => say!(SUCCESS),
        (true, false) => say!(GAME_OVER),
    };
    // It sits low, to leave the words on the wells in sight.
    let mut area = layout.area;
    area.take_bottom(1);
    frame.dialog(area, 80, heading, lines);
}

/// What the match's table calls its best result, and that result if there is one.
pub fn to_beat(frame: &Frame, state: &MatchState) -> (Text, Option<Text>) {
    let best = frame.context.records.leaderboard.best(state.table());
    let label = if state.setup.mode.is_timed() { say!(BEST_TIME) } else { say!(HIGH_SCORE) };
    (label, best.map(|best| result_of(best).into()))
}

fn label(frame: &Frame, choice: &ResultChoice, over: &RoundResult) -> Text {
    choice.label(over.ends_match, |name| frame.shortened(&name, NEXT_NAME_WIDTH))
}

/// Going on and the offer on one line, and the other three on the next. After a match, a question
/// takes the place of going on.
fn keys(frame: &mut Frame, state: &MatchState, over: &RoundResult) -> Vec<DialogLine> {
    let is_listening = frame.now >= over.listens_from;
    if !is_listening {
        frame.wake_in(over.listens_from - frame.now);
    }
    let has_ended_cup = state.cup.as_ref().is_some_and(Cup::is_over);
    let hint = |choice: ResultChoice| {
        let leads_to_podium = has_ended_cup && choice == ResultChoice::GoOn;
        let label = if leads_to_podium { say!(PODIUM) } else { label(frame, &choice, over) };
        Hint::new(choice.key(), label).enabled_if(is_listening)
    };
    let hints: Vec<_> = over.first_choices(state, frame.context).into_iter().map(hint).collect();
    let (first, others) = hints.split_at(2);
    let lines = if over.ends_match && !state.has_lost_link() {
        [vec![play_again(frame, is_listening)], frame.hint_lines(&hints[1..], WIDTH)]
    } else {
        [frame.hint_lines(first, WIDTH), frame.hint_lines(others, WIDTH)]
    };
    lines.into_iter().flatten().map(Centred).collect()
}

/// A pad has no Y or N, so its button for yes follows.
fn play_again(frame: &Frame, is_listening: bool) -> Vec<Span> {
    let ink = if is_listening { bold(frame.palette.text) } else { frame.palette.line.into() };
    if !frame.shows_buttons() {
        return vec![(say!(PLAY_AGAIN), ink)];
    }
    let yes = Hint::new(ResultChoice::GoOn.key(), say!(YES_AGAIN)).enabled_if(is_listening);
    let mut spans = vec![(say!(PLAY_AGAIN_WITH_PAD), ink), ("  ".into(), ink)];
    spans.extend(frame.hint_spans(&yes));
    spans
}
