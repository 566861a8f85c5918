//! A person stays one person.

use super::*;
use crate::puzzle::MissedChance;
use crate::store::open_replay;

fn is_asking(rig: &Rig) -> bool {
    matches!(rig.screen(), AnyScreen::Naming(it) if matches!(it.phase, NamingPhase::AskingIfSame(_)))
}

#[test]
fn a_newcomer_on_the_first_unnamed_seat_keeps_the_puzzles_that_were_solved_with_no_name() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.solve("", 0).solve("", 1).seat(Two, "Dad").seat(One, "Mia").quit();
    let mut rig = folder.start();
    assert_eq!(rig.app.context.puzzle_player().unwrap().name.as_str(), "Mia");
    assert_eq!(["Mia", "Dad", ""].map(|name| rig.solved_by(name)), [vec![0, 1], vec![], vec![]]);

    rig.solve("", 2).seat(One, "").seat(One, "Mia");
    assert_eq!(rig.solved_by(""), [2], "she is no newcomer");

    rig.seat(One, "").seat(Two, "");
    rig.app
        .context
        .settings
        .change(|it| it.setup.seats[One] = Seat::Cpu(crate::rules::Rival::CPU1));
    assert_eq!(rig.seat(Two, "Tom").solved_by("Tom"), [2], "the computer's seat does not count");
}

#[test]
fn naming_after_a_match_moves_the_tally_of_that_match_and_of_no_other() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.begin(["", ""]).win(Two).press("Enter").win(Two).press("Enter");
    rig.win(One).press("Enter").win(Two).press("Enter").win(One);
    rig.press("i").fill_in("Ann").fill_in("Bob").quit();
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 1]);
    let unnamed = [One, Two].map(Competitor::Unnamed);
    assert_eq!(folder.start().leaderboard().rivalry(&unnamed).wins, [0, 2]);
}

#[test]
fn the_puzzles_of_an_old_replay_go_to_its_player_under_her_new_name() {
    let played_now = Folder::new();
    played_now.start().begin(["Ann", "Bob"]).win(One).rename("Ann", "Eve").quit();
    for folder in [played_now, Folder::of_earlier_release()] {
        let mut rig = folder.start();
        let people = rig.rename("Eve", "Zoe").names_listed();
        let first =
            fs::read_dir(&folder.paths.replays).unwrap().flatten().map(|it| it.path()).min();
        let replay = open_replay(&first.unwrap()).unwrap();
        assert_eq!(replay.header.identities[One].name.as_str(), "Ann");

        let puzzle = Chapter::Hold.puzzles()[0].puzzle;
        rig.open(Destination::Review(Arc::new(Timeline::new(replay))));
        rig.reply(Reply::ChancesFound(vec![MissedChance { player: One, piece: 9, puzzle }]));
        let rig = folder.start();
        assert_eq!(rig.app.context.puzzles_of(rig.who("Zoe").person()).kept().len(), 1);
        assert_eq!(rig.names_listed(), people);
    }
}

#[test]
fn two_who_swap_names_in_mid_match_keep_their_own_rounds_and_settings() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.begin(["Ann", "Bob"]).win(One).set_starting_rows("Ann", 3);
    rig.rename("Ann", "Tmp").rename("Bob", "Ann").rename("Tmp", "Bob");
    rig.continue_match(0).win(One).quit();
    assert_eq!(folder.agreed_tally(["Bob", "Ann"]), [2, 0]);
    assert_eq!(["Bob", "Ann"].map(|name| folder.start().starting_rows_of(name)), [3, 0]);
}

#[test]
fn a_rename_reaches_a_match_that_is_open_in_another_window() {
    let folder = Folder::new();
    let mut playing = folder.start();
    playing.begin(["Ann", "Bob"]).win(One).press("Enter");
    folder.start().rename("Ann", "Eve").quit();
    assert_eq!(playing.win(One).play().state.config.identities[One].name.as_str(), "Eve");
    playing.quit();
    assert_eq!(folder.agreed_tally(["Eve", "Bob"]), [2, 0]);
    assert_eq!(folder.start().names_listed(), ["Bob", "Eve"]);
}

