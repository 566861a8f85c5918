use super::*;
use crate::replay::MatchId;
use crate::rules::{Dial, Difficulty, ModeId, ModeName, PerPlayer, Player};
use crate::testing::{fixture, leaderboard, named, person, score};

const TABLE: Table = Table {
    mode: ModeName::BuiltIn(ModeId::Versus),
    house_rules: None,
    difficulty: Difficulty::Normal,
};

fn points<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<u64> {
    scores.map(|score| score.score).collect()
}

fn round_id(number: u32) -> RoundId {
    RoundId { of_match: MatchId(number.into()), number: 1 }
}

fn win(round: u32, winner: &str, loser: &str) -> ScoreEdit {
    let pair = [winner, loser].map(named);
    let winner = Some(Player::One);
    ScoreEdit::Enter(RoundResults { pair, winner, scores: Vec::new(), ..alone(round, "Ada", 0) })
}

/// A round alone, in a match of its own.
fn alone(round: u32, name: &str, points: u64) -> RoundResults {
    let id = round_id(round);
    let origin = Some(score::ScoreOrigin { round: id, well: Player::One });
    let scores = vec![Score { origin, ..score(name, points) }];
    RoundResults {
        id,
        pair: [name, "Player 2"].map(named),
        winner: None,
        is_won_without_help: false,
        scores,
    }
}

#[test]
fn a_table_keeps_ten_places_and_everyones_best() {
    let ada = (101..=112).map(|points| score("Ada", points));
    let leaderboard = leaderboard(ada.chain([score("Bo", 5), score("Bo", 7)]));
    assert_eq!(points(leaderboard.places(TABLE)), (103..=112).rev().collect::<Vec<_>>());
    assert_eq!(points(leaderboard.personal_bests(TABLE)), [112, 7]);
}

#[test]
fn a_race_is_ranked_by_time_and_a_tie_goes_to_the_earlier() {
    let race =
        |name, millis, points| Score { mode: ModeId::Race.into(), millis, ..score(name, points) };
    assert_eq!(
        points(leaderboard([race("Ada", 90, 3), race("Bo", 60, 1), race("Cy", 60, 2)]).placed()),
        [1, 2, 3]
    );
}

#[test]
fn a_round_enters_each_person_at_their_own_difficulty_and_marks_an_aid() {
    let mut round = fixture("v1-versus-handicaps").header;
    let entered = |round: &_| {
        Player::BOTH
            .map(|player| Score::of_round(round, player).map(|it| (it.difficulty, it.assisted)))
    };
    assert_eq!(entered(&round), [None, None], "the computer is not listed");
    round.identities = PerPlayer([person("Ada"), person("Bo")]);
    assert_eq!(entered(&round), [Some((Difficulty::Hard, false)), Some((Difficulty::Easy, true))]);
}

#[test]
fn only_a_completed_race_counts() {
    let mut round = fixture("v1-race-duel").header;
    round.identities = PerPlayer([person("Ada"), person("Bo")]);
    let counted = Player::BOTH.map(|player| Score::of_round(&round, player).is_some());
    assert_eq!(counted, Player::BOTH.map(|player| round.outcome.reached_goal(player)));
    assert_ne!(counted[0], counted[1]);
}

#[test]
fn a_pair_of_people_shares_one_score_and_a_computer_partner_enters_none() {
    let mut round = fixture("v2-coop").header;
    round.identities[Player::One] = person("Ada");
    assert_eq!(Score::all_of(&round, None).count(), 0);
    round.identities[Player::Two] = person("Bo");
    let scores: Vec<_> = Score::all_of(&round, Some(Player::One)).collect();
    let [(_, score)] = &scores[..] else { panic!("one score, also on the other machine") };
    assert_eq!((score.score, score.holders().count()), (round.outcome.shared_score(), 2));
}

