//! What a shared match is told, and what it decides.

use std::sync::Arc;

use crate::matches::{MatchSummary, SavedMatch};
use crate::net::code::Code;
use crate::net::event::{LinkEvent, LinkFault};
use crate::net::message::{Offer, PeerMessage};
use crate::net::readiness::ClockStatus;
use crate::replay::{
    Identity, JournalPart, MachineId, MatchId, PersonId, Playback, Replay, RoundId,
};
use crate::rules::{Dial, MatchScore, Micros, PerPlayer, Player, Seed};
use crate::settings::{Entrant, MatchRules};

/// What a machine knows before the two have met.
#[derive(Clone, Debug)]
pub struct Opening {
    pub is_host: bool,
    pub machine: MachineId,
    pub choices: PlayerChoices,
    /// The match that a host wants to go on with.
    pub continues: Option<MatchId>,
    /// Whether the player is ready for the first match without being asked.
    pub is_ready: bool,
    /// Deals a host's first new match.
    pub seed: Seed,
    /// The ids of new matches come from it.
    pub random: Seed,
}

/// All that this machine's player has chosen, as it stands.
#[derive(Clone, Debug)]
pub struct PlayerChoices {
    pub entrant: Entrant,
    /// Who the other player is on this machine, where they may have another name.
    pub far_person: Option<PersonId>,
    /// Of the next new match. Only a host's count, like its dial.
    pub rules: MatchRules,
    pub dial: Dial,
    /// Whether the player can see this game now.
    pub is_present: bool,
}

/// Something that this machine's player does, or that its files answer.
#[derive(Clone, Debug)]
pub enum Order {
    /// Answers [`News::Met`].
    Matches {
        /// Every match that has a file.
        summaries: Vec<MatchSummary>,
        /// This machine's, when it last played with that one.
        last_well: Option<Player>,
    },
    /// Answers [`News::Load`]. `None` if this machine has no such match.
    Loaded(Option<Box<SavedMatch>>),
    /// Answers it too: the match may be there, and cannot be read now.
    LoadFailed,

    /// They may be the same as before.
    Choices(Box<PlayerChoices>),
    /// Whether the player wants the next round, or the match that is offered.
    Ready(bool),
    /// The host says that these two are the ones who played the continued match.
    SamePlayers,
    /// The host had the other well of it.
    OtherWell,
    /// The host wants a new match in place of the continued one.
    NewMatch,
    /// Gives this machine's well in the latest match a name.
    Name(Identity),
    /// Makes it an even match, as if it had been one in its last round.
    MakeEven,

    /// The player is ready for the round's clock to run, after so many seconds.
    Resume {
        countdown: u16,
    },
    Pause,
    Concede,
    /// Ends a round whose winner is certain.
    Stop,
    /// Proposes a restart, or agrees to one.
    Restart,
    HangUp,
}

/// Something that whoever drives the match has to do.
#[derive(Clone, Debug)]
pub enum Decision {
    Send(PeerMessage),
    /// Gives the far board more of its journal.
    Follow(JournalPart),
    StopClock,
    /// The round's boards are of no more use.
    DropBoards,
    HangUp,
    Tell(News),
}

/// Something for the screen.
#[derive(Clone, Debug)]
pub enum News {
    View(Box<SharedView>),
    /// What is heard while the two look for each other.
    Waiting(LinkEvent),
    /// The other machine has arrived, or has come back from the start. It wants [`Order::Matches`].
    Met(MachineId),
    /// It wants [`Order::Loaded`], and keeps that match until [`News::Close`].
    Load(MatchId),
    /// Those of its players who came from the other machine have names, and no ids.
    Save(Box<SavedMatch>),
    Close(MatchId),
    /// What this round has entered in the scores is void. It is entered anew, under another id.
    Withdraw(RoundId),
    /// A round of this match is to be played, from where the playback stands.
    Begin(Box<SavedMatch>, Box<Playback>),
    /// The round has a verdict, and its match has been saved.
    Decided(Arc<Replay>),
    /// It has hung up, and waits for no answer.
    Finished,
}

/// All that the screens show of a shared match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedView {
    pub is_host: bool,
    /// On a host, for as long as it admits a guest.
    pub code: Option<Code>,
    pub link: LinkState,
    pub round_trip: Option<Micros>,
    pub stage: SharedStage,
    /// This machine's well.
    pub own: Player,
    /// Who plays the next round, under the names that they gave.
    pub players: PerPlayer<Identity>,
    /// The match that is offered, or being played.
    pub offer: Option<Offer>,
    /// Why a new match is offered in place of the one that the host wanted to go on with.
    pub not_continued: Option<NotContinued>,
    pub is_ready_here: bool,
    pub is_ready_there: bool,
    pub clock: ClockStatus,
    pub wants_restart_here: bool,
    pub wants_restart_there: bool,
    pub certain_winner: Option<Player>,
}

/// Why a match does not go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotContinued {
    /// The other machine has seen its end.
    EndedAt(MatchScore),
    Unavailable,
}

/// How the link to the other machine is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// The two have yet to meet.
    Opening,
    Up,
    /// It comes back by itself if it can.
    Down {
        since: Micros,
        /// Another game answers where the host was.
        is_host_replaced: bool,
    },
    Ended(LinkFault),
}

/// What the two are doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharedStage {
    /// They compare the matches that they have kept.
    Meeting,
    /// The host is asked whether those in these wells are the ones who played this match.
    AskingWho(Box<MatchSummary>, Vec<Player>),
    SetUp,
    Playing,
    BetweenRounds,
}

impl SharedView {
    pub fn new(is_host: bool) -> Self {
        Self {
            is_host,
            code: None,
            link: LinkState::Opening,
            round_trip: None,
            stage: SharedStage::Meeting,
            own: if is_host { Player::One } else { Player::Two },
            players: PerPlayer::default(),
            offer: None,
            not_continued: None,
            is_ready_here: false,
            is_ready_there: false,
            clock: ClockStatus::PausedHere,
            wants_restart_here: false,
            wants_restart_there: false,
            certain_winner: None,
        }
    }

    /// The other machine's well.
    pub fn far(&self) -> Player {
        self.own.other()
    }

    /// Why the other machine is gone for good, if it is.
    pub fn fault(&self) -> Option<&LinkFault> {
        if let LinkState::Ended(fault) = &self.link { Some(fault) } else { None }
    }

    pub fn has_ended(&self) -> bool {
        self.fault().is_some()
    }
}
