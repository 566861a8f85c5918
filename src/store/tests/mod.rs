mod matches;
mod people;
mod progress;
mod puzzles;
mod replays;

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::leaderboard::{RoundResults, ScoreEdit};
use crate::matches::{MatchSummary, PlayedRound, SavedMatch};
use crate::people::{Renaming, RosterEdit};
use crate::replay::{MatchId, PersonRef, Replay, RoundId};
use crate::rules::{Catalogue, Dial, MatchScore, ModeId, PerPlayer, Player, Seed};
use crate::settings::{MatchConfig, Settings, SettingsChange, SettingsProblem};
use crate::testing::{fixture, named, person};
use crate::text::Name;
use crate::text::toml::SyntaxFault;

const SCORES_V1: &str = include_str!("../../../tests/fixtures/scores-v1.json");
const SCORES_V2: &str = include_str!("../../../tests/fixtures/scores-v2.json");
const SCORES_V3: &str = include_str!("../../../tests/fixtures/scores-v3.json");
const SCORES_V4: &str = include_str!("../../../tests/fixtures/scores-v4.json");

fn home() -> (TempDir, Paths, Store) {
    let folder = TempDir::new().unwrap();
    let paths = Paths::all_in(folder.path());
    (folder, paths.clone(), Store::new(Some(paths)))
}

/// Enters a round in which only this person has scored.
fn add(name: &str, points: u64) -> SaveJob {
    let mut round = fixture("v1-versus-people").header;
    round.id = Some(RoundId { of_match: MatchId(1_000 + points), number: 1 });
    round.identities[Player::One] = person(name);
    round.outcome.verdict = None;
    round.outcome.stats[Player::One].as_mut().unwrap().score = points;
    let results = RoundResults::of(&round, Some(Player::Two));
    SaveJob::Scores(results.map(ScoreEdit::Enter).into_iter().collect())
}

/// Has the score file written, with nothing new in it.
fn save_scores_again(store: &mut Store) {
    assert_eq!(store.save([SaveJob::Scores(Vec::new())]).errors, []);
}

fn someone(name: &str) -> PersonRef {
    PersonRef::of_name(Name::new(name))
}

fn rename(store: &mut Store, from: &str, to: &str) {
    let who = store.load_records().0.roster.with_name(&Name::new(from)).unwrap().to_ref();
    let report = store.rename(&Renaming { who, to: Name::new(to), same_as: None }).unwrap();
    assert_eq!(report.errors, []);
}

fn listed_people(store: &Store) -> Vec<String> {
    store.load_records().0.roster.listed().map(|person| person.name.to_string()).collect()
}

