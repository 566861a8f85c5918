//! Whole games.

use super::*;
use crate::bot::arena::{Arena, play_between};
use crate::rules::{
    Difficulty, EndReason, Entry, HeadlessRound, PerPlayer, PlayerSetup, RoundSetup, Snapshot,
    Transfer, Verdict,
};

fn round_setup(mode: ModeId, difficulty: Difficulty) -> RoundSetup {
    let player = PlayerSetup { difficulty, ..PlayerSetup::default() };
    RoundSetup::new(mode, Seed(4), player, Some(player))
}

fn play_levels(setup: RoundSetup, levels: PerPlayer<Rival>) -> HeadlessRound {
    let [mut one, mut two] =
        Player::BOTH.map(|player| Bot::new(levels[player], setup.seed, player));
    play_between(setup, PerPlayer([&mut one, &mut two]))
}

#[test]
fn a_seed_fixes_every_key() {
    let setup = round_setup(ModeId::Versus, Difficulty::Normal);
    let play = |setup| play_levels(setup, PerPlayer([Rival::CPU4, Rival::CPU2])).journals();
    assert_eq!(play(setup), play(setup));
    assert_ne!(play(setup), play(RoundSetup { seed: Seed(5), ..setup }));
}

#[test]
fn equal_computers_do_not_mirror_each_other() {
    for level in Rival::CPUS {
        let [one, two] = Player::BOTH.map(|player| {
            let mut recorded = RecordedBoard::new(Board::new(setup(ModeId::Versus, 3), Seed(1)));
            play_alone(&mut recorded, &mut Bot::new(level, Seed(1), player), 20);
            recorded.board().snapshot().well
        });
        assert_ne!(one.drawing(), two.drawing(), "{level:?}");
    }
}

#[test]
fn the_stronger_level_wins_in_every_mode() {
    for &mode in ModeId::ALL.iter().filter(|&&mode| mode != ModeId::Coop) {
        let setup = round_setup(mode, Difficulty::Expert);
        let round = play_levels(setup, PerPlayer([Rival::CPU1, Rival::CPU4]));
        let verdict = round.outcome().and_then(|outcome| outcome.verdict);
        assert_eq!(verdict, Some(Verdict::Won(Player::Two)), "{mode:?}");
    }
}

#[test]
fn alone_it_finishes_a_race_with_few_pieces_to_spare() {
    let setup = RoundSetup { player2: None, ..round_setup(ModeId::Race, Difficulty::Normal) };
    let round = play_levels(setup, PerPlayer([Rival::CPU4; 2]));
    let outcome = round.outcome().expect("a finished round");
    assert_eq!(outcome.verdict, Some(Verdict::Alone(EndReason::ReachedGoal)));
    assert!(outcome.stats[Player::One].is_some_and(|stats| stats.pieces <= 110));
}

#[test]
fn it_stacks_for_four_lines_only_where_they_pay() {
    let height_over_time = |mode| {
        let mut recorded = RecordedBoard::new(Board::new(setup(mode, 1), Seed(1)));
        let mut bot = narrow_expert();
        let mut total_height = 0;
        for pieces in 1..=100 {
            play_alone(&mut recorded, &mut bot, pieces);
            total_height += recorded.board().snapshot().well.grid().height();
        }
        (total_height, *recorded.board().stats())
    };
    let (classic_height, classic) = height_over_time(ModeId::Classic);
    let (retro_height, _) = height_over_time(ModeId::Retro);
    assert!(classic.score >= 35 * u64::from(classic.lines), "{classic:?}");
    assert!(retro_height < classic_height);
}

#[test]
fn it_uses_its_skills_on_the_opponent() {
    let mut setup = round_setup(ModeId::Versus, Difficulty::Normal);
    setup.player1.handicap.young_player = true;
    setup.player2.as_mut().unwrap().handicap.garbage_percent = 0;
    let journals = play_levels(setup, PerPlayer([Rival::CPU3, Rival::CPU1])).journals();
    let mut entries = journals[Player::Two].iter();
    assert!(entries.any(|entry| matches!(entry.what, Entry::Arrival(Transfer::Skill(_)))));
}

#[test]
fn the_arena_counts_every_round() {
    let profiles = PerPlayer([Rival::CPU1, Rival::CPU4].map(Profile::from));
    let result = Arena::versus(profiles, Seed(1)).play(3);
    assert_eq!(result.wins.0, [0, 3]);
    assert_eq!(result.draws, 0);
    assert!(result.pieces.0.is_sorted());
    assert!(result.attack.0.is_sorted());
    assert!(result.median_length <= result.longest);
}

#[test]
fn a_partner_clears_lines_at_once_when_the_other_is_out() {
    let first_lock = |is_knocked_out| {
        let mut recorded = arranged(setup(ModeId::Coop, 1), &["XXXXXXXXX.", "XXXXXXXXX."], "IOOO");
        let mut bot = Bot::with_profile(
            Profile { opening_noise: 0, noise: 0, holds: false, ..Rival::CPU3.into() },
            Seed(1),
            Player::One,
        );
        bot.see_partner(&Snapshot { is_knocked_out, ..recorded.board().snapshot() });
        play_alone(&mut recorded, &mut bot, 1);
        recorded.board().stats().lines
    };
    assert_eq!([false, true].map(first_lock), [0, 2]);
}
