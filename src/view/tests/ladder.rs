//! The ladder, and the rivals' faces in a round.

use super::*;
use crate::leaderboard::{Competitor, Leaderboard, Rivalry};
use crate::replay::{MatchId, RoundId};
use crate::rules::{Board, Named, PerPlayer, Player, Rival, Seat, Snapshot};
use crate::testing::named;
use crate::text::Name;
use crate::view::faces::{Mood, RivalFace};

const SIZES: [Size; 3] = [Size::SMALLEST, Size::USUAL, Size { columns: 190, rows: 50 }];

/// Ada has beaten Dozy without help, has an old tally against cpu2, and has only lost to Tower.
fn ladder(language: Language) -> Rig {
    let tally = |name, rival, wins| Rivalry {
        wins,
        ..Rivalry::between([named(name), Competitor::Cpu(rival)])
    };
    let won_without_help = vec![RoundId { of_match: MatchId(1), number: 1 }];
    let rivalries = vec![
        Rivalry { won_without_help, ..tally("Ada", Rival::Dozy, [2, 0]) },
        tally("Ada", Rival::CPU2, [3, 5]),
        tally("Ada", Rival::Tower, [0, 2]),
        tally("Bo", Rival::Hornet, [1, 0]),
    ];
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    settings.setup.names = PerPlayer(["Ada", "Bo"].map(Name::new));
    let mut rig = Rig::at_title(settings, Leaderboard::new(Vec::new(), rivalries));
    rig.press("Down Enter");
    rig
}

/// In colour, since a small window needs that for its wells.
fn text_at(rig: &Rig, size: Size, live: &Live) -> String {
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, ColourDepth::True), live);
    emulator.text()
}

#[test]
fn each_screen_of_the_ladder_looks_as_it_did() {
    for &language in Language::ALL {
        let rig = ladder(language);
        let text = SIZES.map(|size| text_at(&rig, size, &Live::default())).concat();
        insta::assert_snapshot!(language.name(), text);
    }
}

#[test]
fn enter_plays_the_rival_that_the_ladder_is_at() {
    for (keys, name, rival) in [
        ("Enter", "Ada", Rival::Mole),
        ("Up Up Enter", "Ada", Rival::Domino),
        ("Down Down Down Down Down Down Enter", "Ada", Rival::Dozy),
        ("Right Enter", "Bo", Rival::Anvil),
        ("Tab Down Down Down Down Right Esc Up Enter", "Ada", Rival::Domino),
    ] {
        let mut rig = ladder(Language::English);
        let config = &rig.press(keys).play().state.config;
        assert_eq!(config.seats().0, [Seat::Human, Seat::Cpu(rival)], "{keys}");
        assert_eq!(config.identities[Player::One].name.as_str(), name, "{keys}");
    }
}

#[test]
fn going_once_round_the_people_leaves_both_names_in_their_seats() {
    let mut rig = ladder(Language::English);
    let names = &rig.press("Right Right Right").app.context.settings.setup.names;
    assert_eq!(names.0, ["Ada", "Bo"].map(Name::new));
}

#[test]
fn no_two_rivals_look_alike() {
    let faces = Rival::ALL.iter().map(|&rival| RivalFace::of(rival, Mood::Calm).features);
    assert_eq!(faces.collect::<std::collections::BTreeSet<_>>().len(), Rival::ALL.len());
}

#[test]
fn a_rivals_face_follows_the_round_at_every_size() {
    let mut rig = ladder(Language::English);
    let setup = rig.press("Enter").rounds_prepared()[0].setup;
    let calm = Board::new(setup.board_setup(&setup.player1), setup.seed).snapshot();
    for (snapshot, face) in [
        (calm, "<=w=>"),
        (Snapshot { waiting_garbage: 2, ..calm }, "<O_O>"),
        (Snapshot { waiting_garbage: 18, ..calm }, "<>_<>"),
        (Snapshot { is_knocked_out: true, ..calm }, "<T_T>"),
    ] {
        let live = Live { snapshots: PerPlayer([Some(calm), Some(snapshot)]), ..Live::default() };
        for size in SIZES {
            let text = text_at(&rig, size, &live);
            assert!(text.contains(face) && text.contains("Mole"), "{text}");
        }
    }
}
