//! Drawn positions with one right answer.

use super::*;
use crate::bot::skills::is_time_for;
use crate::rules::{Cell, Skill, Snapshot, Spin, StartingStack, Tile, Timed, Transfer};

fn versus(rows: &[&str], pieces: &str) -> RecordedBoard {
    arranged(setup(ModeId::Versus, 3), rows, pieces)
}

fn after(pieces: u32, mut recorded: RecordedBoard) -> Snapshot {
    play_alone(&mut recorded, &mut expert(), pieces);
    recorded.board().snapshot()
}

fn attacked(mut recorded: RecordedBoard, what: Transfer) -> RecordedBoard {
    let at = recorded.board().now();
    recorded.expect(Timed { at, what });
    recorded.advance_to(at);
    recorded
}

#[rustfmt::skip]
const SHAFT: [&str; 5] = [
    "XXXX......",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
];

#[rustfmt::skip]
const T_SLOT: [&str; 3] = [
    "XXXX......",
    "XXX...XXXX",
    "XXXX.XXXXX",
];

#[test]
fn an_i_goes_down_the_shaft() {
    assert_eq!(after(2, versus(&SHAFT, "IOOOO")).stats.attack, 4);
}

#[test]
fn it_holds_to_bring_in_the_piece_that_saves_it() {
    let snapshot = after(1, attacked(versus(&["XXXXXXXXX."; 16], "SISSS"), Transfer::Lines(4)));
    assert_eq!(snapshot.held, Some(PieceKind::S));
    assert_eq!(snapshot.stats.lines, 4);
    assert_eq!(snapshot.waiting_garbage, 0);
}

#[test]
fn a_t_is_spun_into_its_slot() {
    let clear = after(2, versus(&T_SLOT, "TOOOO")).recent.clear.expect("a clear").what;
    assert_eq!(clear.lines, 2);
    assert_eq!(clear.spin, Spin::Full);
}

#[test]
fn a_t_is_kicked_into_a_slot_for_three_lines() {
    #[rustfmt::skip]
    let rows = [
        "XX........",
        "X.........",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ];
    assert_eq!(after(2, versus(&rows, "TOOOO")).stats.attack, 6);
}

#[test]
fn it_roofs_a_slot_for_a_t_in_the_queue() {
    #[rustfmt::skip]
    let rows = [
        "......XXXX",
        "XXX...XXXX",
        "XXXX.XXXXX",
    ];
    let stats = after(3, versus(&rows, "ITOOO")).stats;
    assert_eq!(stats.t_spins, 1);
    assert_eq!(stats.lines, 2);
}

#[test]
fn it_tucks_under_a_roof_where_a_beginner_does_not() {
    #[rustfmt::skip]
    let rows = [
        "XX..XXXXX.",
        "....XXXXXX",
        "....XXXXXX",
    ];
    let fills_the_cave = |level| {
        let mut recorded = arranged(setup(ModeId::Retro, 1), &rows, "OO");
        play_alone(&mut recorded, &mut Bot::new(level, Seed(1), Player::One), 1);
        recorded.board().snapshot().well.drawing()[1..] == ["XX..XXXXXX"; 2]
    };
    assert!(fills_the_cave(Rival::CPU5));
    assert!(!fills_the_cave(Rival::CPU1));
}

#[test]
fn it_takes_an_all_clear() {
    assert_eq!(after(2, versus(&["XXXXXX...."; 2], "JJSZS")).stats.attack, 10);
}

#[test]
fn it_digs_out_of_scattered_garbage() {
    let setup = BoardSetup { skills: false, ..setup(ModeId::Versus, 3) };
    let garbage =
        StartingStack::new(Seed(1), 10, setup.mode.width).well(Tile::Handicap, setup.mode.width);
    let mut recorded = RecordedBoard::new(Board::arranged(setup, Seed(1), garbage, &[]));
    play_alone(&mut recorded, &mut narrow_expert(), 80);
    let well = recorded.board().snapshot().well;
    let third_row = |x| well.tile(Cell { x, y: 2 });
    assert!(recorded.board().end().is_none());
    assert!((0..10).all(|x| third_row(x) != Some(Tile::Handicap)), "{:#?}", well.drawing());
}

#[test]
fn fog_keeps_the_queue_out_of_its_plans() {
    let first_move = |pieces, fog| {
        let mut recorded = versus(&["XXXXXX...."; 2], pieces);
        if fog {
            recorded = attacked(recorded, Transfer::Skill(Skill::Fog));
        }
        after(1, recorded).well
    };
    assert_ne!(first_move("SOOS", false), first_move("SJJS", false));
    assert_eq!(first_move("SOOS", true), first_move("SJJS", true));
}

#[test]
fn sweep_and_shield_are_saved_for_trouble() {
    let calm = Snapshot { skills_ready: 1, ..versus(&SHAFT, "O").board().snapshot() };
    for skill in [Skill::Sweep, Skill::Shield] {
        assert!(!is_time_for(skill, &calm));
        assert!(is_time_for(skill, &Snapshot { waiting_garbage: 6, ..calm }));
        assert!(is_time_for(skill, &Snapshot { skills_ready: 2, ..calm }));
    }
    assert!(is_time_for(Skill::Fog, &calm));
}
