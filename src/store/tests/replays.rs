use super::*;

#[test]
fn no_replay_is_ever_removed_and_each_is_found_by_its_name_or_number() {
    let (_folder, paths, mut store) = home();
    store.save((1..=101).map(finished));
    store.save([]);
    let name = |number: u32| format!("{number:06}-2026-12-25-versus.replay");
    let file = |number| paths.replays.join(name(number));
    fs::copy(file(1), file(900)).unwrap();

    assert_eq!(file_names(&paths).len(), 102);
    assert_eq!(store.find_replay(None), Some(file(101)), "not the one that was copied in");
    assert_eq!(store.find_replay(Some(name(3).into())), Some(file(3)));
    assert_eq!(store.find_replay(Some("42".into())), Some(file(42)));
    let page = store.list_replays(100..200);
    assert_eq!((page.total, page.listings.len(), page.get(100).unwrap().number), (102, 2, Some(1)));
}

#[test]
fn a_number_is_never_used_twice() {
    let (_folder, paths, mut store) = home();
    store.save([finished(1), finished(2)]);
    store.delete_replay(&store.find_replay(None).unwrap()).unwrap();
    fs::rename(store.find_replay(None).unwrap(), paths.replays.join("best.replay")).unwrap();
    store.save([finished(3)]);
    assert_eq!(file_names(&paths), ["000003-2026-12-25-versus.replay", "best.replay"]);
}

#[test]
fn the_counter_of_version_1_is_carried_on() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.replay_counter, include_str!("../../../tests/fixtures/replays-v1.json"))
        .unwrap();
    store.save([finished(1)]);
    assert_eq!(file_names(&paths), ["000003-2026-12-25-versus.replay"]);
}

#[test]
fn a_name_given_later_reaches_the_same_file_and_its_score_names_that_file() {
    let (_folder, paths, mut store) = home();
    store.save([finished(1)]);
    let mut named = update(1, false);
    named.saved.summary.config.identities = PerPlayer([person("Zoë"), person("Bo")]);
    named.saved.name_rounds();
    let header = named.saved.rounds[0].header.clone();
    named.edits = ScoreEdit::enter(&header);
    let report = store.save([SaveJob::Match(named.into())]);

    let [listing] = &store.list_replays(0..9).listings[..] else { panic!("one file") };
    assert_eq!(listing.header, Ok(header));
    assert_eq!(report.scores.unwrap().leaderboard.all()[0].replay, file_names(&paths)[0]);
}

#[test]
fn a_round_that_is_continued_in_later_runs_keeps_one_file_and_becomes_the_latest() {
    let (_folder, paths, _) = home();
    let whole = fixture("v1-versus-people");
    for sitting in 1..=3 {
        let mut store = Store::new(Some(paths.clone()));
        store.open_match(MatchId(1)).ok();
        let mut played = whole.playback();
        played.advance_to(whole.header.outcome.at * sitting / 4);
        let mut left = update(1, true);
        left.saved.rounds.clear();
        left.saved.left_round =
            Some(Replay::new(&played, Default::default(), "2026-12-25".into()).into());
        store.save([SaveJob::Match(left.into())]);
    }
    assert_eq!(file_names(&paths), ["000003-2026-12-25-versus.replay"]);
}