#[test]
fn a_setting_that_is_changed_under_an_old_name_goes_to_its_person() {
    let folder = Folder::new();
    let mut behind = folder.start();
    behind.seat(One, "Ann");
    folder.start().rename("Ann", "Eve").seat(Two, "Ann").quit();
    behind.set_starting_rows("Ann", 3).quit();
    assert_eq!(["Eve", "Ann"].map(|name| folder.start().starting_rows_of(name)), [3, 0]);
}

#[test]
fn a_rename_is_refused_if_the_people_or_her_settings_cannot_be_saved() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.seat(One, "Ann").set_starting_rows("Ann", 3);
    for file in [&folder.paths.people, &folder.paths.settings] {
        set_read_only(file, true);
        let AnyScreen::Naming(naming) = rig.rename("Ann", "Eve").screen() else {
            panic!("it stays")
        };
        assert!(matches!(naming.phase, NamingPhase::Typing { refusal: Some(_) }));
        assert_eq!(folder.start().names_listed(), ["Ann"]);
        set_read_only(file, false);
    }
    rig.press("Enter").quit();
    let rig = folder.start();
    assert_eq!((rig.names_listed(), rig.starting_rows_of("Eve")), (vec!["Eve".into()], 3));
}

#[test]
fn a_rename_to_the_name_of_a_removed_person_joins_the_two_only_on_y() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.solve("Ann", 0).solve("Bob", 1).remove("Bob");
    assert!(is_asking(rig.rename("Ann", "Bob")));
    assert!(!is_asking(rig.press("Enter")));
    assert_eq!(folder.start().solved_by("Bob"), [1]);

    rig.press("Enter y");
    let rig = folder.start();
    assert_eq!((rig.names_listed(), rig.solved_by("Bob")), (vec!["Bob".into()], vec![0, 1]));
}

#[test]
fn someone_who_is_removed_and_added_again_has_all_that_they_had() {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.begin(["Ann", "Bob"]).win(Two).solve("Bob", 0).set_starting_rows("Bob", 3);
    rig.remove("Bob").quit();
    let mut rig = folder.start();
    assert_eq!(rig.names_listed(), ["Ann"]);

    rig.open(Destination::Naming(NameFor::NewPerson)).fill_in("Bob").open(Destination::Puzzles);
    let mut next = || rig.press("Tab").app.context.puzzle_player().map(|it| it.name.to_string());
    assert_eq!([next(), next(), next()], [Some("Bob".into()), None, Some("Ann".into())]);
    assert_eq!((rig.solved_by("Bob"), rig.starting_rows_of("Bob")), (vec![0], 3));
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [0, 1]);
}

#[test]
fn a_renamed_person_keeps_her_rounds_after_a_stray_comma_in_the_people_of_the_earlier_release() {
    let folder = Folder::of_earlier_release();
    let tally = folder.copy().agreed_tally(["Eve", "Bob"]);
    let whole = fs::read_to_string(&folder.paths.people).unwrap();
    fs::write(&folder.paths.people, whole.replace("}]", "},]")).unwrap();
    assert_eq!(folder.start().app.context.notices.all.len(), 1);
    assert_eq!(folder.agreed_tally(["Eve", "Bob"]), tally);
}

#[test]
fn the_people_of_the_earlier_release_have_all_that_they_had() {
    let folder = Folder::of_earlier_release();
    for _ in ["before anything is saved", "afterwards"] {
        let mut rig = folder.start();
        assert_eq!(rig.names_listed(), ["Bob", "Eve"]);
        assert_eq!(["Eve", "Bob", ""].map(|name| rig.solved_by(name)), [vec![0], vec![], vec![0]]);
        assert!(rig.best_of(&rig.who("Cy")).is_some());
        assert!(
            rig.app.context.lessons_learnt(&rig.who("Eve")).contains(&crate::people::Lesson::Hold)
        );
        assert_eq!(folder.agreed_tally(["Eve", "Bob"]), [1, 1]);
        rig.solve("Eve", 0).quit();
    }
}

#[test]
fn a_renamed_person_stays_one_when_the_roster_is_lost() {
    let folder = Folder::of_earlier_release();
    folder.start().rename("Eve", "Zoe").quit();
    fs::write(&folder.paths.people, "").unwrap();
    let rig = folder.start();
    assert!(!rig.names_listed().contains(&"Eve".into()));
    assert!(rig.best_of(&rig.who("Zoe")).is_some());
    let notice = rig.app.context.notices.all[0].render(Default::default()).into_owned();
    assert!(notice.contains("Entries kept: 0"), "{notice}");
}
