//! What this machine brings to a link.

use super::copies;
use crate::app::{Context, LinkPlan, Request};
use crate::leaderboard::Competitor;
use crate::net::{Opening, PlayerChoices, SharedView};
use crate::people::RosterEdit;
use crate::replay::{Identity, MachineId, MatchId};
use crate::rules::{Player, Seat};
use crate::settings::{Entrant, MatchRules};
use crate::store::SaveJob;

/// `is_ready` spares the player the lobby before the first match.
pub fn open_link(
    plan: LinkPlan,
    continues: Option<MatchId>,
    is_ready: bool,
    context: &mut Context,
) {
    let is_host = matches!(plan, LinkPlan::Host { .. });
    let opening = Opening {
        is_host,
        machine: machine_id(context),
        choices: choices(&SharedView::new(is_host), context),
        continues,
        is_ready,
        seed: context.history.next_seed,
        random: context.history.take_random(),
    };
    context.history.next_seed = context.history.take_random();
    context.request(Request::OpenLink(context.screen, plan, Box::new(opening)));
}

pub fn choices(view: &SharedView, context: &Context) -> PlayerChoices {
    let players = copies::local_people(&view.players, view.far(), context);
    let entrant = entrant(context);
    let is_watching = context.has_focus || entrant.identity.cpu.is_some();
    PlayerChoices {
        entrant,
        far_person: players[view.far()].person,
        rules: MatchRules::new(&context.settings),
        dial: context.records.leaderboard.rivalry(&Competitor::pair(&players)).dial,
        is_present: is_watching && !context.is_covered,
    }
}

/// On each machine, its player is whoever has the first seat in the settings.
fn entrant(context: &Context) -> Entrant {
    let setup = &context.settings.setup;
    let person = context.person_called(&setup.names[Player::One]);
    let identity = match setup.seats[Player::One] {
        Seat::Cpu(level) => Identity::computer(level),
        Seat::Human | Seat::Empty => person.map(Identity::from).unwrap_or_default(),
    };
    let own = context.settings.personal(Player::One);
    let handicap = own.handicap_of(setup.seats[Player::One]);
    Entrant { identity, handling: own.handling, handicap, difficulty: own.difficulty }
}

fn machine_id(context: &mut Context) -> MachineId {
    context.records.roster.machine.unwrap_or_else(|| {
        let id = MachineId(context.history.take_random().0);
        context.save(SaveJob::People(RosterEdit::GiveMachineId(id)));
        id
    })
}
