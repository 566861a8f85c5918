//! The message reader.

use proptest::prelude::*;

use crate::net::*;
use crate::replay::{JournalPart, Replay};
use crate::replay::{MatchId, RoundId};
use crate::rules::{Dial, MatchScore, Micros, Player};
use crate::settings::{MatchConfig, Settings};
use crate::testing::{fixture, person, seeded};

/// A recorded round, continued from its middle.
fn offer() -> RoundOffer {
    let replay = fixture("v1-versus-duel");
    let mut playback = replay.playback();
    playback.advance_to(replay.header.outcome.at / 2);
    let left = Replay::new(&playback, Default::default(), String::new());
    let config = MatchConfig::new(&Settings::default());
    RoundOffer {
        id: RoundId { of_match: MatchId(1), number: 1 },
        score: MatchScore::first_to(config.first_to),
        config,
        dial: Dial::default(),
        setup: replay.header.setup,
        guest: Player::Two,
        start: playback.now(),
        journals: left.recording.journals.clone(),
    }
}

fn one_of_each() -> Vec<PeerMessage> {
    let entries = offer().journals[Player::One].clone();
    vec![
        PeerMessage::Seated(Entrant { identity: person("小明"), ..Entrant::default() }),
        PeerMessage::Round(Box::new(offer())),
        PeerMessage::Ready { at: Micros(7), countdown: 3 },
        PeerMessage::Pause,
        PeerMessage::Halt,
        PeerMessage::Journal(JournalPart { entries, complete_to: Micros(9) }),
        PeerMessage::Verdict(Box::new(fixture("v2-coop").header.outcome)),
        PeerMessage::Bye,
        PeerMessage::Refused(Breach::TooMuch),
    ]
}

#[test]
fn each_message_reads_back_and_is_refused_if_cut_or_lengthened() {
    for message in one_of_each() {
        let bytes = message.to_bytes();
        assert_eq!(PeerMessage::from_bytes(&bytes), Ok(message));
        assert_eq!(PeerMessage::from_bytes(&bytes[..bytes.len() - 1]), Err(Breach::Unreadable));
        assert_eq!(PeerMessage::from_bytes(&[&bytes[..], &[0]].concat()), Err(Breach::Unreadable));
    }
}

#[test]
fn a_name_loses_its_control_sequences_and_a_long_one_is_refused() {
    let with_name = |name: &str| {
        let seated =
            PeerMessage::Seated(Entrant { identity: person("NAME"), ..Entrant::default() });
        let text = String::from_utf8(seated.to_bytes()).unwrap();
        PeerMessage::from_bytes(text.replace("NAME", name).as_bytes())
    };
    let Ok(PeerMessage::Seated(entrant)) = with_name(r"\u001b[2JAnn\u009b\u0007") else { panic!() };
    assert_eq!(entrant.identity.name.as_str(), "[2JAnn");
    assert_eq!(with_name(&"n".repeat(33)), Err(Breach::Unreadable));
}

#[test]
fn a_round_that_cannot_be_played_is_refused() {
    let changes: [fn(&mut RoundOffer); 6] = [
        |offer| offer.setup.player2 = None,
        |offer| offer.setup.player1.handling.soft_drop_factor = 101,
        |offer| offer.setup.version += 9,
        |offer| offer.score.wins[Player::One] = offer.score.first_to,
        |offer| offer.start = Micros::from_secs(3_600),
        |offer| offer.journals = fixture("v1-versus-expert").recording.journals.clone(),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut offer = offer();
        change(&mut offer);
        let bytes = PeerMessage::Round(Box::new(offer)).to_bytes();
        assert_eq!(PeerMessage::from_bytes(&bytes).err(), Some(Breach::Unreadable), "{index}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_is_written_back_the_same(
        bytes in prop::sample::select(one_of_each().iter().map(PeerMessage::to_bytes).collect::<Vec<_>>()),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut changed = bytes.clone();
        *place.get_mut(&mut changed) = byte;
        if let Ok(message) = PeerMessage::from_bytes(&changed) {
            prop_assert_eq!(PeerMessage::from_bytes(&message.to_bytes()), Ok(message));
        }
    }
}
