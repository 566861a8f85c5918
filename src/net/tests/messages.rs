//! The message reader.

use proptest::prelude::*;

use std::sync::Arc;

use crate::matches::SavedMatch;
use crate::net::message::{EarlyEnd, RoundOffer};
use crate::net::*;
use crate::replay::{Identity, JournalPart, MachineId, MatchId, Replay, RoundId};
use crate::rules::{Micros, Player, Seed};
use crate::settings::{Entrant, MatchConfig, MatchRules, Settings};
use crate::testing::{fixture, seeded};
use crate::text::Name;

fn config() -> MatchConfig {
    MatchConfig::new(&Settings::default())
}

fn entrant(name: &str) -> Entrant {
    Entrant { identity: Identity::named(Name::new(name)), ..Entrant::default() }
}

fn offer() -> RoundOffer {
    let id = RoundId { of_match: MatchId(1), number: 1 };
    RoundOffer { id, config: config(), setup: config().setup }
}

/// A match that was left in the middle of a recorded round.
fn copy() -> SavedMatch {
    let replay = fixture("v1-versus-duel");
    let mut playback = replay.playback();
    playback.advance_to(replay.header.outcome.at / 2);
    let mut saved = SavedMatch::new(MatchId(1), config());
    saved.note_dealt(1, Seed(1));
    saved.leave(&Replay::new(&playback, Default::default(), String::new()), None);
    saved.for_other_machine(MachineId(7), Player::One)
}

fn one_of_each() -> Vec<PeerMessage> {
    let entries = fixture("v1-versus-duel").recording.journals[Player::One].clone();
    let rules = MatchRules::of(&config());
    vec![
        PeerMessage::Hello(MachineId(7), entrant("小明")),
        PeerMessage::Standings(vec![(MatchId(1), copy().summary.standing())]),
        PeerMessage::Copy(Box::new(copy())),
        PeerMessage::AllSent,
        PeerMessage::Continue(Box::new(copy())),
        PeerMessage::Offer(Box::new(Offer { number: 1, rules, guest: Player::Two, score: None })),
        PeerMessage::Named(MatchId(1), Name::new("Ben")),
        PeerMessage::Willing { offer: 1, is_willing: true },
        PeerMessage::Round(Box::new(offer())),
        PeerMessage::ProposeRestart,
        PeerMessage::End(EarlyEnd::Conceded(Player::Two)),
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
        let text = String::from_utf8(PeerMessage::Entrant(entrant("NAME")).to_bytes()).unwrap();
        PeerMessage::from_bytes(text.replace("NAME", name).as_bytes())
    };
    let Ok(PeerMessage::Entrant(entrant)) = with_name(r"\u001b[2JAnn\u009b\u0007") else {
        panic!()
    };
    assert_eq!(entrant.identity.name.as_str(), "[2JAnn");
    assert_eq!(with_name(&"n".repeat(33)), Err(Breach::Unreadable));
}

#[test]
fn a_round_that_cannot_be_played_is_refused() {
    let changes: [fn(&mut RoundOffer); 3] = [
        |offer| offer.setup.player2 = None,
        |offer| offer.setup.player1.handling.soft_drop_factor = 101,
        |offer| offer.setup.version += 9,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut offer = offer();
        change(&mut offer);
        let bytes = PeerMessage::Round(Box::new(offer)).to_bytes();
        assert_eq!(PeerMessage::from_bytes(&bytes).err(), Some(Breach::Unreadable), "{index}");
    }
}

#[test]
fn a_copy_that_no_game_would_have_kept_is_refused() {
    fn left(saved: &mut SavedMatch) -> &mut Replay {
        Arc::make_mut(&mut saved.left_round.as_mut().unwrap().replay)
    }
    let changes: [fn(&mut SavedMatch); 6] = [
        |saved| saved.summary.score.wins[Player::One] = saved.summary.score.first_to,
        |saved| saved.summary.id = MatchId(2),
        |saved| saved.summary.date = "\x1b[2J".into(),
        |saved| saved.rounds.extend(saved.left_round.clone()),
        |saved| left(saved).header.outcome.at = Micros::from_secs(3_600),
        |saved| left(saved).recording = fixture("v1-versus-expert").recording,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut copy = copy();
        change(&mut copy);
        let bytes = PeerMessage::Copy(Box::new(copy)).to_bytes();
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
