//! What a well shows, what it costs in bytes, and when it asks for a frame.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{
    Action, Board, Command, ModeId, Named, PieceKind, Player, Rival, Seat, Skill, Transfer, Well,
};
use crate::settings::Theme;
use crate::testing::{fixture, house_rules, round_setup};

/// The top row of player 1's well, and its first column, at 80×24.
const WELL_TOP: u16 = 1;
const WELL_LEFT: u16 = 4;

/// A recorded round with attacks, skills and clears, at steps of so many milliseconds.
fn frames(step: usize) -> impl Iterator<Item = Live> {
    let replay = fixture("v1-versus-duel");
    let mut playback = replay.playback();
    (0..replay.header.outcome.at.millis()).step_by(step).map(move |millis| {
        playback.advance_to(Micros::from_millis(millis));
        Live {
            snapshots: playback.snapshots(),
            game_time: playback.now(),
            wall_time: playback.now(),
            ..Live::default()
        }
    })
}

fn live_of(board: &Board) -> Live {
    Live {
        snapshots: PerPlayer([Some(board.snapshot()), None]),
        game_time: board.now(),
        ..Live::default()
    }
}

fn board(seed: u64) -> Board {
    round_setup(ModeId::Versus, seed).boards()[Player::One].clone().unwrap()
}

#[test]
fn a_narrow_well_shows_its_walls_and_a_faded_piece_looks_like_empty_cells() {
    let mut round = round_setup(ModeId::Versus, 1);
    round.mode = house_rules("mine", "width = 6\nstack_fades_seconds = 2\nghost = false");
    let setup = round.board_setup(&round.player1);
    let mut board = Board::arranged(setup, round.seed, Well::EMPTY, &[PieceKind::O]);
    board.apply(Command::Tap(Action::HardDrop));

    let ascii = Preferences { theme: Theme::Ascii, ..Preferences::default() };
    let app = shown_at(&in_versus(ascii), Size::USUAL, ColourDepth::True);
    let mut emulator = Emulator::new(Size::USUAL);
    for (millis, floor) in [(1_999, "|||| . .[][] . .||||"), (2_000, "|||| . . . . . .||||")] {
        board.advance_to(Micros::from_millis(millis));
        emulator.show(&app, &live_of(&board));
        let letter = |x| emulator.cell(WELL_TOP + 20, WELL_LEFT + x).contents().chars().next();
        let shown: String = (0..20).map(|x| letter(x).unwrap_or(' ')).collect();
        assert_eq!(shown, floor);
    }
}

