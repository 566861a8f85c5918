//! Hosting, joining, and what a match shows of the other machine.

use super::*;
use crate::app::screens::HostPlan;
use crate::app::{Context, Destination};
use crate::leaderboard::Leaderboard;
use crate::matches::SavedMatch;
use crate::net::{
    Address, Breach, ClockStatus, Code, HostAddress, LinkEvent, LinkFault, LinkState, NetworkKind,
    News, Offer, Outdated, SharedStage, SharedView, Start,
};
use crate::replay::{MatchId, Playback};
use crate::rules::{MatchScore, Micros, Named, PerPlayer, Player, Seed};
use crate::settings::{MatchConfig, MatchRules};
use crate::testing::{fixture, person};

const LARGE: Size = Size { columns: 190, rows: 50 };

fn at(destination: Destination, language: Language) -> Rig {
    let preferences = Preferences { language: Some(language), ..Preferences::default() };
    let settings = Settings { preferences, ..Settings::default() };
    Rig::at(destination, Context::new(settings, Leaderboard::default(), Seed(1)))
}

fn hosting(addresses: &[(&str, NetworkKind)], language: Language) -> Rig {
    let mut rig = at(Destination::Host(HostPlan::default()), language);
    let shown = |&(text, kind)| HostAddress { address: Address::parse(text).unwrap(), kind };
    let addresses = addresses.iter().map(shown).collect();
    rig.hear(News::Waiting(LinkEvent::Listening { code: code(), addresses }));
    rig
}

fn code() -> Code {
    Code::from_random(42_735_190)
}

fn config() -> MatchConfig {
    let identities = PerPlayer([Default::default(), person("Ben")]);
    MatchConfig { identities, ..MatchConfig::new(&Settings::default()) }
}

fn saved() -> SavedMatch {
    SavedMatch::new(MatchId(1), config())
}

/// Tells it of a change in what it shows.
fn seeing(mut rig: Rig, change: impl FnOnce(&mut SharedView)) -> Rig {
    let network = rig.app.screens().find_map(|screen| match screen {
        crate::app::AnyScreen::NetworkGame(game) => Some(game),
        _ => None,
    });
    let mut view = network.unwrap().view.clone();
    change(&mut view);
    rig.hear(News::View(Box::new(view))).wait(1_000);
    rig
}

fn ended(rig: Rig, fault: LinkFault) -> Rig {
    seeing(rig, |view| view.link = LinkState::Ended(fault))
}

fn in_lobby(rig: Rig, score: Option<MatchScore>) -> Rig {
    seeing(after(rig, |it| it.hear(News::Met(crate::replay::MachineId(1)))), |view| {
        view.code = Some(code()).filter(|_| view.is_host);
        view.link = LinkState::Up;
        view.round_trip = Some(Micros::from_millis(23));
        view.stage = SharedStage::SetUp;
        view.players = config().identities;
        view.offer =
            Some(Offer { number: 1, rules: MatchRules::of(&config()), guest: Player::Two, score });
    })
}

fn joining(language: Language) -> Rig {
    let mut rig = at(Destination::Join, language);
    rig.press("4 2 7 3 5 1 9 0 Enter");
    rig
}

fn playing(language: Language) -> Rig {
    let mut rig =
        seeing(in_lobby(hosting(&[], language), None), |it| it.stage = SharedStage::Playing);
    let setup = config().round(Seed(1));
    let copy = saved();
    rig.hear(News::Begin(Box::new(copy), Box::new(Playback::empty(setup))));
    let start = Start { counts_from: rig.now, countdown: 0 };
    seeing(rig, |view| view.clock = ClockStatus::Starts(start))
}

fn conceded(language: Language) -> Rig {
    let mut playback = fixture("v1-versus-duel").playback();
    playback.advance_to(Micros::from_secs(5));
    let round = crate::replay::Replay::new(&playback, config().identities, String::new());
    let mut saved = saved();
    let round = saved.enter(&round.conceded_by(Player::Two), Some(Player::Two));
    let rig = after(playing(language), |it| {
        it.hear(News::Save(Box::new(saved))).hear(News::Decided(round))
    });
    seeing(rig, |view| view.clock = ClockStatus::PausedHere)
}

