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
    assert_eq!(store.find_replay(None), Ok(Some(file(101))), "not the one that was copied in");
    assert_eq!(store.find_replay(Some(name(3).into())), Ok(Some(file(3))));
    assert_eq!(store.find_replay(Some("42".into())), Ok(Some(file(42))));
    let page = store.list_replays(100..200);
    assert_eq!((page.total, page.listings.len(), page.get(100).unwrap().number), (102, 2, Some(1)));
}

#[test]
fn a_number_is_never_used_twice() {
    let (_folder, paths, mut store) = home();
    store.save([finished(1), finished(2)]);
    store.delete_replay(&store.find_replay(None).unwrap().unwrap()).unwrap();
    fs::rename(store.find_replay(None).unwrap().unwrap(), paths.replays.join("best.replay"))
        .unwrap();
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
    let mut named = a_match(1, false);
    let header = &mut Arc::make_mut(&mut named.rounds[0].replay).header;
    header.identities = PerPlayer([person("Zoë"), person("Bo")]);
    let header = header.clone();
    store.save([SaveJob::Match(named.into())]);

    let [listing] = &store.list_replays(0..9).listings[..] else { panic!("one file") };
    assert_eq!(listing.header, Ok(header));
    assert_eq!(store.load_scores().unwrap().all()[0].replay, file_names(&paths)[0]);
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
        let mut left = a_match(1, true);
        let mut replay = Replay::new(&played, Default::default(), "2026-12-25".into());
        replay.header.id = left.rounds.remove(0).replay.header.id;
        left.left_round = Some(PlayedRound { replay: replay.into(), far: None });
        store.save([SaveJob::Match(left.into())]);
    }
    assert_eq!(file_names(&paths), ["000003-2026-12-25-versus.replay"]);
}

#[test]
fn a_number_that_two_files_have_names_both() {
    let (_folder, paths, mut store) = home();
    store.save([finished(1)]);
    let names = ["000001-2026-11-02-race.replay", "000001-2026-12-25-versus.replay"];
    fs::copy(paths.replays.join(names[1]), paths.replays.join(names[0])).unwrap();
    let error = store.find_replay(Some("1".into())).unwrap_err();
    assert_eq!(problem(&error), &FileProblem::SameNumber(names.map(String::from).into()));
}

#[test]
fn a_damaged_counter_is_set_aside_and_goes_on_from_the_folder() {
    let (_folder, paths, mut store) = home();
    store.save([finished(1), finished(2)]);
    fs::write(&paths.replay_counter, "{\"last_n").unwrap();
    assert_eq!(store.save([]).repairs[0].path, paths.replay_counter);
    fs::remove_dir_all(&paths.replays).unwrap();
    store.save([finished(3)]);
    assert_eq!(file_names(&paths), ["000003-2026-12-25-versus.replay"]);
}

#[test]
fn replays_that_have_to_wait_keep_numbers_of_their_own() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.replay_counter, "{\"version\": 2}").unwrap();
    assert_eq!(problem(&store.save([finished(1), finished(2)]).errors[0]), &FileProblem::Newer);
    assert_eq!((file_names(&paths).len(), scores_on_file(&paths)), (0, 4));

    drop(store);
    fs::remove_file(&paths.replay_counter).unwrap();
    Store::new(Some(paths.clone())).save([]);
    assert_eq!((file_names(&paths).len(), scores_on_file(&paths)), (2, 4));
}
