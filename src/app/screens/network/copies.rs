//! Between a match as two machines share it and as this one keeps it. Each has ids of its own for
//! people.

use std::sync::Arc;

use crate::app::Context;
use crate::i18n::say;
use crate::matches::SavedMatch;
use crate::people::{Person, RosterEdit};
use crate::replay::Identity;
use crate::rules::{PerPlayer, Player};
use crate::store::SaveJob;
use crate::text::Name;

pub fn loaded(mut saved: SavedMatch, context: &Context) -> SavedMatch {
    context.records.roster.update_players(&mut saved.summary.config.identities);
    saved
}

/// Returns it as it is saved.
pub fn save(copy: SavedMatch, context: &mut Context) -> SavedMatch {
    let copy = with_local_people(copy, context);
    context.save(SaveJob::Match(copy.clone().into()));
    copy
}

/// A match's file goes some time after its end, and the wells have to outlast it.
pub fn note_well(copy: &SavedMatch, context: &mut Context) {
    let Some(other) = copy.summary.other_machine else { return };
    let own = other.well.other();
    let roster = &context.records.roster;
    // Two windows on one folder would each note their own.
    if roster.machine != Some(other.id) && roster.wells.get(&other.id) != Some(&own) {
        context.save(SaveJob::People(RosterEdit::NoteWell(other.id, own)));
    }
}

/// Says so if the far player gets a number.
pub fn with_local_people(mut saved: SavedMatch, context: &mut Context) -> SavedMatch {
    let Some(far) = saved.summary.other_machine.map(|other| other.well) else { return saved };
    for round in saved.rounds.iter_mut().chain(&mut saved.left_round) {
        let players = local_people(&round.replay.header.identities, far, context);
        if players != round.replay.header.identities {
            Arc::make_mut(&mut round.replay).header.identities = players;
        }
    }
    let config = &mut saved.summary.config;
    config.identities = local_people(&config.identities, far, context);
    let name = &config.identities[far].name;
    if *name != config.given_names()[far].name {
        context.notices.add_once(say!(SAME_NAME_THERE, name), context.now);
    }
    saved
}

/// The far player is never this machine's player. If their names say so, theirs gets a number.
pub fn local_people(
    players: &PerPlayer<Identity>,
    far: Player,
    context: &Context,
) -> PerPlayer<Identity> {
    let mut people = players.map(|player| match player {
        Identity { person: None, cpu: None, name } => person_called(name, context),
        known => known.clone(),
    });
    context.records.roster.update_players(&mut people);
    let own = people[far.other()].clone();
    let is_own = |it: &Identity| own.person.is_some() && own.person == it.person;
    if is_own(&people[far]) {
        // The name may be one that this machine's player has given up.
        let of_today = context.person_called(&players[far].name).map(Identity::from);
        let numbered = || person_called(&own.name.numbered(far.number().into()), context);
        let is_someone_else = |it: &Identity| players[far].person.is_none() && !is_own(it);
        people[far] = of_today.filter(is_someone_else).unwrap_or_else(numbered);
    }
    people
}

/// The other machine does not know of a rename here.
fn person_called(name: &Name, context: &Context) -> Identity {
    let known = context.records.roster.now_or_once_called(name).map(Person::to_ref);
    known.or_else(|| context.person_called(name)).map(Identity::from).unwrap_or_default()
}
