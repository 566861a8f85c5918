use super::*;
use crate::keys::{Binding, Key, Layout};
use crate::pads::{Button, Control, Make, PadBindings};
use crate::rules::{Action, Difficulty, ModeId, Named, PerPlayer, Player, Rival, Seat, Side};
use crate::text::Name;
use crate::text::toml::SyntaxFault;

fn problems(text: &str) -> Vec<(usize, SettingsProblem)> {
    read(text.as_bytes()).problems.into_iter().map(|it| (it.line, it.problem)).collect()
}

fn broken_lines(text: &str) -> Vec<usize> {
    problems(text).into_iter().filter(|(_, it)| it.forbids_saving()).map(|(line, _)| line).collect()
}

fn in_race() -> Settings {
    let mut settings = Settings::default();
    settings.setup.mode = ModeId::Race.into();
    settings
}

fn keys(settings: &Settings, player: Player, action: Action) -> &[Key] {
    settings.preferences.keymap.keys(Binding { player, action })
}

#[test]
fn every_setting_reads_back_as_it_was_written() {
    let mut settings = Settings::default();
    for setting in Setting::all() {
        setting.step(&mut settings, Side::Right);
    }
    settings.people.add(Name::new("小明 \"Ming\""));
    settings.preferences.tune = "High Water".into();
    for text in [to_toml(&settings), update("", &Settings::default(), &settings).unwrap()] {
        let reading = read(text.as_bytes());
        assert_eq!((reading.settings, reading.problems), (settings.clone(), vec![]));
    }
}

#[test]
fn the_file_of_version_1_opens_whole() {
    let text = include_str!("../../tests/fixtures/settings-v1.toml");
    let settings = read(text.as_bytes()).settings;
    assert_eq!(problems(text), []);
    let written: Vec<String> = to_toml(&settings).lines().map(Into::into).collect();
    let text = text.replace("young_player = true", "help = 5");
    let text = text.replace("young_player = false", "help = 0");
    assert!(text.lines().all(|line| written.iter().any(|each| each == line)));
    assert_eq!(
        (settings.setup.difficulty, settings.preferences.music_volume),
        (Difficulty::Hard, 35)
    );
}

#[test]
fn values_as_people_type_them_read_like_clean_ones() {
    let clean = "language = 'zh'\ntheme = 'colour-blind'\ncolours = '256'\ndifficulty = 'hard'\n\
        music_volume = 50\neffects_volume = 20\nskills = false\n\
        [player1]\nrepeat_delay_ms = 90\nkeys = { hold = ['r', 'PgUp'], skill = '1' }";
    let typed = "Language = 'zh_CN'\ntheme = 'ColorBlind'\ncolors = 256\ndifficulty = ' Hard '\n\
        Music-Volume\u{a0}= '50'\neffects_volume = 20.0\nskills = False\n\
        [Player1]\nrepeat_delay_ms = '90 ms'\n[Player1.Keys]\nHold = ['R', 'page up']\nskill = 1";
    assert_eq!((problems(clean), problems(typed)), (vec![], vec![]));
    assert_eq!(read(typed.as_bytes()).settings, read(clean.as_bytes()).settings);
}

#[test]
fn each_mistake_is_named_with_its_line_and_the_rest_still_counts() {
    let text = "difficulty = 'brutal'\nmusic_volume = 101\nmode = 'race'\n\n[player1]\nseat = 'none'\n\
        nmae = 'Ada'\n[player1.keys]\nleft = 'j'\nright = 'j'\nhold = 'p'\nrotate = 'Shift'";
    let found = problems(text);
    use SettingsProblem::{KeyReserved, KeyTaken, UnknownKey, UnknownKeyName, WrongValue};
    assert!(
        matches!(
            found[..],
            [
                (1, WrongValue { key: "difficulty", .. }),
                (2, WrongValue { key: "music_volume", .. }),
                (6, WrongValue { key: "seat", .. }),
                (7, UnknownKey { .. }),
                (10, KeyTaken(Key::Char('j'), _)),
                (11, KeyReserved(_)),
                (12, UnknownKeyName { .. })
            ]
        ),
        "{found:#?}"
    );

    let mut wanted = in_race();
    wanted
        .preferences
        .keymap
        .bind(Binding { player: Player::One, action: Action::Left }, vec![Key::Char('j')]);
    assert_eq!(read(text.as_bytes()).settings, wanted);
}

