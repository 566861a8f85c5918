use super::*;
use crate::pads::testing::{STANDARD, plugged_in};
use crate::puzzle::{Chapter, PuzzleEdit, PuzzleId};
use crate::replay::Identity;
use crate::rules::Action::{HardDrop, Right};
use crate::rules::{Named, Rival};
use crate::sound::{Fanfare, Music};

fn music(rig: &Rig) -> Music {
    rig.app.audio_state().music
}

fn is_celebrating(rig: &Rig) -> bool {
    let is_in_match = rig.screen().play().is_some_and(|play| play.celebration().is_some());
    is_in_match || matches!(rig.screen(), AnyScreen::Celebration(_))
}

/// Player 2 has just won it.
fn match_won() -> Rig {
    let mut rig = playing(1);
    rig.finish(scoring([1, 2]));
    rig
}

#[test]
fn only_the_round_that_wins_the_match_is_celebrated() {
    let mut rig = playing(2);
    assert!(!is_celebrating(rig.finish(scoring([1, 2]))));
    rig.wait_for_dialog().press("Enter").finish(scoring([1, 2]));
    let Occasion::Match(victory) = &rig.play().celebration().unwrap().occasion else { panic!() };
    assert_eq!((victory.winner, victory.rounds_won), (Player::Two, Some([2, 0])));
    assert_eq!(music(&rig), Music::Fanfare(Fanfare::Match));
}

#[test]
fn a_beaten_rival_has_its_own_tune_and_a_rival_that_wins_has_none() {
    for (seat, heard) in [(Player::One, Music::Fanfare(Fanfare::Rival)), (Player::Two, Music::Rest)]
    {
        let mut overrides = MatchOverrides { first_to: Some(1), ..MatchOverrides::default() };
        overrides.seats[seat] = Seat::Cpu(Rival::CPU1);
        let mut rig = Rig::in_match(Settings::default(), &overrides);
        assert_eq!(is_celebrating(rig.finish(scoring([1, 2]))), seat == Player::One);
        assert_eq!(music(&rig), heard);
    }
}

#[test]
fn after_the_guard_any_key_skips_it_and_does_nothing_else() {
    for key in ["Enter", "Esc", "y", "Space", "F7"] {
        let mut rig = match_won();
        assert!(is_celebrating(rig.wait(699).press(key)), "{key}");
        assert!(!is_celebrating(rig.wait(700).press(key)), "{key}");
        assert!(rig.is_over(), "{key}");
        assert_eq!(music(&rig), Music::Rest);
        assert!(rig.wait(150).press("y").is_over(), "{key}");
        assert!(!rig.wait(150).press("y").is_over(), "{key}");
    }
}

#[test]
fn any_button_skips_it_even_one_that_stands_for_no_key() {
    for button in ["south", "east", "left_shoulder"] {
        let mut rig = match_won();
        assert!(is_celebrating(rig.pad_event(plugged_in(0, STANDARD)).pad(0, button)), "{button}");
        assert!(!is_celebrating(rig.wait(700).pad(0, button)), "{button}");
        assert!(rig.is_over(), "{button}");
    }
}

#[test]
fn a_key_that_comes_just_too_late_to_skip_it_does_not_answer_the_dialog() {
    let mut rig = match_won();
    assert!(!is_celebrating(rig.wait(Fanfare::Match.length().millis() + 100)));
    assert!(rig.press("y").is_over());
}

#[test]
fn a_chapter_is_celebrated_once_when_its_last_puzzle_is_solved() {
    let mut rig = title();
    for file in &Chapter::Lines.puzzles()[1..] {
        rig.app.context.edit_puzzles(None, PuzzleEdit::Solve(PuzzleId::of(&file.puzzle)));
    }
    rig.open(Destination::Puzzles).press("Enter").play_piece(&[Right, Right, HardDrop]);
    assert!(is_celebrating(rig.wait(1_000)));
    assert_eq!(music(&rig), Music::Fanfare(Fanfare::Chapter));
    assert!(!is_celebrating(rig.wait(700).press("x")));
    assert!(!is_celebrating(rig.press("r").play_piece(&[Right, Right, HardDrop]).wait(1_000)));
}

#[test]
fn a_podium_stays_until_a_key_after_the_guard() {
    let mut rig = title();
    rig.open(Destination::Podium(
        Rival::ALL[..2].iter().map(|&it| Identity::computer(it)).collect(),
    ));
    assert_eq!(music(&rig), Music::Fanfare(Fanfare::Cup));
    assert!(is_celebrating(rig.wait(699).press("Enter").wait(600_000)));
    assert!(matches!(rig.press("x").screen(), AnyScreen::Title(_)));
}