fn dropped(language: Language, is_host_replaced: bool) -> Rig {
    seeing(playing(language), |view| {
        view.clock = ClockStatus::Waiting;
        view.link = LinkState::Down { since: Micros::ZERO, is_host_replaced };
    })
}

fn after(mut rig: Rig, act: impl FnOnce(&mut Rig) -> &mut Rig) -> Rig {
    act(&mut rig).wait(1_000);
    rig
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let addresses = [
        ("192.0.2.1", NetworkKind::WiFi),
        ("198.51.100.7", NetworkKind::Vpn),
        ("fe80::1", NetworkKind::Direct),
    ];
    let wrong_code = News::Waiting(LinkEvent::WrongCode { tries_left: 4 });
    let mut score = MatchScore::first_to(2);
    score.record(crate::rules::Verdict::Won(Player::One));
    let hosts_lobby = || in_lobby(hosting(&[], language), None);
    let asking = SharedStage::AskingWho(Box::new(saved().summary), vec![Player::Two]);
    let paused_there = seeing(playing(language), |it| it.clock = ClockStatus::PausedThere);
    vec![
        ("two machines", at(Destination::TwoMachines, language)),
        ("host's set-up", at(Destination::HostSetup, language)),
        ("hosting", hosting(&addresses, language)),
        ("no network, wrong code", after(hosting(&[], language), |it| it.hear(wrong_code))),
        ("joining", joining(language)),
        ("not found", ended(joining(language), LinkFault::HostNotFound)),
        ("host's lobby", seeing(hosts_lobby(), |it| it.is_ready_there = true)),
        ("guest's lobby, continued", in_lobby(joining(language), Some(score))),
        (
            "another guest",
            seeing(hosts_lobby(), |it| {
                (it.stage, it.players[Player::Two]) = (asking, person("Cy"))
            }),
        ),
        ("leaving", after(hosts_lobby(), |it| it.press("Esc"))),
        ("playing", playing(language)),
        ("paused here", after(playing(language), |it| it.press("p"))),
        ("restart proposed", seeing(paused_there, |it| it.wants_restart_there = true)),
        ("dropped for long", after(dropped(language, false), |it| it.wait(15_000))),
        (
            "left",
            ended(
                seeing(playing(language), |it| it.clock = ClockStatus::PausedHere),
                LinkFault::Left,
            ),
        ),
        ("waiting for the next round", seeing(conceded(language), |it| it.is_ready_here = true)),
        (
            "awaited",
            seeing(after(conceded(language), |it| it.press("F3")), |it| it.is_ready_there = true),
        ),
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
fn each_screen_of_two_machines_looks_as_it_did() {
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
    let address = Address::parse("[2001:db8::1]:4000").unwrap();
    let faults = [
        LinkFault::BadBindAddress("2001:db8::1".into()),
        LinkFault::PortInUse(28735),
        LinkFault::TooManyWrongCodes,
        LinkFault::NoNetwork,
        LinkFault::HostNotFound,
        LinkFault::PortReserved(28735),
        LinkFault::NoHostAt(address.clone()),
        LinkFault::NoReplyFrom(address.clone()),
        LinkFault::NoRouteTo(address.clone()),
        LinkFault::LocalNetworkRefused(address),
        LinkFault::NoAnswer,
        LinkFault::CodeSpent,
        LinkFault::OtherVersion(Outdated::ThisGame),
    ];
    for &language in Language::ALL {
        let turned_away = News::Waiting(LinkEvent::TurnedAway(Outdated::OtherGame));
        let mut cases =
            vec![after(hosting(&[], language), |it| it.hear(turned_away)), dropped(language, true)];
        for millis in [0, 15_000] {
            cases.push(after(dropped(language, false), |it| it.press("p").wait(millis)));
        }
        for fault in &faults {
            cases.push(ended(hosting(&[], language), fault.clone()));
            cases.push(ended(joining(language), fault.clone()));
        }
        cases.extend(
            breaches.map(|breach| ended(dropped(language, false), LinkFault::Breach(breach))),
        );
        for rig in cases {
            for size in [Size::SMALLEST, Size::USUAL] {
                let text = text_at(&rig, size);
                assert!(!text.contains('…'), "{text}");
            }
        }
    }
}
