//! Each mode's own screens, for one player and for two.

use std::sync::Arc;

use super::*;
use crate::app::{Context, Destination, Input, Reply};
use crate::i18n::all_phrases;
use crate::keys::Source;
use crate::leaderboard::{Leaderboard, Rivalry, Score};
use crate::people::Lesson;
use crate::replay::{Playback, Recording, Replay, Timeline};
use crate::rules::{
    Action, HeadlessRound, ModeId, Named, Player, RoundSetup, Seat, Seed, Skill, Timed,
};
use crate::store::{Listing, ReplayPage};
use crate::testing::{fixture, house_rules, named, round_of_taps, score};
use crate::text::Name;

/// Names are made of this, so that a name which is cut can be told from a phrase.
const NAME_LETTER: char = '明';
const WIDEST_SCORE: u64 = 9_999_999;

/// A screen, and the wells behind it.
struct Shown {
    name: &'static str,
    rig: Rig,
    snapshots: PerPlayer<Option<Snapshot>>,
}

impl Shown {
    fn text(&self, size: Size) -> String {
        let live = Live {
            snapshots: self.snapshots,
            game_time: self.snapshots[Player::One].map_or(Micros::ZERO, |it| it.now),
            wall_time: self.rig.now,
            ..Live::default()
        };
        // With no colours, blocks are drawn as characters, and so show in the text.
        let has_room = size.holds(Size::SMALLEST_IN_WHOLE_BLOCKS);
        let depth = if has_room { ColourDepth::None } else { ColourDepth::Indexed };
        let mut emulator = Emulator::new(size);
        emulator.show(&shown_at(&self.rig, size, depth), &live);
        emulator.text()
    }
}

/// A round in which nobody presses a key.
fn idle_round(setup: RoundSetup) -> Replay {
    let mut round = HeadlessRound::new(setup);
    round.advance_to(Micros(u64::MAX));
    let mut played = Playback::new(Arc::new(Recording { setup, journals: round.journals() }));
    played.advance_to(round.now());
    Replay::new(&played, Default::default(), "2026-12-25 12:00".into())
}

fn in_match(mode: ModeId, is_alone: bool, names: [&str; 2], language: Language) -> Rig {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    settings.preferences.live_rates = true;
    settings.people.add(Name::new(&NAME_LETTER.to_string().repeat(30)));
    let best = Score {
        mode: mode.into(),
        millis: 5_999_990,
        lines: 9_999,
        assisted: true,
        ..score(names[0], WIDEST_SCORE - 1)
    };
    let rivalry = Rivalry { wins: [9_999; 2], ..Rivalry::between(names.map(named)) };
    let leaderboard = Leaderboard::new(vec![best], vec![rivalry]);
    let overrides = MatchOverrides {
        mode: mode.into(),
        seats: PerPlayer([Seat::Human, if is_alone { Seat::Empty } else { Seat::Human }]),
        names: PerPlayer(names.map(|name| Some(Name::new(name)))),
        even: true,
        ..MatchOverrides::default()
    };
    let mut rig = Rig::playing(Context::new(settings, leaderboard, Seed(1)), &overrides);
    rig.tell(Input::KeySource(Some(Source::Presses)));
    rig
}

/// Every screen that depends on the mode, with the widest values that it may have to show.
fn screens_of(mode: ModeId, is_alone: bool, names: [&str; 2], language: Language) -> Vec<Shown> {
    let mut rig = in_match(mode, is_alone, names, language);
    let mut round = idle_round(rig.play().state.setup);
    let mut playback = round.playback();
    playback.advance_to(Micros::from_secs(1));
    let mut snapshots = playback.snapshots();
    for (_, snapshot) in snapshots.present_mut() {
        snapshot.stats.score = WIDEST_SCORE / 2;
        snapshot.stats.lines = 149;
        snapshot.next_flood =
            snapshot.next_flood.map(|_| Timed { at: Micros::from_secs(30), what: 3 });
        snapshot.next_skill = snapshot.lines_to_skill.map(|_| Skill::Fog);
    }
    for (_, stats) in round.header.outcome.stats.present_mut() {
        stats.score = WIDEST_SCORE;
    }

    let mut all = Vec::new();
    let mut add = |name, rig: &Rig| all.push(Shown { name, rig: rig.clone(), snapshots });
    add("play", &rig);
    add("pause", rig.clone().press("p").wait(700));
    add("result", rig.finish(round.clone()).wait(5_000));
    add("more", rig.clone().press("Tab"));
    add("stats", rig.clone().press("F3"));
    add("watch", rig.clone().press("v"));
    if mode.spec().has_attacks() {
        let mut played = fixture("v1-versus-people").playback();
        played.advance_to(Micros::from_secs(5));
        let mut left = rig.clone();
        left.press("Enter").round_so_far = Some(played);
        add("continue", left.press("p").wait(700).press("t"));
        add("unfinished", left.press("Del"));
        add("end", rig.press("Enter").finish(fixture("v1-versus-people")).wait(5_000));
    }

    let context = rig.app.context.clone();
    add("scores", &Rig::at(Destination::Scores, context.clone()));
    let header = Ok(round.with_identities(rig.play().state.config.identities.clone()).header);
    let listings = vec![Listing { path: "a".into(), number: Some(99_999), header }];
    let page = Reply::ReplaysListed(ReplayPage { total: 1, first: 0, listings });
    add("replays", Rig::at(Destination::Replays, context.clone()).reply(page));
    let timeline = Arc::new(Timeline::new(round));
    let practice = Destination::Practice { timeline, player: Player::One, at: Micros::ZERO };
    let mut alone = snapshots;
    alone[Player::Two] = None;
    all.push(Shown { name: "practice", rig: Rig::at(practice, context), snapshots: alone });
    all
}

