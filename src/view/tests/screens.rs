//! Every screen, in both languages and at many sizes.

use std::sync::Arc;

use std::sync::LazyLock;

use super::*;
use crate::app::{AnyScreen, Context, Destination, Input, Reply};
use crate::keys::{Key, Source};
use crate::leaderboard::{Leaderboard, Rivalry, Score};
use crate::moves::Placement;
use crate::replay::{ReplayFault, Timeline};
use crate::review::{Review, review};
use crate::rules::{Difficulty, ModeId, Named, Piece, PieceKind, Player, Seat, Seed, Spin};
use crate::store::{FileProblem, Listing, ReplayPage, SaveReport, StoreError};
use crate::testing::{fixture, named, score};
use crate::text::Name;

/// A review takes long, so the tests share one.
static DUEL_REVIEW: LazyLock<Review> =
    LazyLock::new(|| review(&fixture("v1-versus-duel"), |_| true).unwrap());

fn context(language: Language) -> Context {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    settings.name_seat(Player::Two, Name::new("小明"));
    let scores = vec![score("Ada", 3_140), Score { assisted: true, ..score("小明", 2_700) }];
    let rivalry = Rivalry { wins: [12, 9], ..Rivalry::between(["Ada", "小明"].map(named)) };
    Context::new(settings, Leaderboard::new(scores, vec![rivalry]), Seed(1))
}

/// The rig after some more input.
fn then(mut rig: Rig, more: impl Fn(&mut Rig) -> &mut Rig) -> Rig {
    more(&mut rig);
    rig
}

/// Each screen without wells, by name.
fn menus(language: Language) -> Vec<(&'static str, Rig)> {
    let menu = |keys: &str| {
        then(Rig::at(Destination::Title, context(language)), |it| {
            it.tell(Input::KeySource(Some(Source::Presses))).press(keys)
        })
    };
    let settings = |keys: &str| menu(&format!("{TO_SETTINGS} {keys}"));
    let help = |keys: &str| menu(&format!("Up Right Right Right Right Enter {keys}"));
    let foreign = FileProblem::Replay(ReplayFault::Foreign).of("b.replay".as_ref());
    let listings = [Ok(fixture("v1-versus-duel").header), Err(foreign)].map(|header| Listing {
        path: "a.replay".into(),
        number: Some(42),
        header,
    });
    let page = ReplayPage { total: 2, first: 0, listings: listings.to_vec() };
    let unsaved =
        || Input::Saved(SaveReport { errors: vec![StoreError::NoHome], ..SaveReport::default() });
    vec![
        ("title", menu("")),
        ("setup", menu("Enter")),
        ("setup_last_row", menu("Enter Up Enter Up Tab")),
        ("naming", menu("Enter Tab Enter Z o ë")),
        ("scores", menu("Up Enter")),
        ("head_to_head", menu("Up Enter Tab Tab")),
        ("people", menu("Up Right Enter")),
        ("person", menu("Up Right Enter Enter Enter Right")),
        ("settings", settings("Down")),
        ("handling", settings("Enter Up Up Up Up Up")),
        ("keys", settings("Enter Down Down Enter l")),
        ("key_guide", settings("Enter Up Up Enter j j")),
        (
            "key_test",
            then(settings("Enter Up Enter"), |it| {
                it.tell(Input::KeyHeld { key: Key::Left, down: true })
            }),
        ),
        ("help_keys", help("")),
        ("help_after_a_round", help("Left")),
        ("help_together", help("Left Left")),
        ("notices", then(menu(""), |it| it.tell(unsaved()).press("Up Left Left Enter"))),
        (
            "replays",
            then(menu("Up Right Right Enter"), |it| it.reply(Reply::ReplaysListed(page.clone()))),
        ),
    ]
}

