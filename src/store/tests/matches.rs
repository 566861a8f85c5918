use super::*;
use crate::rules::Player;
use crate::testing::named;

fn kept(number: u64) -> SaveJob {
    SaveJob::Match(update(number, true).into())
}

fn ids(store: &Store) -> Vec<u64> {
    store.unfinished_matches().0.iter().map(|summary| summary.id.0).collect()
}

/// Match 1 after so many rounds, with the tally of the last.
fn after_round(rounds: u16, is_kept: bool) -> SaveJob {
    let mut update = update(1, is_kept);
    update.saved.summary.score.wins[Player::One] = rounds;
    update.edits =
        vec![ScoreEdit::Tally { pair: ["Ann", "Bob"].map(named), winner: Player::One, rounds: 1 }];
    SaveJob::Match(update.into())
}

/// The rounds that a new run finds in the match, if it finds the match, and in the tally.
fn found(paths: &Paths) -> (Option<u16>, u32) {
    let store = Store::new(Some(paths.clone()));
    let in_match = store.unfinished_matches().0.first().map(|it| it.score.wins[Player::One]);
    (in_match, store.load_scores().unwrap().leaderboard.rivalries()[0].wins[0])
}

#[test]
fn two_games_keep_each_others_matches_and_the_latest_is_first() {
    let (_folder, paths, mut one) = home();
    let mut other = Store::new(Some(paths));
    one.save([kept(2)]);
    other.save([kept(1), kept(3), finished(4)]);
    assert_eq!(ids(&one), [3, 2, 1]);
    one.save([finished(2)]);
    assert_eq!(ids(&other), [3, 1]);
}

#[test]
fn a_match_is_played_in_one_game_at_a_time_and_from_where_the_other_left_it() {
    let (_folder, paths, mut one) = home();
    let mut other = Store::new(Some(paths));
    let id = MatchId(1);
    one.save([after_round(1, true)]);
    assert_eq!(problem(&other.open_match(id).unwrap_err()), &FileProblem::MatchInUse);
    assert_eq!(problem(&other.delete_match(id).unwrap_err()), &FileProblem::MatchInUse);

    one.save([after_round(2, true), SaveJob::CloseMatch(id)]);
    assert_eq!(other.open_match(id).unwrap().summary.score.wins.0, [2, 0]);
    other.save([after_round(3, false), SaveJob::CloseMatch(id)]);
    assert_eq!(problem(&one.open_match(id).unwrap_err()), &FileProblem::MatchGone);
}

#[test]
fn a_kill_at_any_step_of_a_save_leaves_the_match_and_the_tally_agreeing() {
    for is_last_round in [false, true] {
        for has_scores_in_place in [false, true] {
            let (folder, paths, mut store) = home();
            let match_file = paths.matches.join("0000000000000001.match");
            store.save([after_round(1, true)]);
            let old_match = fs::read(&match_file).unwrap();
            let old_scores = fs::read(&paths.scores).unwrap();
            store.save([after_round(2, !is_last_round)]);

            // Back to where the kill came.
            let new_match = fs::read(&match_file).unwrap_or_default();
            fs::write(match_file.with_extension("staged"), new_match).unwrap();
            fs::write(&match_file, old_match).unwrap();
            if !has_scores_in_place {
                fs::rename(&paths.scores, folder.path().join(".twinwell-pending")).unwrap();
                fs::write(&paths.scores, old_scores).unwrap();
            }
            let expected = match (has_scores_in_place, is_last_round) {
                (false, _) => (Some(1), 1),
                (true, false) => (Some(2), 2),
                (true, true) => (None, 2),
            };
            assert_eq!(found(&paths), expected);
        }
    }
}

#[test]
fn a_match_is_saved_even_if_the_scores_cannot_be() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.scores, "{\"version\": 99}").unwrap();
    assert_eq!(store.save([after_round(1, true)]).errors.len(), 1);
    assert_eq!(ids(&Store::new(Some(paths))), [1]);
}

#[test]
fn a_match_that_could_not_be_saved_can_still_be_continued_in_this_run() {
    let mut store = Store::new(None);
    store.save([kept(1), SaveJob::CloseMatch(MatchId(1))]);
    assert_eq!(ids(&store), [1]);
    assert_eq!(store.open_match(MatchId(1)), Ok(update(1, true).saved));
}

#[test]
fn a_renamed_person_is_renamed_in_their_matches() {
    let (_folder, _, mut store) = home();
    let mut anns = update(1, true);
    anns.saved.summary.config.identities[Player::Two] = person("Ann");
    let rename = ScoreEdit::Rename { from: Name::new("Ann"), to: Name::new("Eve") };
    store.save([SaveJob::Match(anns.into()), SaveJob::Scores(vec![rename])]);
    assert_eq!(store.unfinished_matches().0[0].config.identities[Player::Two], person("Eve"));
}

#[test]
fn the_match_of_each_version_opens_whole_and_a_cut_one_is_named_and_stays() {
    let version_1 = &include_bytes!("../../../tests/fixtures/unfinished-v1.match")[..];
    let version_2 = &include_bytes!("../../../tests/fixtures/unfinished-v2.match")[..];
    for (whole, earlier_rounds) in [(version_1, 0), (version_2, 1)] {
        let (_folder, paths, mut store) = home();
        fs::write(&paths.first_match, whole).unwrap();
        let id = store.unfinished_matches().0[0].id;
        let saved = store.open_match(id).unwrap();
        assert_eq!((saved.summary.score.rounds_played, saved.rounds.len()), (1, earlier_rounds));
        assert!(saved.left_round.as_ref().unwrap().header.has_pieces());

        let update = MatchUpdate { saved: saved.clone(), is_kept: true, edits: Vec::new() };
        store.save([SaveJob::Match(update.into()), kept(7)]);
        assert_eq!(store.open_match(id), Ok(saved));

        for length in (0..whole.len()).step_by(7) {
            fs::write(&paths.first_match, &whole[..length]).unwrap();
            assert_eq!(problem(&store.open_match(id).unwrap_err()), &FileProblem::DamagedMatch);
        }
        store.delete_match(id).unwrap();
        assert_eq!(ids(&store), [7]);
    }
}
