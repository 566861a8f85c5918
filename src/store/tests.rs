use std::fs;

use tempfile::TempDir;

use super::*;
use crate::rules::{MatchScore, ModeId, PerPlayer, Seed};
use crate::settings::{MatchConfig, SettingsProblem};
use crate::testing::{fixture, person, score};

const SCORES_V1: &str = include_str!("../../tests/fixtures/scores-v1.json");

fn home() -> (TempDir, Paths, Store) {
    let folder = TempDir::new().unwrap();
    let paths = Paths::all_in(folder.path());
    (folder, paths.clone(), Store::new(Some(paths)))
}

fn add(name: &str, points: u64) -> SaveJob {
    SaveJob::Scores(vec![ScoreEdit::Add(score(name, points))])
}

fn change_mode(from: ModeId, to: ModeId) -> SettingsChange {
    let [before, after] = [from, to].map(|mode| Settings { mode, ..Settings::default() });
    SettingsChange { before, after }
}

/// A round that no other number gives.
fn round(number: u32) -> Replay {
    let mut replay = fixture("v1-versus-people");
    replay.header.date = format!("2026-12-25 {number}");
    replay
}

fn points(store: &Store) -> Vec<u64> {
    store.load_scores().unwrap().leaderboard.placed().map(|score| score.score).collect()
}

fn problem(error: &StoreError) -> &FileProblem {
    let StoreError::File { problem, .. } = error else { panic!("{error}") };
    problem
}

fn file_names(paths: &Paths) -> Vec<String> {
    list_replays(paths)
        .iter()
        .map(|it| it.path.file_name().unwrap().display().to_string())
        .collect()
}

#[test]
fn the_score_file_of_each_version_opens_whole() {
    let (_folder, paths, store) = home();
    let v2 = include_str!("../../tests/fixtures/scores-v2.json");
    for (text, write) in [(SCORES_V1, printed_json as fn(&_) -> _), (v2, score_file::to_json)] {
        fs::write(&paths.scores, text).unwrap();
        let LoadedScores { leaderboard, repair } = store.load_scores().unwrap();
        assert_eq!((write(&leaderboard).as_str(), repair), (text, None));
    }
}

#[test]
fn scores_as_people_edit_them_read_like_clean_ones() {
    let (_folder, paths, store) = home();
    let edited = SCORES_V1
        .replace("rivalries", "Rivalries")
        .replace("\"versus\"", "\"Versus\"")
        .replace(": 254", ": \"254\"")
        .replace(": 222", ": 222.0");
    fs::write(&paths.scores, edited).unwrap();
    let LoadedScores { leaderboard, repair } = store.load_scores().unwrap();
    assert_eq!((printed_json(&leaderboard).as_str(), repair), (SCORES_V1, None));
}

#[test]
fn a_score_file_that_cannot_be_read_whole_is_set_aside_with_its_cause() {
    let latin1: Vec<u8> = SCORES_V1.replacen("Ada", "Zoë", 1).chars().map(|it| it as u8).collect();
    let noted =
        |place: &str| SCORES_V1.replacen(place, &format!("\"note\": 1, {place}"), 1).into_bytes();
    let cut = SCORES_V1.as_bytes()[..SCORES_V1.find("222").unwrap()].to_vec();
    for (bytes, cause, first) in [
        (latin1, "NotUnicode", 222),
        (noted("\"scores\""), "note", 254),
        (noted("\"mode\""), "note", 254),
        (cut, "EOF", 254),
    ] {
        let (_folder, paths, store) = home();
        fs::write(&paths.scores, &bytes).unwrap();
        let repair = store.load_scores().unwrap().repair.unwrap();
        assert!(format!("{:?}", repair.damage).contains(cause), "{repair:?}");
        assert_eq!((fs::read(repair.copy.unwrap()).unwrap(), points(&store)[0]), (bytes, first));
        assert_eq!(store.load_scores().unwrap().repair, None);
    }
}

