//! Gravity, width, a fading stack, a long dig, the clear delay and a flood for one.

use super::*;
use crate::testing::house_rules;

fn round_of(file: &str) -> RoundSetup {
    RoundSetup { mode: house_rules("mine", file), ..round(ModeId::Versus) }.dealt(Seed(1))
}

fn board_of(file: &str, rows: &[&str], queue: &str) -> Board {
    let round = round_of(file);
    arranged(round.board_setup(&round.player1), rows, queue)
}

fn first_board(round: RoundSetup) -> Board {
    round.boards()[Player::One].take().unwrap()
}

fn with_stars(file: &str, stars: u16) -> RoundSetup {
    round_of(file).with_stars(PerPlayer([Stars::from(stars), Stars::NONE]))
}

/// The stack without its faded cells.
fn in_sight(board: &Board) -> Vec<String> {
    let Snapshot { well, faded, .. } = board.snapshot();
    let shows = |cell| well.tile(cell).is_some() && !faded.is_filled(cell);
    let row = |y| (0..10).map(|x| if shows(Cell { x, y }) { 'X' } else { '.' }).collect();
    (0..well.grid().height() as i8).rev().map(row).collect()
}

#[test]
fn with_no_gravity_a_piece_waits_until_it_is_lowered_and_then_locks_as_usual() {
    let mut board = board_of("based_on = 'race'\ngravity = 'none'", &[], "OO");
    let start = board.piece();
    assert_eq!(board.next_deadline(), None);
    assert_eq!(board.wait(3_600_000).piece(), start);
    assert_eq!(board.press(Action::SoftDrop).wait(1_600).stats().pieces, 1);
}

#[test]
fn with_no_gravity_nobody_outlasts_garbage_by_waiting() {
    for base in ["versus", "coop"] {
        let mut round = HeadlessRound::new(round_of(&format!("based_on = '{base}'\ngravity = 0")));
        round.advance_to(Micros::from_secs(1_200));
        let ends = round.outcome().unwrap().ends;
        assert!(ends.present().any(|(_, end)| end.how == EndReason::ToppedOut), "{base}");
    }
}

#[test]
fn steady_gravity_ignores_the_level_and_rush_quickens_it() {
    let mut board = board_of("gravity = 2.5\nstart_level = 20", &[], "OO");
    let top = board.piece().y;
    assert_eq!(board.stats().level, Level::LAST);
    assert_eq!(top - board.wait(2_000).piece().y, 5);
    board.receive(Transfer::Skill(Skill::Rush));
    assert_eq!(top - board.wait(500).piece().y, 10);
}

#[test]
fn under_instant_gravity_a_piece_is_always_on_the_stack_unless_help_slows_it() {
    let mut board = board_of("gravity = 'instant'", &["XXXXXX...."], "OO");
    assert_eq!(board.piece().bottom(), 1);
    assert_eq!(board.play("right right").piece().bottom(), 0);

    let mut helped = first_board(with_stars("gravity = 'instant'", 9));
    assert!(helped.piece().bottom() > 15, "before the first key too");
    assert_eq!(helped.play("hard").snapshot().row_time, Level::FIRST.row_time());
}

#[test]
fn a_narrow_well_stops_pieces_at_its_walls_and_clears_between_them() {
    let mut board = board_of("width = 6", &["..X.......", "..XX......"], "IO");
    assert_eq!(board.play("slide_right hard").stats().lines, 1);
    assert_eq!(board.well.drawing(), ["..X......."]);
    board.play("slide_left hard");
    assert_eq!(board.well.drawing(), ["..XX......", "..XX......", "..X......."]);
}

#[test]
fn garbage_mirrors_and_slipping_blocks_stay_between_the_walls() {
    for columns in Width::COUNTS {
        let file = format!("width = {columns}\nhole_changes_percent = 100");
        let round = with_stars(&file, 7);
        let mut board = arranged(round.board_setup(&round.player1), &[""; 0], "OSZ");
        for moves in ["slide_left hard", "slide_right hard", "cw slide_right hard"] {
            board.receive(Transfer::Lines(8));
            board.receive(Transfer::Skill(Skill::Mirror));
            board.play(moves).wait(1_500);
        }
        assert!(board.drain_events().any(|event| matches!(event.what, Event::GarbageRose(_))));
        let grid = board.well.grid();
        for y in 0..grid.height() {
            assert_eq!(grid.0[y] & !round.mode.width.full_row(), 0, "{columns} columns");
            assert_ne!(grid.gaps(y), 0, "{columns} columns");
        }
    }
}

