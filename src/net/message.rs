//! What the two games say to each other, and its reader, which trusts nothing.

use serde::{Deserialize, Serialize};

use super::breach::Breach;
use super::copy::CopyHead;
use super::frames::read_number;
use crate::matches::{MatchStanding, SavedMatch};
use crate::replay::{JournalPart, MachineId, MatchId, RoundId};
use crate::rules::{Journal, MatchScore, Micros, Outcome, Player, RoundSetup};
use crate::settings::{Entrant, MatchConfig, MatchRules};
use crate::text::{Name, take_json_line};

/// In bytes. Only a copy of a match comes near it.
pub const LARGEST_MESSAGE: usize = 2 << 20;
/// How many matches one meeting compares, and how many copies it takes.
pub const MOST_MATCHES: usize = 64;
const LARGEST_JSON: usize = 16 << 10;
/// In seconds.
const LONGEST_COUNTDOWN: u16 = 10;

// A message's first byte.
const JOURNAL: u8 = 0;
const JSON: u8 = 1;
const COPY: u8 = 2;
const CONTINUE: u8 = 3;

/// One thing that a game tells the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerMessage {
    /// The first message of a meeting.
    Hello(MachineId, Entrant),
    /// The matches that the sender has kept with the receiver.
    Standings(Vec<(MatchId, MatchStanding)>),
    /// One of those, of which the receiver may lack something.
    #[serde(skip)]
    Copy(Box<SavedMatch>),
    /// The sender has no more copies.
    AllSent,

    /// The match that the host goes on with. Its offer follows.
    #[serde(skip)]
    Continue(Box<SavedMatch>),
    Offer(Box<Offer>),
    /// The sender's player has changed their name or their handling.
    Entrant(Entrant),
    /// The sender's well in this match has been given a name.
    Named(MatchId, Name),
    /// The host has made this an even match, as if it had been one in its last round.
    MakeEven(MatchId),
    /// Whether the sender's player is there, and wants a round of the match with this offer.
    Willing {
        offer: u32,
        is_willing: bool,
    },
    /// The host deals one, once both are willing.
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
    /// The sender's player would like a restart, for as long as they stay paused.
    ProposeRestart,
    /// The sender's journal ends here. The receiver says the same, and then the round is over.
    End(EarlyEnd),

    /// The sender's player has left.
    Bye,
    /// The sender has refused what it was sent, and hangs up.
    Refused(Breach),
}

/// What the host wants to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// It goes up with each offer, so that nobody is taken to be ready for one that they have not seen.
    pub number: u32,
    pub rules: MatchRules,
    /// The guest's well.
    pub guest: Player,
    /// `None` for a new match.
    pub score: Option<MatchScore>,
}

/// A round as the host has dealt it. If it is the one that was left, it goes on from there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundOffer {
    pub id: RoundId,
    pub config: MatchConfig,
    pub setup: RoundSetup,
}

/// Why a round ends before the boards have decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    Conceded(Player),
    /// Its winner is certain.
    Stopped,
    /// Both have agreed to that.
    Restarted,
}

impl PeerMessage {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        match self {
            Self::Journal(part) => {
                bytes.push(JOURNAL);
                bytes.extend(part.complete_to.0.to_be_bytes());
                part.entries.write_to(&mut bytes);
            }
            Self::Copy(copy) | Self::Continue(copy) => {
                bytes.push(if let Self::Copy(_) = self { COPY } else { CONTINUE });
                let (head, rounds) = copy.to_parts();
                write_json_line(&mut bytes, &head);
                bytes.extend(rounds);
            }
            _ => {
                bytes.push(JSON);
                write_json_line(&mut bytes, self);
            }
        }
        bytes
    }

    /// Reads one whole message, and checks all that can be checked of it alone.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Breach> {
        let (&kind, mut rest) = bytes.split_first().ok_or(Breach::Unreadable)?;
        let message = match kind {
            JOURNAL => {
                let complete_to = Micros(read_number(&mut rest)?);
                let entries = Journal::read_from(&mut rest);
                entries.map(|entries| Self::Journal(JournalPart { entries, complete_to }))
            }
            JSON => take_json_line(&mut rest, LARGEST_JSON),
            COPY => read_copy(&mut rest).map(Self::Copy),
            CONTINUE => read_copy(&mut rest).map(Self::Continue),
            _ => None,
        };
        message.filter(|message| rest.is_empty() && message.is_valid()).ok_or(Breach::Unreadable)
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Hello(_, entrant) | Self::Entrant(entrant) => {
                entrant.identity.is_only_a_name()
                    && entrant.handling.is_valid()
                    && entrant.handicap.is_valid()
            }
            Self::Standings(standings) => standings.len() <= MOST_MATCHES,
            Self::Offer(offer) => offer.rules.is_valid(),
            Self::Named(_, name) => Name::typed(name.as_str()).is_ok(),
            Self::Round(offer) => {
                offer.config.is_for_two_machines()
                    && offer.setup.player2.is_some()
                    && offer.setup.is_valid()
            }
            Self::Ready { countdown, .. } => *countdown <= LONGEST_COUNTDOWN,
            _ => true,
        }
    }
}

fn write_json_line(bytes: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *bytes, value).expect("a message has only string keys");
    bytes.push(b'\n');
}

fn read_copy(rest: &mut &[u8]) -> Option<Box<SavedMatch>> {
    let head: CopyHead = take_json_line(rest, LARGEST_JSON)?;
    SavedMatch::from_parts(head, rest).map(Box::new)
}