#[test]
fn a_newer_or_oversized_score_file_is_never_written_over() {
    let limit = scores::LARGEST_FILE;
    for (text, cause) in [
        ("{\"version\": 3, \"tables\": [".to_owned(), FileProblem::Newer),
        (" ".repeat(limit as usize + 1), FileProblem::TooLarge { limit }),
    ] {
        let (_folder, paths, mut store) = home();
        fs::write(&paths.scores, &text).unwrap();
        assert_eq!(problem(&store.load_scores().unwrap_err()), &cause);
        assert_eq!(problem(&store.save([add("Ada", 1)]).errors[0]), &cause);
        assert!(fs::read_to_string(&paths.scores).unwrap() == text);
    }
}

#[test]
fn whatever_could_not_be_saved_goes_in_with_the_next_save() {
    let (folder, paths, mut store) = home();
    store.save([add("Cy", 3)]);
    let draft = folder.path().join(".twinwell-draft");
    fs::create_dir(&draft).unwrap();
    fs::write(&paths.replays, "").unwrap();
    let settings = SaveJob::Settings(change_mode(ModeId::Versus, ModeId::Race).into());
    assert_eq!(
        store.save([add("Ada", 1), settings, SaveJob::Replay(round(1).into())]).errors.len(),
        3
    );
    assert_eq!(points(&store), [3], "the old file is whole");

    fs::remove_dir(&draft).and(fs::remove_file(&paths.replays)).unwrap();
    assert_eq!(store.save([add("Bo", 2)]).errors, []);
    assert_eq!(
        (points(&store), store.load_settings().0.mode, file_names(&paths).len()),
        (vec![3, 2, 1], ModeId::Race, 1)
    );
}

#[test]
fn with_no_home_nothing_is_read_and_saving_says_why() {
    let mut store = Store::new(None);
    assert_eq!(store.load_settings(), (Settings::default(), vec![]));
    assert_eq!(store.save([add("Ada", 1)]).errors, [StoreError::NoHome]);
}

