mod matches;
mod progress;
mod puzzles;
mod replays;

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::scores::LoadedScores;
use super::*;
use crate::leaderboard::ScoreEdit;
use crate::replay::Replay;
use crate::rules::{Catalogue, MatchScore, ModeId, PerPlayer, Seed};
use crate::settings::{MatchConfig, Settings, SettingsChange, SettingsProblem};
use crate::testing::{fixture, person, score};
use crate::text::Name;
use crate::text::toml::SyntaxFault;

const SCORES_V1: &str = include_str!("../../../tests/fixtures/scores-v1.json");
const SCORES_V2: &str = include_str!("../../../tests/fixtures/scores-v2.json");
const SCORES_V3: &str = include_str!("../../../tests/fixtures/scores-v3.json");

fn home() -> (TempDir, Paths, Store) {
    let folder = TempDir::new().unwrap();
    let paths = Paths::all_in(folder.path());
    (folder, paths.clone(), Store::new(Some(paths)))
}

fn add(name: &str, points: u64) -> SaveJob {
    SaveJob::Scores(vec![ScoreEdit::Add(score(name, points))])
}

fn change_mode(from: ModeId, to: ModeId) -> SettingsChange {
    let [before, after] = [from, to].map(|mode| {
        let mut settings = Settings::default();
        settings.setup.mode = mode.into();
        settings
    });
    SettingsChange { before, after }
}

/// A match that has had one round, which no other number gives.
fn update(number: u64, is_kept: bool) -> MatchUpdate {
    let mut round = fixture("v1-versus-people");
    round.header.date = format!("2026-12-25 12:{number:02}");
    let summary = MatchSummary {
        id: MatchId(number),
        date: round.header.date.clone(),
        config: MatchConfig::new(&Settings::default()),
        score: MatchScore::first_to(2),
        left_at: None,
    };
    let saved = SavedMatch {
        summary,
        next_seed: Seed(3),
        unnamed_before: UnnamedResults::default(),
        rounds: vec![Arc::new(round)],
        left_round: None,
    };
    MatchUpdate { saved, is_kept, edits: Vec::new() }
}

fn finished(number: u64) -> SaveJob {
    SaveJob::Match(update(number, false).into())
}

fn points(store: &Store) -> Vec<u64> {
    store.load_scores().unwrap().leaderboard.placed().map(|score| score.score).collect()
}

fn problem(error: &StoreError) -> &FileProblem {
    let StoreError::File { problem, .. } = error else { panic!("{error}") };
    problem
}

fn file_names(paths: &Paths) -> Vec<String> {
    let listings = Store::new(Some(paths.clone())).list_replays(0..usize::MAX).listings;
    listings.iter().map(|it| it.path.file_name().unwrap().display().to_string()).collect()
}

#[test]
fn the_score_file_of_each_version_opens_whole() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.scores, SCORES_V1).unwrap();
    let LoadedScores { leaderboard, repair } = store.load_scores().unwrap();
    assert_eq!((printed_json(&leaderboard).as_str(), repair), (SCORES_V1, None));

    fs::write(&paths.scores, SCORES_V2).unwrap();
    let known = store.load_scores().unwrap().leaderboard.all()[0].clone();
    assert_eq!(store.save([SaveJob::Scores(vec![ScoreEdit::Add(known)])]).errors, []);
    assert_eq!(
        fs::read_to_string(&paths.scores).unwrap(),
        SCORES_V2.replace("\"version\": 2", "\"version\": 3")
    );

    fs::write(&paths.scores, SCORES_V3).unwrap();
    let known = store.load_scores().unwrap().leaderboard.all()[0].clone();
    assert_eq!(store.save([SaveJob::Scores(vec![ScoreEdit::Add(known)])]).errors, []);
    assert_eq!(fs::read_to_string(&paths.scores).unwrap(), SCORES_V3);
}

