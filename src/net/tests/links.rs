//! Who gets in, and what a drop costs.

use crate::net::channel::{Channel, Secret};
use crate::net::*;
use crate::rules::Micros;

const NOW: Micros = Micros::ZERO;

fn code() -> Code {
    Code::parse("42-735-190").unwrap()
}

/// A link, and all that it has reported and closed.
struct End {
    link: Link,
    events: Vec<LinkEvent>,
    closed: Vec<ConnectionId>,
}

impl End {
    fn new(link: Link) -> Self {
        Self { link, events: Vec::new(), closed: Vec::new() }
    }

    /// What it writes to this connection.
    fn poll(&mut self, id: ConnectionId, now: Micros) -> Vec<u8> {
        let mut written = Vec::new();
        for output in self.link.poll(now) {
            match output {
                LinkOutput::Write(to, bytes) if to == id => written.extend(bytes),
                LinkOutput::Write(..) | LinkOutput::Event(LinkEvent::RoundTrip(_)) => {}
                LinkOutput::Close(id) => self.closed.push(id),
                LinkOutput::Event(event) => self.events.push(event),
            }
        }
        written
    }

    fn messages(&self) -> Vec<PeerMessage> {
        let messages = self.events.iter().filter_map(|event| match event {
            LinkEvent::Message(message) => Some(message.clone()),
            _ => None,
        });
        messages.collect()
    }

    fn fault(&self) -> Option<LinkFault> {
        match self.events.last()? {
            LinkEvent::Ended(fault) => Some(fault.clone()),
            _ => None,
        }
    }
}

/// Passes bytes, one at a time, until neither has more to say. Returns them all.
fn talk(host: &mut End, guest: &mut End, id: ConnectionId) -> Vec<u8> {
    let mut all = Vec::new();
    loop {
        let to_host = guest.poll(id, NOW);
        let to_guest = host.poll(id, NOW);
        if to_host.is_empty() && to_guest.is_empty() {
            break;
        }
        for (end, bytes) in [(&mut *host, to_host), (&mut *guest, to_guest)] {
            for &byte in &bytes {
                end.link.receive(id, &[byte], NOW);
            }
            all.extend(bytes);
        }
    }
    if host.closed.contains(&id) || guest.closed.contains(&id) {
        cut(host, guest, id);
    }
    all
}

fn cut(host: &mut End, guest: &mut End, id: ConnectionId) {
    for end in [host, guest] {
        end.link.closed(id);
        end.poll(id, NOW);
    }
}

fn connect(host: &mut End, guest: &mut End, id: ConnectionId) {
    host.link.opened(id, NOW);
    guest.link.opened(id, NOW);
    talk(host, guest, id);
}

fn try_code(host: &mut End, code: Code, id: u64) -> End {
    let mut guest = End::new(Link::guest(code));
    connect(host, &mut guest, ConnectionId(id));
    guest
}

/// A host and its guest on connection 0. The host has heard from the guest.
fn pair() -> (End, End) {
    let mut host = End::new(Link::host(code()));
    let mut guest = try_code(&mut host, code(), 0);
    guest.link.send(&PeerMessage::Halt);
    talk(&mut host, &mut guest, ConnectionId(0));
    assert_eq!(host.events, [LinkEvent::Joined, LinkEvent::Message(PeerMessage::Halt)]);
    host.events.clear();
    (host, guest)
}

/// A guest that knows the code, and writes its own payloads.
fn raw_guest(host: &mut End, id: ConnectionId) -> Channel {
    let mut channel = Channel::guest(Secret::Code(code()));
    host.link.opened(id, NOW);
    while channel.key().is_none() {
        host.link.receive(id, &channel.take_output(), NOW);
        channel.receive(&host.poll(id, NOW)).unwrap();
    }
    channel
}

fn data(message: &PeerMessage) -> Vec<u8> {
    let mut payload = vec![0];
    frames::write_frame(&mut payload, &message.to_bytes());
    payload
}

#[test]
fn nothing_that_is_said_can_be_read_on_the_way() {
    let (mut host, mut guest) = pair();
    let seated = PeerMessage::Entrant(crate::settings::Entrant::default());
    guest.link.send(&seated);
    let bytes = talk(&mut host, &mut guest, ConnectionId(0));
    assert_eq!(host.messages(), [seated]);
    assert!(!bytes.windows(7).any(|word| word == b"entrant"));
}

