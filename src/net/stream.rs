//! Messages in order, over one connection after another. Each side keeps what it has sent until
//! the other has counted it, and sends the rest again after a drop.

use std::collections::VecDeque;

use super::breach::Breach;
use super::channel::LARGEST_PAYLOAD;
use super::frames::{FrameReader, read_number, write_frame};
use super::message::{LARGEST_MESSAGE, PeerMessage};
use crate::rules::Micros;

const PING_INTERVAL: Micros = Micros::from_millis(500);
/// The round trip is the shortest of so many, so that one stall does not count.
const ROUND_TRIPS_KEPT: usize = 6;
/// In bytes: how much may come at once, and how much of it may be unconfirmed.
const LARGEST_BURST: u64 = 2 * LARGEST_MESSAGE as u64;
/// Play takes a thirtieth of this.
const BYTES_A_SECOND: u64 = 32 << 10;

// A payload's first byte.
const DATA: u8 = 0;
/// With the number of bytes received in all, and the sender's time. It opens every connection.
const PING: u8 = 1;
/// With the time of the ping that it answers.
const PONG: u8 = 2;

/// Both directions of a link's messages.
#[derive(Debug, Default)]
pub struct MessageStream {
    /// All that was sent from byte number `confirmed` on.
    unconfirmed: Vec<u8>,
    confirmed: u64,
    /// The next byte for this connection. `None` until the other side has said what it has.
    next_to_send: Option<u64>,
    reader: FrameReader,
    received: u64,
    /// Bytes received beyond the steady rate, as of `excess_at`.
    excess: u64,
    excess_at: Micros,
    next_ping: Micros,
    pongs_owed: Vec<Micros>,
    round_trips: VecDeque<Micros>,
}

impl MessageStream {
    /// A new connection carries it from now on.
    pub fn reconnect(&mut self) {
        self.next_to_send = None;
        self.next_ping = Micros::ZERO;
        self.pongs_owed.clear();
    }

    pub fn send(&mut self, message: &PeerMessage) {
        write_frame(&mut self.unconfirmed, &message.to_bytes());
    }

    /// Takes in one payload of the channel.
    pub fn receive(&mut self, payload: &[u8], now: Micros) -> Result<(), Breach> {
        self.limit_rate(payload.len() as u64, now)?;
        let (&kind, mut rest) = payload.split_first().ok_or(Breach::Unreadable)?;
        match kind {
            DATA => {
                self.received += rest.len() as u64;
                self.reader.push(rest);
            }
            PING => {
                self.confirm(read_number(&mut rest)?)?;
                self.pongs_owed.push(Micros(read_number(&mut rest)?));
            }
            PONG => {
                self.round_trips.push_front(now - Micros(read_number(&mut rest)?));
                self.round_trips.truncate(ROUND_TRIPS_KEPT);
            }
            _ => return Err(Breach::Unreadable),
        }
        Ok(())
    }

    /// The next message that has come whole.
    pub fn next_message(&mut self) -> Result<Option<PeerMessage>, Breach> {
        let frame = self.reader.next(LARGEST_MESSAGE)?;
        frame.map(|frame| PeerMessage::from_bytes(&frame)).transpose()
    }

    /// All that is due to go down the channel.
    pub fn take_payloads(&mut self, now: Micros) -> Vec<Vec<u8>> {
        let mut payloads = Vec::new();
        if now >= self.next_ping {
            self.next_ping = now + PING_INTERVAL;
            payloads
                .push([&[PING][..], &self.received.to_be_bytes(), &now.0.to_be_bytes()].concat());
        }
        for stamp in self.pongs_owed.drain(..) {
            payloads.push([&[PONG][..], &stamp.0.to_be_bytes()].concat());
        }
        if let Some(next) = &mut self.next_to_send {
            let unsent = &self.unconfirmed[(*next - self.confirmed) as usize..];
            for chunk in unsent.chunks(LARGEST_PAYLOAD - 1) {
                payloads.push([&[DATA], chunk].concat());
            }
            *next += unsent.len() as u64;
        }
        payloads
    }

    pub fn next_ping(&self) -> Micros {
        self.next_ping
    }

    pub fn round_trip(&self) -> Option<Micros> {
        self.round_trips.iter().copied().min()
    }

    fn confirm(&mut self, count: u64) -> Result<(), Breach> {
        let sent = self.next_to_send.unwrap_or(self.confirmed + self.unconfirmed.len() as u64);
        if !(self.confirmed..=sent).contains(&count) {
            return Err(Breach::Unreadable);
        }
        self.unconfirmed.drain(..(count - self.confirmed) as usize);
        self.confirmed = count;
        self.next_to_send.get_or_insert(count);
        Ok(())
    }

    fn limit_rate(&mut self, bytes: u64, now: Micros) -> Result<(), Breach> {
        let allowed = (now - self.excess_at).0.saturating_mul(BYTES_A_SECOND) / 1_000_000;
        self.excess = self.excess.saturating_sub(allowed) + bytes;
        self.excess_at = now;
        if self.excess.max(self.unconfirmed.len() as u64) > LARGEST_BURST {
            return Err(Breach::TooMuch);
        }
        Ok(())
    }
}