#[test]
fn broken_lines_are_left_out_and_the_file_is_untouchable() {
    let text = "mode = 'race'\ndifficulty = hard\n[player1]\nname = 'Ada'\n[player2\nyoung_player = true\n";
    let reading = read(text.as_bytes());
    assert_eq!(broken_lines(text), [2, 5]);
    assert_eq!(reading.settings.setup.mode, ModeId::Race);
    assert_eq!(
        PerPlayer::from_fn(
            |player| reading.settings.personal(player).handicap.help.stars.count() == 5
        ),
        PerPlayer([false; 2])
    );
    assert!(reading.untouchable.is_some());
}

#[test]
fn a_newer_file_is_read_but_untouchable() {
    let reading = read(b"version = 2\ndifficulty = 'easy'");
    assert_eq!(
        (reading.settings.setup.difficulty, reading.untouchable.is_some()),
        (Difficulty::Easy, true)
    );
}

#[test]
fn saving_keeps_comments_unknown_keys_and_mistakes() {
    let text = "# Ours\nversion = 1\nDifficulty = 'Hard'  # for now\nmusic_volume = 'loud'\nsparkle = 3\n\n\
        [player2] # Dad\nname = 'Bo'\n";
    let before = read(text.as_bytes()).settings;
    let mut after = before.clone();
    after.setup.difficulty = Difficulty::Easy;
    Setting::Own(Player::Two, OwnSetting::Help).step(&mut after, Side::Right);
    let expected = text.replace("'Hard'", "\"easy\"") + "\n[people.Bo]\nhelp = 1\n";
    assert_eq!(update(text, &before, &after).unwrap(), expected);
}

#[test]
fn keys_are_read_in_the_layout_wherever_that_is_written() {
    let settings = read(b"player1.keys.hold = 'R'\nlayout = 'AZERTY'").settings;
    assert_eq!(settings.preferences.keymap.layout(), Layout::Azerty);
    assert_eq!(keys(&settings, Player::One, Action::Left), [Key::Char('q')]);
    assert_eq!(keys(&settings, Player::One, Action::Hold), [Key::Char('r')]);
}

#[test]
fn a_written_key_is_taken_from_a_default_and_an_action_left_with_none_is_named() {
    let text = "[player1.keys]\nright = 'l'";
    assert_eq!(keys(&read(text.as_bytes()).settings, Player::Two, Action::Skill), []);
    assert_eq!(
        problems(text),
        [(2, SettingsProblem::HasNoKey(Binding { player: Player::Two, action: Action::Skill }))]
    );
    assert_eq!(problems(&format!("{text}\n[player2.keys]\nskill = 'k'")), []);
}

#[test]
fn every_setting_is_in_the_manual() {
    let manual = include_str!("../../docs/settings.md");
    let keys = Setting::all()
        .into_iter()
        .map(Setting::key)
        .chain(Action::ALL.iter().map(|action| action.name()));
    for key in keys {
        assert!(manual.contains(&format!("`{key}`")), "docs/settings.md lacks `{key}`");
    }
}

#[test]
fn only_a_language_may_be_written_as_a_locale() {
    assert!(matches!(
        problems("colours = '16-bit'")[..],
        [(1, SettingsProblem::WrongValue { .. })]
    ));
}

#[test]
fn an_unclosed_list_is_blamed_on_its_own_line_and_a_closed_one_may_span_lines() {
    let text = "[player1.keys]\nhard_drop = ['Tab'\nhold = 'r'\nskill = [\n  'g',\n]\nhold = 't'";
    assert_eq!(broken_lines(text), [2, 7]);
    let settings = read(text.as_bytes()).settings;
    let bound = [Action::Hold, Action::Skill].map(|action| keys(&settings, Player::One, action));
    assert_eq!(bound, [[Key::Char('r')], [Key::Char('g')]]);
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let wrong =
        |found, wanted| SettingsProblem::Syntax(SyntaxFault::WrongCharacter { found, wanted });
    assert_eq!(
        problems("mode = “race”\nskills ＝ false"),
        [(1, wrong('“', '"')), (2, wrong('＝', '='))]
    );
}

#[test]
fn too_many_problems_are_said_to_be_too_many() {
    let broken = |lines| "?\n".repeat(lines) + "mode = 'race'";
    assert_eq!(read(broken(20).as_bytes()).settings.setup.mode, ModeId::Race);
    assert_eq!(
        problems(&broken(500)).pop(),
        Some((21, SettingsProblem::Syntax(SyntaxFault::TooManyBroken { limit: 20 })))
    );
    let unknown: String = (0..80).map(|number| format!("key{number} = 1\n")).collect();
    assert_eq!(problems(&unknown).pop(), Some((51, SettingsProblem::More(30))));
}

