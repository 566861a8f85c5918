use super::rig::Rig;
use super::*;
use crate::keys::Binding;
use crate::leaderboard::Leaderboard;
use crate::rules::{Action, Difficulty, Mode, PerPlayer, Seat};
use crate::settings::Settings;
use crate::testing::{english, fixture, score};

const TO_KEYS: &str = "Down Down Down Enter Down Down Down Down Down Down Down Down Enter";

fn title() -> Rig {
    Rig::at_title(Settings::default(), Leaderboard::default())
}

fn playing(first_to: u16) -> Rig {
    Rig::in_match(
        Settings::default(),
        &MatchOverrides { first_to: Some(first_to), ..MatchOverrides::default() },
    )
}

fn rounds_prepared(rig: &Rig) -> Vec<&RoundSpec> {
    let orders = rig.requests.iter().filter_map(|request| match request {
        Request::PrepareRound(order) => Some(&**order),
        _ => None,
    });
    orders.collect()
}

fn remark(rig: &Rig) -> String {
    let Screen::Form(Form { remark: Some(remark), .. }) = rig.screen() else { panic!("no remark") };
    english(remark.clone())
}

#[test]
fn enter_enter_starts_a_match_for_two_after_three_seconds() {
    let mut rig = title();
    rig.press("Enter Enter").wait(2_999);
    assert_eq!(rounds_prepared(&rig)[0].seats(), PerPlayer([Seat::Human; 2]));
    assert!(!rig.requests.contains(&Request::Resume));
    assert_eq!(rig.wait(1).requests.last(), Some(&Request::Resume));
}

#[test]
fn set_up_is_worked_by_either_players_keys_and_saved() {
    let mut rig = title();
    rig.press("Space d Down Right /");
    let setup = rounds_prepared(&rig)[0].setup;
    assert_eq!((setup.player1.difficulty, setup.mode), (Difficulty::Hard, Mode::Classic));
    let saves = |request: &Request| matches!(request, Request::SaveSettings { after, .. } if after.mode == Mode::Classic);
    assert!(rig.requests.iter().any(saves));
}

#[test]
fn flags_are_not_saved() {
    let overrides =
        MatchOverrides { difficulty: Some(Difficulty::Expert), ..MatchOverrides::default() };
    let mut rig = Rig::in_match(Settings::default(), &overrides);
    rig.tell(Input::Quit);
    assert!(!rig.requests.iter().any(|request| matches!(request, Request::SaveSettings { .. })));
}

#[test]
fn versus_never_has_an_empty_seat() {
    let mut rig = title();
    rig.press("Enter Tab Tab Down Left");
    assert_eq!(rig.app.context.settings.mode, Mode::Marathon);
    rig.press("Tab Up Up Up Up Left Left");
    let settings = &rig.app.context.settings;
    assert_eq!((settings.mode, settings.players[Player::Two].seat), (Mode::Versus, Seat::Human));
}

#[test]
fn one_key_swaps_sides_with_names_and_handicaps_but_not_keys() {
    let mut rig = title();
    rig.press("Enter Tab Enter A d a Enter Down Down Down Right x");
    let Settings { players, keymap, .. } = &rig.app.context.settings;
    let sides = players.map(|own| (own.name.to_string(), own.starting_rows.get()));
    assert_eq!(sides, PerPlayer([(String::new(), 0), ("Ada".into(), 1)]));
    assert_eq!(*keymap, Settings::default().keymap);
}

#[test]
fn a_pause_ignores_hammering_and_a_second_esc_quits() {
    let mut rig = playing(1);
    assert!(rig.press("Esc Space Enter r").is_paused());
    assert_eq!(rounds_prepared(&rig).len(), 1);
    assert!(rig.press("Esc").app.has_quit());
    assert_eq!(rig.requests.last(), Some(&Request::AbandonRound));
}

#[test]
fn too_small_a_window_pauses_until_it_fits_and_the_players_say_so() {
    let mut rig = playing(1);
    assert!(rig.tell(Input::Resized(Size { columns: 79, rows: 24 })).press("p").is_paused());
    assert!(rig.tell(Input::Resized(Size::SMALLEST)).is_paused());
    assert!(!rig.press("p").is_paused());
}

#[test]
fn the_end_dialog_is_deaf_at_first_and_stays_until_answered() {
    let mut rig = playing(1);
    rig.finish(fixture("v1-versus-duel")).wait(699).press("y n Esc");
    rig.wait(600_000).press("Enter Space a Left");
    assert!(matches!(rig.play().phase, MatchPhase::Over(RoundResult { ends_match: true, .. })));
    rig.press("y");
    let seeds: Vec<_> = rounds_prepared(&rig).iter().map(|order| order.setup.seed).collect();
    assert!(matches!(seeds[..], [first, second] if first != second));
}