#[test]
fn every_number_and_switch_may_be_written_as_text_or_with_a_point() {
    let (_folder, paths, store) = home();
    let read = |streak: &str, dial: &str, offered: &str| {
        let rivalry = format!(
            r#"{{"names": ["1", "true"], "wins": [3, "1"], "streak": {streak}, "dial": {dial}, "even_match_offered": {offered}}}"#
        );
        fs::write(
            &paths.scores,
            format!(r#"{{"version": 2, "scores": [], "rivalries": [{rivalry}]}}"#),
        )
        .unwrap();
        store.load_scores().unwrap()
    };
    let dial =
        serde_json::to_string(&crate::rules::Dial::default().after_win(crate::rules::Player::One))
            .unwrap();
    let clean = read("-3", &dial, "true");
    assert!(clean.repair.is_none() && clean.leaderboard.rivalries()[0].streak == -3);
    let quoted: String = dial
        .chars()
        .map(|it| if it.is_ascii_digit() { format!("{it}.0") } else { it.into() })
        .collect();
    assert_eq!(read("\"-3\"", &quoted, "\"True\""), clean);
    assert_eq!(read("-3.0", &dial, "true"), clean);
}

#[test]
fn a_removed_person_stays_removed_whatever_damages_the_score_file() {
    let (_folder, paths, mut store) = home();
    store.save([
        add("Ada", 2),
        add("Bob", 1),
        SaveJob::Scores(vec![ScoreEdit::Unlist(Name::new("Bob"))]),
    ]);
    let whole = fs::read_to_string(&paths.scores).unwrap();
    let listed = |text: &str| {
        fs::write(&paths.scores, text).unwrap();
        let leaderboard = store.load_scores().unwrap().leaderboard;
        assert_eq!(leaderboard.all().len(), 2);
        leaderboard.listed_names().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(listed(&whole[..whole.find("unlisted").unwrap()]), ["Ada"]);
    fs::remove_file(&paths.people).unwrap();
    assert_eq!(listed(&format!("x{whole}")), ["Ada"], "a file from before people.json");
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
    let limit = 8 << 20;
    for (text, cause) in [
        ("{\"version\": 4, \"tables\": [".to_owned(), FileProblem::Newer),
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
    let pending = folder.path().join(".twinwell-pending");
    fs::create_dir(&draft).and(fs::create_dir(&pending)).unwrap();
    fs::write(&paths.replays, "").unwrap();
    let settings = SaveJob::Settings(change_mode(ModeId::Versus, ModeId::Race).into());
    assert_eq!(store.save([add("Ada", 1), settings, finished(1)]).errors.len(), 3);
    assert_eq!(points(&store), [3], "the old file is whole");

    fs::remove_dir(&draft)
        .and(fs::remove_dir(&pending))
        .and(fs::remove_file(&paths.replays))
        .unwrap();
    assert_eq!(store.save([add("Bo", 2)]).errors, []);
    assert_eq!(
        (
            points(&store),
            store.load_settings(Catalogue::default()).0.setup.mode,
            file_names(&paths).len()
        ),
        (vec![3, 2, 1], ModeId::Race.into(), 1)
    );
}

#[test]
fn with_no_home_nothing_is_read_and_saving_says_why() {
    let mut store = Store::new(None);
    assert_eq!(store.load_settings(Catalogue::default()), (Settings::default(), vec![]));
    assert_eq!(store.save([add("Ada", 1)]).errors, [StoreError::NoHome]);
}

#[test]
fn settings_from_notepad_are_saved_as_utf8_and_broken_or_overlong_ones_not_at_all() {
    let (_folder, paths, _) = home();
    let SettingsChange { before, after } = change_mode(ModeId::Race, ModeId::Marathon);
    let utf16 =
        "\u{feff}version = 1\r\nmode = \"race\" # 快\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(&paths.settings, utf16.collect::<Vec<_>>()).unwrap();
    assert_eq!(settings::load(&paths.settings, Catalogue::default()), (before.clone(), vec![]));
    settings::save(&paths.settings, &before, &after).unwrap();
    assert_eq!(
        fs::read_to_string(&paths.settings).unwrap(),
        "version = 1\nmode = \"marathon\" # 快\n"
    );

    for kept in [b"mode = \"race\n".to_vec(), b"# Zo\xeb\n".to_vec(), vec![b'#'; 256 << 10]] {
        fs::write(&paths.settings, &kept).unwrap();
        match problem(&settings::save(&paths.settings, &before, &after).unwrap_err()) {
            FileProblem::Settings(it) => {
                assert_eq!(
                    it.problem == SettingsProblem::Syntax(SyntaxFault::NotUnicode),
                    kept.contains(&0xeb)
                )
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
    for name in [".lock", "scores.json", "replays.json", "settings.toml"] {
        let (folder, _, mut store) = home();
        let path = folder.path().join(name);
        rustix::fs::mkfifoat(rustix::fs::CWD, &path, rustix::fs::Mode::RWXU).unwrap();
        let settings = SaveJob::Settings(change_mode(ModeId::Versus, ModeId::Race).into());
        let report = store.save([add("Ada", 1), settings, finished(1)]);
        assert_eq!(report.errors[0], FileProblem::NotAFile.of(&path));
    }
}

#[test]
fn the_small_files_of_version_1_open_and_what_two_games_have_learnt_adds_up() {
    use crate::leaderboard::{Learnt, Lesson};
    let (_folder, paths, mut store) = home();
    fs::write(&paths.learnt, include_str!("../../../tests/fixtures/learnt-v1.json")).unwrap();
    let ada = crate::testing::named("Ada");
    let mut learnt = Learnt::default();
    learnt.add(ada.clone(), [Lesson::Hold]);
    store.save([SaveJob::Learnt(learnt)]);
    assert_eq!(
        store.load_learnt().of(&ada),
        Some(&[Lesson::Move, Lesson::Drop, Lesson::Hold].into())
    );

    fs::write(&paths.people, include_str!("../../../tests/fixtures/people-v1.json")).unwrap();
    fs::write(&paths.scores, "{").unwrap();
    assert_eq!(store.load_scores().unwrap().leaderboard.unlisted(), &[Name::new("Bo")].into());
}