/// Each screen with wells, by name.
fn wells(language: Language) -> Vec<(&'static str, Rig)> {
    let play = |overrides: &MatchOverrides| Rig::playing(context(language), overrides);
    let versus = |first_to| {
        play(&MatchOverrides {
            first_to: Some(first_to),
            even: first_to == 3,
            ..MatchOverrides::default()
        })
    };
    let seats = PerPlayer([Seat::Human, Seat::Empty]);
    let race = MatchOverrides {
        mode: ModeId::Race.into(),
        difficulty: Some(Difficulty::Hard),
        seats,
        ..MatchOverrides::default()
    };
    let race_duel = MatchOverrides {
        mode: ModeId::Race.into(),
        first_to: Some(1),
        ..MatchOverrides::default()
    };
    let coop = MatchOverrides { mode: ModeId::Coop.into(), ..MatchOverrides::default() };
    let duel = || fixture("v1-versus-duel");
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-duel")));
    let open =
        |destination: fn(_) -> _| Rig::at(destination(Arc::clone(&timeline)), context(language));
    let reviewed = || Reply::Reviewed(Box::new(DUEL_REVIEW.clone()));
    vec![
        (
            "demonstration",
            then(Rig::at(Destination::Title, context(language)), |it| it.wait(30_000)),
        ),
        ("countdown", Rig::at(Destination::Match, context(language))),
        ("play", versus(2)),
        ("alone", play(&race)),
        ("coop", play(&coop)),
        ("pause", then(versus(2), |it| it.press("p").wait(700))),
        ("between_rounds", then(versus(3), |it| it.finish(duel()).wait(5_000))),
        ("end", then(versus(1), |it| it.finish(duel()).wait(5_000))),
        ("success", then(play(&race), |it| it.finish(fixture("v1-race-alone")).wait(5_000))),
        (
            "race_duel_end",
            then(play(&race_duel), |it| it.finish(fixture("v1-race-duel")).wait(5_000)),
        ),
        ("coop_end", then(play(&coop), |it| it.finish(fixture("v2-coop")).wait(5_000))),
        ("stats", then(versus(1), |it| it.finish(duel()).wait_for_dialog().press("F3"))),
        ("watch", then(open(Destination::Watch), |it| it.press("Right Right Right k"))),
        ("review", then(open(Destination::Review), |it| it.reply(reviewed()))),
        (
            "review_on",
            then(open(Destination::Review), |it| it.reply(reviewed()).press("Right Right")),
        ),
        (
            "best_moment",
            then(open(Destination::Review), |it| it.reply(reviewed()).press("Down Down")),
        ),
        ("finesse", then(open(Destination::Review), |it| it.reply(reviewed()).press("Up"))),
        ("practice", then(open(Destination::Watch), |it| it.press("Right 1 g"))),
    ]
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    menus(language).into_iter().chain(wells(language)).collect()
}

/// Wells from the middle of a round like the one that is up.
pub(super) fn live(rig: &Rig) -> Live {
    let name = match rig.screen() {
        AnyScreen::Play(play) if play.state.setup.mode.id == ModeId::Race => "v1-race-alone",
        AnyScreen::Play(play) if play.state.setup.mode.id == ModeId::Coop => "v2-coop",
        _ => "v1-versus-duel",
    };
    let mut playback = fixture(name).playback();
    playback.advance_to(Micros::from_secs(22));
    let mut snapshots = playback.snapshots();
    if matches!(rig.screen(), AnyScreen::Practice(_)) {
        snapshots[Player::Two] = None;
    }
    Live { snapshots, game_time: playback.now(), wall_time: rig.now, ..Live::default() }
}

pub(super) fn drawn(rig: &Rig, live: &Live, size: Size, depth: ColourDepth) -> Emulator {
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, depth), live);
    emulator
}

/// With no colours, blocks are drawn as characters, and so show in the text.
pub(super) fn text_of(rig: &Rig) -> String {
    drawn(rig, &live(rig), Size::USUAL, ColourDepth::None).text()
}

#[test]
fn each_screen_looks_as_it_did_in_both_languages_and_at_three_sizes() {
    for &language in Language::ALL {
        let mut usual = String::new();
        let mut smallest = String::new();
        for (name, rig) in screens(language) {
            usual += &format!("== {name}\n{}", text_of(&rig));
            let small = drawn(&rig, &live(&rig), Size::SMALLEST, ColourDepth::Indexed);
            smallest += &format!("== {name}\n{}", small.text());
        }
        let mut large = String::new();
        for (name, rig) in menus(language) {
            let size = Size { columns: 190, rows: 50 };
            large += &format!(
                "== {name}\n{}\n",
                drawn(&rig, &live(&rig), size, ColourDepth::None).text().trim_end()
            );
        }
        insta::assert_snapshot!(format!("{}_large", language.name()), large);
        insta::assert_snapshot!(language.name(), usual);
        insta::assert_snapshot!(format!("{}_smallest", language.name()), smallest);
    }
}