#[test]
fn settings_from_notepad_are_saved_as_utf8_and_broken_or_overlong_ones_not_at_all() {
    let (_folder, paths, _) = home();
    let SettingsChange { before, after } = change_mode(ModeId::Race, ModeId::Marathon);
    let utf16 =
        "\u{feff}version = 1\r\nmode = \"race\" # 快\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(&paths.settings, utf16.collect::<Vec<_>>()).unwrap();
    assert_eq!(settings::load(&paths.settings), (before.clone(), vec![]));
    settings::save(&paths.settings, &before, &after).unwrap();
    assert_eq!(
        fs::read_to_string(&paths.settings).unwrap(),
        "version = 1\nmode = \"marathon\" # 快\n"
    );

    for kept in [b"mode = \"race\n".to_vec(), b"# Zo\xeb\n".to_vec(), vec![b'#'; 256 << 10]] {
        fs::write(&paths.settings, &kept).unwrap();
        match problem(&settings::save(&paths.settings, &before, &after).unwrap_err()) {
            FileProblem::Settings(it) => {
                assert_eq!(it.problem == SettingsProblem::NotUnicode, kept.contains(&0xeb))
            }
            other => assert_eq!(*other, FileProblem::TooLarge { limit: 256 << 10 }),
        }
        assert!(fs::read(&paths.settings).unwrap() == kept);
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_written_through() {
    let (folder, paths, mut store) = home();
    std::os::unix::fs::symlink("dotfiles/twinwell.toml", &paths.settings).unwrap();
    store.save([SaveJob::Settings(change_mode(ModeId::Versus, ModeId::Race).into())]);
    assert!(paths.settings.is_symlink() && folder.path().join("dotfiles/twinwell.toml").is_file());
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_in_any_files_place_is_named_and_never_opened() {
    for name in [".lock", "scores.json", "replays.json", "unfinished.match", "settings.toml"] {
        let (folder, _, mut store) = home();
        let path = folder.path().join(name);
        rustix::fs::mkfifoat(rustix::fs::CWD, &path, rustix::fs::Mode::RWXU).unwrap();
        let settings = SaveJob::Settings(change_mode(ModeId::Versus, ModeId::Race).into());
        let report = store.save([
            add("Ada", 1),
            settings,
            SaveJob::Replay(round(1).into()),
            SaveJob::Match(None),
        ]);
        assert_eq!(report.errors[0], FileProblem::NotAFile.of(&path));
    }
}

#[test]
fn only_old_replays_that_the_game_wrote_and_no_score_names_are_removed() {
    let (folder, paths, mut store) = home();
    store.save((0..106).map(|number| SaveJob::Replay(round(number).into())));
    let file = |number: u32| paths.replays.join(format!("{number:06}-2026-12-25-versus.replay"));
    let [renamed, friends] = [paths.replays.join("000001-Ann-beats-Dad-versus.replay"), file(900)];
    fs::rename(file(1), &renamed).unwrap();
    fs::write(&friends, round(900).to_bytes())
        .and(fs::write(file(2), round(2_000).to_bytes()))
        .unwrap();
    let name = |number| file(number).file_name().unwrap().display().to_string();
    store.save([SaveJob::Scores(vec![ScoreEdit::Add(Score {
        replay: name(3),
        ..score("Ada", 1)
    })])]);
    fs::write(folder.path().join("scores.damaged-1.json"), format!("score: x, \"{}", name(4)))
        .unwrap();

    store.prune_replays().unwrap();
    assert!(renamed.exists() && friends.exists());
    assert_eq!(
        [2, 3, 4, 5, 6, 7].map(|number| file(number).exists()),
        [true, true, true, false, false, true]
    );
    assert_eq!(store.find_replay(None), Some(file(106)));
    assert_eq!(store.find_replay(Some(name(3).into())), Some(file(3)));
}

#[test]
fn a_number_is_never_used_twice() {
    let (_folder, paths, mut store) = home();
    store.save([SaveJob::Replay(round(1).into())]);
    fs::rename(store.find_replay(None).unwrap(), paths.replays.join("best.replay")).unwrap();
    store.save([SaveJob::Replay(round(2).into())]);
    assert_eq!(file_names(&paths), ["000002-2026-12-25-versus.replay", "best.replay"]);
}

#[test]
fn a_name_given_later_reaches_the_same_file_and_its_score_names_that_file() {
    let (_folder, paths, mut store) = home();
    store.save([SaveJob::Replay(round(1).into())]);
    let signed = round(1).signed(PerPlayer([person("Zoë"), person("Bo")]));
    let report = store.save([
        SaveJob::Scores(ScoreEdit::enter(&signed.header)),
        SaveJob::Replay(signed.clone().into()),
    ]);
    assert_eq!(
        list_replays(&paths).into_iter().map(|it| it.header).collect::<Vec<_>>(),
        [Ok(signed.header)]
    );
    assert_eq!(report.scores.unwrap().leaderboard.all()[0].replay, file_names(&paths)[0]);
}

#[test]
fn a_saved_match_reads_back_and_a_damaged_one_is_named_and_set_aside() {
    let (folder, paths, mut store) = home();
    let whole = include_bytes!("../../tests/fixtures/unfinished-v1.match");
    fs::write(&paths.saved_match, whole).unwrap();
    assert!(store.load_match().unwrap().unwrap().round.unwrap().header.has_pieces());
    for length in 0..whole.len() {
        fs::write(&paths.saved_match, &whole[..length]).unwrap();
        assert_eq!(problem(&store.load_match().unwrap_err()), &FileProblem::DamagedMatch);
    }

    let config = MatchConfig::new(&Settings::default());
    let saved =
        SavedMatch { config, score: MatchScore::first_to(2), next_seed: Seed(3), round: None };
    store.save([SaveJob::Match(Some(saved.clone().into()))]);
    assert_eq!(store.load_match(), Ok(Some(saved)));
    assert!(folder.path().join("unfinished.damaged-1.match").exists());
    store.save([SaveJob::Match(None)]);
    assert_eq!(store.load_match(), Ok(None));
}
