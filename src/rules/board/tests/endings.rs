use super::*;
use Player::{One, Two};

fn playing(mode: ModeId, score: u64) -> Board {
    let mut board = Board::new(setup(mode), Seed(1));
    board.stats.score = score;
    board
}

fn ended(mode: ModeId, score: u64, how: EndReason, millis: u64) -> Board {
    let mut board = playing(mode, score);
    board.wait(millis).finish(how);
    board
}

fn out(mode: ModeId, score: u64) -> Board {
    ended(mode, score, EndReason::ToppedOut, 0)
}

/// Also checks that changing sides changes nothing but the winner's side.
fn verdict(mode: ModeId, one: &Board, two: &Board) -> Option<Verdict> {
    let verdict = judge(&round(mode), PerPlayer([Some(one), Some(two)]));
    let swapped = match verdict {
        Some(Verdict::Won(winner)) => Some(Verdict::Won(winner.other())),
        same => same,
    };
    assert_eq!(judge(&round(mode), PerPlayer([Some(two), Some(one)])), swapped);
    verdict
}

#[test]
fn nothing_is_decided_while_both_play() {
    for &mode in ModeId::ALL {
        assert_eq!(verdict(mode, &playing(mode, 0), &playing(mode, 0)), None);
        assert_eq!(verdict(mode, &playing(mode, 10), &playing(mode, 0)), None);
    }
}

#[test]
fn the_survivor_wins_versus_and_a_race_whatever_the_score() {
    for mode in [ModeId::Versus, ModeId::Race] {
        assert_eq!(verdict(mode, &out(mode, 900), &playing(mode, 0)), Some(Verdict::Won(Two)));
    }
}

#[test]
fn two_idle_players_top_out_at_the_same_instant_and_draw() {
    for &mode in ModeId::ALL.iter().filter(|&&mode| mode != ModeId::Coop) {
        let mut round = HeadlessRound::new(round(mode));
        round.advance_to(Micros::from_secs(3_600));
        assert_eq!(round.outcome().and_then(|outcome| outcome.verdict), Some(Verdict::Draw));
    }
}

#[test]
fn the_goal_ends_a_race_and_a_marathon() {
    for (mode, goal) in [(ModeId::Race, 40), (ModeId::Marathon, 150)] {
        for (lines, end) in [(goal - 5, None), (goal - 4, Some(EndReason::ReachedGoal))] {
            let mut board = arranged(setup(mode), &[OPEN_AT_RIGHT; 4], "I");
            board.stats.lines = lines;
            board.play(I_AT_RIGHT);
            assert_eq!(
                judge(&round(mode), PerPlayer([Some(&board), None])),
                end.map(Verdict::Alone)
            );
        }
    }
}

#[test]
fn the_first_to_the_goal_wins_a_race() {
    let mode = ModeId::Race;
    let finished = ended(mode, 0, EndReason::ReachedGoal, 0);
    assert_eq!(verdict(mode, &finished, &playing(mode, 900)), Some(Verdict::Won(One)));
    assert_eq!(verdict(mode, &finished, &finished), Some(Verdict::Draw));
}

#[test]
fn topping_out_on_purpose_does_not_win_classic_or_retro() {
    for mode in [ModeId::Classic, ModeId::Retro] {
        let leader = out(mode, 50);
        let later = |score| ended(mode, score, EndReason::ToppedOut, 10);
        assert_eq!(score_to_reach(&mode.spec(), leader.stats(), leader.end()), Some(50));
        assert_eq!(verdict(mode, &leader, &playing(mode, 40)), None);
        assert_eq!(verdict(mode, &leader, &playing(mode, 50)), Some(Verdict::Won(Two)));
        assert_eq!(verdict(mode, &leader, &later(50)), Some(Verdict::Won(Two)));
        assert_eq!(verdict(mode, &leader, &later(40)), Some(Verdict::Won(One)));
    }
}

#[test]
fn a_marathon_goes_to_the_higher_score_once_both_are_done() {
    let mode = ModeId::Marathon;
    let finished = ended(mode, 100, EndReason::ReachedGoal, 0);
    assert_eq!(verdict(mode, &finished, &playing(mode, 200)), None);
    assert_eq!(verdict(mode, &finished, &out(mode, 200)), Some(Verdict::Won(Two)));
}

#[test]
fn a_marathon_between_two_difficulties_leaves_out_the_level_multiplier() {
    let mut round = round(ModeId::Marathon);
    round.player1.difficulty = Difficulty::Expert;
    let mut expert = out(ModeId::Marathon, 1_000);
    let mut child = out(ModeId::Marathon, 300);
    expert.stats.plain_score = 100;
    child.stats.plain_score = 300;
    assert_eq!(judge(&round, PerPlayer([Some(&expert), Some(&child)])), Some(Verdict::Won(Two)));
}
