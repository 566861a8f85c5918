//! What a match knows of the other machine, and how the two players take their seats.

use crate::app::Context;
use crate::i18n::say;
use crate::leaderboard::Competitor;
use crate::net::{ClockStatus, Entrant, LinkFault, RoundOffer};
use crate::replay::{Identity, MatchId};
use crate::rules::{Micros, Player, PlayerSetup, Seat};
use crate::settings::MatchConfig;
use crate::store::{MatchSummary, SavedMatch};
use crate::text::Name;

/// Two machines that have just connected.
#[derive(Clone, Debug)]
pub struct Meeting {
    pub opening: Opening,
    /// This machine's record of the match, if it is continued.
    pub saved: Option<Box<SavedMatch>>,
    pub round_trip: Option<Micros>,
}

/// This machine's part, and the first thing that it has heard from the other.
#[derive(Clone, Debug)]
pub enum Opening {
    Host { guest: Entrant },
    Guest(Box<RoundOffer>),
}

/// How the link to the other machine is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    Up,
    /// It comes back by itself if it can.
    Down,
    Ended(LinkFault),
}

/// The other machine's side of a match.
#[derive(Clone, Debug)]
pub struct FarSide {
    pub player: Player,
    pub link: LinkState,
    pub round_trip: Option<Micros>,
    pub clock_status: ClockStatus,
    /// Whether this machine's player has asked for the next round.
    pub is_seated_here: bool,
    /// The other player, once they have asked for it.
    pub seated_there: Option<Entrant>,
    /// Whether this machine deals the rounds.
    pub(super) is_hosted_here: bool,
}

/// On each machine, its player is whoever has the first seat in the settings.
pub fn own_entrant(context: &Context) -> Entrant {
    let setup = &context.settings.setup;
    let identity = match setup.seats[Player::One] {
        Seat::Cpu(level) => Identity::computer(level),
        Seat::Human | Seat::Empty => Identity::named(setup.names[Player::One].clone()),
    };
    let own = context.settings.personal(Player::One);
    Entrant { identity, handling: own.handling, handicap: own.handicap, difficulty: own.difficulty }
}

/// The guest's unfinished match that the host is continuing, if it has kept one.
pub fn own_record_of(offer: &RoundOffer, context: &Context) -> Option<MatchId> {
    let is_same = |kept: &&MatchSummary| {
        let has_id = kept.id == offer.id.of_match && kept.id != MatchId::default();
        has_id || (kept.is_from_before_ids && stands_as(kept, offer, context))
    };
    context.records.unfinished.iter().find(is_same).map(|kept| kept.id)
}

/// Whether a match has the offer's players, mode and score. Games from before ids each gave a match
/// an id of their own, so that is all there is to go by.
fn stands_as(kept: &MatchSummary, offer: &RoundOffer, context: &Context) -> bool {
    let is_continued = offer.start > Micros::ZERO || offer.score.rounds_played > 0;
    let mut config = offer.config.clone();
    seat_identity(&mut config, offer.guest, own_entrant(context).identity);
    tell_names_apart(&mut config, offer.guest.other());
    context.identify(&mut config.identities);
    is_continued
        && kept.config.identities == config.identities
        && kept.config.setup.mode == config.setup.mode
        && kept.score == offer.score
}

/// The id of a guest's new record of a match. It is the host's, but for the one match of the first
/// format, which has the same id on every machine.
pub(super) fn id_for(offer: &RoundOffer, context: &mut Context) -> MatchId {
    let id = offer.id.of_match;
    if id == MatchId::default() { context.history.take_match_id() } else { id }
}

/// The well that a host takes in a match that it continues: the one with its player's name.
pub(super) fn own_well_in(config: &MatchConfig, context: &Context) -> Player {
    let own = own_entrant(context).identity;
    let seated = config.identities.map(Identity::without_id);
    let has_second = seated[Player::Two] == own && seated[Player::One] != own;
    if has_second { Player::Two } else { Player::One }
}

/// Gives the guest the second well of a new match, with all that they bring.
pub(super) fn seat_guest(config: &mut MatchConfig, guest: &Entrant, context: &Context) {
    let of_match = context.settings.setup.played_difficulty();
    config.setup.player2 = Some(PlayerSetup {
        difficulty: guest.difficulty.unwrap_or(of_match),
        handling: guest.handling,
        handicap: guest.handicap,
    });
    config.identities[Player::Two] = Identity::default();
}

/// A person with no name keeps the one that the match has for their well.
pub(super) fn seat_identity(config: &mut MatchConfig, player: Player, identity: Identity) {
    let seated = &mut config.identities[player];
    seated.cpu = identity.cpu;
    if !identity.name.is_empty() {
        seated.name = identity.name;
    }
    if seated.cpu.is_some() || Competitor::is_reserved(&seated.name) {
        seated.name = Name::default();
    }
}

/// If the two have one name, the far player's gets their number. Returns whether they had.
fn tell_names_apart(config: &mut MatchConfig, far: Player) -> bool {
    let name = &config.identities[far].name;
    if name.is_empty() || *name != config.identities[far.other()].name {
        return false;
    }
    config.identities[far].name = name.numbered(far.number().into());
    true
}

/// Keeps the far player's results out of those of this machine's player, and says so. Both are
/// known here by their names.
pub(super) fn settle_names(config: &mut MatchConfig, far: Player, context: &mut Context) {
    seat_identity(config, far, config.identities[far].clone());
    if tell_names_apart(config, far) {
        context.notify(say!(SAME_NAME_THERE, &config.identities[far].name));
    }
    let far_person = context.far_person_called(&config.identities[far].name);
    context.identify(&mut config.identities);
    if let Some(person) =
        far_person.filter(|it| config.identities[far.other()].person != Some(it.id))
    {
        config.identities[far] = person.into();
    }
}