#[test]
fn a_record_is_marked_with_its_round_until_the_other_player_beats_it() {
    let scoring = |points: [u64; 2]| {
        let mut replay = fixture("v1-versus-duel");
        for (player, stats) in replay.header.outcome.stats.present_mut() {
            stats.score = points[player as usize];
        }
        replay
    };
    let mut rig = playing(9);
    for (points, records) in
        [([5, 3], [Some(1), None]), ([4, 5], [Some(1), None]), ([0, 6], [None, Some(3)])]
    {
        assert_eq!(rig.finish(scoring(points)).play().records, PerPlayer(records));
        rig.wait(700).press("Enter");
    }
}

#[test]
fn a_name_given_at_the_end_reaches_every_round_of_the_match_and_is_remembered() {
    let mut rig = playing(2);
    rig.finish(fixture("v1-versus-people")).wait(700).press("Enter");
    rig.finish(fixture("v1-versus-people")).wait(700).press("i 小 明 m Backspace Enter");
    let Context { leaderboard, settings, muted, .. } = &rig.app.context;
    let names: Vec<_> = leaderboard.placed().map(|score| score.name.as_str()).collect();
    assert_eq!(names, ["小明", "小明", "Player 2", "Player 2"]);
    assert_eq!(leaderboard.head_to_head(&Name::new("小明"), &Name::new("Player 2")), Some([0, 2]));
    assert_eq!(leaderboard.rivalries().len(), 1);
    assert_eq!((settings.players[Player::One].name.as_str(), muted), ("小明", &false));
}

#[test]
fn names_from_the_tables_can_be_picked() {
    let leaderboard = Leaderboard::new(vec![score("Ada", 2), score("Player 2", 1)], vec![]);
    let mut rig = Rig::at_title(Settings::default(), leaderboard);
    rig.press("Enter Tab");
    let mut next = || rig.press("Right").app.context.settings.players[Player::One].name.to_string();
    assert_eq!([next(), next()], ["Ada", ""]);
}

#[test]
fn a_taken_key_is_explained_and_swapped_only_on_a_second_press() {
    let keys = |rig: &Rig, player, action| {
        rig.app.context.settings.keymap.keys(Binding { player, action }).to_vec()
    };
    let mut rig = title();
    rig.press(TO_KEYS).press("Tab Down Enter p");
    assert!(remark(&rig).starts_with("P is kept for pause"));
    assert!(remark(rig.press("l")).starts_with("L is already Player 2's Skill."));
    assert_eq!(keys(&rig, Player::One, Action::Left), [Key::Char('a')]);
    assert_eq!(remark(rig.press("l")), "Player 2's Skill is now A.");
    assert_eq!(keys(&rig, Player::One, Action::Left), [Key::Char('l')]);
}

#[test]
fn the_title_shows_one_demonstration_and_then_rests() {
    let mut rig = title();
    assert!(matches!(rig.wait(29_999).screen(), Screen::Title(_)));
    assert!(rig.wait(1).play().plan.round.demonstration);
    rig.finish(fixture("v1-versus-duel")).wait(5_000);
    assert!(matches!(rig.screen(), Screen::Title(_)));
    assert_eq!(
        (rig.app.next_deadline(), &*rig.app.context.leaderboard),
        (None, &Leaderboard::default())
    );
}

#[test]
fn a_replay_pauses_seeks_both_ways_and_runs_from_a_quarter_to_eight_times() {
    let mut rig = title();
    rig.tell(Input::ReplayOpened(Ok(fixture("v1-versus-duel").into())));
    let mut seconds_after = |keys, millis| {
        let Screen::Watch(watch) = rig.press(keys).wait(millis).tell(Input::Tick).screen() else {
            panic!()
        };
        watch.playback.now().secs()
    };
    assert_eq!(seconds_after("Up Up Up Up", 1_001), 8);
    assert_eq!(seconds_after("Down Down Down Down Down Down", 8_001), 10);
    assert_eq!(seconds_after("Space Right Right", 60_000), 20);
    assert_eq!(seconds_after("Left", 0), 15);
}

#[test]
fn the_music_follows_the_screen_and_m_mutes() {
    let mut rig = title();
    assert_eq!(rig.app.audio_state().music, Music::Menu);
    assert_eq!(rig.press("Enter Enter").app.audio_state().music, Music::Round { number: 0 });
    assert_eq!(rig.press("p").app.audio_state().music, Music::Paused);
    assert!(rig.press("m").app.audio_state().muted);
}