#[test]
fn four_wrong_codes_leave_the_host_waiting_and_the_fifth_ends_it() {
    let wrong = Code::parse("42-735-191").unwrap();
    for (wrong_codes, is_admitted) in [(4, true), (5, false)] {
        let mut host = End::new(Link::host(code()));
        for id in 0..wrong_codes {
            assert_eq!(try_code(&mut host, wrong, id).fault(), Some(LinkFault::WrongCode));
        }
        assert_eq!(host.events[3], LinkEvent::WrongCode { tries_left: 1 });
        assert_eq!(host.fault() == Some(LinkFault::TooManyWrongCodes), !is_admitted);
        assert_eq!(try_code(&mut host, code(), 9).events == [LinkEvent::Joined], is_admitted);
    }
}

#[test]
fn silence_and_noise_cost_no_try_and_do_not_keep_the_guest_out() {
    let mut host = End::new(Link::host(code()));
    let mut guest = End::new(Link::guest(code()));
    let id = ConnectionId(0);
    host.link.opened(id, NOW);
    guest.link.opened(id, NOW);
    host.link.receive(id, &guest.poll(id, NOW), NOW);
    let noises: [&[u8]; 4] = [b"", b"GET / HTTP/1.1\r\n", &[0xff; 4], b"\0\0\0\x03abc"];
    for (number, noise) in (1..=1_000).zip(noises.into_iter().cycle()) {
        host.link.opened(ConnectionId(number), NOW);
        host.link.receive(ConnectionId(number), noise, NOW);
    }
    talk(&mut host, &mut guest, id);
    assert_eq!(host.events, [LinkEvent::Joined]);
    assert_eq!(host.closed.len(), 1_000);
}

#[test]
fn a_connection_that_says_nothing_is_closed_and_the_guest_is_told() {
    let mut guest = End::new(Link::guest(code()));
    guest.link.opened(ConnectionId(0), NOW);
    guest.poll(ConnectionId(0), guest.link.next_deadline().unwrap());
    assert_eq!(guest.fault(), Some(LinkFault::NoAnswer));
}

#[test]
fn a_third_machine_is_kept_out_even_with_the_code() {
    let (mut host, _) = pair();
    assert_eq!(try_code(&mut host, code(), 1).fault(), Some(LinkFault::NoAnswer));
    assert_eq!(host.events, []);
}

#[test]
fn during_a_drop_the_code_admits_a_guest_anew_until_five_were_wrong() {
    let wrong = Code::parse("42-735-191").unwrap();
    for (wrong_codes, is_admitted) in [(4, true), (5, false)] {
        let (mut host, mut guest) = pair();
        cut(&mut host, &mut guest, ConnectionId(0));
        for id in 1..=wrong_codes {
            try_code(&mut host, wrong, id);
        }
        assert_eq!(try_code(&mut host, code(), 8).events == [LinkEvent::Joined], is_admitted);
        assert_eq!(host.events.contains(&LinkEvent::WrongCode { tries_left: 0 }), !is_admitted);
        connect(&mut host, &mut guest, ConnectionId(9));
        assert_eq!(guest.events.last() == Some(&LinkEvent::Restored), !is_admitted);
    }
}

#[test]
fn a_code_with_other_first_digits_costs_the_host_no_try() {
    let mut host = End::new(Link::host(code()));
    let other = Code::parse("43-735-190").unwrap();
    assert_eq!(try_code(&mut host, other, 0).fault(), Some(LinkFault::OtherDigits));
    assert_eq!(host.events, []);
}

#[test]
fn after_a_cut_just_past_the_handshake_the_guest_comes_in_again() {
    let mut host = End::new(Link::host(code()));
    let mut guest = try_code(&mut host, code(), 0);
    cut(&mut host, &mut guest, ConnectionId(0));
    for id in 1..=2 {
        connect(&mut host, &mut guest, ConnectionId(id));
    }
    assert_eq!(guest.events, [LinkEvent::Joined, LinkEvent::Dropped, LinkEvent::Joined]);
}

