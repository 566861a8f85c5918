//! The way to the other machine: who gets in, and when the connection counts as dropped.

use super::breach::Breach;
use super::channel::{Channel, ChannelFault, Secret, Secrets};
use super::code::Code;
use super::event::{LinkEvent, LinkFault};
use super::message::PeerMessage;
use super::stream::MessageStream;
use crate::rules::Micros;

const MOST_WRONG_CODES: u8 = 5;
/// Of connections that have yet to show that they know the secret.
const MOST_CALLERS: usize = 16;
const HANDSHAKE_LIMIT: Micros = Micros::from_secs(8);
/// Pings come twice a second, so a connection that is silent for this long is gone.
const SILENCE_LIMIT: Micros = Micros::from_secs(4);

/// Tells a link's connections apart. Whoever holds the sockets numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a link wants done, or has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOutput {
    Write(ConnectionId, Vec<u8>),
    Close(ConnectionId),
    Event(LinkEvent),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Host,
    Guest,
}

struct Connection {
    id: ConnectionId,
    channel: Channel,
    closes_at: Micros,
}

/// One machine's end of the link between a host and its guest.
pub struct Link {
    role: Role,
    code: Code,
    /// Once the two have met, this carries their messages on after a drop. The code starts anew.
    key: Option<[u8; 32]>,
    /// A guest's key has been refused, so its next connection comes with the code.
    tries_code: bool,
    /// Connections in their handshake, oldest first.
    callers: Vec<Connection>,
    peer: Option<Connection>,
    stream: MessageStream,
    /// Whether any message has come. Until then, a host takes another guest in place of a lost one.
    has_heard: bool,
    /// On a host, how many guesses were wrong. On a guest that has met its host, how often it has
    /// offered the code since, which gave whoever answered a guess.
    wrong_codes: u8,
    has_ended: bool,
    outputs: Vec<LinkOutput>,
}

impl Link {
    pub fn host(code: Code) -> Self {
        Self::new(Role::Host, code)
    }

    pub fn guest(code: Code) -> Self {
        Self::new(Role::Guest, code)
    }

    fn new(role: Role, code: Code) -> Self {
        Self {
            role,
            code,
            key: None,
            tries_code: false,
            callers: Vec::new(),
            peer: None,
            stream: MessageStream::default(),
            has_heard: false,
            wrong_codes: 0,
            has_ended: false,
            outputs: Vec::new(),
        }
    }

    /// Whether a host should listen, or a guest dial.
    pub fn wants_connection(&self) -> bool {
        let is_dialling = self.role == Role::Guest && !self.callers.is_empty();
        self.peer.is_none() && !is_dialling && !self.has_ended
    }