/// Sizes on both sides of each step in the layout.
fn sizes() -> impl Iterator<Item = Size> {
    let rows = [16, 17, 22, 23, 24, 30, 34, 35, 36, 44, 45, 56];
    [60, 61, 71, 72, 79, 80, 105, 106, 120, 131, 132, 200]
        .into_iter()
        .flat_map(move |columns| rows.map(|rows| Size { columns, rows }))
}

#[test]
fn from_the_smallest_size_up_both_wells_and_scores_are_on_screen() {
    let rig = in_versus(Preferences { next_pieces: 5, live_rates: true, ..Preferences::default() });
    let live = live(&rig);
    let every_size =
        (60..=140).flat_map(|columns| (16..=48).map(move |rows| Size { columns, rows }));
    for size in every_size.chain(sizes()) {
        let text = drawn(&rig, &live, size, ColourDepth::Basic).text();
        let floors = text.lines().map(|row| row.matches('╰').count()).rfind(|&count| count > 0);
        assert_eq!(floors, Some(2), "{size:?}\n{text}");
        assert!(!text.contains('…'), "{size:?}\n{text}");
        for (_, snapshot) in live.snapshots.present() {
            assert!(text.contains(&snapshot.stats.score.to_string()), "{size:?}\n{text}");
        }
    }
}

#[test]
fn from_the_smallest_size_up_the_chosen_row_is_on_screen_and_no_menu_is_cut() {
    const WITH_CURSOR: [&str; 9] = [
        "title",
        "setup",
        "setup_last_row",
        "scores",
        "people",
        "settings",
        "handling",
        "keys",
        "replays",
    ];
    /// Phrases that end in an ellipsis when they are whole.
    const OWN_ELLIPSES: [&str; 5] = ["key…", "keys…", "person…", "键…", "家…"];
    for (name, rig) in Language::ALL.iter().flat_map(|&language| menus(language)) {
        for size in sizes().step_by(5) {
            let emulator = drawn(&rig, &Live::default(), size, ColourDepth::None);
            let mut text = emulator.text();
            for ending in OWN_ELLIPSES {
                text = text.replace(ending, "");
            }
            assert!(!text.contains('…'), "{name} at {size:?}\n{text}");

            if WITH_CURSOR.contains(&name) {
                let has_bar =
                    emulator.positions().any(|(row, column)| emulator.cell(row, column).inverse());
                assert!(has_bar, "{name} at {size:?}");
            }
        }
    }
}

#[test]
fn a_long_table_scrolls_to_its_last_name() {
    let scores = (1..=40).map(|points| score(&format!("Name{points}."), points));
    let mut rig = Rig::at_title(Settings::default(), crate::testing::leaderboard(scores));
    rig.press("Up Enter Tab Up");
    assert!(
        drawn(&rig, &Live::default(), Size::SMALLEST, ColourDepth::None).text().contains("Name1.")
    );
}