#[test]
fn the_ghost_shows_in_every_theme_and_under_every_effect() {
    let frames: Vec<Live> = frames(100).collect();
    for &theme in Theme::ALL {
        for &depth in ColourDepth::ALL {
            let app = shown_at(
                &in_versus(Preferences { theme, ..Preferences::default() }),
                Size::USUAL,
                depth,
            );
            let mut emulator = Emulator::new(Size::USUAL);
            for live in &frames {
                emulator.show(&app, live);
                let snapshot = live.snapshots[Player::One].unwrap();
                let Some((ghost, piece)) = snapshot.ghost.zip(snapshot.piece()) else { continue };
                for cell in ghost
                    .cells()
                    .into_iter()
                    .filter(|cell| cell.y <= 20 && !piece.cells().contains(cell))
                {
                    let shown =
                        emulator.cell(WELL_TOP + 20 - cell.y as u16, WELL_LEFT + 2 * cell.x as u16);
                    let case = format!("{theme:?} {depth:?} {:?}", snapshot.now);
                    assert!(["▒", ":"].contains(&shown.contents()), "{case}");
                    assert!(
                        depth == ColourDepth::None || shown.fgcolor() != shown.bgcolor(),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_move_repaints_only_the_piece_and_its_ghost_in_few_bytes() {
    let app = shown_at(&in_versus(Preferences::default()), Size::USUAL, ColourDepth::True);
    for seed in 0..40 {
        let mut board = board(seed);
        let mut emulator = Emulator::new(Size::USUAL);
        emulator.show(&app, &live_of(&board));
        for action in [Action::Left, Action::Right, Action::SoftDrop, Action::Right] {
            board.apply(Command::Tap(action));
            // Three more bytes may go to a question for the terminal.
            let bytes = emulator.show(&app, &live_of(&board));
            assert!((1..=197).contains(&bytes), "seed {seed}, {action:?}: {bytes}");
        }
    }
}

#[test]
fn each_skill_is_announced_on_the_well_that_it_touches() {
    for &skill in Skill::ALL.iter().filter(|skill| skill.targets_opponent()) {
        let mut board = board(1);
        let mut emulator = Emulator::new(Size::USUAL);
        board.receive(Transfer::Skill(skill));
        board.apply(Command::Tap(Action::HardDrop));
        emulator.show(
            &shown_at(&in_versus(Preferences::default()), Size::USUAL, ColourDepth::None),
            &live_of(&board),
        );
        let well: String = emulator.terminal.screen().rows(WELL_LEFT, 20).collect();
        assert!(well.to_lowercase().contains(&format!("{}!", skill.name())), "{well}");
    }
}

#[test]
fn help_shows_as_it_happens_and_leaves_the_two_panels_level() {
    let app = shown_at(&in_versus(Preferences::default()), Size::USUAL, ColourDepth::None);
    let setup = round_setup(ModeId::Versus, 1).with_stars(PerPlayer([9.into(), 0.into()]));
    let [Some(mut helped), Some(other)] = setup.boards().0 else { panic!("two play") };
    let screen = |helped: &Board| {
        let snapshots = PerPlayer([Some(helped.snapshot()), Some(other.snapshot())]);
        let mut emulator = Emulator::new(Size::USUAL);
        emulator.show(&app, &Live { snapshots, ..live_of(helped) });
        emulator.terminal.screen().contents()
    };
    let at_first = screen(&helped);
    assert!(at_first.contains("♥ ♥ ♥") && at_first.contains("★★★★★★★★★"), "{at_first}");
    assert!(at_first.lines().any(|row| row.matches("Score").count() == 2), "{at_first}");
    assert!(!at_first.contains('%'), "{at_first}");

    let mut has_shown_slipping = false;
    while helped.snapshot().hearts == 3 {
        match helped.snapshot().active {
            Some(_) => helped.apply(Command::Tap(Action::HardDrop)),
            None => helped.advance_to(helped.next_deadline().unwrap()),
        }
        has_shown_slipping |=
            helped.snapshot().slipping.is_some() && screen(&helped).contains("==");
    }
    let swept = screen(&helped);
    assert!(has_shown_slipping);
    assert!(swept.contains("Keep going!") && swept.matches('♥').count() == 2, "{swept}");
}

#[test]
fn frames_are_asked_for_only_while_something_moves() {
    let now = Micros::from_secs(1);
    let wait = |rig: &Rig, board: &Board| {
        let mut emulator = Emulator::new(Size::USUAL);
        let app = shown_at(rig, Size::USUAL, ColourDepth::True);
        emulator.show(&app, &Live { wall_time: now, ..live_of(board) });
        emulator.renderer.due().map(|due| due - now)
    };
    let clock_tick = Some(Micros::from_secs(1));
    let playing = in_versus(Preferences::default());
    let mut board = board(1);
    assert_eq!(wait(&playing, &board), clock_tick);

    board.apply(Command::Tap(Action::HardDrop));
    assert!(wait(&playing, &board).unwrap() < Micros::from_millis(100));

    let unanimated = in_versus(Preferences { animations: false, ..Preferences::default() });
    assert_eq!(wait(&unanimated, &board), clock_tick);

    let mut paused = in_versus(Preferences::default());
    paused.press("p").wait(700);
    assert_eq!(wait(&paused, &board), None);
}

#[test]
fn painting_a_round_frame_by_frame_leaves_what_a_fresh_paint_would() {
    let rig =
        in_versus(Preferences { language: Some(Language::Chinese), ..Preferences::default() });
    for size in [Size::SMALLEST, Size::USUAL, Size { columns: 110, rows: 36 }] {
        let app = shown_at(&rig, size, ColourDepth::True);
        let mut reused = Emulator::new(size);
        for live in frames(300) {
            reused.show(&app, &live);
            let mut fresh = Emulator::new(size);
            fresh.show(&app, &live);
            reused.assert_looks_like(&fresh, live.game_time);
        }
    }
}

/// As WCAG defines it.
fn contrast(colours: [vt100::Color; 2]) -> f64 {
    let luminance = |colour| {
        let [red, green, blue] = match colour {
            vt100::Color::Rgb(red, green, blue) => [red, green, blue],
            vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            vt100::Color::Idx(index) => [36, 6, 1]
                .map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]),
            vt100::Color::Default => panic!("no colour"),
        };
        let linear = |part: u8| match f64::from(part) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    let [one, other] = colours.map(luminance);
    one.max(other) / one.min(other)
}

fn drawn(settings: Preferences, depth: ColourDepth, rows: &[&str], kind: PieceKind) -> Emulator {
    let round = round_setup(ModeId::Versus, 1);
    let board =
        Board::arranged(round.board_setup(&round.player1), round.seed, Well::drawn(rows), &[kind]);
    let mut emulator = Emulator::new(Size::USUAL);
    emulator.show(&shown_at(&in_versus(settings), Size::USUAL, depth), &live_of(&board));
    emulator
}

#[test]
fn the_ghost_has_a_contrast_of_three_in_every_theme() {
    for &theme in Theme::ALL {
        for &kind in PieceKind::ALL {
            for depth in [ColourDepth::True, ColourDepth::Indexed] {
                let emulator =
                    drawn(Preferences { theme, ..Preferences::default() }, depth, &[], kind);
                let ghost = emulator.cell(WELL_TOP + 20, WELL_LEFT + 8);
                assert!(
                    contrast([ghost.fgcolor(), ghost.bgcolor()]) >= 3.0,
                    "{theme:?} {kind:?} {depth:?}"
                );
            }
        }
    }
}

#[test]
fn neighbouring_cells_of_one_colour_can_be_told_apart_at_every_depth() {
    for &depth in ColourDepth::ALL {
        let emulator = drawn(Preferences::default(), depth, &["XX"], PieceKind::T);
        let [first, second] = [0, 2].map(|x| emulator.cell(WELL_TOP + 20, WELL_LEFT + x));
        assert!(first.bgcolor() != second.bgcolor() || first.contents() != " ", "{depth:?}");
    }
}

#[test]
fn all_seven_pieces_differ_on_the_linux_console() {
    let mut backgrounds = BTreeSet::new();
    for &kind in PieceKind::ALL {
        let emulator = drawn(Preferences::default(), ColourDepth::Basic, &[], kind);
        let vt100::Color::Idx(index) = emulator.cell(WELL_TOP + 1, WELL_LEFT + 8).bgcolor() else {
            panic!("{kind:?} has none of the sixteen colours")
        };
        // It shows a bright background as the plain one.
        backgrounds.insert(index % 8);
    }
    assert_eq!(backgrounds, (1..8).collect());
}

#[test]
fn the_footer_names_the_pause_key_once() {
    let size = Size { columns: 200, rows: 50 };
    let cpu = Seat::Cpu(Rival::CPU1);
    for seats in [[Seat::Human; 2], [Seat::Human, cpu], [cpu, Seat::Human], [cpu; 2]] {
        let overrides = MatchOverrides { seats: PerPlayer(seats), ..Default::default() };
        let app =
            shown_at(&Rig::in_match(Settings::default(), &overrides), size, ColourDepth::True);
        let mut emulator = Emulator::new(size);
        emulator.show(&app, &live_of(&board(1)));
        assert_eq!(emulator.text().matches("pause").count(), 1, "{seats:?}");
    }
}

#[test]
fn with_sixteen_colours_the_colour_blind_theme_gives_each_piece_its_own_pattern() {
    let rig = in_versus(Preferences { theme: Theme::ColourBlind, ..Preferences::default() });
    let round = round_setup(ModeId::Versus, 1);
    // Other themes use half blocks at the second of these sizes.
    for size in [Size::USUAL, Size { columns: 110, rows: 36 }, Size { columns: 190, rows: 50 }] {
        let mut patterns = BTreeSet::new();
        for &kind in PieceKind::ALL {
            let setup = round.board_setup(&round.player1);
            let board = Board::arranged(setup, round.seed, Well::drawn(&["XX"]), &[kind; 7]);
            let mut emulator = Emulator::new(size);
            emulator.show(&shown_at(&rig, size, ColourDepth::Basic), &live_of(&board));

            let black = vt100::Color::Idx(0);
            let mut pattern = BTreeSet::new();
            for (row, column) in emulator.positions() {
                let cell = emulator.cell(row, column);
                assert_ne!(cell.contents(), "▄", "{kind:?} at {size:?}");
                if cell.bgcolor() != black && cell.contents() != " " {
                    pattern.insert(cell.contents().to_owned());
                }
            }
            assert!(!pattern.is_empty(), "{kind:?} at {size:?}");
            patterns.insert(pattern);
        }
        assert_eq!(patterns.len(), PieceKind::ALL.len(), "{size:?}");
    }
}
