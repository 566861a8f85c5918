use super::*;
use crate::app::{Input, Screen};
use crate::i18n::{Language, say};
use crate::keys::{Key, Source};
use crate::leaderboard::{Leaderboard, Rivalry, Score};
use crate::rules::{Difficulty, Mode, Named, Player, Seat};
use crate::store::Listing;
use crate::testing::{fixture, score};
use crate::text::Name;

/// Every screen, each with its name.
fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let mut settings = Settings { language: Some(language), ..Settings::default() };
    settings.players[Player::Two].name = Name::new("小明");
    let scores = vec![score("Ada", 31_400), Score { assisted: true, ..score("小明", 2_700) }];
    let rivalry = Rivalry { names: ["Ada", "小明"].map(Name::new), wins: [12, 9] };
    let leaderboard = Leaderboard::new(scores, vec![rivalry]);
    let menu = |keys: &str| {
        let mut rig = Rig::at_title(settings.clone(), leaderboard.clone());
        rig.tell(Input::KeySource(Source::Presses)).press(keys);
        rig
    };
    let play = |overrides: MatchOverrides| Rig::in_match(settings.clone(), &overrides);
    let versus =
        |first_to| play(MatchOverrides { first_to: Some(first_to), ..MatchOverrides::default() });
    let race = MatchOverrides {
        mode: Mode::Race,
        difficulty: Some(Difficulty::Hard),
        seats: PerPlayer([Seat::Human, Seat::Empty]),
        ..MatchOverrides::default()
    };
    let duel = || fixture("v1-versus-duel");
    let listings = vec![
        Listing { path: "a.replay".into(), header: Ok(duel().header) },
        Listing { path: "b.replay".into(), header: Err(say!(ReplayForeign)) },
    ];
    let then = |mut rig: Rig, more: &dyn Fn(&mut Rig) -> &mut Rig| {
        more(&mut rig);
        rig
    };
    let to_settings = "Down Down Down Enter";
    let to_keys = format!("{to_settings} {}", "Down ".repeat(8));
    vec![
        ("title", menu("")),
        ("setup", menu("Enter")),
        ("naming", menu("Enter Tab Enter Z o ë")),
        ("scores", menu("Down Enter")),
        ("personal_bests", menu("Down Enter Tab")),
        ("head_to_head", menu("Down Enter Tab Tab")),
        ("settings", menu(to_settings)),
        ("keys", menu(&format!("{to_keys} Enter Tab Down Enter l"))),
        (
            "key_test",
            then(menu(&format!("{to_keys} Down Enter")), &|rig| {
                rig.tell(Input::KeyHeld { key: Key::Left, down: true })
            }),
        ),
        ("help_keys", menu("Up Up Enter")),
        ("help_modes", menu("Up Up Enter Right")),
        (
            "notices",
            then(menu(""), &|rig| rig.tell(Input::SaveFailed(say!(NoHome))).press("Up Up Enter")),
        ),
        ("replays", then(menu(""), &|rig| rig.tell(Input::ReplaysListed(listings.clone())))),
        (
            "watch",
            then(menu(""), &|rig| {
                rig.tell(Input::ReplayOpened(Ok(duel().into()))).press("Right Right Right")
            }),
        ),
        ("demonstration", then(menu(""), &|rig| rig.wait(30_000))),
        ("countdown", play(MatchOverrides { countdown: true, ..MatchOverrides::default() })),
        ("play", versus(2)),
        ("alone", play(race)),
        ("pause", then(versus(2), &|rig| rig.press("p"))),
        ("between_rounds", then(versus(2), &|rig| rig.finish(duel()).wait(5_000))),
        ("end", then(versus(1), &|rig| rig.finish(duel()).wait(5_000))),
        ("success", then(play(race), &|rig| rig.finish(fixture("v1-race-alone")).wait(5_000))),
        ("figures", then(versus(1), &|rig| rig.finish(duel()).wait(700).press("Tab"))),
    ]
}

/// Wells from the middle of a round like the one that is up.
fn live(rig: &Rig) -> Live {
    let is_alone =
        matches!(rig.screen(), Screen::Play(play) if play.plan.round.setup.player2.is_none());
    let mut playback =
        fixture(if is_alone { "v1-race-alone" } else { "v1-versus-duel" }).playback();
    playback.advance_to(Micros::from_secs(22));
    Live {
        snapshots: playback.snapshots(),
        game_time: playback.now(),
        wall_time: rig.now,
        ..Live::default()
    }
}

fn text_of(rig: &Rig) -> String {
    // With no colours, blocks are drawn as characters, and so show in the text.
    let mut emulator = Emulator::new(rig.app.context.size, ColourDepth::None);
    emulator.show(&staged(rig), &live(rig));
    let rows = emulator.terminal.screen().rows(0, u16::MAX);
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

#[test]
fn each_screen_looks_as_it_did_in_both_languages() {
    for &language in Language::ALL {
        let pages = screens(language)
            .into_iter()
            .map(|(name, rig)| format!("== {name}\n{}", text_of(&rig)));
        insta::assert_snapshot!(language.name(), pages.collect::<String>());
    }
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    let columns = [1, 2, 3, 13, 79, 80, 81, 83, 84, 131, 132, 133, 500];
    let rows = [1, 2, 23, 24, 25, 44, 45, 200];

    for (name, mut rig) in screens(Language::Chinese) {
        let live = live(&rig);
        for size in columns.into_iter().flat_map(|columns| rows.map(|rows| Size { columns, rows }))
        {
            rig.app.context.size = size;
            let mut emulator = Emulator::new(size, ColourDepth::Basic);
            emulator.show(&staged(&rig), &live);
            assert!(emulator.cell(size.rows - 1, 0).has_contents(), "{name} at {size:?}");
        }
    }
}

#[test]
fn too_small_a_window_says_what_it_needs() {
    let mut rig = in_versus(Settings::default());
    rig.tell(Input::Resized(Size { columns: 60, rows: 20 }));
    assert_eq!(text_of(&rig).trim(), "Window too small. The game needs 80x24, and this is 60x20.");
}

#[test]
fn the_ascii_theme_uses_nothing_else() {
    for (name, mut rig) in screens(Language::English) {
        rig.app.context.settings.theme = crate::settings::Theme::Ascii;
        let text = text_of(&rig).replace("小明", "").replace('ë', "");
        assert!(text.is_ascii(), "{name}\n{text}");
    }
}

#[test]
fn painting_only_the_changes_leaves_what_a_fresh_paint_would() {
    for depth in ColourDepth::ALL.iter().copied() {
        let mut worn = Emulator::new(Size::SMALLEST, depth);
        for (name, rig) in Language::ALL.iter().flat_map(|&language| screens(language)) {
            let (mut fresh, live) = (Emulator::new(Size::SMALLEST, depth), live(&rig));
            worn.show(&staged(&rig), &live);
            fresh.show(&staged(&rig), &live);
            worn.assert_looks_like(&fresh, name);
            assert_eq!(worn.show(&staged(&rig), &live), 0, "{name}");
        }
    }
}
