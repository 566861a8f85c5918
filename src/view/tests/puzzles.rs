//! The puzzle screens.

use super::*;
use crate::app::{AnyScreen, Context, Destination, Input, Reply};
use crate::i18n::{Labelled, aim_of};
use crate::leaderboard::Leaderboard;
use crate::puzzle::Chapter;
use crate::rules::Action::{HardDrop, Right, SlideLeft};
use crate::rules::{Named, Player, Seed};
use crate::store::{FileProblem, OwnPuzzle, PuzzleFolder};
use crate::testing::round_of_taps;
use crate::text::Name;

const LARGE: Size = Size { columns: 190, rows: 50 };

fn list(language: Language) -> Rig {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    settings.name_seat(Player::One, Name::new("Ada"));
    Rig::at(Destination::Puzzles, Context::new(settings, Leaderboard::default(), Seed(1)))
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let after = |steps: &dyn Fn(&mut Rig) -> &mut Rig| {
        let mut rig = list(language);
        steps(&mut rig);
        rig
    };
    let missing = FileProblem::Missing.of("puzzles/gone.toml".as_ref());
    let files = vec![OwnPuzzle { title: "gone".into(), puzzle: Err(vec![missing]) }];
    let folder = PuzzleFolder { path: "puzzles".into(), files, has_more: false };
    let solution = [Right, Right, HardDrop];
    let mut duel_won = after(&|it| it.press("2 Enter"));
    let setup = duel_won.rounds_prepared()[0].setup;
    duel_won.finish(round_of_taps(setup, &[(Player::Two, &[]), (Player::One, &solution)]));
    vec![
        ("list", after(&|it| it.press("Enter").play_piece(&solution).press("Esc Down"))),
        ("no_games", after(&|it| it.press("Left Left"))),
        ("files", after(&|it| it.reply(Reply::PuzzlesListed(folder.clone())).press("Left"))),
        ("bad_paste", after(&|it| it.type_in("v115@9g").wait(1_000))),
        ("first", after(&|it| it.press("Enter"))),
        ("solved", after(&|it| it.press("Enter").play_piece(&solution))),
        ("failed", after(&|it| it.press("Enter").play_piece(&[SlideLeft, HardDrop]))),
        ("hint", after(&|it| it.press("Right Enter h").answer_hint())),
        ("last", after(&|it| it.press("Left Left Left Up Enter").tell(Input::Interrupted))),
        ("fumen", after(&|it| it.press("Enter F4"))),
        ("duel_waiting", after(&|it| it.press("2"))),
        ("duel", after(&|it| it.press("Left Left Left 2 Enter"))),
        ("duel_won", duel_won),
    ]
}

/// Where blocks can be drawn as characters they are, and so show in the text.
fn text_at(rig: &Rig, size: Size) -> String {
    let has_whole_blocks = size.holds(Size::SMALLEST_IN_WHOLE_BLOCKS);
    let depth = if has_whole_blocks { ColourDepth::None } else { ColourDepth::Indexed };
    let mut live = Live { game_time: Micros::from_secs(9), ..Live::default() };
    live.snapshots[Player::One] = rig.practice_board().map(|it| it.board().snapshot());
    if let AnyScreen::PuzzleDuel(duel) = rig.screen() {
        live.snapshots = duel.config.setup.boards().map_present(|board| board.snapshot());
    }
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, depth), &live);
    emulator.text()
}

#[test]
fn each_screen_of_the_puzzles_looks_as_it_did() {
    for &language in Language::ALL {
        let mut all = String::new();
        for (name, rig) in screens(language) {
            for size in [Size::SMALLEST, Size::USUAL, LARGE] {
                all += &format!("== {name} {size:?}\n{}", text_at(&rig, size));
            }
        }
        assert!(!all.contains('…'), "{all}");
        insta::assert_snapshot!(language.name(), all);
    }
}

#[test]
fn every_puzzle_shows_its_whole_goal_and_nothing_is_cut() {
    let sizes = [Size::SMALLEST, Size::SMALLEST_IN_WHOLE_BLOCKS];
    for &language in Language::ALL {
        let mut rig = list(language);
        for chapter in Chapter::ALL {
            for file in chapter.puzzles() {
                let aim = aim_of(file.puzzle.goal).render(language).into_owned();
                for keys in ["Enter", "Esc", "2", "Enter", "Esc", "Esc"] {
                    rig.press(keys);
                    for size in sizes {
                        let text = text_at(&rig, size);
                        let has_aim = aim.split(' ').all(|word| text.contains(word));
                        assert!(has_aim && !text.contains('…'), "{size:?}\n{text}");
                    }
                }
                rig.press("Down");
            }
            rig.press("Right");
        }
    }
}

#[test]
fn at_80_columns_every_chapter_shows_with_its_count() {
    for &language in Language::ALL {
        let mut rig = list(language);
        rig.press("Enter").play_piece(&[Right, Right, HardDrop]).press("Esc");
        for rows in [16, 24] {
            let text = text_at(&rig, Size { columns: 80, rows });
            for chapter in Chapter::ALL {
                let solved = usize::from(chapter == Chapter::Lines);
                let label = chapter.label().render(language).into_owned();
                let tab = format!("{label} {solved}/{}", chapter.puzzles().len());
                assert!(text.contains(&tab), "{tab}\n{text}");
            }
        }
    }
}
