//! Going on with a match: who takes which well, and how the guest gets the host's copy.

use std::sync::Arc;

use super::meeting::LoadFor;
use super::{News, NotContinued, SharedMatch, SharedStage};
use crate::matches::{MatchSummary, OtherMachine, SavedMatch};
use crate::net::breach::Breach;
use crate::net::message::PeerMessage;
use crate::replay::{Identity, MatchId};
use crate::rules::Player;

impl SharedMatch {
    pub(super) fn host_loaded(&mut self, id: MatchId, loaded: Option<SavedMatch>) {
        let ended_at =
            loaded.as_ref().map(|it| &it.summary).filter(|it| it.is_over).map(|it| it.score);
        let Some(record) = loaded.filter(|it| it.summary.is_kept) else {
            self.tell(News::Close(id));
            self.view.not_continued =
                Some(ended_at.map_or(NotContinued::Unavailable, NotContinued::EndedAt));
            self.view.is_ready_here = false;
            return self.offer();
        };
        let known = self.own_well_in(&record);
        self.record = Some(record);
        self.ask_who(known.unwrap_or(Player::One), known.is_some());
    }

    /// The host says that they had the other well.
    pub(super) fn take_other_well(&mut self) {
        if let SharedStage::AskingWho(..) = self.view.stage {
            self.ask_who(self.view.far(), false);
        }
    }

    /// Seats the host there. If nothing is in doubt, the match goes on without a question.
    fn ask_who(&mut self, own: Player, is_own_well_known: bool) {
        let Some(record) = &self.record else { return };
        self.view.own = own;
        let mut in_doubt = Player::BOTH.to_vec();
        in_doubt
            .retain(|&it| !self.has_its_player(record, it) || (it == own && !is_own_well_known));
        let is_certain = in_doubt.is_empty();
        self.view.stage = SharedStage::AskingWho(Box::new(record.summary.clone()), in_doubt);
        self.view.players = self.entrants().map(|entrant| entrant.identity.without_id());
        if is_certain {
            self.accept_guest();
        }
    }

    /// The names decide it, or else the well that this machine had.
    fn own_well_in(&self, record: &SavedMatch) -> Option<Player> {
        let names = record.given_names();
        let well_of = |arrived: &Identity| {
            let is_its = |player: Player| names[player].name == arrived.name;
            let mut wells = Player::BOTH.into_iter().filter(|_| !arrived.name.is_empty());
            wells.find(|&player| is_its(player) && !is_its(player.other()))
        };
        let of_machine = record.summary.other_machine.map(|other| other.well.other());
        let by_own_name = well_of(&self.opening.choices.entrant.identity);
        let by_far_name = well_of(&self.far_entrant.identity).map(Player::other);
        by_own_name.or(by_far_name).or(of_machine)
    }

    /// A computer is no person. Two names decide it, and where one is missing, the machine does.
    fn has_its_player(&self, record: &SavedMatch, player: Player) -> bool {
        let summary = &record.summary;
        let is_far = player == self.view.far();
        let seated = &record.given_names()[player].name;
        let arrived = &self.entrants()[player].identity.name;
        if summary.config.identities[player].cpu.is_some()
            != self.entrants()[player].identity.cpu.is_some()
        {
            return false;
        }
        if seated.is_empty() || arrived.is_empty() {
            let machine = summary.other_machine.map(|other| other.id);
            return !is_far || machine.is_none() || machine == self.meeting.far_machine;
        }
        let far_person = self.opening.choices.far_person.filter(|_| is_far);
        seated == arrived
            || far_person.is_some_and(|it| summary.config.identities[player].person == Some(it))
    }

    /// The guest takes the other well of the continued match.
    pub(super) fn accept_guest(&mut self) {
        let (SharedStage::AskingWho(..), Some(machine)) =
            (&self.view.stage, self.meeting.far_machine)
        else {
            return;
        };
        let Some(mut record) = self.record.take() else { return };
        if record.summary.is_from_before_ids {
            record = self.with_new_id(record);
        }
        for player in Player::BOTH {
            seat(&mut record, player, &self.entrants()[player].identity);
        }
        if record.summary.other_machine.is_some_and(|earlier| earlier.id != machine) {
            record.go_on_apart(self.view.own);
        }
        record.summary.other_machine = Some(OtherMachine::new(machine, self.view.far()));
        record.note_change();
        let copy = record.for_other_machine(self.opening.machine, self.view.own);
        self.send(PeerMessage::Continue(Box::new(copy)));
        self.record = Some(record);
        self.save_record();
        self.view.stage = SharedStage::SetUp;
        self.offer();
    }

