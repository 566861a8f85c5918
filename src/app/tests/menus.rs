use std::ops::Deref;

use super::*;
use crate::app::screens::{FormItem, FormPage};
use crate::keys::{Binding, Key};
use crate::rules::{Action, Named, Rival};
use crate::settings::{Group, MatchConfig, Setting};
use crate::sound::{AudioReport, Music};

fn keys(rig: &Rig, player: Player, action: Action) -> Vec<Key> {
    rig.app.context.settings.preferences.keymap.keys(Binding { player, action }).to_vec()
}

#[test]
fn enter_enter_starts_a_match_for_two_after_three_seconds() {
    let mut rig = title();
    rig.press("Enter Enter").wait(2_999);
    assert_eq!(rig.rounds_prepared()[0].seats, PerPlayer([Seat::Human; 2]));
    assert!(!rig.requests.iter().any(|it| matches!(it, Request::Resume)));
    assert!(matches!(rig.wait(1).requests.last(), Some(Request::Resume)));
}

#[test]
fn each_way_to_play_starts_from_the_title_whatever_was_played_before() {
    let mut rig = title();
    for (keys, second_seat, mode) in [
        ("Down Enter Enter", Seat::Cpu(Rival::Dozy), ModeId::Versus),
        ("Enter Left Enter", Seat::Human, ModeId::Coop),
        ("Down Down Enter Enter", Seat::Empty, ModeId::Marathon),
        ("Enter Enter", Seat::Human, ModeId::Versus),
    ] {
        let config = &rig.press(keys).play().state.config;
        assert_eq!(
            (config.seats().0, config.setup.mode.id),
            ([Seat::Human, second_seat], mode.into())
        );
        rig.press("p").wait(700).press("t");
    }
}

#[test]
fn set_up_is_worked_by_either_players_keys_and_saved() {
    let mut rig = title();
    rig.press("Space d Down Right /");
    let setup = rig.rounds_prepared()[0].setup;
    assert_eq!(
        (setup.player1.difficulty, setup.mode.id),
        (Difficulty::Hard, ModeId::Classic.into())
    );
    assert!(
        rig.saved().any(
            |job| matches!(job, SaveJob::Settings { change: it, .. } if it.after.setup.mode == ModeId::Classic)
        )
    );
}

#[test]
fn stepping_through_one_row_changes_no_other() {
    let mut rig = title();
    rig.press("Enter Up Enter Right Right Right Tab Tab Down Down Right Up Up");
    let before = rig.app.context.settings.deref().clone();
    assert_eq!(
        *rig.press(&"Left ".repeat(Rival::ALL.len() + 1)).app.context.settings,
        before,
        "once round the seats"
    );
    rig.press("Esc Down").press(&"Right ".repeat(ModeId::listed().count()));
    assert_eq!(*rig.app.context.settings, before, "once round the modes");
}

#[test]
fn set_up_shows_at_most_eight_values_and_more_has_the_rest_that_apply() {
    for way in ["", "Down", "Down Down", "Down Down Down"] {
        let mut rig = title();
        rig.press(way).press("Enter");
        for _ in ModeId::ALL {
            let context = &rig.press("Right").app.context;
            let settings_on = |page: FormPage| {
                let mut settings = Vec::new();
                for line in page.lines(context) {
                    for player in Player::BOTH {
                        if let FormItem::Setting(setting) = line.item(player) {
                            settings.push(setting);
                        }
                    }
                }
                settings.dedup();
                settings
            };
            let at_first_sight = settings_on(FormPage::Setup);
            assert!(at_first_sight.len() < 8);

            let shown = [at_first_sight, settings_on(FormPage::More)].concat();
            let config = MatchConfig::new(&context.settings);
            let mut all: Vec<_> = Group::Match.shared().collect();
            for player in Player::BOTH {
                all.extend([Setting::Name(player), Setting::Seat(player)]);
                all.extend(Group::Match.own().map(|own| Setting::Own(player, own)));
            }
            for setting in all {
                assert_eq!(shown.contains(&setting), config.depends_on(setting), "{setting:?}");
            }
        }
    }
}

#[test]
fn any_letter_on_a_name_starts_the_name_and_does_nothing_else() {
    for name in ["Max", "was", "Sam", "ada", "dax", "Xi"] {
        let mut rig = title();
        rig.press("Enter Tab");
        for letter in name.chars() {
            rig.press(&letter.to_string());
        }
        let context = &rig.press("Enter").app.context;
        assert_eq!(context.settings.setup.names[Player::One].as_str(), name);
        assert!(!context.sound.muted);
    }
    let mut rig = title();
    rig.press("Enter Tab").tell(Input::Text('小')).tell(Input::Text('明'));
    rig.press("Enter Space Enter z Esc");
    assert_eq!(rig.app.context.settings.setup.names[Player::One].as_str(), "小明");
}

#[test]
fn w_and_s_go_round_set_up_without_starting_a_name() {
    let mut rig = title();
    rig.press("Space s s s s s w w w w w Space");
    assert_eq!(rig.play().state.config, MatchConfig::new(&Settings::default()));
}

