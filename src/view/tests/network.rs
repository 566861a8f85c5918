//! Hosting, joining, and what a match shows of the other machine.

use super::*;
use crate::app::screens::HostPlan;
use crate::app::{Context, Destination, Reply};
use crate::leaderboard::Leaderboard;
use crate::net::{
    Address, Breach, ClockStatus, Code, Entrant, LinkEvent, LinkFault, Outdated, PeerMessage, Start,
};
use crate::rules::{Micros, Named, Seed};
use crate::testing::{fixture, person};

const LARGE: Size = Size { columns: 190, rows: 50 };

fn at(destination: Destination, language: Language) -> Rig {
    let preferences = Preferences { language: Some(language), ..Preferences::default() };
    let settings = Settings { preferences, ..Settings::default() };
    Rig::at(destination, Context::new(settings, Leaderboard::default(), Seed(1)))
}

fn hosting(addresses: &[&str], language: Language) -> Rig {
    let mut rig = at(Destination::Host(HostPlan::default()), language);
    let addresses = addresses.iter().filter_map(|text| Address::parse(text)).collect();
    rig.hear(LinkEvent::Listening { code: Code::from_random(42_735_190), addresses });
    rig
}

fn joining(language: Language) -> Rig {
    let mut rig = at(Destination::Join, language);
    rig.press("4 2 7 3 5 1 9 0 Enter");
    rig
}

fn playing(language: Language) -> Rig {
    let mut rig = hosting(&[], language);
    rig.hear(LinkEvent::RoundTrip(Micros::from_millis(23)));
    let guest = Entrant { identity: person("Ben"), ..Entrant::default() };
    rig.hear(LinkEvent::Message(PeerMessage::Seated(guest)));
    let start = Start { counts_from: rig.now, countdown: 0 };
    rig.report(Reply::ClockStatus(ClockStatus::Starts(start))).wait(1_000);
    rig
}

fn after(mut rig: Rig, act: impl FnOnce(&mut Rig) -> &mut Rig) -> Rig {
    act(&mut rig).wait(1_000);
    rig
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let addresses = ["192.0.2.1", "198.51.100.7", "2001:db8::1", "2001:db8::2"];
    let wrong_code = LinkEvent::WrongCode { tries_left: 4 };
    let not_found = LinkEvent::Ended(LinkFault::HostNotFound);
    let over = after(playing(language), |it| it.finish(fixture("v1-versus-duel")));
    vec![
        ("two machines", at(Destination::TwoMachines, language)),
        ("host's set-up", at(Destination::HostSetup, language)),
        ("hosting", hosting(&addresses, language)),
        ("no network, wrong code", after(hosting(&[], language), |it| it.hear(wrong_code))),
        ("joining", joining(language)),
        ("not found", after(joining(language), |it| it.hear(not_found))),
        ("playing", playing(language)),
        (
            "paused there",
            after(playing(language), |it| it.report(Reply::ClockStatus(ClockStatus::PausedThere))),
        ),
        ("paused here", after(playing(language), |it| it.press("p").hear(LinkEvent::Dropped))),
        ("left", after(playing(language), |it| it.hear(LinkEvent::Ended(LinkFault::Left)))),
        ("waiting for the next round", after(over, |it| it.press("Enter"))),
    ]
}

fn text_at(rig: &Rig, size: Size) -> String {
    let mut live = Live { wall_time: rig.now, ..Live::default() };
    if let Some(round) = rig.rounds_prepared().last() {
        live.snapshots = round.boards.map_present(|it| it.board().snapshot());
    }
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, ColourDepth::True), &live);
    emulator.text()
}

#[test]
fn each_network_screen_looks_as_it_did() {
    for &language in Language::ALL {
        let mut text = String::new();
        for (name, rig) in screens(language) {
            for size in [Size::SMALLEST, Size::USUAL, LARGE] {
                text += &format!("== {name}\n{}", text_at(&rig, size));
            }
        }
        insta::assert_snapshot!(language.name(), text);
    }
}

#[test]
fn no_fault_is_cut() {
    let breaches =
        [Breach::Unreadable, Breach::TooMuch, Breach::ImpossibleMoves, Breach::OtherVerdict];
    let faults = [
        LinkFault::BadBindAddress("2001:db8::1".into()),
        LinkFault::PortInUse(28735),
        LinkFault::TooManyWrongCodes,
        LinkFault::NoNetwork,
        LinkFault::HostNotFound,
        LinkFault::NoHostAt(Address::parse("[2001:db8::1]:4000").unwrap()),
        LinkFault::NoAnswer,
        LinkFault::OtherVersion(Outdated::ThisGame),
    ];
    for &language in Language::ALL {
        let mut cases = Vec::new();
        for fault in &faults {
            cases.push((hosting(&[], language), LinkEvent::Ended(fault.clone())));
            cases.push((joining(language), LinkEvent::Ended(fault.clone())));
        }
        for breach in breaches {
            cases.push((playing(language), LinkEvent::Ended(LinkFault::Breach(breach))));
        }
        cases.push((hosting(&[], language), LinkEvent::TurnedAway(Outdated::OtherGame)));
        for (mut rig, event) in cases {
            rig.hear(event);
            for size in [Size::SMALLEST, Size::USUAL] {
                let text = text_at(&rig, size);
                assert!(!text.contains('…'), "{text}");
            }
        }
    }
}
