use super::*;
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

fn win(winner: &str, loser: &str) -> ScoreEdit {
    ScoreEdit::Tally { pair: [winner, loser].map(named), winner: Player::One, rounds: 1 }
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
    assert_eq!(ScoreEdit::enter(&round), []);
    round.identities[Player::Two] = person("Bo");
    let [ScoreEdit::Add(score)] = &ScoreEdit::enter(&round)[..] else { panic!("one score") };
    assert_eq!((score.score, score.holders().count()), (round.outcome.shared_score(), 2));
}

#[test]
fn a_rivalry_and_its_dial_are_the_same_from_either_side() {
    let mut leaderboard = Leaderboard::default();
    let dial = Dial::default().after_win(Player::Two);
    let set_dial = ScoreEdit::SetDial { pair: ["Ada", "Bo"].map(named), dial };
    leaderboard.apply(&[
        win("Ada", "Bo"),
        win("Bo", "Ada"),
        win("Bo", "Ada"),
        win("Ada", "Ada"),
        set_dial,
    ]);
    let seen = [["Ada", "Bo"], ["Bo", "Ada"]].map(|pair| leaderboard.rivalry(&pair.map(named)));
    assert_eq!(
        seen.map(|it| (it.wins, it.dial.helped())),
        [([1, 2], Some(Player::One)), ([2, 1], Some(Player::Two))]
    );
    assert_eq!(leaderboard.rivalries().len(), 1);
}

#[test]
fn an_even_match_is_due_once_after_three_losses_in_a_row() {
    let mut leaderboard = Leaderboard::default();
    let pair = ["Ada", "Bo"].map(named);
    let offered = ScoreEdit::EvenMatchOffered { pair: pair.clone() };
    let ada = || win("Ada", "Bo");
    let bo = || win("Bo", "Ada");
    let due = [ada(), ada(), bo(), ada(), ada(), ada(), offered, ada()].map(|edit| {
        leaderboard.apply(&[edit]);
        leaderboard.rivalry(&pair).is_due_an_even_match()
    });
    assert_eq!(due, [false, false, false, false, false, true, false, false]);
}

#[test]
fn spellings_of_one_name_are_one_person_shown_as_last_typed() {
    let rivalry = |names: [&str; 2]| Rivalry { wins: [1, 2], ..Rivalry::between(names.map(named)) };
    let rivalries = vec![rivalry(["Ann", "Bo"]), rivalry(["bo", "ANN"])];
    let mut leaderboard =
        Leaderboard::new(vec![score("Ann", 9), score("aNN", 8)], rivalries, BTreeSet::new());
    leaderboard.apply(&[ScoreEdit::Add(score("ann", 1))]);
    assert_eq!(
        leaderboard.listed_names().map(Name::as_str).collect::<Vec<_>>(),
        ["ann", "ann", "ann", "ann", "Bo"]
    );
    assert_eq!(
        (points(leaderboard.personal_bests(TABLE)), leaderboard.rivalries()[0].wins),
        (vec![9], [3, 3])
    );
}

#[test]
fn a_new_name_takes_scores_and_tallies_along_and_removal_keeps_them() {
    let mut leaderboard = leaderboard([score("Ada", 9)]);
    let [ada, eve] = ["Ada", "Eve"].map(Name::new);
    leaderboard.apply(&[
        win("Ada", "Bo"),
        ScoreEdit::Rename { from: ada, to: eve.clone() },
        ScoreEdit::Unlist(eve),
    ]);
    assert_eq!(points(leaderboard.bests_of(&named("Eve"))), [9]);
    assert_eq!(leaderboard.rivalry(&["Eve", "Bo"].map(named)).wins, [1, 0]);
    assert_eq!(leaderboard.listed_names().map(Name::as_str).collect::<Vec<_>>(), ["Bo"]);
}