#[test]
fn a_pairs_first_coop_starts_on_easy_and_their_usual_difficulty_stays() {
    const TO_COOP: &str = "Enter Left";
    let mut settings = Settings::default();
    settings.setup.difficulty = Difficulty::Hard;
    let played = |rig: &Rig| rig.play().state.config.setup.player1.difficulty;
    let newcomers = || Rig::at_title(settings.clone(), Leaderboard::default());
    assert_eq!(played(newcomers().press("Enter Enter")), Difficulty::Hard);
    assert_eq!(played(newcomers().press(TO_COOP).press("Enter")), Difficulty::Easy);

    let mut rig = newcomers();
    assert_eq!(played(rig.press(TO_COOP).press("Down Right Enter")), Difficulty::Normal);
    assert_eq!(rig.app.context.settings.setup.difficulty, Difficulty::Hard);

    let mut together = score("Player 2", 1);
    together.mode = ModeId::Coop.into();
    together.partner = Some(named("Player 1"));
    let mut rig = Rig::at_title(settings, leaderboard([together]));
    assert_eq!(played(rig.press(TO_COOP).press("Enter")), Difficulty::Hard);
}

#[test]
fn one_key_swaps_sides_with_names_and_handicaps_but_not_keys() {
    let mut rig = title();
    rig.press("Enter Tab A d a Enter Down Down Enter Tab Down Down Right Esc x");
    let settings = &rig.app.context.settings;
    let sides = PerPlayer::from_fn(|player| {
        (settings.setup.names[player].to_string(), settings.personal(player).handicap.starting_rows)
    });
    assert_eq!(sides, PerPlayer([(String::new(), 0), ("Ada".into(), 1)]));
    assert_eq!(settings.preferences, Settings::default().preferences);
}

#[test]
fn names_from_the_tables_can_be_picked() {
    let mut rig =
        Rig::at_title(Settings::default(), leaderboard([score("Ada", 2), score("Player 2", 1)]));
    rig.press("Enter Tab");
    let mut next = || rig.press("Right").app.context.settings.setup.names[Player::One].to_string();
    assert_eq!([next(), next()], ["Ada", ""]);
}

#[test]
fn people_are_added_renamed_and_removed_before_or_after_they_have_played() {
    let mut rig = Rig::at_title(Settings::default(), leaderboard([score("Ada", 2)]));
    let people = |rig: &Rig| {
        rig.app.context.people().iter().map(|it| it.name.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(people(rig.press("Up Right Enter Down Enter B o Enter")), ["Ada", "Bo"]);
    rig.press("Up n Backspace Backspace Backspace b o Enter");
    assert!(
        matches!(rig.screen(), AnyScreen::Naming(it) if matches!(it.phase, NamingPhase::AskingIfSame(_)))
    );
    assert_eq!(people(rig.press("n b Enter")), ["Bo", "bob"]);
    assert_eq!(rig.app.context.records.leaderboard.all()[0].name, rig.who("bob"));
    assert_eq!(
        people(rig.press("Del Down Up Del")),
        ["Bo", "bob"],
        "it takes two presses in a row"
    );
    assert_eq!(people(rig.press("Del Del Del")), [""; 0]);
}

#[test]
fn a_letter_that_cannot_be_placed_brings_the_offer_to_choose_each_key() {
    let mut rig = title();
    rig.press("Enter ა Up Enter ა ა F2 Backspace RightShift");
    assert_eq!(
        keys(&rig, Player::One, Action::Left),
        [Key::Char('a')],
        "nothing counts before the end"
    );
    rig.press(&"Tab ".repeat(KeyGuide::STEPS - 2));
    let chosen = [Action::Left, Action::Right].map(|action| keys(&rig, Player::One, action));
    assert_eq!(chosen, [[Key::Char('ა')], [Key::RightShift]]);
    assert!(
        matches!(rig.screen(), AnyScreen::Form(_)) && !rig.app.context.keyboard.has_unplaced_keys
    );
}

#[test]
fn the_title_shows_one_demonstration_and_then_rests() {
    let mut rig = title();
    assert!(matches!(rig.wait(29_999).screen(), AnyScreen::Title(_)));
    assert!(matches!(rig.wait(1).screen(), AnyScreen::Demonstration(_)));
    rig.finish(fixture("v1-versus-duel")).wait(5_000);
    assert!(matches!(rig.screen(), AnyScreen::Title(_)));
    assert_eq!((rig.app.next_deadline(), rig.saved().count()), (None, 0));
}

#[test]
fn the_music_follows_the_screen_and_m_mutes() {
    let mut rig = title();
    assert_eq!(rig.app.audio_state().music, Music::Menu);
    assert_eq!(rig.press("Enter Enter").app.audio_state().music, Music::Round { number: 0 });
    assert_eq!(rig.press("p").app.audio_state().music, Music::Paused);
    assert!(rig.press("m").app.audio_state().muted);
}

#[test]
fn a_tune_that_matches_nothing_gets_a_message() {
    let notices = ["high water", "Nothing"].map(|tune| {
        let mut settings = Settings::default();
        settings.preferences.tune = tune.into();
        let mut rig = Rig::at_title(settings, Leaderboard::default());
        rig.tell(Input::Sound(AudioReport::Library {
            titles: vec!["High Water".into()],
            skipped: vec![],
        }));
        rig.app.context.notices.all.len()
    });
    assert_eq!(notices, [0, 1]);
}

#[test]
fn a_new_name_is_refused_if_it_is_reserved_or_would_not_show() {
    for typed in ["Player 2", "PLAYER 1", "\u{200b}"] {
        let scores = leaderboard([score("Ann", 2), score("Bob", 1)]);
        let mut rig = Rig::at_title(Settings::default(), scores);
        rig.press("Up Right Enter Down Del Del Up n Backspace Backspace Backspace");
        for letter in typed.chars() {
            rig.tell(Input::Text(letter));
        }
        let AnyScreen::Naming(naming) = rig.press("Enter").screen() else {
            panic!("{typed} was taken")
        };
        assert!(matches!(naming.phase, NamingPhase::Typing { refusal: Some(_) }));
    }
}
