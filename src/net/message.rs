//! What the two games say to each other, and its reader, which trusts nothing.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::breach::Breach;
use super::frames::read_number;
use crate::replay::{Identity, JournalPart, LONGEST_ROUND, Playback, Recording, RoundId};
use crate::rules::{
    Dial, Difficulty, Handicap, Handling, Journal, MatchScore, Micros, Outcome, PerPlayer, Player,
    RoundSetup,
};
use crate::settings::MatchConfig;
use crate::text::{Name, take_json_line};

/// In bytes. Only a continued round comes near it.
pub const LARGEST_MESSAGE: usize = 2 << 20;
const LARGEST_JSON: usize = 16 << 10;
/// In seconds.
const LONGEST_COUNTDOWN: u16 = 10;

// A message's first byte.
const JOURNAL: u8 = 0;
const JSON: u8 = 1;

/// One thing that a game tells the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerMessage {
    /// The sender's player wants a round: the first, or the next.
    Seated(Entrant),
    /// The host deals one, once both want it.
    Round(Box<RoundOffer>),
    /// The sender's clock stands at `at`, and may start.
    Ready {
        at: Micros,
        countdown: u16,
    },
    /// The sender's player has paused.
    Pause,
    /// The sender has stopped its clock to wait for the receiver.
    Halt,
    #[serde(skip)]
    Journal(JournalPart),
    Verdict(Box<Outcome>),
    /// The sender's player has left.
    Bye,
    /// The sender has refused what it was sent, and hangs up.
    Refused(Breach),
}

/// A player, with all that they bring to a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub identity: Identity,
    pub handling: Handling,
    pub handicap: Handicap,
    /// `None` is the match's.
    pub difficulty: Option<Difficulty>,
}

/// A round as the host has dealt it, and the match that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundOffer {
    pub id: RoundId,
    pub config: MatchConfig,
    pub score: MatchScore,
    /// The host's, which counts in an even match.
    pub dial: Dial,
    pub setup: RoundSetup,
    /// The guest's well.
    pub guest: Player,
    /// The game time at which it starts, which is zero unless it is continued.
    pub start: Micros,
    /// All that was played up to `start`.
    #[serde(skip)]
    pub journals: PerPlayer<Journal>,
}

impl RoundOffer {
    /// The round at its start.
    pub fn playback(&self) -> Playback {
        let recording = Recording { setup: self.setup, journals: self.journals.clone() };
        let mut playback = Playback::new(Arc::new(recording));
        playback.advance_to(self.start);
        playback
    }

    fn is_valid(&self) -> bool {
        let is_for_two = self.setup.player2.is_some() && self.config.setup.player2.is_some();
        let is_playable = is_for_two
            && self.config.is_valid()
            && self.setup.is_valid()
            && self.config.identities.0.iter().all(has_valid_name)
            && self.score.first_to == self.config.first_to
            && self.score.wins.0.iter().all(|&wins| wins < self.score.first_to)
            && self.score.rounds_played < u32::from(u16::MAX)
            && self.start < LONGEST_ROUND;
        if !is_playable {
            return false;
        }
        let playback = self.playback();
        playback.foul().is_none() && playback.verdict().is_none()
    }
}

fn has_valid_name(identity: &Identity) -> bool {
    Name::typed(identity.name.as_str()).is_ok()
}

impl PeerMessage {
    pub fn to_bytes(&self) -> Vec<u8> {
        if let Self::Journal(part) = self {
            let mut bytes = vec![JOURNAL];
            bytes.extend(part.complete_to.0.to_be_bytes());
            part.entries.write_to(&mut bytes);
            return bytes;
        }
        let mut bytes = vec![JSON];
        serde_json::to_writer(&mut bytes, self).expect("a message has only string keys");
        bytes.push(b'\n');
        if let Self::Round(offer) = self {
            for journal in &offer.journals.0 {
                journal.write_to(&mut bytes);
            }
        }
        bytes
    }

    /// Reads one whole message, and checks all that can be checked of it alone.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Breach> {
        let (&kind, mut rest) = bytes.split_first().ok_or(Breach::Unreadable)?;
        let mut message = match kind {
            JOURNAL => {
                let complete_to = Micros(read_number(&mut rest)?);
                Self::Journal(JournalPart { entries: read_journal(&mut rest)?, complete_to })
            }
            JSON => take_json_line(&mut rest, LARGEST_JSON).ok_or(Breach::Unreadable)?,
            _ => return Err(Breach::Unreadable),
        };
        if let Self::Round(offer) = &mut message {
            for journal in &mut offer.journals.0 {
                *journal = read_journal(&mut rest)?;
            }
        }
        if rest.is_empty() && message.is_valid() { Ok(message) } else { Err(Breach::Unreadable) }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Seated(entrant) => {
                has_valid_name(&entrant.identity)
                    && entrant.handling.is_valid()
                    && entrant.handicap.is_valid()
            }
            Self::Round(offer) => offer.is_valid(),
            Self::Ready { countdown, .. } => *countdown <= LONGEST_COUNTDOWN,
            _ => true,
        }
    }
}

fn read_journal(rest: &mut &[u8]) -> Result<Journal, Breach> {
    Journal::read_from(rest).ok_or(Breach::Unreadable)
}
