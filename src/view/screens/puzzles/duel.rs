//! A duel: two wells with the same puzzle, and its goal below them.

use crate::app::screens::{DuelPhase, PuzzleDuel};
use crate::i18n::{Phrase, Text, aim_of, exact_time, say, title_of};
use crate::keys::Key;
use crate::rules::{Action, PerPlayer, Player, PuzzleGoal, Seat, Verdict};
use crate::view::Live;
use crate::view::frame::DialogLine::{self, Centred, Gap};
use crate::view::frame::{Align, Frame, Hint, Span, bold};
use crate::view::playfield::{self, Scene};
use crate::view::rect::Rect;
use crate::view::screens::back;
use crate::view::screens::pad::say_unplugged;

const WIDTH: i32 = Frame::DIALOG_TEXT_WIDTH;

pub fn draw(frame: &mut Frame, duel: &PuzzleDuel, live: &Live) {
    let config = &duel.config;
    let is_waiting = matches!(duel.phase, DuelPhase::Waiting { .. });
    let mut scene =
        Scene::new(&config.setup, &config.identities, &live.snapshots, live.game_time, !is_waiting);
    scene.seats = Some(config.seats());
    scene.match_score = Some(&duel.score);
    scene.is_hidden = is_waiting;
    if let DuelPhase::Over { round, since } = &duel.phase {
        scene.show_end(round, *since, frame.now);
    }
    let layout = playfield::draw(frame, &scene);
    let clock = playfield::clock(frame, &scene);
    playfield::headline(frame, &layout, &[clock, (tally(duel), frame.palette.accent.into())]);

    let mut area = layout.area;
    let foot = area.take_bottom(1);
    match &duel.phase {
        DuelPhase::Running => {
            goal_and_keys(frame, foot, duel.current().puzzle.goal, config.seats())
        }
        DuelPhase::Waiting { .. } => {
            say_unplugged(frame, foot, config.seats(), &config.identities);
            let lines = before_round(frame, duel);
            frame.dialog(area, 50, say!(PUZZLE_DUEL), lines);
        }
        DuelPhase::Over { round, .. } => {
            let outcome = &round.replay.header.outcome;
            let lines = after_round(frame, duel, outcome.verdict, exact_time(outcome.at));
            frame.dialog(area, 50, say!(PUZZLE_DUEL), lines);
        }
    }
}

fn tally(duel: &PuzzleDuel) -> Text {
    let [left, right] = duel.score.wins.0;
    format!("{left} : {right}").into()
}

/// Each player's key that starts their well again.
fn retry_hint(frame: &Frame, seats: PerPlayer<Seat>) -> Hint {
    let caps = Player::BOTH.map(|player| frame.action_caps(seats, player, &[Action::Skill]));
    let mut caps = caps.concat();
    caps.dedup();
    Hint::of_caps(caps, Phrase::PUZZLE_RESTART)
}

/// The keys have the room that the goal leaves.
pub fn goal_and_keys(frame: &mut Frame, line: Rect, goal: PuzzleGoal, seats: PerPlayer<Seat>) {
    let mut parts = vec![(aim_of(goal), bold(frame.palette.text))];
    for hint in [retry_hint(frame, seats), Hint::letter(Key::PAUSE, Phrase::HINT_PAUSE)] {
        let mut longer = parts.clone();
        longer.push(("   ".into(), frame.palette.faint.into()));
        longer.extend(frame.hint_spans(&hint));
        if longer.iter().map(|(text, _)| frame.width(text)).sum::<i32>() <= line.width {
            parts = longer;
        }
    }
    frame.write_parts(line, Align::Centre, &parts);
}

fn before_round(frame: &Frame, duel: &PuzzleDuel) -> Vec<DialogLine> {
    let palette = &frame.palette;
    let current = duel.current();
    let mut lines = vec![
        Gap,
        Centred(vec![(current.title.clone(), bold(palette.accent))]),
        Centred(vec![(aim_of(current.puzzle.goal), bold(palette.text))]),
        Gap,
        Centred(vec![(say!(DUEL_RULE), palette.text.into())]),
        Centred(vec![(say!(DUEL_LENGTH, duel.score.first_to), palette.text.into())]),
    ];
    lines.extend(head_start(frame, duel).map(|text| Centred(vec![(text, palette.good.into())])));
    lines.extend([Centred(frame.hint_spans(&retry_hint(frame, duel.config.seats()))), Gap]);
    let skip = Hint::new(PuzzleDuel::SKIP, Phrase::DUEL_SKIP).enabled_if(duel.has_next());
    let hints = [Hint::new(Key::Enter, Phrase::PUZZLE_PLAY), skip, back()];
    lines.extend(frame.hint_lines(&hints, WIDTH).into_iter().map(Centred));
    lines
}

fn head_start(frame: &Frame, duel: &PuzzleDuel) -> Option<Text> {
    let players = duel.config.setup.players();
    let mut waits = players.present().map(|(player, it)| (player, it.handicap.starts_at.secs()));
    let (waiting, seconds) = waits.find(|&(_, seconds)| seconds > 0)?;
    let name = title_of(&duel.config.identities[waiting.other()], waiting.other());
    Some(frame.naming(&name, WIDTH, |name| say!(HEAD_START, name, seconds)))
}

/// `None` while the duel goes on.
fn duel_verdict(frame: &Frame, duel: &PuzzleDuel) -> Option<Span> {
    let Verdict::Won(winner) = duel.verdict()? else {
        return Some((say!(DRAWN), bold(frame.palette.accent)));
    };
    let name = title_of(&duel.config.identities[winner], winner);
    Some((frame.naming(&name, WIDTH, |name| say!(WINS_DUEL, name)), bold(frame.palette.accent)))
}

fn after_round(
    frame: &Frame,
    duel: &PuzzleDuel,
    verdict: Option<Verdict>,
    time: String,
) -> Vec<DialogLine> {
    let palette = &frame.palette;
    let headline = match verdict {
        Some(Verdict::Won(winner)) => {
            let name = title_of(&duel.config.identities[winner], winner);
            let text = frame.naming(&name, WIDTH, |name| say!(DUEL_SOLVED_BY, name, &time));
            (text, bold(palette.players[winner]))
        }
        _ => (say!(DRAWN), bold(palette.text)),
    };
    let mut lines =
        vec![Gap, Centred(vec![headline]), Centred(vec![(tally(duel), bold(palette.text))]), Gap];
    let mut goes_on = Phrase::PUZZLE_NEXT;
    if let Some(verdict) = duel_verdict(frame, duel) {
        lines.extend([Centred(vec![verdict]), Gap]);
        goes_on = if duel.has_next() { Phrase::NEW_DUEL } else { Phrase::DONE };
    }
    let next = Hint::new(Key::Enter, goes_on);
    lines.extend(frame.hint_lines(&[next, back()], WIDTH).into_iter().map(Centred));
    lines
}