fn ways_to_play() -> impl Iterator<Item = (ModeId, bool)> {
    let all = ModeId::ALL.iter().flat_map(|&mode| [(mode, false), (mode, true)]);
    all.filter(|(mode, is_alone)| !(*is_alone && mode.spec().needs_two()))
}

#[test]
fn no_phrase_is_cut_in_any_mode_at_any_size_in_either_language() {
    let long_names = [31, 32].map(|length| NAME_LETTER.to_string().repeat(length));
    let sizes = [(60, 16), (71, 22), (72, 23), (80, 24), (106, 35), (190, 50)];
    let mut faults = Vec::new();
    for &language in Language::ALL {
        let patterns = all_phrases().into_iter().map(|phrase| phrase.pattern(language));
        let with_own_ellipsis: Vec<_> = patterns.filter(|it| it.ends_with('…')).collect();
        for (mode, is_alone) in ways_to_play() {
            for shown in screens_of(mode, is_alone, [&long_names[0], &long_names[1]], language) {
                for (columns, rows) in sizes {
                    let text = shown.text(Size { columns, rows });
                    let mut rest = text.replace(&format!("{NAME_LETTER}…"), "");
                    // A dialog may cover all of a long name on a well but its end.
                    rest = rest.replace("… ○", "");
                    for phrase in &with_own_ellipsis {
                        rest = rest.replace(phrase, "");
                    }
                    let is_dialog = ["result", "end"].contains(&shown.name);
                    let has_lost_rows =
                        is_dialog && !(text.contains("Esc") && text.contains("╭────"));
                    if rest.contains('…') || has_lost_rows {
                        faults.push(format!(
                            "{} in {mode:?} at {columns}x{rows}\n{text}",
                            shown.name
                        ));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} screens:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn each_screen_of_each_kind_of_mode_looks_as_it_did() {
    let kinds = [
        (ModeId::Versus, false),
        (ModeId::Race, true),
        (ModeId::Dig, false),
        (ModeId::Coop, false),
    ];
    for &language in Language::ALL {
        let mut text = String::new();
        for (mode, is_alone) in kinds {
            let screens = screens_of(mode, is_alone, ["Ann", "小明"], language);
            for shown in screens.iter().filter(|it| !["watch", "practice"].contains(&it.name)) {
                for size in [Size::SMALLEST, Size::USUAL, Size { columns: 190, rows: 50 }] {
                    let heading =
                        format!("{} {} {}x{}", mode.name(), shown.name, size.columns, size.rows);
                    text += &format!("== {heading}\n{}\n", shown.text(size).trim_end());
                }
            }
        }
        insta::assert_snapshot!(language.name(), text);
    }
}

fn screen(mode: ModeId, is_alone: bool, name: &str) -> Shown {
    let screens = screens_of(mode, is_alone, ["Ann", "Bo"], Language::English);
    screens.into_iter().find(|shown| shown.name == name).expect("there is such a screen")
}

#[test]
fn a_race_shows_no_points_anywhere() {
    for (mode, is_alone) in [(ModeId::Race, true), (ModeId::Race, false), (ModeId::Dig, true)] {
        for shown in screens_of(mode, is_alone, ["Ann", "Bo"], Language::English) {
            let text = shown.text(Size::USUAL);
            let has_points = text.contains("points")
                || text.contains("Score")
                || text.contains("99999 ") && shown.name != "replays";
            assert!(!has_points, "{}\n{text}", shown.name);
        }
    }
}

#[test]
fn a_pause_hides_the_pieces_of_a_race_and_of_no_other_mode() {
    for (mode, is_hidden) in [(ModeId::Race, true), (ModeId::Dig, true), (ModeId::Marathon, false)]
    {
        let mut paused = screen(mode, true, "pause");
        let before = paused.text(Size { columns: 190, rows: 50 });
        paused.snapshots = fixture("v1-race-alone").playback_at_end().snapshots();
        let after = paused.text(Size { columns: 190, rows: 50 });
        let shows_blocks = [before, after].iter().any(|text| text.contains("[##]"));
        assert_eq!(shows_blocks, !is_hidden, "{mode:?}");
    }
}

#[test]
fn a_win_on_the_right_is_written_in_seat_order_and_says_which_way_the_stars_moved() {
    let mut rig = in_match(ModeId::Versus, false, ["Ann", "Bo"], Language::English);
    let text_after = |rig: &mut Rig, winner| {
        let mut round = fixture("v1-versus-people");
        round.header.outcome.verdict = Some(crate::rules::Verdict::Won(winner));
        round.header.outcome.at = Micros::from_secs(200);
        let shown = Shown {
            name: "result",
            rig: rig.finish(round).wait_for_dialog().clone(),
            snapshots: PerPlayer::default(),
        };
        rig.press("Enter");
        shown.text(Size::USUAL)
    };
    let first = text_after(&mut rig, Player::Two);
    assert!(first.contains("Ann  0 : 1  Bo") && !first.contains("points"), "{first}");
    assert!(first.contains("Ann gets more help ★ "), "{first}");
    for (winner, words) in [
        (Player::Two, "Ann gets more help ★★ "),
        (Player::One, "Ann needs less help ★ "),
        (Player::One, "Ann needs no help now"),
    ] {
        let text = text_after(&mut rig, winner);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_knocked_out_players_own_well_says_what_brings_them_back() {
    let mut shown = screen(ModeId::Coop, false, "play");
    let [Some(one), Some(two)] = &mut shown.snapshots.0 else { panic!("two wells") };
    one.is_knocked_out = true;
    two.lines_to_rescue = Some(3);
    let text = shown.text(Size::USUAL);
    let row = text.lines().find(|row| row.contains("3 more lines")).expect("it is said");
    assert!(row.split("3 more").next().unwrap().chars().count() < 24, "{text}");
    assert!(!shown.text(Size::SMALLEST).replace("明…", "").contains('…'));
}

#[test]
fn each_key_is_shown_under_a_persons_name_until_they_have_used_it() {
    let mut shown = screen(ModeId::Versus, false, "play");
    let lessons_after = |shown: &mut Shown, done: &[Lesson]| {
        for &lesson in done {
            shown.rig.report(Reply::Did(Player::Two, lesson));
        }
        let text = shown.text(Size::USUAL);
        let right_well: String = text.lines().flat_map(|row| row.chars().skip(55)).collect();
        ["move", "rotate", "drop", "hold it", "your skill"].map(|words| right_well.contains(words))
    };
    assert_eq!(lessons_after(&mut shown, &[]), [true, true, true, false, false]);
    assert_eq!(lessons_after(&mut shown, &[Lesson::Rotate]), [true, false, true, false, false]);
    assert_eq!(
        lessons_after(&mut shown, &[Lesson::Move, Lesson::Drop]),
        [false, false, false, false, true]
    );

    // An S has no good place on a flat floor.
    let snapshot = shown.snapshots[Player::Two].as_mut().unwrap();
    snapshot.stats.pieces = 10;
    snapshot.active.as_mut().unwrap().piece.kind = crate::rules::PieceKind::S;
    assert_eq!(lessons_after(&mut shown, &[Lesson::Skill]), [false, false, false, true, false]);
    assert_eq!(lessons_after(&mut shown, &[Lesson::Hold]), [false; 5]);
}

#[test]
fn a_race_that_is_level_when_its_time_is_up_shows_the_points_that_decided_it() {
    let mode = house_rules("tie", "based_on = 'race'\nseconds = 1");
    let mut settings = Settings::default();
    settings.setup.choose_mode(mode);
    let mut rig = Rig::in_match(settings, &MatchOverrides { mode: mode.id, ..Default::default() });
    let setup = rig.rounds_prepared()[0].setup;
    rig.finish(round_of_taps(setup, &[(Player::One, &[Action::HardDrop])])).wait_for_dialog();
    let text = Shown { name: "tie", rig, snapshots: PerPlayer::default() }.text(Size::USUAL);
    let results: Vec<_> = text.lines().filter(|line| line.contains("40 to go")).collect();
    assert!(results.len() == 2 && results[1].contains(" 0 points"), "{text}");
}