    /// Games from before ids have each entered its rounds under an id of their own. So only its
    /// score and the round that was left go on.
    fn with_new_id(&mut self, old: SavedMatch) -> SavedMatch {
        let mut saved = old.clone();
        let old_id = old.summary.id;
        self.retire(old);
        self.tell(News::Close(old_id));

        saved.summary.id = self.take_match_id();
        saved.summary.is_from_before_ids = false;
        saved.rounds.clear();
        let id = saved.round_id();
        if let Some(left) = &mut saved.left_round {
            Arc::make_mut(&mut left.replay).header.id = Some(id);
            left.far = Some(self.view.far());
        }
        saved
    }

    pub(super) fn give_up_continuing(&mut self) {
        let is_asking = matches!(self.view.stage, SharedStage::AskingWho(..));
        if self.view.is_host && (is_asking || self.view.stage == SharedStage::SetUp) {
            self.close_record();
            self.view.stage = SharedStage::SetUp;
            self.view.is_ready_here = false;
            self.view.own = self.well_for_new_match();
            self.offer();
        }
    }

    pub(super) fn on_continue(&mut self, copy: Box<SavedMatch>) -> Result<(), Breach> {
        Breach::unless(!self.view.is_host && self.view.stage == SharedStage::SetUp)?;
        Breach::unless(!copy.summary.is_over)?;
        self.close_record();
        self.load(copy.summary.id, LoadFor::Following(copy));
        Ok(())
    }

    pub(super) fn follow_host(&mut self, theirs: SavedMatch, own: Option<SavedMatch>) {
        let hosts = theirs.clone();
        let is_new_here = own.is_none();
        let mut saved = self.merged(theirs, own);
        // A host that has not heard of this copy may be behind it.
        saved.rounds.retain(|round| {
            Some(round.number()) != hosts.left_round.as_ref().map(|it| it.number())
        });
        if saved.summary.left_at != hosts.summary.left_at {
            saved.left_round = hosts.left_round;
        }
        saved.summary.score = hosts.summary.score;
        saved.summary.is_over = false;
        saved.summary.is_kept = true;
        saved.note_change();

        self.view.own = saved.summary.other_machine.map_or(self.view.own, |it| it.well.other());
        let own = &self.opening.choices.entrant.identity;
        if is_new_here && !own.name.is_empty() {
            saved.rename_well(self.view.own, own);
        }
        for player in Player::BOTH {
            seat(&mut saved, player, &self.entrants()[player].identity);
        }
        let replaced = self.match_before_ids_like(&hosts.summary).filter(|_| is_new_here);
        self.record = Some(saved);
        self.save_record();
        if let Some(id) = replaced {
            self.load(id, LoadFor::Replacing);
        }
    }

    /// Such a match has another id on each machine, so its players and its score are all there is
    /// to go by.
    fn match_before_ids_like(&self, hosts: &MatchSummary) -> Option<MatchId> {
        let is_alike = |own: &&MatchSummary| {
            own.is_from_before_ids
                && own.is_kept
                && own.config.given_names() == hosts.config.identities
                && own.config.setup.mode == hosts.config.setup.mode
                && own.score == hosts.score
        };
        self.meeting.summaries.iter().flatten().find(is_alike).map(|own| own.id)
    }
}

/// A well keeps its name, and one with none takes its player's. A computer comes and goes with
/// whoever has asked for it.
fn seat(saved: &mut SavedMatch, player: Player, arrived: &Identity) {
    let seated = &mut saved.summary.config.identities[player];
    if seated.cpu.is_some() || arrived.cpu.is_some() {
        seated.clone_from(arrived);
    } else {
        saved.name_well(player, arrived);
    }
}