#[test]
fn a_name_in_another_encoding_is_not_used() {
    let reading = read(b"mode = 'race'\n[player1]\nname = 'Zo\xeb'\n");
    assert_eq!(
        reading.untouchable,
        Some(LineProblem { line: 3, problem: SettingsProblem::Syntax(SyntaxFault::NotUnicode) })
    );
    assert_eq!(reading.settings, in_race());
}

#[test]
fn a_shortcut_gives_up_its_default_keys_without_a_word() {
    let text = "[player1.keys]\nhold = 'x'\nskill = ['k', 'End']";
    assert_eq!(problems(text), []);
    assert_eq!(keys(&read(text.as_bytes()).settings, Player::One, Action::Hold), [Key::Char('x')]);
}

#[test]
fn a_person_takes_their_handicaps_to_either_seat_and_leaves_none_behind() {
    let text = "[player2]\nname = 'Ann'\nyoung_player = true\nrepeat_delay_ms = 90\n";
    let aided = |settings: &Settings| {
        Player::BOTH
            .map(|player| settings.personal(player))
            .map(|own| (own.handicap.help.stars.count() == 5, own.handling.repeat_delay_ms))
    };
    let before = read(text.as_bytes()).settings;
    let mut after = before.clone();
    after.setup.seats[Player::Two] = Seat::Cpu(Rival::CPU1);
    assert_eq!(aided(&after), [(false, 150); 2]);
    after.setup.seats[Player::Two] = Seat::Human;
    assert_eq!(after, before);

    after.name_seat(Player::Two, Name::new("Dad"));
    let mut next_day = read(update(text, &before, &after).unwrap().as_bytes()).settings;
    assert_eq!(aided(&next_day), [(false, 150); 2]);
    next_day.setup.sit(Player::One, Name::new("ann"));
    assert_eq!(aided(&next_day), [(true, 90), (false, 150)]);
}

#[test]
fn a_renamed_person_keeps_their_seat_their_values_and_their_comments() {
    let text = "[player2]\nname = 'Ann'\n[people.Ann]\nstarting_rows = 2 # for now\n[people.Bo]\n";
    let rows_after = |renames: &[(&str, &str)]| {
        let new_name = |name: &Name| {
            let rename = renames.iter().find(|(from, _)| name.as_str() == *from);
            rename.map_or(name.clone(), |(_, to)| Name::new(to))
        };
        let text = with_new_names(text, new_name).unwrap();
        let settings = read(text.as_bytes()).settings;
        assert_eq!(settings.personal(Player::Two).handicap.starting_rows, 2);
        let people = settings.people.named.iter();
        let rows: Vec<_> =
            people.map(|(name, it)| format!("{name} {}", it.handicap.starting_rows)).collect();
        (rows.join(", "), text.contains("# for now"))
    };
    assert_eq!(rows_after(&[("Ann", "Zoë Ann")]), ("Bo 0, Zoë Ann 2".into(), true));
    assert_eq!(rows_after(&[("Ann", "Bo"), ("Bo", "Ann")]), ("Ann 0, Bo 2".into(), true));
    assert_eq!(rows_after(&[("Ann", "ANN")]), ("ANN 2, Bo 0".into(), true));
    assert_eq!(rows_after(&[("Ann", "Bo")]).0, "Bo 2", "joined");
}

#[test]
fn a_seat_that_only_names_a_person_gets_their_values_and_a_save_keeps_them() {
    let text = "[player1]\nname = 'Ann'\n[people.Ann]\nyoung_player = true\nstarting_rows = 2\n";
    let before = read(text.as_bytes()).settings;
    assert!(before.personal(Player::One).handicap.help.stars.count() == 5);

    let mut after = before.clone();
    Setting::Own(Player::One, OwnSetting::StartingRows).step(&mut after, Side::Right);
    after.swap_sides();
    let next_day = read(update(text, &before, &after).unwrap().as_bytes()).settings;
    let handicaps = Player::BOTH.map(|player| next_day.personal(player).handicap);
    assert_eq!(
        handicaps.map(|it| (it.help.stars.count() == 5, it.starting_rows)),
        [(false, 0), (true, 3)]
    );
}