#[test]
fn a_rivalry_and_its_dial_are_the_same_from_either_side() {
    let mut leaderboard = Leaderboard::default();
    let dial = Dial::of(PerPlayer([2.into(), 0.into()]));
    let set_dial = ScoreEdit::SetDial { pair: ["Ada", "Bo"].map(named), dial };
    leaderboard.apply(&[
        win(1, "Ada", "Bo"),
        win(2, "Bo", "Ada"),
        win(3, "Bo", "Ada"),
        win(4, "Ada", "Ada"),
        set_dial,
    ]);
    let seen = [["Ada", "Bo"], ["Bo", "Ada"]].map(|pair| leaderboard.rivalry(&pair.map(named)));
    assert_eq!(
        seen.map(|it| (it.wins, it.dial.stars().map(|it| it.count()).0)),
        [([1, 2], [2, 0]), ([2, 1], [0, 2])]
    );
    assert_eq!(leaderboard.rivalries().len(), 1);
}

#[test]
fn an_even_match_is_due_once_after_three_losses_in_a_row() {
    let mut leaderboard = Leaderboard::default();
    let pair = ["Ada", "Bo"].map(named);
    let offered = ScoreEdit::EvenMatchOffered { pair: pair.clone() };
    let ada = |round| win(round, "Ada", "Bo");
    let bo = |round| win(round, "Bo", "Ada");
    let due = [ada(1), ada(2), bo(3), ada(4), ada(5), ada(6), offered, ada(7)].map(|edit| {
        leaderboard.apply(&[edit]);
        leaderboard.rivalry(&pair).is_due_an_even_match()
    });
    assert_eq!(due, [false, false, false, false, false, true, false, false]);
}

#[test]
fn spellings_of_one_name_are_one_person() {
    let rivalry = |names: [&str; 2]| Rivalry { wins: [1, 2], ..Rivalry::between(names.map(named)) };
    let rivalries = vec![rivalry(["Ann", "Bo"]), rivalry(["bo", "ANN"])];
    let leaderboard = Leaderboard::new(vec![score("Ann", 9), score("aNN", 8)], rivalries);
    assert_eq!(points(leaderboard.personal_bests(TABLE)), [9]);
    assert_eq!(leaderboard.rivalries()[0].wins, [3, 3]);
}

#[test]
fn a_round_that_is_entered_again_counts_once_and_under_its_latest_names() {
    let mut leaderboard = Leaderboard::default();
    leaderboard.apply(&[win(1, "Player 1", "Bo"), win(2, "Player 1", "Bo"), win(3, "Cy", "Di")]);
    let before = leaderboard.clone();
    leaderboard.apply(&[win(1, "Player 1", "Bo")]);
    assert_eq!(leaderboard, before);

    leaderboard.apply(&[win(1, "Ada", "Bo")]);
    let wins = |name| leaderboard.rivalry(&[name, "Bo"].map(named)).wins;
    assert_eq!([wins("Player 1"), wins("Ada")], [[1, 0], [1, 0]]);
}

#[test]
fn a_round_has_one_score_which_an_earlier_state_of_it_does_not_lower() {
    let mut leaderboard = Leaderboard::default();
    leaderboard.apply(&[5, 9, 5].map(|points| ScoreEdit::Enter(alone(1, "Ada", points))));
    assert_eq!(points(leaderboard.placed()), [9]);
}

#[test]
fn a_score_from_before_ids_is_taken_for_one_round_only() {
    let mut leaderboard = leaderboard([score("Ada", 5), score("Bo", 5)]);
    let identify = |round| ScoreEdit::Identify(alone(round, "Bo", 5));
    leaderboard.apply(&[identify(1), identify(2), ScoreEdit::Enter(alone(1, "Bo", 9))]);
    let entries: Vec<_> = leaderboard.placed().map(|it| (it.name.clone(), it.score)).collect();
    assert_eq!(entries, [(named("Bo"), 9), (named("Ada"), 5)]);
}
