use super::*;
use crate::keys::{Binding, Keymap};
use crate::leaderboard::Table;
use crate::people::Lesson;
use crate::rules::{Action, Seed, Verdict};
use crate::testing::{house_rules, round_of_taps};

#[test]
fn a_pause_ignores_hammering_and_a_second_esc_quits_only_after_a_while() {
    let mut rig = playing(1);
    assert!(rig.press("Esc Space Enter r").wait(699).press("Esc").is_paused());
    assert_eq!(rig.rounds_prepared().len(), 1);
    assert!(rig.wait(1).press("Esc").app.has_quit());
}

#[test]
fn two_escs_after_a_round_lead_only_to_the_title() {
    let mut rig = playing(1);
    assert!(
        !rig.finish(scoring([1, 2]))
            .wait_for_dialog()
            .press("Esc")
            .wait(30)
            .press("Esc")
            .app
            .has_quit()
    );
    assert!(rig.wait(700).press("Esc").app.has_quit());
}

#[test]
fn the_pause_menu_reaches_settings_and_help_and_restarts_only_the_round() {
    let mut rig = playing(2);
    rig.finish(scoring([1, 2])).wait_for_dialog().press("Enter p").wait(700);
    assert!(rig.press("o Esc ? Esc").is_paused());
    assert_eq!(
        (rig.press("r").play().state.score.wins.0, rig.rounds_prepared().len()),
        ([0, 1], 3)
    );
    assert_eq!(
        rig.saved_matches().last().unwrap().rounds.len(),
        1,
        "an empty round leaves no file"
    );
}

#[test]
fn too_small_a_window_pauses_until_it_fits_and_the_players_say_so() {
    let mut rig = playing(1);
    assert!(rig.tell(Input::Resized(Size { columns: 59, rows: 24 })).press("p").is_paused());
    assert!(rig.tell(Input::Resized(Size::SMALLEST)).is_paused());
    assert!(!rig.press("p").is_paused());
}

#[test]
fn a_result_stays_until_the_hammering_has_stopped_and_then_enter_goes_on() {
    let mut rig = playing(2);
    for rounds in [2, 3] {
        rig.finish(scoring([1, 2]));
        assert!((0..20).all(|_| rig.wait(300).press("Enter").is_over()));
        assert!(rig.wait(699).press("y n Esc").is_over());
        assert_eq!(rig.wait(600_000).press("Enter").rounds_prepared().len(), rounds);
    }
    assert_eq!(rig.play().state.score.rounds_played, 0, "a new match has begun");
    let [.., before, last] = rig.rounds_prepared()[..] else { panic!("three rounds") };
    assert_ne!(before.setup.seed, last.setup.seed);
}

#[test]
fn no_key_that_is_played_with_swaps_sides_even_if_it_is_the_key_for_that() {
    let mut settings = Settings::default();
    let hold = Binding { player: Player::One, action: Action::Hold };
    settings.preferences.keymap.bind(hold, vec![ResultChoice::SwapSides.key()]);
    let keymap = settings.preferences.keymap.clone();
    let names = PerPlayer(["Ann", "Bo"].map(|name| Some(Name::new(name))));
    let overrides = MatchOverrides { names, first_to: Some(1), ..MatchOverrides::default() };
    let left_name = |rig: &Rig| rig.app.context.settings.setup.names[Player::One].to_string();
    for key in Keymap::bindings().flat_map(|binding| keymap.keys(binding)) {
        let mut rig = Rig::in_match(settings.clone(), &overrides);
        rig.finish(scoring([1, 2])).wait_for_dialog().press(&key.to_string());
        assert_eq!(left_name(&rig), "Ann", "{key}");
    }
    let mut rig = Rig::in_match(settings, &overrides);
    assert_eq!(
        left_name(rig.finish(scoring([1, 2])).wait_for_dialog().press("Tab Down Enter")),
        "Bo"
    );
}

#[test]
fn a_pair_that_is_out_in_the_first_wave_has_set_no_record() {
    for (seconds, records) in [(6, 0), (31, 1)] {
        let coop = MatchOverrides { mode: ModeId::Coop.into(), ..MatchOverrides::default() };
        let mut round = fixture("v2-coop");
        round.header.outcome.at = Micros::from_secs(seconds);
        let mut rig = Rig::in_match(Settings::default(), &coop);
        assert_eq!(rig.finish(round).play().state.records.len(), records);
    }
}

