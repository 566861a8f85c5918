use super::*;

fn kept(number: u64) -> SaveJob {
    SaveJob::Match(a_match(number, true).into())
}

fn ids(store: &Store) -> Vec<u64> {
    store.load_records().0.unfinished.iter().map(|summary| summary.id.0).collect()
}

/// Match 1, in which player 1 has won so many rounds.
fn after_round(rounds: u16, is_kept: bool) -> SaveJob {
    let mut saved = a_match(1, is_kept);
    saved.summary.score.wins[Player::One] = rounds;
    SaveJob::Match(saved.into())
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
fn both_sides_of_a_match_on_two_machines_can_use_one_folder() {
    let (_folder, paths, mut host) = home();
    let mut guest = Store::new(Some(paths.clone()));
    for (store, far) in [(&mut host, Player::Two), (&mut guest, Player::One)] {
        let mut saved = a_match(1, true);
        saved.rounds[0].far = Some(far);
        assert_eq!(store.save([SaveJob::Match(saved.into())]).errors, []);
    }
    assert_eq!((ids(&host), scores_on_file(&paths)), (vec![1], 2));
    assert_eq!(host.load_scores().unwrap().rivalry(&["Ada", "Player 2"].map(named)).wins, [0, 1]);
}

#[test]
fn a_save_that_an_earlier_release_was_killed_in_is_finished_or_undone() {
    let version_2 = include_bytes!("../../../tests/fixtures/unfinished-v2.match");
    for (has_draft, matches_left) in [(false, [2]), (true, [1])] {
        let (folder, paths, mut store) = home();
        fs::create_dir(&paths.matches).unwrap();
        fs::write(paths.matches.join("0000000000000001.match"), version_2).unwrap();
        fs::write(paths.matches.join("0000000000000001.staged"), "").unwrap();
        fs::write(paths.matches.join("0000000000000002.staged"), version_2).unwrap();
        if has_draft {
            fs::write(folder.path().join(".twinwell-pending"), SCORES_V3).unwrap();
        }
        assert_eq!(store.save([]).errors, []);
        assert_eq!(ids(&store), matches_left);
    }
}

#[test]
fn a_match_that_is_deleted_before_its_rounds_are_entered_still_enters_them() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.scores, "{\"version\": 99}").unwrap();
    store.save([kept(1), SaveJob::CloseMatch(MatchId(1))]);
    store.delete_match(MatchId(1)).unwrap();
    assert_eq!(ids(&store), [0; 0]);

    fs::remove_file(&paths.scores).unwrap();
    store.save([]);
    assert_eq!((scores_on_file(&paths), fs::read_dir(&paths.matches).unwrap().count()), (2, 0));
}

#[test]
fn a_score_is_saved_even_where_no_match_can_be() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.matches, "").unwrap();
    assert_eq!((store.save([finished(1)]).errors.len(), scores_on_file(&paths)), (1, 2));
    fs::remove_file(&paths.matches).unwrap();
    assert_eq!((store.save([]).errors.len(), scores_on_file(&paths)), (0, 2));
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
    assert_eq!(store.open_match(MatchId(1)), Ok(a_match(1, true)));
}

#[test]
fn the_match_of_each_version_opens_whole_and_a_cut_one_is_set_aside_and_keeps_what_is_whole() {
    let version_1 = &include_bytes!("../../../tests/fixtures/unfinished-v1.match")[..];
    let version_2 = &include_bytes!("../../../tests/fixtures/unfinished-v2.match")[..];
    let version_3 = &include_bytes!("../../../tests/fixtures/unfinished-v3.match")[..];
    for (whole, earlier_rounds) in [(version_1, 0), (version_2, 1), (version_3, 1)] {
        let (_folder, paths, mut store) = home();
        fs::write(&paths.first_match, whole).unwrap();
        let id = store.load_records().0.unfinished[0].id;
        let saved = store.open_match(id).unwrap();
        assert_eq!((saved.summary.score.rounds_played, saved.rounds.len()), (1, earlier_rounds));
        assert!(saved.left_round.as_ref().unwrap().replay.header.has_pieces());

        store.save([SaveJob::Match(saved.clone().into()), kept(7)]);
        assert_eq!(store.open_match(id), Ok(saved.clone()));

        let summary_ends =
            whole.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
        for length in (0..whole.len()).step_by(197) {
            fs::write(&paths.first_match, &whole[..length]).unwrap();
            match store.open_match(id) {
                Ok(opened) => {
                    assert_eq!(
                        (opened.summary.score, opened.left_round),
                        (saved.summary.score, None)
                    );
                    assert!(opened.rounds.iter().all(|it| it.replay.header.id.is_some()));
                }
                Err(error) => assert!(length < summary_ends && error.is_damaged_match()),
            }
            let copy = store.save([]).repairs.remove(0).copy.unwrap();
            assert_eq!(fs::read(copy).unwrap(), whole[..length]);
        }
        store.delete_match(id).unwrap();
        assert_eq!(ids(&store), [7]);
    }
}

#[test]
fn a_damaged_pending_match_gives_way_to_its_older_file() {
    let (_folder, paths, mut store) = home();
    store.save([after_round(1, true)]);
    fs::write(paths.matches.join("0000000000000001.pending"), "twinwell ma").unwrap();
    let report = store.save([]);
    assert_eq!(report.repairs[0].damage, Damage::CutOrAltered);
    assert_eq!(report.records.unwrap().unfinished[0].score.wins.0, [1, 0]);
}
