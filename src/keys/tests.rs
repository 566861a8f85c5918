//! What real terminals and keyboards send, and the commands that it must give.

use super::*;
use crate::rules::{Action, Command, Micros, Named, Player};

/// Each case is its name, the layout in the settings, the reads, and the commands. A read is its
/// time in milliseconds and its bytes, with `^` for `ESC [`. In a command, the digit is the player,
/// `+` begins a hold and `-` ends it.
#[rustfmt::skip]
const QUIRKS: &[(&str, Layout, &str, &str)] = &[
    ("VS Code repeats W as presses", Layout::Qwerty,
        "0 ^119;;119u|250 ^119;;119u|283 ^119;;119u|300 ^119;1:3u|400 ^119;;119u", "1rotate 1rotate"),
    ("VS Code repeats A as presses", Layout::Qwerty,
        "0 ^97;;97u|250 ^97;;97u|283 ^97;;97u|300 ^97;1:3u", "1left 1+left 1-left"),
    ("tmux passes on presses and drops releases", Layout::Qwerty,
        "0 ^119u|200 ^119u|400 ^97u|600 ^97u", "1rotate 1rotate 1left 1left"),
    ("Konsole releases before each repeat", Layout::Qwerty,
        "0 ^115;;115u|250 ^115;1:3u^115;1:2;115u|283 ^115;1:3u^115;1:2;115u|300 ^115;1:3u",
        "1soft_drop 1+soft_drop 1-soft_drop"),
    ("Konsole's release and repeat come in two reads", Layout::Qwerty,
        "0 ^115;;115u|250 ^115;1:3u|251 ^115;1:2;115u|300 ^115;1:3u",
        "1soft_drop 1+soft_drop 1soft_drop 1-soft_drop"),
    ("Konsole's wrong base keys", Layout::Qwerty,
        "0 ^115::59;;115u^119::112;;119u^97::108;;97u^100::39;;100u", "1soft_drop 1rotate 1left 1right"),
    ("Dvorak's S has the base key that Konsole gives S", Layout::Qwerty,
        "0 ^111::115;;111u^115::59;;115u", "1soft_drop 2slide_left"),
    ("AZERTY with base keys", Layout::Qwerty, "0 ^122::119;;122u^113::97;;113u", "1rotate 1left"),
    ("AZERTY with no base keys", Layout::Azerty, "0 ^122;;122u^113;;113u^33;;33u", "1rotate 1left 2hard_drop"),
    ("QWERTZ", Layout::Qwertz, "0 yöä-_", "1slide_left 2slide_left 2slide_right 2hard_drop"),
    ("a bouncing Space", Layout::Qwerty,
        "0 ^32;;32u|60 ^32;1:3u|65 ^32;;32u|70 ^32;1:3u|200 ^32;;32u", "1hard_drop 1hard_drop"),
    ("a bouncing W", Layout::Qwerty, "0 ^119;;119u|60 ^119;1:3u|65 ^119;;119u", "1rotate"),
    ("two taps that a slow link delivers together", Layout::Qwerty,
        "0 ^119;;119u|60 ^119;1:3u^119;;119u", "1rotate 1rotate"),
    ("Russian", Layout::Qwerty, "0 цФіВ.", "1rotate 1left 1soft_drop 1right 2hard_drop"),
    ("Greek", Layout::Qwerty, "0 ςαΣδ;", "1rotate 1left 1soft_drop 1right 1rotate_back"),
    ("Hebrew", Layout::Qwerty, "0 ש'דג/.", "1left 1rotate 1soft_drop 1right 1rotate_back 2hard_drop"),
    ("Hebrew by the setting", Layout::Hebrew, "0 /'", "1rotate_back 1rotate"),
    ("Hebrew with base keys", Layout::Qwerty, "0 ^47::113;;47u", "1rotate_back"),
    ("from Hebrew back to English", Layout::Qwerty, "0 שa/", "1left 1left 2hard_drop"),
    ("Arabic", Layout::Qwerty, "0 صشسيظ", "1rotate 1left 1soft_drop 1right 2hard_drop"),
    ("Korean", Layout::Qwerty, "0 ㅈㅁㄴㅇㅉ", "1rotate 1left 1soft_drop 1right 1rotate"),
    ("Thai", Layout::Qwerty, "0 ไฟหกฝ", "1rotate 1left 1soft_drop 1right 2hard_drop"),
];

/// The path of the input thread, without the thread.
#[derive(Default)]
struct Pipeline {
    decoder: Decoder,
    keyboard: Keyboard,
    router: Router,
    x_server: Option<PhysicalKeys>,
    presses: Vec<Press>,
}

impl Pipeline {
    fn new(keymap: Keymap) -> Self {
        let mut pipeline = Self::default();
        pipeline.keyboard.configure(keymap.clone());
        pipeline.router.assign(keymap, Default::default());
        pipeline
    }

    fn play(&mut self, reads: &str) -> String {
        let mut commands = Vec::new();
        for (millis, bytes) in reads.split('|').map(|read| read.split_once(' ').unwrap()) {
            let now = Micros::from_millis(millis.parse().unwrap());
            let events = self.decoder.feed(bytes.replace('^', "\x1b[").as_bytes());
            let keys: Vec<_> = events.iter().filter_map(TerminalEvent::key).collect();
            for (index, event) in keys.iter().enumerate() {
                let next = keys.get(index + 1).copied();
                for each in self.keyboard.report(event, next, now, |_| self.x_server.clone()) {
                    self.presses.extend(each.press);
                    commands.extend(self.router.route(each.change, now));
                }
            }
        }
        spelled(commands)
    }
}