#[test]
fn a_stack_with_its_hole_in_a_wall_is_refused() {
    let wide = round_of("based_on = 'dig'");
    let narrow = round_of("based_on = 'dig'\nwidth = 4");
    assert!(narrow.is_valid());
    assert!(!RoundSetup { stacks: wide.stacks, ..narrow }.is_valid());
}

#[test]
fn each_piece_fades_in_its_own_time_wherever_the_stack_has_moved_it() {
    let mut board = board_of("stack_fades_seconds = 2", &["XXXXXX...."], "OIOT");
    board.play("slide_left hard").wait(1_000).play("slide_right hard");
    assert_eq!(in_sight(&board), ["XX........", "XX........"]);
    board.receive(Transfer::Lines(1));
    board.receive(Transfer::Skill(Skill::Mirror));
    board.play("hard").wait(899);
    assert_eq!(in_sight(&board)[..2], ["....XX..XX", "....XX..XX"]);
    assert_eq!(in_sight(board.wait(1))[..2], ["....XX....", "....XX...."]);

    let later = in_sight(board.wait(1_100));
    assert_eq!(later[..2], [".........."; 2]);
    assert_eq!(later[2].matches('X').count(), 9, "garbage never fades");
}

#[test]
fn a_faded_stack_shows_again_at_the_end_and_with_real_time_off() {
    let mut board = board_of("stack_fades_seconds = 0\nseconds = 5", &[], "OO");
    assert_eq!(in_sight(board.play("hard")), [".........."; 2]);
    let mut practice = board.clone();
    practice.set_real_time(false);
    assert_eq!(in_sight(&practice), ["....XX...."; 2]);
    assert_eq!(in_sight(board.wait(5_000)), ["....XX...."; 2]);
}

#[test]
fn a_long_dig_tops_the_well_up_to_ten_rows_after_a_piece_that_clears_nothing() {
    let mut board = board_of("based_on = 'dig'\ndig_rows = 22", &[OPEN_AT_RIGHT; 4], "IO");
    board.play(I_AT_RIGHT);
    assert_eq!((board.end(), board.snapshot().rows_to_dig()), (None, 12));
    board.play("hard");
    assert_eq!((board.well.garbage_rows().count(), board.snapshot().rows_to_dig()), (10, 12));
    assert!(board.well.drawing()[2..].windows(2).all(|rows| rows[0] != rows[1]));
}

#[test]
fn lines_stay_for_the_clear_delay_and_only_a_late_drop_waits_for_the_next_piece() {
    let drop = Command::Tap(Action::HardDrop);
    let mut slow = board_of("clear_delay_ms = 600", &["XXX....XXX"], "IOT");
    slow.apply(drop);
    slow.wait(499).apply(drop);
    slow.wait(1).apply(drop);
    assert_eq!(slow.wait(99).stats().pieces, 1);
    assert_eq!(slow.wait(1).stats().pieces, 2);

    let mut quick = board_of("clear_delay_ms = 0", &["XXX....XXX"], "IO");
    quick.apply(drop);
    assert_eq!(quick.piece().kind, PieceKind::O);
}

#[test]
fn a_mode_that_decides_on_skills_overrules_the_players() {
    for (file, chosen, earned) in
        [("skills = false", true, false), ("skills = true", false, true), ("", false, false)]
    {
        let board = first_board(RoundSetup { skills: chosen, ..round_of(file) });
        assert_eq!(board.snapshot().lines_to_skill.is_some(), earned, "{file}");
    }
}

#[test]
fn alone_in_a_flood_a_top_out_ends_the_round_at_once() {
    let alone = RoundSetup { player2: None, ..round_of("between_wells = 'flood'") };
    assert!(alone.is_valid());
    let mut board = first_board(alone);
    assert_eq!(board.play(&"hard ".repeat(30)).sent(), []);
    let verdict = judge(&alone, PerPlayer([Some(&board), None]));
    assert_eq!(verdict, Some(Verdict::Alone(EndReason::ToppedOut)));
}

#[test]
fn points_decide_a_race_that_is_level_when_its_time_is_up() {
    let round = round_of("based_on = 'race'\nseconds = 5");
    let [mut idle, mut busy] = [first_board(round), first_board(round)];
    let boards = PerPlayer([Some(&*idle.wait(5_000)), Some(&*busy.play("hard").wait(5_000))]);
    assert_eq!(judge(&round, boards), Some(Verdict::Won(Player::Two)));
    assert_eq!(judge(&RoundSetup { version: 4, ..round }, boards), Some(Verdict::Draw));
}