#[test]
fn an_override_is_never_saved_whatever_is_changed_beside_it() {
    let mut settings = SettingsInUse::from(Settings::default());
    settings.override_with(|it| {
        it.setup.seats[Player::Two] = Seat::Cpu(Rival::CPU5);
        it.setup.sit(Player::One, Name::new("Guest"));
        it.setup.even_match = true;
    });
    settings.reseat(Settings::swap_sides);
    assert_eq!(settings.setup.names[Player::Two].as_str(), "Guest");
    assert_eq!(settings.take_change(), None);

    settings.change(|it| it.setup.mode = ModeId::Race.into());
    assert_eq!(settings.take_change().unwrap().after, in_race());
}

#[test]
fn the_solo_keys_have_a_table_of_their_own_and_take_no_key_from_the_pair() {
    use crate::keys::{Binding, Key, KeySet};
    let hold = Binding { player: Player::One, action: Action::Hold };
    let text = "[solo]\nhold = 'w'";
    let settings = read(text.as_bytes()).settings;
    let keymap = &settings.preferences.keymap;
    assert_eq!(problems(text), []);
    assert_eq!(keymap.of_set(KeySet::Solo).keys(hold), [Key::Char('w')]);
    assert_eq!(keymap.binding(Key::Char('w')).unwrap().action, Action::Rotate);

    let mut in_azerty = settings.clone();
    assert!(Setting::Shared(SharedSetting::Layout).set_written(&mut in_azerty, "azerty"));
    assert_eq!(in_azerty.preferences.keymap.of_set(KeySet::Solo).keys(hold), [Key::Char('z')]);
    let saved = update(text, &settings, &in_azerty).unwrap();
    assert_eq!(read(saved.as_bytes()).settings, in_azerty);
}

#[test]
fn a_number_with_a_fraction_or_another_unit_is_refused() {
    for written in ["1.5", "'1s'", "'50%'", "'1.0.0'"] {
        assert_eq!(problems(&format!("[player1]\nrepeat_delay_ms = {written}")).len(), 1);
    }
}

#[test]
fn young_player_is_read_as_five_stars_and_gives_way_to_help() {
    let stars = |text: &str| {
        let reading = read(text.as_bytes());
        assert_eq!(reading.problems, []);
        Player::BOTH.map(|player| reading.settings.personal(player).handicap.help.stars.count())
    };
    let text = "[player1]\nname = 'Ann'\n[player2]\nYoung-Player = true\n[people.Ann]\nyoung_player = true\n";
    assert_eq!(stars(text), [5, 5]);
    assert_eq!(stars("[player1]\nhelp = 2\nyoung_player = true\n"), [2, 0]);

    let before = read(text.as_bytes()).settings;
    let mut after = before.clone();
    after.set_stars(Player::One, 0.into());
    after.set_stars(Player::Two, 6.into());
    let written = update(text, &before, &after).unwrap();
    assert_eq!(stars(&written), [0, 6]);
    assert!(!written.to_lowercase().contains("young"), "{written}");
}

#[test]
fn a_pads_bindings_read_back_through_each_change() {
    let changes: [fn(&mut PadBindings); 4] = [
        |it| it.bind(Action::HardDrop, vec![Button::North, Button::East]),
        |it| {
            it.places
                .extend([(Button::Up, Control::Negative(7)), (Button::West, Control::Switch(7))])
        },
        |it| it.places = [(Button::Up, Control::Positive(7))].into(),
        |it| *it = PadBindings::default(),
    ];
    let mut settings = Settings::default();
    let mut file = String::new();
    for change in changes {
        let before = settings.clone();
        settings.preferences.pad_bindings.change(Make(5), change);
        file = update(&file, &before, &settings).unwrap();
        for text in [&file, &to_toml(&settings)] {
            let reading = read(text.as_bytes());
            assert_eq!((&reading.settings, reading.problems), (&settings, vec![]), "{text}");
        }
    }
}

#[test]
fn each_mistake_about_a_pad_is_named_and_the_rest_counts() {
    let text = format!(
        "[pads.xbox]\n[pads.{0}]\nhold = 'South'\nskill = ['south']\nleft = 'start'\njump = 'up'\n\
         [pads.{0}.places]\nup = 12\ndown = '12'\nleft = 'x'\nhome = 3",
        Make(5)
    );
    let lines: Vec<_> = problems(&text).into_iter().map(|(line, _)| line).collect();
    assert_eq!(lines, [1, 4, 5, 6, 9, 10, 11]);

    let mut expected = PadBindings::default();
    expected.bind(Action::Hold, vec![Button::South]);
    expected.places.insert(Button::Up, Control::Switch(12));
    assert_eq!(*read(text.as_bytes()).settings.preferences.pad_bindings.of(Make(5)), expected);
}
