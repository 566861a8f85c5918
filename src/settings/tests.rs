use super::*;
use crate::keys::{Binding, Key, Layout};
use crate::rules::{Action, Named, Side};
use crate::testing::english;

fn problems(text: &str) -> Vec<String> {
    read(text).problems.into_iter().map(english).collect()
}

fn keys(settings: &Settings, player: Player, action: Action) -> &[Key] {
    settings.keymap.keys(Binding { player, action })
}

#[test]
fn every_setting_reads_back_as_it_was_written() {
    let mut settings = Settings::default();
    Field::all().for_each(|field| field.knob_mut(&mut settings).turn(Side::Right));
    settings.players[Player::Two].name = Name::new("小明 \"Ming\"");
    settings.tune = "High Water".into();
    for text in [to_toml(&settings), update("", &Settings::default(), &settings).unwrap()] {
        let reading = read(&text);
        assert_eq!((reading.settings, reading.problems), (settings.clone(), vec![]));
    }
}

#[test]
fn the_file_of_version_1_opens_whole() {
    let text = include_str!("../../tests/fixtures/settings-v1.toml");
    let Reading { settings, problems, .. } = read(text);
    assert_eq!(problems, []);
    let written: Vec<String> = to_toml(&settings).lines().map(Into::into).collect();
    assert!(text.lines().all(|line| written.iter().any(|each| each == line)));
    assert_eq!((settings.difficulty, settings.music_volume.get()), (Difficulty::Hard, 35));
}

#[test]
fn values_as_people_type_them_read_like_clean_ones() {
    let clean = "language = 'zh'\ntheme = 'colour-blind'\ncolours = '256'\ndifficulty = 'hard'\n\
        music_volume = 50\neffects_volume = 20\nskills = false\n\
        [player1]\nrepeat_delay_ms = 90\nkeys = { hold = ['r', 'PgUp'], skill = '1' }";
    let typed = "Language = 'zh_CN'\ntheme = 'ColorBlind'\ncolors = 256\ndifficulty = ' Hard '\n\
        Music-Volume\u{a0}= '50'\neffects_volume = 20.0\nskills = 'Off'\n\
        [Player1]\nrepeat_delay_ms = '90 ms'\n[Player1.Keys]\nHold = ['R', 'page up']\nskill = 1";
    assert_eq!((problems(clean), problems(typed)), (vec![], vec![]));
    assert_eq!(read(typed).settings, read(clean).settings);
}

#[test]
fn each_mistake_is_named_with_its_line_and_the_rest_still_counts() {
    let text = "difficulty = 'brutal'\nmusic_volume = 101\nmode = 'race'\n\n[player1]\nseat = 'none'\n\
        nmae = 'Ada'\n[player1.keys]\nleft = 'j'\nright = 'j'\nhold = 'p'\nrotate = 'Shift'";
    let expected = [
        "line 1: difficulty cannot be \"brutal\"; allowed: easy, normal, hard, expert",
        "line 2: music_volume cannot be \"101\"; allowed: a whole number from 0 to 100",
        "line 6: seat cannot be \"none\"; allowed: human, cpu1",
        "line 7: unknown key \"nmae\"; allowed: name, seat",
        "line 10: J is already Player 1's Left.",
        "line 11: P is kept for pause and mute",
        "line 12: rotate cannot be \"Shift\"; allowed: one character, or Space",
    ];
    let found = problems(text);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    found
        .iter()
        .zip(expected)
        .for_each(|(found, start)| assert!(found.starts_with(start), "{found}"));

    let mut wanted = Settings { mode: Mode::Race, ..Settings::default() };
    wanted.keymap.bind(Binding { player: Player::One, action: Action::Left }, vec![Key::Char('j')]);
    assert_eq!(read(text).settings, wanted);
}

#[test]
fn broken_lines_are_left_out_and_the_file_is_untouchable() {
    let text = "mode = 'race'\ndifficulty = hard\n[player1]\nname = 'Ada'\n[player2\nyoung_player = true\n";
    let reading = read(text);
    let lines: Vec<_> = problems(text).iter().map(|problem| problem[..22].to_owned()).collect();
    assert_eq!(lines, ["line 2: not valid TOML", "line 5: not valid TOML"]);
    assert_eq!(reading.settings.mode, Mode::Race);
    assert_eq!(reading.settings.players.map(|own| own.young_player), PerPlayer([false; 2]));
    assert!(reading.untouchable.is_some());
}

#[test]
fn a_newer_file_is_read_but_untouchable() {
    let reading = read("version = 2\ndifficulty = 'easy'");
    assert_eq!(
        (reading.settings.difficulty, reading.untouchable.is_some()),
        (Difficulty::Easy, true)
    );
}

#[test]
fn saving_keeps_comments_unknown_keys_and_mistakes() {
    let text = "# Ours\nversion = 1\nDifficulty = 'Hard'  # for now\nmusic_volume = 'loud'\nsparkle = 3\n\n\
        [player2] # Dad\nname = 'Bo'\n";
    let before = read(text).settings;
    let mut after = Settings { difficulty: Difficulty::Easy, ..before.clone() };
    after.players[Player::Two].young_player = true;
    let expected = text.replace("'Hard'", "\"easy\"") + "young_player = true\n";
    assert_eq!(update(text, &before, &after).unwrap(), expected);
}

#[test]
fn keys_are_read_in_the_layout_wherever_that_is_written() {
    let settings = read("player1.keys.hold = 'R'\nlayout = 'AZERTY'").settings;
    assert_eq!(settings.keymap.layout(), Layout::Azerty);
    assert_eq!(keys(&settings, Player::One, Action::Left), [Key::Char('q')]);
    assert_eq!(keys(&settings, Player::One, Action::Hold), [Key::Char('r')]);
}

#[test]
fn a_written_key_is_taken_from_a_default_and_an_action_left_with_none_is_named() {
    let text = "[player1.keys]\nright = 'l'";
    assert_eq!(keys(&read(text).settings, Player::Two, Action::Skill), []);
    assert_eq!(problems(text), ["line 2: Player 2's Skill has no key now."]);
    assert_eq!(problems(&format!("{text}\n[player2.keys]\nskill = 'k'")), [""; 0]);
}

#[test]
fn every_setting_is_in_the_manual() {
    let manual = include_str!("../../docs/settings.md");
    let keys = Field::all().map(Field::key).chain(Action::ALL.iter().map(|action| action.name()));
    keys.for_each(|key| assert!(manual.contains(&format!("`{key}`")), "{key}"));
}