#[test]
fn each_version_says_which_side_has_to_update() {
    const PROTOCOL_LOW_BYTE: usize = 4 + 8 + 1;
    for (change, outdated) in [(1, Outdated::ThisGame), (-1, Outdated::OtherGame)] {
        let id = ConnectionId(0);
        let mut host = End::new(Link::host(code()));
        let mut guest = End::new(Link::guest(code()));
        host.link.opened(id, NOW);
        guest.link.opened(id, NOW);
        let of_other_version = |mut greeting: Vec<u8>| {
            greeting[PROTOCOL_LOW_BYTE] = greeting[PROTOCOL_LOW_BYTE].wrapping_add_signed(change);
            greeting
        };
        host.link.receive(id, &of_other_version(guest.poll(id, NOW)), NOW);
        guest.link.receive(id, &of_other_version(host.poll(id, NOW)), NOW);
        guest.poll(id, NOW);
        assert_eq!(host.events, [LinkEvent::TurnedAway(outdated)]);
        assert_eq!(guest.fault(), Some(LinkFault::OtherVersion(outdated)));
        assert!(host.link.wants_connection());
    }
}

#[test]
fn a_cut_or_a_changed_byte_loses_no_message_and_repeats_none() {
    let sent: Vec<_> =
        (0..3).map(|at| PeerMessage::Ready { at: Micros(at), countdown: 0 }).collect();
    for is_changed in [false, true] {
        let (mut host, mut guest) = pair();
        let id = ConnectionId(0);
        guest.link.send(&sent[0]);
        talk(&mut host, &mut guest, id);
        guest.link.send(&sent[1]);
        let mut bytes = guest.poll(id, NOW);
        let last = bytes.pop().unwrap();
        if is_changed {
            bytes.push(!last);
        }
        host.link.receive(id, &bytes, NOW);
        cut(&mut host, &mut guest, id);
        guest.link.send(&sent[2]);
        assert_eq!(host.messages(), sent[..1]);
        connect(&mut host, &mut guest, ConnectionId(1));
        assert_eq!(host.messages(), sent);
    }
}

#[test]
fn a_silent_link_drops_and_a_goodbye_ends_it() {
    let (mut host, _) = pair();
    host.poll(ConnectionId(0), Micros::from_secs(4));
    assert_eq!(host.events, [LinkEvent::Dropped]);
    assert!(host.link.wants_connection());

    let (mut host, mut guest) = pair();
    guest.link.send(&PeerMessage::Bye);
    talk(&mut host, &mut guest, ConnectionId(0));
    assert_eq!(host.fault(), Some(LinkFault::Left));
}

#[test]
fn a_guest_that_redials_a_new_host_hears_that_the_old_one_was_replaced() {
    let (mut host, mut guest) = pair();
    cut(&mut host, &mut guest, ConnectionId(0));
    let mut new_host = End::new(Link::host(Code::parse("43-735-190").unwrap()));
    for id in 1..=2 {
        connect(&mut new_host, &mut guest, ConnectionId(id));
    }
    assert_eq!(guest.events.last(), Some(&LinkEvent::HostReplaced));
    assert_eq!(new_host.events, []);
}

#[test]
fn a_guest_whose_first_message_is_bad_leaves_the_host_waiting() {
    let mut host = End::new(Link::host(code()));
    let mut channel = raw_guest(&mut host, ConnectionId(0));
    channel.send(b"\0\0\0\0\x01\x07");
    host.link.receive(ConnectionId(0), &channel.take_output(), NOW);
    assert_eq!(try_code(&mut host, code(), 1).events, [LinkEvent::Joined]);
}

#[test]
fn too_large_a_message_too_many_bytes_and_nonsense_end_the_link() {
    let pings = vec![[&[1][..], &[0; 16 << 9]].concat(); 600];
    let unsent_confirmed = [&[1][..], &[9; 16]].concat();
    for (payloads, breach) in [
        (vec![vec![0, 0xff, 0xff, 0xff, 0xff]], Breach::TooMuch),
        (pings, Breach::TooMuch),
        (vec![unsent_confirmed], Breach::Unreadable),
        (vec![vec![]], Breach::Unreadable),
    ] {
        let id = ConnectionId(0);
        let mut host = End::new(Link::host(code()));
        let mut channel = raw_guest(&mut host, id);
        channel.send(&data(&PeerMessage::Halt));
        for payload in &payloads {
            channel.send(payload);
        }
        host.link.receive(id, &channel.take_output(), NOW);
        host.poll(id, NOW);
        assert_eq!(host.fault(), Some(LinkFault::Breach(breach)));
    }
}

#[test]
fn a_frame_that_is_too_large_is_refused_by_its_length() {
    let (mut host, _) = pair();
    host.link.receive(ConnectionId(0), &(1_u32 << 20).to_be_bytes(), NOW);
    host.poll(ConnectionId(0), NOW);
    assert_eq!(host.events, [LinkEvent::Dropped]);
}
