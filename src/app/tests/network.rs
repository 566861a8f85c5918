//! Two apps that are given each other's messages.

use crate::app::screens::{HostPlan, MatchPhase};
use crate::app::testing::Rig;
use crate::app::{AnyScreen, Context, Destination, LinkRequest, Question, Request};
use crate::leaderboard::Leaderboard;
use crate::net::{Breach, Code, LinkEvent, LinkFault, PeerMessage};
use crate::replay::{Identity, MatchId};
use crate::rules::Player::{One, Two};
use crate::rules::{Dial, Handling, Micros, Seed};
use crate::settings::{MatchConfig, Settings};
use crate::testing::fixture;
use crate::text::Name;

struct Pair {
    host: Rig,
    guest: Rig,
}

fn context(name: &str, change: impl FnOnce(&mut Settings)) -> Context {
    let mut settings = Settings::default();
    settings.name_seat(One, Name::new(name));
    change(&mut settings);
    Context::new(settings, Leaderboard::default(), Seed(1))
}

/// Gives `to` what `from` has sent since the last call.
fn pass_on(from: &mut Rig, to: &mut Rig) {
    let is_sent = |request: &mut Request| matches!(request, Request::Link(LinkRequest::Send(_)));
    let sent: Vec<_> = from.requests.extract_if(.., is_sent).collect();
    for request in sent {
        if let Request::Link(LinkRequest::Send(message)) = request {
            to.hear(LinkEvent::Message(PeerMessage::from_bytes(&message.to_bytes()).unwrap()));
        }
    }
}

impl Pair {
    fn new(host: Context, guest: Context) -> Self {
        let host = Rig::at(Destination::Host(HostPlan::default()), host);
        let mut guest = Rig::at(Destination::JoinWith(Code::from_random(1), None), guest);
        guest.hear(LinkEvent::Joined);
        let mut pair = Self { host, guest };
        pair.talk();
        pair
    }

    fn meet_again(&mut self, continues: Option<MatchId>) {
        self.host.open(Destination::Host(HostPlan { continues, ..HostPlan::default() }));
        self.guest.open(Destination::JoinWith(Code::from_random(1), None)).hear(LinkEvent::Joined);
        self.talk();
    }

    fn talk(&mut self) {
        pass_on(&mut self.guest, &mut self.host);
        pass_on(&mut self.host, &mut self.guest);
    }

    fn finish_round(&mut self) {
        for rig in [&mut self.host, &mut self.guest] {
            rig.finish(fixture("v1-versus-duel")).wait(1_000);
        }
    }
}

#[test]
fn the_guest_brings_a_name_handling_and_a_handicap_to_the_hosts_match() {
    let handling = Handling { repeat_delay_ms: 90, ..Handling::default() };
    let guest = context("Ben", |settings| {
        let ben = settings.people.named.get_mut(&Name::new("Ben")).unwrap();
        ben.handling = handling;
        ben.handicap.young_player = true;
        settings.setup.first_to = 7;
    });
    let pair = Pair::new(context("Ann", |settings| settings.setup.first_to = 3), guest);
    let [config, guests] = [&pair.host, &pair.guest].map(|rig| {
        let config = rig.play().state.config.clone();
        MatchConfig { identities: config.identities.map(Identity::without_id), ..config }
    });
    assert_eq!(guests, config);
    assert_eq!(pair.guest.play().state.pair()[1], pair.guest.who("Ben"));
    assert_eq!(config.first_to, 3);
    assert_eq!(config.identities[Two].name.as_str(), "Ben");

    let setup = pair.guest.rounds_prepared()[0].setup;
    assert_eq!(pair.host.rounds_prepared()[0].setup, setup);
    assert_eq!(setup.player2.unwrap().handling, handling);
    assert!(setup.player2.unwrap().handicap.young_player);
}