fn settings_job(change: SettingsChange) -> SaveJob {
    SaveJob::Settings { change: change.into(), roster: Arc::default() }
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
fn a_match(number: u64, is_kept: bool) -> SavedMatch {
    let mut round = fixture("v1-versus-people");
    round.header.id = Some(RoundId { of_match: MatchId(number), number: 1 });
    round.header.date = format!("2026-12-25 12:{number:02}");
    let summary = MatchSummary {
        id: MatchId(number),
        date: round.header.date.clone(),
        config: MatchConfig::new(&Settings::default()),
        score: MatchScore::first_to(2),
        left_at: None,
        is_kept,
        is_over: !is_kept,
        is_from_before_ids: false,
        other_machine: None,
        cup: None,
    };
    SavedMatch {
        summary,
        next_seed: Seed(3),
        rounds_dealt: 1,
        rounds: vec![PlayedRound { replay: Arc::new(round), far: None }],
        left_round: None,
    }
}

fn finished(number: u64) -> SaveJob {
    SaveJob::Match(a_match(number, false).into())
}

fn points(store: &Store) -> Vec<u64> {
    store.load_scores().unwrap().placed().map(|score| score.score).collect()
}

fn scores_on_file(paths: &Paths) -> usize {
    fs::read_to_string(&paths.scores).unwrap_or_default().matches("\"millis\"").count()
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
    assert_eq!(printed_json(&store.load_scores().unwrap()), SCORES_V1);

    for old in [SCORES_V1, SCORES_V2, SCORES_V3] {
        fs::write(&paths.scores, old).unwrap();
        assert_eq!(store.save([]).repairs, []);
        save_scores_again(&mut store);
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let saved = json(&fs::read_to_string(&paths.scores).unwrap());
        assert_eq!(saved["version"], 4);
        // It only said how far a dial was to move next.
        let mut old = json(old);
        for rivalry in old["rivalries"].as_array_mut().unwrap() {
            rivalry.get_mut("dial").and_then(|dial| dial.as_object_mut()?.remove("has_turned"));
        }
        for list in ["scores", "other_bests", "rivalries"] {
            assert_eq!(saved[list], old[list]);
        }
    }

    let (_folder, paths, mut store) = home();
    fs::write(&paths.scores, SCORES_V4.replace("  ", " ")).unwrap();
    save_scores_again(&mut store);
    assert_eq!(fs::read_to_string(&paths.scores).unwrap(), SCORES_V4);
}

#[test]
fn every_number_and_switch_may_be_written_as_text_or_with_a_point() {
    let (_folder, paths, mut store) = home();
    let mut read = |streak: &str, dial: &str, offered: &str| {
        let rivalry = format!(
            r#"{{"names": ["1", "true"], "wins": [3, "1"], "streak": {streak}, "dial": {dial}, "even_match_offered": {offered}}}"#
        );
        fs::write(
            &paths.scores,
            format!(r#"{{"version": 2, "scores": [], "rivalries": [{rivalry}]}}"#),
        )
        .unwrap();
        assert_eq!(store.save([]).repairs, []);
        store.load_scores().unwrap()
    };
    let dial = serde_json::to_string(&Dial::of(PerPlayer([0.into(), 2.into()]))).unwrap();
    let clean = read("-3", &dial, "true");
    assert_eq!(clean.rivalries()[0].streak, -3);
    let quoted: String = dial
        .chars()
        .map(|it| if it.is_ascii_digit() { format!("{it}.0") } else { it.into() })
        .collect();
    assert_eq!(read("\"-3\"", &quoted, "\"True\""), clean);
    assert_eq!(read("-3.0", &dial, "true"), clean);
}

#[test]
fn scores_as_people_edit_them_read_like_clean_ones() {
    let (_folder, paths, mut store) = home();
    let edited = SCORES_V1
        .replace("rivalries", "Rivalries")
        .replace("\"versus\"", "\"Versus\"")
        .replace(": 254", ": \"254\"")
        .replace(": 222", ": 222.0");
    fs::write(&paths.scores, edited).unwrap();
    assert_eq!(store.save([]).repairs, []);
    assert_eq!(printed_json(&store.load_scores().unwrap()), SCORES_V1);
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
        let (_folder, paths, mut store) = home();
        fs::write(&paths.scores, &bytes).unwrap();
        let repair = store.save([]).repairs.remove(0);
        assert!(format!("{:?}", repair.damage).contains(cause), "{repair:?}");
        assert_eq!((fs::read(repair.copy.unwrap()).unwrap(), points(&store)[0]), (bytes, first));
        assert_eq!(store.save([]).repairs, []);
    }
}

#[test]
fn a_newer_or_oversized_score_file_is_never_written_over() {
    let limit = 8 << 20;
    for (text, cause) in [
        ("{\"version\": 5, \"tables\": [".to_owned(), FileProblem::Newer),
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
    let settings = settings_job(change_mode(ModeId::Versus, ModeId::Race));
    let report = store.save([add("Ada", 1), settings, finished(1)]);
    let failed: Vec<_> = report.errors.iter().map(ToString::to_string).collect();
    for name in ["people.json", "replays.json", "scores.json", "settings.toml"] {
        assert!(failed.iter().any(|error| error.contains(name)), "{name}: {failed:?}");
    }
    assert_eq!(scores_on_file(&paths), 1, "the old file is whole");
    assert_eq!(report.records.unwrap().leaderboard.all().len(), 4, "the game shows them all");

    fs::remove_dir(&draft).unwrap();
    assert_eq!(store.save([add("Bo", 2)]).errors, []);
    assert_eq!(scores_on_file(&paths), 5);
    assert_eq!(store.load_settings(Catalogue::default()).0.setup.mode, ModeId::Race);
    assert_eq!(file_names(&paths).len(), 1);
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
    let change = change_mode(ModeId::Race, ModeId::Marathon);
    let save = || settings::save(&paths, [(&change, &Default::default())]);
    let utf16 =
        "\u{feff}version = 1\r\nmode = \"race\" # 快\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(&paths.settings, utf16.collect::<Vec<_>>()).unwrap();
    assert_eq!(
        settings::load(&paths.settings, Catalogue::default()),
        (change.before.clone(), vec![])
    );
    save().unwrap();
    assert_eq!(
        fs::read_to_string(&paths.settings).unwrap(),
        "version = 1\nmode = \"marathon\" # 快\n"
    );

    for kept in [b"mode = \"race\n".to_vec(), b"# Zo\xeb\n".to_vec(), vec![b'#'; 256 << 10]] {
        fs::write(&paths.settings, &kept).unwrap();
        match problem(&save().unwrap_err()) {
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
    store.save([settings_job(change_mode(ModeId::Versus, ModeId::Race))]);
    assert!(paths.settings.is_symlink() && folder.path().join("dotfiles/twinwell.toml").is_file());
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_in_any_files_place_is_named_and_never_opened() {
    for name in [".lock", "people.json", "scores.json", "replays.json", "settings.toml"] {
        let (folder, _, mut store) = home();
        let path = folder.path().join(name);
        rustix::fs::mkfifoat(rustix::fs::CWD, &path, rustix::fs::Mode::RWXU).unwrap();
        let settings = settings_job(change_mode(ModeId::Versus, ModeId::Race));
        let report = store.save([add("Ada", 1), settings, finished(1)]);
        assert_eq!(report.errors[0], FileProblem::NotAFile.of(&path));
    }
}
