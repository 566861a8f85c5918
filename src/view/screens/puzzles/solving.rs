//! A puzzle in play. Left of the well are its title, its goal, how it stands, and the keys.

use crate::app::screens::{HintState, PuzzleOrigin, Sharing, Solving, SolvingPhase};
use crate::i18n::{Labelled, Phrase, aim_of, idea_of, say};
use crate::keys::Key;
use crate::puzzle::{Chapter, PuzzleHint};
use crate::rules::{Action, EndReason, Named, Player, Verdict};
use crate::view::Live;
use crate::view::frame::{Align, Frame, Hint, Span, bold};
use crate::view::playfield::{self, Scene, ShownVerdict};
use crate::view::rect::Rect;
use crate::view::screens::back;
use crate::view::screens::pad::say_unplugged;

/// Beyond this, the words would stand far from the well.
const WIDEST_COLUMN: i32 = 34;

pub fn draw(frame: &mut Frame, solving: &Solving, live: &Live) {
    let palette = frame.palette;
    let hint = match solving.hint {
        HintState::Found(PuzzleHint::Play(next)) => Some(next),
        _ => None,
    };
    let is_running = solving.phase != SolvingPhase::Waiting;
    let mut time = live.game_time;
    let mut verdict = None;
    if let SolvingPhase::Over { is_solved, since } = solving.phase {
        // The round's clock has stopped, and its effects have yet to finish.
        time += frame.now - since;
        if is_solved {
            let won = Verdict::Alone(EndReason::ReachedGoal);
            verdict = Some(ShownVerdict { verdict: won, since, has_banners: true });
        }
    }
    let scene = Scene {
        seats: Some(Solving::SEATS),
        verdict,
        hint,
        ..Scene::new(&solving.setup, &solving.identities, &live.snapshots, time, is_running)
    };
    let layout = playfield::draw(frame, &scene);
    let mut column = layout.middle().within(frame.whole()).inset(1, 0);
    let footer = frame.whole().row(column.take_bottom(1).y);
    frame.first_hints(footer, &hints(solving));
    say_unplugged(frame, footer, Solving::SEATS, &solving.identities);
    column.take_left((column.width - WIDEST_COLUMN).max(0));

    let gap = if column.height >= 20 { 1 } else { 0 };
    let mut free = column.below(gap);
    let mut paragraph = |frame: &mut Frame, (text, ink): Span, gap_below: i32| {
        let rows = frame.height(&text, free.width).min(free.height);
        frame.paragraph(free, Align::Left, text, ink);
        free = free.below(rows + gap_below);
    };
    if let PuzzleOrigin::Chapter(chapter, index) = solving.task.origin {
        let place = say!(PUZZLE_PLACE, chapter.label(), index + 1, chapter.puzzles().len());
        paragraph(frame, (place, palette.faint.into()), 0);
    }
    paragraph(frame, (solving.task.title.clone(), bold(palette.accent)), 1);
    paragraph(frame, (aim_of(solving.task.puzzle.goal), bold(palette.text)), 1);
    if let Some(status) = status(frame, solving) {
        paragraph(frame, status, gap);
    }
    keys(frame, free, solving);
}

/// What has just happened, or else the chapter's idea.
fn status(frame: &Frame, solving: &Solving) -> Option<Span> {
    let palette = frame.palette;
    if let Some(fault) = &solving.paste.fault {
        return Some((fault.clone(), palette.danger.into()));
    }
    let text = match (solving.phase, solving.hint) {
        (SolvingPhase::Over { is_solved: true, .. }, _) => return None,
        (SolvingPhase::Over { .. }, _) if !solving.can_undo() => say!(PUZZLE_NO_ROOM),
        (SolvingPhase::Over { is_solved: false, .. }, _) => say!(PUZZLE_FAILED),
        (SolvingPhase::Waiting, _) => say!(ANY_KEY_PLAYS),
        (_, HintState::Searching) => say!(PUZZLE_THINKING),
        (_, HintState::Found(PuzzleHint::Play(next))) => {
            let name = next.placement.piece().kind.name();
            if next.holds { say!(PUZZLE_HINT_HOLD, name) } else { say!(PUZZLE_HINT_PLACE, name) }
        }
        (_, HintState::Found(PuzzleHint::NoSolution)) if solving.can_undo() => {
            say!(PUZZLE_HINT_UNDO)
        }
        (_, HintState::Found(PuzzleHint::NoSolution)) => say!(PUZZLE_HINT_NONE),
        (_, HintState::Found(PuzzleHint::Undecided)) => say!(PUZZLE_HINT_UNDECIDED),
        (_, HintState::NotAsked) => {
            let PuzzleOrigin::Chapter(chapter, _) = solving.task.origin else { return None };
            return Some((idea_of(chapter), palette.faint.into()));
        }
    };
    Some((text, palette.accent.into()))
}

/// The keys that this puzzle may need, at the foot of `area`: as many as fit, from the last.
fn keys(frame: &mut Frame, area: Rect, solving: &Solving) {
    let mut rows: Vec<(Phrase, &[Action])> = vec![
        (Phrase::MOVE, &[Action::Left, Action::Right]),
        (Phrase::ROTATE, &[Action::Rotate, Action::RotateBack]),
        (Phrase::HARD_DROP, &[Action::HardDrop]),
    ];
    if solving.task.puzzle.has_hold {
        rows.push((Phrase::HOLD, &[Action::Hold]));
    }
    if !is_for_beginners(solving) {
        rows.push((Phrase::SOFT_DROP, &[Action::SoftDrop]));
    }
    let shown = rows.len().min(area.height.max(0) as usize);
    let mut lines = area;
    for &(label, actions) in rows.iter().rev().take(shown) {
        let caps = frame.action_caps(Solving::SEATS, Player::One, actions);
        let caps: String = caps.iter().map(|cap| format!("[{cap}]")).collect();
        frame.write_pair(lines.take_bottom(1), label, caps, frame.palette.text);
    }
}

fn hints(solving: &Solving) -> Vec<Hint> {
    let restart = Hint::letter(Solving::RESTART, Phrase::PUZZLE_RESTART);
    if let SolvingPhase::Over { is_solved: true, .. } = solving.phase {
        let goes_on = match solving.task.origin {
            PuzzleOrigin::Chapter(..) | PuzzleOrigin::List => Phrase::PUZZLE_NEXT,
            PuzzleOrigin::Fumen | PuzzleOrigin::Elsewhere => Phrase::DONE,
        };
        return vec![Hint::new(Key::Enter, goes_on), restart, back()];
    }
    let mut hints = vec![
        Hint::letter(Solving::UNDO, Phrase::UNDO).enabled_if(solving.can_undo()),
        restart,
        Hint::letter(Solving::HINT, Phrase::SHOW_HINT),
    ];
    if solving.task.origin == PuzzleOrigin::Fumen {
        hints.push(Hint::letter(Solving::GOAL, Phrase::PUZZLE_GOAL));
    } else if !is_for_beginners(solving) {
        hints.push(Hint::new(Sharing::KEY, Phrase::FUMEN));
    }
    hints.push(back());
    hints
}

/// The first chapters need no soft drop, and their players have no use for a fumen.
fn is_for_beginners(solving: &Solving) -> bool {
    matches!(solving.task.origin, PuzzleOrigin::Chapter(chapter, _) if chapter < Chapter::Tucks)
}
