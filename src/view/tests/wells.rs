use super::*;
use crate::i18n::Language;
use crate::rules::{Action, Board, Command, Mode, Named, Player, Skill, Transfer};
use crate::settings::Theme;
use crate::testing::{fixture, round_setup};

/// The top row of player 1's well, and its first column, at 80×24.
const WELL: (u16, u16) = (1, 4);

/// A recorded round with attacks, skills and clears, every tenth of a second.
fn frames() -> impl Iterator<Item = Live> {
    let replay = fixture("v1-versus-duel");
    let mut playback = replay.playback();
    (0..replay.header.outcome.at.millis()).step_by(100).map(move |millis| {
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
    round_setup(Mode::Versus, seed).boards()[Player::One].clone().unwrap()
}

#[test]
fn the_ghost_shows_in_every_theme_and_under_every_effect() {
    let frames: Vec<Live> = frames().collect();
    for (&theme, &depth) in
        Theme::ALL.iter().flat_map(|theme| ColourDepth::ALL.iter().map(move |depth| (theme, depth)))
    {
        let app = staged(&in_versus(Settings { theme, ..Settings::default() }));
        let mut emulator = Emulator::new(Size::SMALLEST, depth);
        for live in &frames {
            emulator.show(&app, live);
            let snapshot = live.snapshots[Player::One].unwrap();
            let Some((ghost, piece)) = snapshot.ghost.zip(snapshot.piece()) else { continue };
            for cell in ghost
                .cells()
                .into_iter()
                .filter(|cell| cell.y <= 20 && !piece.cells().contains(cell))
            {
                let shown = emulator.cell(WELL.0 + 20 - cell.y as u16, WELL.1 + 2 * cell.x as u16);
                let stands_out = depth == ColourDepth::None || shown.fgcolor() != shown.bgcolor();
                assert!(
                    ["[", ":"].contains(&shown.contents()) && stands_out,
                    "{theme:?} {depth:?} {:?}",
                    snapshot.now
                );
            }
        }
    }
}

#[test]
fn a_move_repaints_only_the_piece_and_its_ghost_in_few_bytes() {
    let app = staged(&in_versus(Settings::default()));
    for seed in 0..40 {
        let (mut board, mut emulator) =
            (board(seed), Emulator::new(Size::SMALLEST, ColourDepth::True));
        emulator.show(&app, &live_of(&board));
        for action in [Action::Left, Action::Right, Action::SoftDrop, Action::Right] {
            board.apply(Command::Tap(action));
            let bytes = emulator.show(&app, &live_of(&board));
            assert!((1..=200).contains(&bytes), "seed {seed}, {action:?}: {bytes}");
        }
    }
}

#[test]
fn each_skill_is_announced_on_the_well_that_it_touches() {
    for &skill in Skill::ALL.iter().filter(|skill| skill.targets_opponent()) {
        let (mut board, mut emulator) =
            (board(1), Emulator::new(Size::SMALLEST, ColourDepth::None));
        board.receive(Transfer::Skill(skill));
        board.apply(Command::Tap(Action::HardDrop));
        emulator.show(&staged(&in_versus(Settings::default())), &live_of(&board));
        let well: String = emulator.terminal.screen().rows(WELL.1, 20).collect();
        assert!(well.to_lowercase().contains(&format!("{}!", skill.name())), "{well}");
    }
}

#[test]
fn frames_are_asked_for_only_while_something_moves() {
    let wake = |settings, keys, board: &Board| {
        let mut emulator = Emulator::new(Size::SMALLEST, ColourDepth::True);
        emulator.show(&staged(in_versus(settings).press(keys)), &live_of(board));
        emulator.renderer.due()
    };
    let mut board = board(1);
    assert_eq!(wake(Settings::default(), "", &board), None);
    board.apply(Command::Tap(Action::HardDrop));
    assert!(wake(Settings::default(), "", &board).is_some());
    assert_eq!(wake(Settings::default(), "p", &board), None);
    assert_eq!(wake(Settings { animations: false, ..Settings::default() }, "", &board), None);
}

#[test]
fn drawing_only_what_moved_leaves_what_drawing_all_would() {
    for size in [Size::SMALLEST, Size { columns: 132, rows: 45 }] {
        let mut rig =
            in_versus(Settings { language: Some(Language::Chinese), ..Settings::default() });
        rig.app.context.size = size;
        let (same_app, mut quick) = (staged(&rig), Emulator::new(size, ColourDepth::True));
        let mut thorough = Emulator::new(size, ColourDepth::True);
        let frames: Vec<Live> = frames().collect();
        for (&live, later) in frames.iter().zip(&frames[1..]) {
            let mut moved = live;
            for (player, snapshot) in moved.snapshots.present_mut() {
                (snapshot.active, snapshot.ghost) =
                    later.snapshots[player].map(|it| (it.active, it.ghost)).unwrap();
            }
            quick.show(&same_app, &live);
            quick.show(&same_app, &moved);
            thorough.show(&staged(&rig), &moved);
            quick.assert_looks_like(&thorough, live.game_time);
        }
    }
}