#[test]
fn what_a_person_has_done_is_saved_once_and_goes_with_their_name() {
    let mut rig = playing(1);
    let did = || Reply::Did(Player::One, Lesson::Rotate);
    rig.report(did()).report(did());
    assert_eq!(rig.saved().count(), 1);
    rig.finish(scoring([1, 2])).wait_for_dialog().press("i A Enter");
    assert_eq!(rig.app.context.lessons_learnt(&rig.who("a")), [Lesson::Rotate].into());
}

#[test]
fn a_record_keeps_its_round_and_the_high_score_from_before_the_match() {
    let context = Context::new(Settings::default(), leaderboard([score("Ada", 4)]), Seed(1));
    let mut rig =
        Rig::playing(context, &MatchOverrides { first_to: Some(9), ..MatchOverrides::default() });
    for (points, holder, round) in
        [([5, 3], Player::One, 1), ([4, 5], Player::One, 1), ([0, 6], Player::Two, 3)]
    {
        let [record] = &rig.finish(scoring(points)).play().state.records[..] else {
            panic!("one record")
        };
        assert_eq!(
            (record.player, record.round, record.old.as_ref().map(|it| it.score)),
            (holder, round, Some(4))
        );
        rig.wait(700).press("Enter");
    }
}

#[test]
fn each_unnamed_player_is_asked_in_turn_and_the_names_reach_scores_tally_and_replays() {
    let mut rig = playing(2);
    rig.finish(scoring([9, 2])).wait_for_dialog().press("Enter");
    rig.finish(scoring([8, 1])).wait_for_dialog().press("i 小 明 m Backspace Enter B o Enter");
    assert_eq!(
        listed(&rig),
        [("小明", 9), ("小明", 8), ("Bo", 2), ("Bo", 1)].map(|(name, it)| (name.to_owned(), it))
    );
    let Context { records, settings, sound, .. } = &rig.app.context;
    let leaderboard = &records.leaderboard;
    assert_eq!(
        (
            leaderboard.rivalry(&["小明", "Bo"].map(|it| rig.who(it))).wins,
            leaderboard.rivalries().len()
        ),
        ([0, 2], 1)
    );
    assert_eq!((settings.setup.names[Player::One].as_str(), sound.muted), ("小明", false));
    for round in &rig.saved_matches().last().unwrap().rounds {
        assert_eq!(round.replay.header.identities.map(|it| it.name.as_str()).0, ["小明", "Bo"]);
    }
}

#[test]
fn signing_leaves_the_unnamed_player_their_earlier_best() {
    let scores = (100..110).map(|points| score("Ada", points)).chain([score("Player 1", 5)]);
    let context = Context::new(Settings::default(), leaderboard(scores), Seed(1));
    let mut rig =
        Rig::playing(context, &MatchOverrides { first_to: Some(1), ..MatchOverrides::default() });
    rig.finish(scoring([9, 0])).wait_for_dialog().press("i B o Enter");
    assert_eq!(listed(&rig)[Table::PLACES..], [("Bo".into(), 9), ("-".into(), 5)]);
}

#[test]
fn an_even_match_is_offered_once_and_its_stars_follow_the_rounds() {
    let mut rig = playing(9);
    let offers: Vec<_> = (0..3)
        .map(|round| {
            rig.wait(700).press(if round > 0 { "Enter" } else { "" }).finish(scoring([1, 2]));
            let Play { phase: MatchPhase::Over(result), state, .. } = rig.play() else {
                panic!("over")
            };
            result.first_choices(state, &rig.app.context).contains(&ResultChoice::EvenMatch)
        })
        .collect();
    assert_eq!(offers, [false, false, true]);
    let stars = |rig: &Rig| rig.play().state.setup.stars().map(|it| it.count()).0;
    let [first, _] = stars(rig.wait(700).press("= Enter"));
    let [second, other] = stars(rig.finish(scoring([1, 2])).wait_for_dialog().press("Enter"));
    assert!(0 < first && first < second && other == 0, "{first} {second} {other}");
}

#[test]
fn the_next_person_takes_the_losers_seat_and_everyone_gets_a_turn() {
    let mut settings = Settings::default();
    for name in ["Ann", "Bo", "Cy", "Di"] {
        settings.people.add(Name::new(name));
    }
    let names = PerPlayer(["Bo", "Ann"].map(|name| Some(Name::new(name))));
    let mut rig = Rig::in_match(
        settings,
        &MatchOverrides { names, first_to: Some(1), ..MatchOverrides::default() },
    );
    let mut seated_after = |key| {
        rig.finish(scoring([1, 2]))
            .wait_for_dialog()
            .press(key)
            .play()
            .state
            .config
            .identities
            .map(|it| it.name.to_string())
            .0
    };
    assert_eq!(
        ["j", "j", "j", "b"].map(&mut seated_after),
        [["Cy", "Ann"], ["Di", "Ann"], ["Bo", "Ann"], ["Ann", "Bo"]]
    );
}

