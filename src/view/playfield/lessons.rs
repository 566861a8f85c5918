//! The keys that a person has yet to use, shown in their own well. Nothing has to be dismissed.

use super::layout::{PlayerLayout, Scale};
use super::scene::Scene;
use crate::i18n::{Phrase, Text, title_of};
use crate::leaderboard::Competitor;
use crate::people::Lesson;
use crate::rules::{Action, Facing, Grid, Piece, PieceKind, Seat, Snapshot, VISIBLE_HEIGHT, WIDTH};
use crate::view::frame::{Align, Frame, Hint, Span, bold};

/// Counted from the top of the well. The first is below the countdown's digit.
const USUAL_ROW: i32 = 9;
const ROW_OVER_A_HIGH_STACK: i32 = 2;
/// A stack that is higher than this would lie under the lessons in their usual place.
const LOW_STACK: usize = 5;
/// Hold is left alone until a player has had time for the first three.
const PIECES_BEFORE_HOLD: u32 = 10;

/// It goes under the piece and its ghost, so that it never hides them.
pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let player = side.player;
    let Some(seats) = scene.seats else { return };
    if !scene.teaches_keys || seats[player] != Seat::Human {
        return;
    }
    let identity = &scene.identities[player];
    let lessons = due_lessons(frame, &Competitor::of(identity, player), snapshot);
    if lessons.is_empty() {
        return;
    }

    let shaft = side.shaft();
    let is_spaced = side.scale > Scale::NORMAL;
    let mut lines: Vec<Vec<Span>> = Vec::new();
    // At half size the well has no row to spare, and the name is just above.
    if side.scale > Scale::HALF {
        let name = frame.shortened(&title_of(identity, player), shaft.width);
        lines.push(vec![(name, bold(frame.palette.players[player]))]);
    }
    for lesson in lessons {
        let (actions, words) = keys_and_words(lesson);
        let caps = frame.action_caps(seats, player, actions);
        if caps.is_empty() {
            continue;
        }
        // Caps in rows with no gap between them would run together.
        if is_spaced
            && let with_caps = frame.hint_spans(&Hint::of_caps(caps.clone(), words))
            && frame.width_of_all(&with_caps) <= shaft.width
        {
            lines.push(with_caps);
        } else {
            lines.extend(plain_lines(frame, &caps, words.into(), shaft.width));
        }
    }

    let is_stack_low = snapshot.well.grid().height() <= LOW_STACK;
    let top = side.scale.rows(if is_stack_low { USUAL_ROW } else { ROW_OVER_A_HIGH_STACK });
    let spacing = if is_spaced { 2 } else { 1 };
    let stack_top = side.scale.rows(VISIBLE_HEIGHT as i32 - snapshot.well.grid().height() as i32);
    for (index, line) in (0..).zip(lines) {
        let y = top + spacing * index;
        if y < stack_top {
            frame.fill(side.between_walls(snapshot.setup.mode.width).row(y), frame.palette.well);
            frame.write_parts(shaft.row(y), Align::Centre, &line);
        }
    }
}

/// The first three until each is done, and then the others while they matter.
fn due_lessons(frame: &Frame, who: &Competitor, snapshot: &Snapshot) -> Vec<Lesson> {
    let learnt = frame.context.lessons_learnt(who);
    let mut due = Lesson::FIRST.to_vec();
    due.retain(|lesson| !learnt.contains(lesson));
    if !due.is_empty() {
        return due;
    }
    if !learnt.contains(&Lesson::Hold) && would_hold_help(snapshot) {
        due.push(Lesson::Hold);
    }
    if !learnt.contains(&Lesson::Skill) && snapshot.next_skill.is_some() {
        due.push(Lesson::Skill);
    }
    due
}

fn would_hold_help(snapshot: &Snapshot) -> bool {
    let Some(piece) = snapshot.piece() else { return false };
    snapshot.can_hold
        && snapshot.stats.pieces >= PIECES_BEFORE_HOLD
        && !has_clean_drop(snapshot.well.grid(), piece.kind)
}

/// Whether the piece can be dropped somewhere without leaving a gap under it.
fn has_clean_drop(grid: &Grid, kind: PieceKind) -> bool {
    let width = WIDTH as i8;
    let turned = Facing::ALL.map(|facing| Piece { facing, ..Piece::appearing(kind) });
    let starts =
        turned.into_iter().flat_map(|piece| (-width..width).map(move |dx| piece.moved(dx, 0)));
    starts.filter(|&piece| grid.fits(piece)).any(|piece| {
        let landed = grid.dropped(piece);
        let cells = landed.cells();
        landed.moved(0, -1).cells().iter().all(|cell| cells.contains(cell) || grid.is_filled(*cell))
    })
}

fn keys_and_words(lesson: Lesson) -> (&'static [Action], Phrase) {
    match lesson {
        Lesson::Move => (&[Action::Left, Action::Right], Phrase::HINT_MOVE),
        Lesson::Rotate => (&[Action::Rotate], Phrase::HINT_ROTATE),
        Lesson::Drop => (&[Action::HardDrop], Phrase::HINT_DROP),
        Lesson::Hold => (&[Action::Hold], Phrase::LESSON_HOLD),
        Lesson::Skill => (&[Action::Skill], Phrase::LESSON_SKILL),
    }
}

/// The keys and their words, over as many lines as it takes.
fn plain_lines(frame: &Frame, caps: &[String], words: Text, columns: i32) -> Vec<Vec<Span>> {
    let keys = (Text::from(caps.join(" ")), bold(frame.palette.accent));
    let ink = frame.palette.text.into();
    let one_line = vec![keys.clone(), (" ".into(), ink), (words.clone(), ink)];
    if frame.width_of_all(&one_line) <= columns {
        return vec![one_line];
    }
    let mut lines = vec![vec![keys]];
    lines.extend(frame.wrapped(&words, columns).into_iter().map(|line| vec![(line.into(), ink)]));
    lines
}
