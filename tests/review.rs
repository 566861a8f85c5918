//! What the review says of whole rounds. The benchmark measures the same over many more.

#[path = "../benches/opponent/games.rs"]
mod games;
#[path = "../benches/opponent/openings.rs"]
mod openings;

use games::{Game, sloppy_loss, versus};
use openings::{OPENINGS, TKI};
use twinwell::internals::{
    Cost, Feat, ModeId, Move, Player, PlayerSetup, Reason, Replay, Review, Rival, Rng, RoundSetup,
    Seed, StackFeatures, Stream, review,
};

fn reviewed(replay: &Replay) -> Review {
    review(replay, |_| true).unwrap()
}

fn seeds() -> impl Iterator<Item = Seed> {
    (1..5_000).map(Seed)
}

#[test]
fn after_fifty_fair_pieces_and_a_panic_the_turning_point_comes_first() {
    let mut game = Game::new(Rival::CPU4, Seed(1));
    let blunder = game.plant_a_hole(50);
    game.drop_carelessly(&mut Rng::new(Seed(1), Stream::Rounds));
    let review = reviewed(&game.replay());

    let mistakes = review.mistakes_of(Player::One);
    let first = mistakes[0];
    assert!(first.is_turning_point);
    assert!(first.piece().abs_diff(blunder) <= 2, "{} is not {blunder}", first.piece());
    assert!(!first.before.in_danger());
    assert!(mistakes.iter().filter(|it| it.piece() > first.piece()).count() <= 1);
    assert!(mistakes.iter().all(|it| it.reason != Reason::TopsOut));
}

#[test]
fn only_the_player_who_topped_out_has_a_turning_point() {
    let mut turning_points = 0;
    for seed in seeds().take(3) {
        let replay = versus([Rival::CPU1, Rival::CPU2], seed);
        for mistake in reviewed(&replay).mistakes.iter().filter(|it| it.is_turning_point) {
            assert!(replay.header.outcome.ends[mistake.player].is_some());
            turning_points += 1;
        }
    }
    assert!((1..=3).contains(&turning_points));
}

#[test]
fn the_review_of_a_sloppy_round_agrees_with_its_graph_and_its_wells() {
    let mut turning_points = 0;
    for replay in seeds().filter_map(sloppy_loss).take(8) {
        let review = reviewed(&replay);
        let own = review.players[Player::One].as_ref().unwrap();
        for mistake in review.mistakes_of(Player::One) {
            assert_ne!(Some(mistake.piece()), own.best_moment.as_ref().map(|it| it.step.piece()));
            if mistake.is_turning_point {
                let rise = &own.graph[mistake.piece() as usize - 1..];
                assert_eq!(rise.iter().min(), rise.first());
                turning_points += 1;
            }

            let mut grid = *mistake.before.well.grid();
            let holes_before = StackFeatures::of(&grid, false).holes;
            if grid.settle(mistake.played.placement.piece()).is_empty() {
                let made = (StackFeatures::of(&grid, false).holes - holes_before).max(0) as u8;
                match mistake.reason {
                    Reason::CoversHoles(holes) => assert!(holes >= made && holes > 0),
                    Reason::BlocksFourLines | Reason::TopsOut => {}
                    other => assert_eq!(made, 0, "{other:?}"),
                }
            }
        }
    }
    assert!(turning_points >= 6);
}

#[test]
fn a_t_that_waits_in_hold_for_its_spin_is_no_mistake() {
    let mut waits = 0;
    for replay in seeds().filter_map(|seed| TKI.played(seed)).take(6) {
        let review = reviewed(&replay);
        assert_eq!(review.mistakes, []);
        let best = review.players[Player::One].clone().unwrap().best_moment.unwrap();
        assert_eq!(best.feat, Feat::Spin(2));
        if best.step.played.holds {
            waits += 1;
        }
    }
    assert!(waits > 0);
}

#[test]
fn standard_openings_have_no_mistakes() {
    for opening in OPENINGS {
        let replay = seeds().find_map(|seed| opening.played(seed)).expect(opening.name);
        let listed: Vec<_> = reviewed(&replay).mistakes.iter().map(|it| it.reason).collect();
        assert_eq!(listed, [], "{}", opening.name);
    }
}

#[test]
fn advice_in_a_race_saves_pieces_and_buries_no_hole() {
    let mut listed = 0;
    for seed in seeds().take(3) {
        let race = RoundSetup::new(ModeId::Race, seed, PlayerSetup::default(), None);
        let mut game = Game::of(race, Rival::CPU2);
        game.plant_a_hole(20);
        game.play_to(60);
        for mistake in reviewed(&game.replay()).mistakes {
            let before = *mistake.before.well.grid();
            let holes_after = |played: Move| {
                let mut grid = before;
                let rows = grid.settle(played.placement.piece());
                grid.remove(rows);
                StackFeatures::of(&grid, false).holes
            };
            let holes_before = StackFeatures::of(&before, false).holes;
            assert!(holes_after(mistake.advice) <= holes_before.max(holes_after(mistake.played)));
            assert!(matches!(mistake.cost, Cost::Delay { pieces: 1.., .. }));
            listed += 1;
        }
    }
    assert!(listed > 0);
}

#[test]
fn a_short_round_that_was_played_well_is_not_padded() {
    for (seed, mode) in seeds().zip([ModeId::Marathon, ModeId::Race, ModeId::Classic]) {
        let setup = RoundSetup::new(mode, seed, PlayerSetup::default(), None);
        let mut game = Game::of(setup, Rival::CPU5);
        game.play_to(14);
        let review = reviewed(&game.replay());
        assert_eq!(review.mistakes, [], "{mode:?}");
        assert!(review.players[Player::One].as_ref().unwrap().best_moment.is_some());
    }
}