#[test]
fn a_long_name_never_pushes_out_the_words_beside_it() {
    let names = PerPlayer(["👨‍👩‍👧明".repeat(5), "明".repeat(32)].map(|name| Some(Name::new(&name))));
    let mut rig = Rig::in_match(
        Settings::default(),
        &MatchOverrides { names, first_to: Some(1), ..MatchOverrides::default() },
    );
    let text = text_of(rig.finish(fixture("v1-versus-people")).wait(5_000));
    assert!(text.contains("… wins!"), "{text}");
    assert!(text.contains("… ●"), "{text}");
    assert!(text.contains("  0 : 1  明"), "{text}");
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs_and_how_to_quit() {
    let rig = in_versus(Preferences::default());
    for (columns, depth, needed) in
        [(59, ColourDepth::True, "60x16"), (60, ColourDepth::None, "72x23")]
    {
        let text = drawn(&rig, &live(&rig), Size { columns, rows: 20 }, depth).text();
        assert!(text.contains(needed) && text.contains("Ctrl-C"), "{text}");
    }
    for size in [1, 2, 13].map(|cells| Size { columns: cells, rows: cells }) {
        assert!(
            drawn(&rig, &live(&rig), size, ColourDepth::Basic)
                .cell(size.rows - 1, 0)
                .has_contents()
        );
    }
}

#[test]
fn the_ascii_theme_and_a_locale_without_utf8_use_nothing_else() {
    for (name, mut rig) in screens(Language::English) {
        rig.app.context.environment.is_utf8 = false;
        assert!(
            drawn(&rig, &live(&rig), Size::USUAL, ColourDepth::True).text().is_ascii(),
            "{name}"
        );
        rig.app.context.environment.is_utf8 = true;
        rig.app
            .context
            .settings
            .override_with(|it| it.preferences.theme = crate::settings::Theme::Ascii);
        let text = text_of(&rig).replace("小明", "").replace('ë', "");
        assert!(text.is_ascii(), "{name}\n{text}");
    }
}

#[test]
fn a_review_points_to_a_piece_only_if_it_lies_out_of_sight() {
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-duel")));
    let mut found = DUEL_REVIEW.clone();
    found.mistakes.truncate(1);
    for (rows_up, pointers) in [(1, 0), (2, 8)] {
        let piece = Piece::appearing(PieceKind::I).moved(0, rows_up);
        found.mistakes[0].played.placement = Placement::new(piece, Spin::None);
        let destination = Destination::Review(Arc::clone(&timeline));
        let mut rig = Rig::at(destination, context(Language::English));
        rig.reply(Reply::Reviewed(Box::new(found.clone())));
        assert_eq!(text_of(&rig).matches('^').count(), pointers);
    }
}

#[test]
fn painting_only_the_changes_leaves_what_a_fresh_paint_would() {
    let large = Size { columns: 110, rows: 36 };
    for (depth, size) in
        ColourDepth::ALL.iter().copied().zip([large, Size::SMALLEST, Size::USUAL, Size::USUAL])
    {
        let mut reused = Emulator::new(size);
        for (name, rig) in Language::ALL.iter().flat_map(|&language| screens(language)) {
            let live = live(&rig);
            reused.show(&shown_at(&rig, size, depth), &live);
            reused.assert_looks_like(&drawn(&rig, &live, size, depth), name);
            assert_eq!(reused.show(&shown_at(&rig, size, depth), &live), 0, "{name}");
        }
    }
}

#[test]
fn the_cursor_shows_at_the_caret_of_a_name_and_nowhere_else() {
    let mut rig = Rig::at(Destination::Title, context(Language::English));
    let mut emulator = Emulator::new(Size::USUAL);
    let mut text_before_cursor = |keys: &str| {
        emulator.show(&shown_at(rig.press(keys), Size::USUAL, ColourDepth::True), &Live::default());
        let screen = emulator.terminal.screen();
        if screen.hide_cursor() {
            return None;
        }
        let (row, column) = screen.cursor_position();
        screen.rows(0, column).nth(row.into())
    };
    assert_eq!(text_before_cursor("Enter"), None);
    assert!(text_before_cursor("Tab").unwrap().ends_with(" -"));
    assert!(text_before_cursor("Z o ë 明").unwrap().ends_with("Zoë明"));
    assert!(text_before_cursor("Backspace").unwrap().ends_with("Zoë"));
    assert_eq!(text_before_cursor("Enter Down"), None);
}

/// The emulator draws them narrow, so the second column of each shows as a gap.
#[test]
fn with_ascii_borders_an_ambiguous_letter_gets_two_columns_and_nothing_else_moves() {
    let mut settings = Settings::default();
    settings.preferences.ascii_borders = true;
    let named = |names: [&str; 2]| {
        let names = PerPlayer(names.map(|name| Some(Name::new(name))));
        Rig::in_match(settings.clone(), &MatchOverrides { names, ..MatchOverrides::default() })
    };
    let narrow = named(["Jos12", "abcdefgh"]);
    let ambiguous = named(["José", "Маша"]);
    let expected = text_of(&narrow).replace("Jos12", "José ").replace("abcdefgh", "М а ш а ");

    let mut emulator = drawn(&narrow, &live(&narrow), Size::USUAL, ColourDepth::None);
    emulator.show(&shown_at(&ambiguous, Size::USUAL, ColourDepth::None), &live(&ambiguous));
    assert_eq!(emulator.text(), expected);

    let long = text_of(&named(["Александра Петрова", "Ada"]));
    assert!(long.contains("А л е к с а н ~ . ."), "{long}");
}