fn spelled(commands: Vec<(Player, Command)>) -> String {
    let word = |(player, command): (Player, Command)| match command {
        Command::Tap(action) => format!("{}{}", player.number(), action.name()),
        Command::Sustain(action) => format!("{}+{}", player.number(), action.name()),
        Command::Release(action) => format!("{}-{}", player.number(), action.name()),
        Command::ReleaseAll => unreachable!("no key gives it"),
    };
    commands.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

/// An X server with these keys, each as its place and what it types. `´` is a dead key.
fn x_server(keys: &[(char, char)], down: &[u8]) -> Option<PhysicalKeys> {
    let key = |(code, &(place, typed)): (u8, &(char, char))| PhysicalKey {
        code,
        place: Some(place),
        types: vec![(typed.is_ascii() || typed == 'ö').then_some(Key::Char(typed))],
        is_dead: typed == '´',
    };
    Some(PhysicalKeys { all: (0..).zip(keys).map(key).collect(), down: down.to_vec() })
}

#[test]
fn each_quirk_gives_its_commands() {
    for &(name, layout, reads, commands) in QUIRKS {
        assert_eq!(Pipeline::new(Keymap::new(layout)).play(reads), commands, "{name}");
    }
}

#[test]
fn pause_mute_and_ctrl_c_work_in_every_script() {
    for typed in
        ["зь^1089;5u", "πμ^968;5u", "פצ^1489;5u", "حة^1572;5u", "ㅔㅡ^12618;5u", "ยท^3649;5u"]
    {
        let mut pipeline = Pipeline::default();
        pipeline.play(&format!("0 {typed}"));
        assert_eq!(
            pipeline.presses.iter().filter_map(|press| press.letter).collect::<String>(),
            "pmc"
        );
    }
}

#[test]
fn a_key_that_is_down_before_play_slides_as_play_begins() {
    let mut pipeline = Pipeline::new(Keymap::default());
    pipeline.play("0 ^97;;97u^32;;32u|250 ^32;1:2;32u");
    assert_eq!(spelled(pipeline.router.held_commands()), "1left 1+left");
    pipeline.play("300 ^97;1:3u");
    assert_eq!(spelled(pipeline.router.held_commands()), "");
}

#[test]
fn under_x11_a_key_goes_by_its_place() {
    let mut hebrew =
        Pipeline { x_server: x_server(&[('q', '/'), ('a', 'ש')], &[1]), ..Pipeline::default() };
    assert_eq!(hebrew.play("0 /ש"), "1rotate_back 1left 1+left");

    let german = x_server(&[('a', 'a'), ('z', 'y'), (';', 'ö'), ('7', '/'), ('\'', '´')], &[]);
    let mut pipeline = Pipeline { x_server: german.clone(), ..Pipeline::default() };
    assert_eq!(pipeline.play("0 yö/"), "1slide_left 2slide_left");
    pipeline.keyboard.compare(&german.unwrap(), Micros::ZERO);
    let caps = pipeline.keyboard.caps().of(&[Key::Char('z'), Key::Char('\''), Key::PageDown]);
    assert_eq!(caps, ["Y", "PgDn"], "a dead key is not shown");
}

#[test]
fn an_x_server_that_tells_no_places_still_holds_keys_and_leaves_the_place_to_the_terminal() {
    let key = |code, typed| PhysicalKey {
        code,
        place: None,
        types: vec![Some(Key::Char(typed))],
        is_dead: false,
    };
    let server = PhysicalKeys { all: [key(25, 'd'), key(26, 'z')].into(), down: vec![25] };
    let mut pipeline = Pipeline { x_server: Some(server), ..Pipeline::default() };
    assert_eq!(pipeline.play("0 d"), "1right 1+right");
    assert_eq!(pipeline.play("50 ^122::119;;122u"), "1rotate");
}

#[test]
fn a_key_that_was_bound_by_its_letter_keeps_its_action_under_x11() {
    let mut keymap = Keymap::default();
    keymap.bind(Binding { player: Player::One, action: Action::SlideLeft }, vec![Key::Char('y')]);
    let mut pipeline = Pipeline { x_server: x_server(&[('z', 'y')], &[]), ..Pipeline::new(keymap) };
    assert_eq!(pipeline.play("0 y"), "1slide_left");
}

#[test]
fn nothing_is_claimed_about_held_keys_before_there_is_evidence() {
    let source = |x_server, reads| {
        let mut pipeline = Pipeline { x_server, ..Pipeline::default() };
        pipeline.play(reads);
        pipeline.keyboard.source()
    };
    let silent_x = || x_server(&[('a', 'a')], &[]);
    assert_eq!(source(None, "0 ^97;;97u|20 ^D"), None);
    assert_eq!(source(silent_x(), "0 a"), None);
    assert_eq!([source(None, "0 a"), source(silent_x(), "0 aaa")], [Some(Source::Presses); 2]);
}
