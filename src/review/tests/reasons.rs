//! Each reason, beside the picture that it is given for.

use super::*;
use crate::review::judge::judge;
use crate::rules::{Cell, Facing, Piece, WIDTH};
use PieceKind::{I, O, T};
use PlayStyle::{Fours, Lines, Spins};

/// Each row has the move that was played at the left, and the advice at the right. `o` marks the
/// piece, and `s` one that spins in. `queue` starts with that piece.
fn reason(style: PlayStyle, queue: &[PieceKind], picture: &[&str]) -> Option<Reason> {
    let played: Vec<&str> = picture.iter().map(|row| &row[..WIDTH]).collect();
    let advice: Vec<&str> = picture.iter().map(|row| &row[WIDTH + 1..]).collect();
    let stack = |well: &[&str]| {
        let rows: Vec<String> = well.iter().map(|row| row.replace(['o', 's'], ".")).collect();
        Well::drawn(&rows)
    };
    assert_eq!(stack(&played), stack(&advice));
    let before = arranged(stack(&played), queue).snapshot();
    let step = Step { before, played: move_drawn(&played, queue[0]) };
    Reason::of(&step, move_drawn(&advice, queue[0]), style)
}

fn move_drawn(well: &[&str], kind: PieceKind) -> Move {
    let is_marked = |Cell { x, y }| {
        let row = well.iter().rev().nth(y as usize);
        matches!(row.and_then(|row| row.chars().nth(x as usize)), Some('o' | 's'))
    };
    let corners = (-2..well.len() as i8).flat_map(|y| (-2..WIDTH as i8).map(move |x| (x, y)));
    let mut pieces =
        corners.flat_map(|(x, y)| Facing::ALL.map(|facing| Piece { kind, facing, x, y }));
    let piece = pieces.find(|it| it.cells().into_iter().all(is_marked)).unwrap();
    let spin = if well.concat().contains('s') { Spin::Full } else { Spin::None };
    Move { placement: Placement::new(piece, spin), holds: false }
}

#[test]
fn only_the_piece_that_ended_the_round_tops_out() {
    let replay = round_of(&taps(&[HardDrop; 20]));
    let pieces: Vec<_> = placed_pieces(&replay, Player::One).collect();
    let profile = adviser::profile_of(&pieces, replay.header.outcome.at);
    let tops_out = |&index: &usize| {
        judge(&pieces[index..], &profile).is_some_and(|flaw| flaw.reason == Reason::TopsOut)
    };
    assert_eq!((0..pieces.len()).filter(tops_out).collect::<Vec<_>>(), [pieces.len() - 1]);
}

#[test]
#[rustfmt::skip]
fn a_piece_covers_the_holes_that_it_makes_whatever_else_it_does() {
    let over_a_notch = [
        "....oo.... ..........",
        "....oo.... oo........",
        "....X..... oo..X.....",
        "XXXXX.XXX. XXXXX.XXX.",
    ];
    assert_eq!(reason(Lines, &[O], &over_a_notch), Some(Reason::CoversHoles(2)));
    let also_above_an_old_hole = [
        "oo........ ..........",
        "oo........ ..........",
        ".X........ .X..oo....",
        "XX.X...... XX.Xoo....",
        "X.XXXXXXXX X.XXXXXXXX",
    ];
    assert_eq!(reason(Spins, &[O], &also_above_an_old_hole), Some(Reason::CoversHoles(1)));
}

#[test]
#[rustfmt::skip]
fn a_piece_blocks_four_lines_only_for_a_player_who_stacks_for_them() {
    let picture = [
        "........oo oo........",
        "........oo oo........",
        "XXXXXXXXX. XXXXXXXXX.",
        "XXXXXXXXX. XXXXXXXXX.",
        "XXXXXXXXX. XXXXXXXXX.",
    ];
    assert_eq!(reason(Fours, &[O], &picture), Some(Reason::BlocksFourLines));
    assert_eq!(reason(Lines, &[O], &picture), Some(Reason::CoversHoles(3)));
}

#[test]
#[rustfmt::skip]
fn a_t_misses_a_spin_only_for_a_player_who_spins() {
    let picture = [
        "........o. ..........",
        "XXXX...ooo XXXX......",
        "XXX...XXXX XXXsssXXXX",
        "XXXX.XXXXX XXXXsXXXXX",
    ];
    assert_eq!(reason(Spins, &[T], &picture), Some(Reason::MissesSpin));
    assert_eq!(reason(Lines, &[T], &picture), Some(Reason::MissesLines(2)));
}

#[test]
#[rustfmt::skip]
fn a_piece_spoils_a_spin_if_the_slot_has_gone() {
    let picture = [
        ".......... .........o",
        ".....o.... .........o",
        ".....o.... .........o",
        "XXXX.o.... XXXX.....o",
        "XXX..oXXXX XXX...XXXX",
        "XXXX.XXXXX XXXX.XXXXX",
    ];
    assert_eq!(reason(Spins, &[I], &picture), Some(Reason::SpoilsSpin));
}

#[test]
#[rustfmt::skip]
fn a_piece_misses_the_lines_that_the_advice_clears() {
    let picture = [
        "........o. ..........",
        "........o. .........o",
        "........o. .........o",
        "XXXXXXXXo. XXXXXXXX.o",
        "XXXXXXXXX. XXXXXXXXXo",
    ];
    assert_eq!(reason(Lines, &[I], &picture), Some(Reason::MissesLines(1)));
}

#[test]
#[rustfmt::skip]
fn a_piece_buries_a_hole_that_it_lies_above() {
    let picture = [
        "oo........ ......oo..",
        "oo........ ......oo..",
        "XXXXXXXXX. XXXXXXXXX.",
        ".XXXXXXXX. .XXXXXXXX.",
    ];
    assert_eq!(reason(Lines, &[O], &picture), Some(Reason::BuriesHoles));
}

#[test]
#[rustfmt::skip]
fn a_gap_is_deep_from_three_rows() {
    let picture = [
        ".o........ ..........",
        ".o........ ..........",
        ".o........ ..........",
        ".o........ oooo......",
    ];
    assert_eq!(reason(Lines, &[I], &picture), Some(Reason::LeavesDeepGap));
}

#[test]
#[rustfmt::skip]
fn a_piece_builds_too_high_if_it_tops_the_advice_by_two_rows() {
    let picture = [
        "oo........ ..........",
        "oo........ ..........",
        "XX........ XXoo......",
        "XX........ XXoo......",
    ];
    assert_eq!(reason(Lines, &[O], &picture), Some(Reason::RaisesStack));
}

#[test]
#[rustfmt::skip]
fn a_top_is_uneven_if_it_has_more_steps_than_before_and_than_the_advice() {
    let picture = [
        "XX...oo... XXoo......",
        "XX...oo... XXoo......",
    ];
    assert_eq!(reason(Lines, &[O], &picture), Some(Reason::LeavesBumps));
}

#[test]
#[rustfmt::skip]
fn a_stack_suits_the_next_piece_less_only_if_that_has_no_clean_place() {
    let picture = [
        "..o....... .o........",
        ".ooo.X.X.X ooo..X.X.X",
    ];
    assert_eq!(reason(Lines, &[T, O], &picture), Some(Reason::SuitsQueueLess));
    assert_eq!(reason(Lines, &[T, I], &picture), None);
}