fn alone(mode: ModeId) -> Rig {
    let seats = PerPlayer([Seat::Human, Seat::Empty]);
    Rig::in_match(
        Settings::default(),
        &MatchOverrides { mode: mode.into(), seats, ..MatchOverrides::default() },
    )
}

#[test]
fn alone_r_restarts_at_once_but_a_long_round_for_points_only_on_the_second_press() {
    for (mode, expected) in [(ModeId::Marathon, [2, 2, 2, 3]), (ModeId::Race, [2, 3, 4, 5])] {
        let mut rig = alone(mode);
        let rounds = [9_999, 10_000, 2_000, 1_999]
            .map(|millis| rig.wait(millis).press("r").rounds_prepared().len());
        assert_eq!(rounds, expected);
    }
    assert_eq!(playing(1).press("r").rounds_prepared().len(), 1, "not with two");
}

#[test]
fn a_restart_has_a_short_count_and_works_in_the_countdown() {
    let mut rig = alone(ModeId::Race);
    rig.app.context.settings.override_with(|it| it.preferences.countdown = 3);
    assert_eq!(rig.press("r").wait(500).press("r").rounds_prepared().len(), 3);
    assert!(matches!(rig.wait(999).play().phase, MatchPhase::Countdown { count: 1, .. }));
    assert!(matches!(rig.wait(1).play().phase, MatchPhase::Running { .. }));
}

#[test]
fn a_round_whose_winner_is_certain_counts_when_it_is_stopped() {
    let mut rig = Rig::in_match(
        Settings::default(),
        &MatchOverrides { mode: ModeId::Blitz.into(), ..MatchOverrides::default() },
    );
    let mut recording = (*fixture("v2-blitz").recording).clone();
    recording.journals[Player::Two] = Default::default();
    let mut played = crate::replay::Playback::new(Arc::new(recording));
    played.advance_to(Micros::from_secs(110));
    assert_eq!(played.verdict(), None);
    rig.round_so_far = Some(played);
    rig.report(Reply::WinnerCertain(Player::One)).press("p").wait(700).press("y");
    assert!(
        matches!(&rig.play().phase, MatchPhase::Over(it) if it.verdict == Verdict::Won(Player::One))
    );
}

#[test]
fn a_solo_round_that_is_restarted_in_its_first_ten_seconds_saves_nothing() {
    for (millis, saves) in [(9_999, 0), (10_000, 1)] {
        let mut rig = alone(ModeId::Marathon);
        let mut played = fixture("v1-marathon-alone").playback();
        played.advance_to(Micros::from_millis(millis));
        rig.round_so_far = Some(played);
        assert_eq!(rig.press("r").saved().count(), saves);
    }
}

#[test]
fn splits_reach_their_match_while_another_screen_is_up() {
    let mut rig = playing(1);
    let split = crate::rules::Timed { at: Micros::from_secs(9), what: 10 };
    rig.press("p").wait(700).press("o").report(Reply::Splits(Player::One, vec![split]));
    assert_eq!(rig.press("Esc").play().best_splits[Player::One], [split]);
}

#[test]
fn a_continued_match_of_house_rules_is_played_again_by_them_when_their_file_is_gone() {
    let rules = house_rules("quick", "based_on = 'race'\nlines = 20\nnext_pieces = 0");
    let mut settings = Settings::default();
    settings.setup.choose_mode(rules);
    let mut rig =
        Rig::in_match(settings, &MatchOverrides { mode: rules.id, ..MatchOverrides::default() });
    let setup = rig.play().state.setup;
    let drops = [Action::HardDrop; 30];
    rig.round_so_far = Some(round_of_taps(setup, &[(Player::One, &drops[..1])]).playback_at_end());
    let saved = rig.tell(Input::Quit).saved_matches().last().unwrap().clone();

    let without_file = Context::new(Settings::default(), Leaderboard::default(), setup.seed);
    let mut rig = Rig::at(Destination::Continue(saved.into()), without_file);
    rig.finish(round_of_taps(setup, &[(Player::One, &drops)])).wait_for_dialog().press("Enter");
    assert!(!rig.is_over());
    assert_eq!(rig.play().state.setup.mode, rules);
}