    /// Whether the two have met, even if the link is down now.
    pub fn has_met(&self) -> bool {
        self.key.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// A connection has been accepted or dialled.
    pub fn opened(&mut self, id: ConnectionId, now: Micros) {
        if !self.wants_connection() {
            return self.outputs.push(LinkOutput::Close(id));
        }
        if self.callers.len() == MOST_CALLERS {
            // Silent connections give way first, so that they cannot keep the guest out.
            let silent = self.callers.iter().position(|caller| !caller.channel.is_greeted());
            let evicted = self.callers.remove(silent.unwrap_or(0));
            self.close(evicted);
        }
        let channel = match (self.role, self.key) {
            (Role::Host, key) => {
                Channel::host(Secrets { code: self.has_guesses_left().then_some(self.code), key })
            }
            (Role::Guest, Some(key)) if !self.tries_code => Channel::guest(Secret::Key(key)),
            (Role::Guest, _) => Channel::guest(Secret::Code(self.code)),
        };
        self.callers.push(Connection { id, channel, closes_at: now + HANDSHAKE_LIMIT });
    }

    pub fn receive(&mut self, id: ConnectionId, bytes: &[u8], now: Micros) {
        if let Some(peer) = self.peer.as_mut().filter(|peer| peer.id == id) {
            peer.closes_at = now + SILENCE_LIMIT;
            match peer.channel.receive(bytes) {
                Ok(payloads) => self.take_in(&payloads, now),
                // Anyone on the way can garble bytes, so that only costs the connection.
                Err(_) => self.lose_peer(),
            }
        } else if let Some(place) = self.callers.iter().position(|caller| caller.id == id) {
            let received = self.callers[place].channel.receive(bytes);
            match (received, self.callers[place].channel.key()) {
                (Err(fault), _) => self.turn_away(place, fault),
                (Ok(payloads), Some(key)) => {
                    self.admit(place, key, now);
                    self.take_in(&payloads, now);
                }
                (Ok(_), None) => {}
            }
        }
    }

    /// The other end has closed a connection, or it has failed.
    pub fn closed(&mut self, id: ConnectionId) {
        if self.peer.as_ref().is_some_and(|peer| peer.id == id) {
            self.lose_peer();
        } else if let Some(place) = self.callers.iter().position(|caller| caller.id == id) {
            self.turn_away(place, ChannelFault::Garbled);
        }
    }

    /// It reaches the other side once and in order, however often the connection drops.
    pub fn send(&mut self, message: &PeerMessage) {
        self.stream.send(message);
    }

    /// When [`Link::poll`] has something to do, if nothing comes before.
    pub fn next_deadline(&self) -> Option<Micros> {
        let closings = self.callers.iter().chain(&self.peer).map(|it| Some(it.closes_at));
        let ping = self.peer.as_ref().map(|_| self.stream.next_ping());
        Micros::earliest(closings.chain([ping]))
    }

    /// Closes what has been silent for too long, and returns all that is to be done, in order.
    pub fn poll(&mut self, now: Micros) -> Vec<LinkOutput> {
        let connections = self.callers.iter().chain(&self.peer);
        let overdue: Vec<_> =
            connections.filter(|it| it.closes_at <= now).map(|it| it.id).collect();
        for id in overdue {
            self.closed(id);
        }
        self.encrypt_due(now);
        for connection in self.callers.iter_mut().chain(&mut self.peer) {
            self.outputs.extend(connection.take_write());
        }
        std::mem::take(&mut self.outputs)
    }

    fn encrypt_due(&mut self, now: Micros) {
        if let Some(peer) = &mut self.peer {
            for payload in self.stream.take_payloads(now) {
                peer.channel.send(&payload);
            }
        }
    }

    fn admit(&mut self, place: usize, key: [u8; 32], now: Micros) {
        let mut peer = self.callers.remove(place);
        peer.closes_at = now + SILENCE_LIMIT;
        if peer.channel.uses_code() {
            self.key = Some(key);
            self.stream = MessageStream::default();
            self.has_heard = false;
            self.tell(LinkEvent::Joined);
        } else {
            self.stream.reconnect();
            self.tell(LinkEvent::Restored);
        }
        self.tries_code = false;
        self.peer = Some(peer);
        self.close_callers();
    }

    fn has_guesses_left(&self) -> bool {
        self.wrong_codes < MOST_WRONG_CODES
    }

    fn turn_away(&mut self, place: usize, fault: ChannelFault) {
        let caller = self.callers.remove(place);
        let uses_code = caller.channel.uses_code();
        self.close(caller);
        match (self.role, self.has_met(), fault) {
            (Role::Host, _, ChannelFault::WrongSecret) if uses_code => self.count_wrong_code(),
            (Role::Host, _, ChannelFault::OtherVersion(outdated)) => {
                self.tell(LinkEvent::TurnedAway(outdated));
            }
            (Role::Host, ..) => {}
            (Role::Guest, true, _) => self.on_return_failed(fault, uses_code),
            (Role::Guest, false, ChannelFault::Garbled) => self.end(LinkFault::NoAnswer),
            (Role::Guest, false, ChannelFault::Refused) => self.end(LinkFault::CodeSpent),
            (Role::Guest, false, ChannelFault::WrongSecret) => self.end(LinkFault::WrongCode),
            (Role::Guest, false, ChannelFault::OtherDigits) => self.end(LinkFault::OtherDigits),
            (Role::Guest, false, ChannelFault::OtherVersion(outdated)) => {
                self.end(LinkFault::OtherVersion(outdated));
            }
        }
    }

    /// A host that does not know the key may have lost it in a cut, or have let the code in since.
    fn on_return_failed(&mut self, fault: ChannelFault, uses_code: bool) {
        let is_key_refused =
            !uses_code && matches!(fault, ChannelFault::Refused | ChannelFault::WrongSecret);
        self.tries_code = is_key_refused && self.has_guesses_left();
        if self.tries_code {
            self.wrong_codes += 1;
        } else if fault != ChannelFault::Garbled {
            self.tell(LinkEvent::HostReplaced);
        }
    }

    /// After the last, a host that has met its guest takes only the key.
    fn count_wrong_code(&mut self) {
        self.wrong_codes += 1;
        let tries_left = MOST_WRONG_CODES - self.wrong_codes;
        if tries_left == 0 && !self.has_met() {
            return self.end(LinkFault::TooManyWrongCodes);
        }
        if tries_left == 0 {
            self.close_callers();
        }
        self.tell(LinkEvent::WrongCode { tries_left });
    }

    fn take_in(&mut self, payloads: &[Vec<u8>], now: Micros) {
        let Err(breach) = self.read_payloads(payloads, now) else { return };
        self.stream.send(&PeerMessage::Refused(breach));
        self.encrypt_due(now);
        if self.role == Role::Host && !self.has_heard {
            self.lose_peer();
        } else {
            self.end(LinkFault::Breach(breach));
        }
    }

    fn read_payloads(&mut self, payloads: &[Vec<u8>], now: Micros) -> Result<(), Breach> {
        for payload in payloads {
            let before = self.stream.round_trip();
            self.stream.receive(payload, now)?;
            if let Some(round_trip) = self.stream.round_trip()
                && before != Some(round_trip)
            {
                self.tell(LinkEvent::RoundTrip(round_trip));
            }
            while let Some(message) = self.stream.next_message()? {
                match message {
                    PeerMessage::Bye if self.role == Role::Host && !self.has_heard => {
                        self.lose_peer()
                    }
                    PeerMessage::Bye => self.end(LinkFault::Left),
                    PeerMessage::Refused(breach) => self.end(LinkFault::Breach(breach)),
                    message => {
                        self.has_heard = true;
                        self.tell(LinkEvent::Message(message));
                        continue;
                    }
                }
                return Ok(());
            }
        }
        Ok(())
    }

    fn lose_peer(&mut self) {
        if let Some(peer) = self.peer.take() {
            self.close(peer);
        }
        if self.role == Role::Host && !self.has_heard {
            self.key = None;
            self.stream = MessageStream::default();
        }
        self.tell(LinkEvent::Dropped);
    }

    fn end(&mut self, fault: LinkFault) {
        self.close_callers();
        if let Some(peer) = self.peer.take() {
            self.close(peer);
        }
        self.has_ended = true;
        self.tell(LinkEvent::Ended(fault));
    }

    fn close_callers(&mut self) {
        for caller in std::mem::take(&mut self.callers) {
            self.close(caller);
        }
    }

    fn close(&mut self, mut connection: Connection) {
        self.outputs.extend(connection.take_write());
        self.outputs.push(LinkOutput::Close(connection.id));
    }

    fn tell(&mut self, event: LinkEvent) {
        self.outputs.push(LinkOutput::Event(event));
    }
}

impl Connection {
    fn take_write(&mut self) -> Option<LinkOutput> {
        let bytes = self.channel.take_output();
        if bytes.is_empty() { None } else { Some(LinkOutput::Write(self.id, bytes)) }
    }
}