#[test]
fn the_next_round_waits_for_both_and_is_evened_by_the_hosts_dial() {
    let host = context("Ann", |settings| settings.setup.even_match = true);
    let mut pair = Pair::new(host, context("Ben", |_| {}));
    pair.finish_round();
    pair.host.press("Enter");
    pair.talk();
    assert!(pair.host.is_over() && pair.guest.is_over());
    pair.guest.press("Enter");
    pair.talk();

    let setup = pair.guest.rounds_prepared()[1].setup;
    assert_eq!(pair.host.rounds_prepared()[1].setup, setup);
    assert_ne!(setup.player1.handicap.garbage_percent, 100);
    let rivalry = |rig: &Rig| rig.app.context.records.leaderboard.rivalry(&rig.play().state.pair());
    assert_ne!(rivalry(&pair.host).dial, Dial::default());
    assert_eq!(rivalry(&pair.guest).dial, Dial::default());
    assert_eq!(rivalry(&pair.guest).wins, rivalry(&pair.host).wins);
}

#[test]
fn a_round_that_is_dealt_while_a_player_looks_elsewhere_waits_for_them() {
    let mut pair = Pair::new(context("Ann", |_| {}), context("Ben", |_| {}));
    pair.finish_round();
    pair.guest.press("Enter v");
    pair.host.press("Enter");
    pair.talk();
    assert!(matches!(pair.guest.requests.last(), Some(Request::Link(LinkRequest::Pause))));
    assert!(pair.guest.press("Esc").is_paused());
}

#[test]
fn a_breach_in_mid_round_saves_the_match_once() {
    let mut pair = Pair::new(context("Ann", |_| {}), context("Ben", |_| {}));
    let mut played = fixture("v1-versus-duel").playback();
    played.advance_to(Micros::from_secs(20));
    pair.host.round_so_far = Some(played);
    pair.host.hear(LinkEvent::Ended(LinkFault::Breach(Breach::OtherVerdict)));
    assert!(matches!(pair.host.play().phase, MatchPhase::Waiting { .. }));
    assert!(matches!(pair.host.wait(1_000).press("Esc").screen(), AnyScreen::Title(_)));
    assert_eq!(pair.host.saved_matches().count(), 1);
    assert_eq!(pair.host.app.context.records.unfinished.len(), 1);
}

#[test]
fn the_guest_finds_its_record_of_a_match_by_the_id_that_both_machines_keep() {
    let mut pair = Pair::new(context("Ann", |_| {}), context("Ben", |_| {}));
    let mut ids = Vec::new();
    // Two matches that stand alike.
    for _ in 0..2 {
        pair.finish_round();
        let [host, guest] = [&mut pair.host, &mut pair.guest]
            .map(|rig| rig.press("Esc").saved_matches().last().unwrap().rounds[0].replay.header.id);
        assert_eq!(host, guest);
        ids.push(host.unwrap().of_match);
        pair.meet_again(None);
    }
    pair.meet_again(Some(ids[0]));
    assert_eq!(pair.guest.questions().last(), Some(&Question::OpenMatch(ids[0])));
}

#[test]
fn two_machines_that_each_go_on_alone_give_their_rounds_ids_of_their_own() {
    let mut pair = Pair::new(context("Ann", |_| {}), context("Ben", |_| {}));
    pair.finish_round();
    let [host, guest] = [&mut pair.host, &mut pair.guest].map(|rig| {
        let saved = rig.saved_matches().last().unwrap().clone();
        rig.open(Destination::Continue(saved.into())).finish(fixture("v1-versus-duel"));
        rig.saved_matches().last().unwrap().rounds[1].replay.header.id.unwrap()
    });
    assert_eq!(host.of_match, guest.of_match);
    assert!(host.number != guest.number && host.number.min(guest.number) > 2);
}

#[test]
fn escape_hangs_up_at_once_while_hosting_or_joining() {
    let joining = Destination::JoinWith(Code::from_random(1), None);
    for destination in [Destination::Host(HostPlan::default()), joining] {
        let mut rig = Rig::at(destination, context("Ann", |_| {}));
        assert!(rig.press("Esc").app.has_quit());
        assert!(rig.requests.iter().any(|it| matches!(it, Request::Link(LinkRequest::HangUp))));
    }
}
