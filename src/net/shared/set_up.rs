//! What is to be played, by whom, and whether both are ready for it.

use super::meeting::LoadFor;
use super::{LinkState, PlayerChoices, SharedMatch, SharedStage};
use crate::net::breach::Breach;
use crate::net::message::{Offer, PeerMessage};
use crate::replay::{Identity, MatchId};
use crate::rules::{PerPlayer, Player};
use crate::settings::{Entrant, MatchRules};
use crate::text::Name;

impl SharedMatch {
    pub(super) fn begin_set_up(&mut self) {
        self.view.stage = SharedStage::SetUp;
        if !self.view.is_host {
            return;
        }
        self.view.own = self.well_for_new_match();
        match self.opening.continues.take() {
            Some(id) => self.load(id, LoadFor::Hosting),
            None => self.offer(),
        }
    }

    /// They keep the wells of their last match, since a player with no name is known by their well.
    pub(super) fn well_for_new_match(&self) -> Player {
        self.meeting.last_well.unwrap_or(Player::One)
    }

    /// A host who changes the rules has to say again that they are ready.
    pub(super) fn change_choices(&mut self, choices: PlayerChoices) {
        let before = std::mem::replace(&mut self.opening.choices, choices);
        if before.entrant != self.opening.choices.entrant {
            self.show_players();
            if self.view.link != LinkState::Opening {
                self.send(PeerMessage::Entrant(self.entrant_to_send()));
            }
        }
        let rules = self.opening.choices.rules;
        let is_outdated = self.view.offer.as_ref().is_some_and(|offer| offer.rules != rules);
        if self.view.is_host && self.is_new_match_due() && is_outdated {
            self.view.is_ready_here = false;
            self.offer();
        }
    }

    /// The host offers the match that it has open, or else a new one.
    pub(super) fn offer(&mut self) {
        let open = self.record.as_ref().map(|it| &it.summary).filter(|it| !it.is_over);
        let rules = open.map_or(self.opening.choices.rules, |it| MatchRules::of(&it.config));
        self.offers_made += 1;
        let score = open.map(|summary| summary.score);
        let offer = Offer { number: self.offers_made, rules, guest: self.view.far(), score };
        self.send(PeerMessage::Offer(Box::new(offer.clone())));
        self.show_offer(offer);
    }

    /// A guest who was ready for another match has to say so again.
    pub(super) fn on_offer(&mut self, offer: Offer) -> Result<(), Breach> {
        Breach::unless(!self.view.is_host && self.view.stage == SharedStage::SetUp)?;
        let is_open = self.record.as_ref().is_some_and(|it| !it.summary.is_over);
        if offer.score.is_some() {
            Breach::unless(is_open && offer.guest == self.view.own)?;
        } else if is_open {
            self.close_record();
        }
        self.view.own = offer.guest;
        if self.view.offer.is_some() {
            self.view.is_ready_here = false;
        }
        self.show_offer(offer);
        Ok(())
    }

    fn show_offer(&mut self, offer: Offer) {
        self.withdraw_offer();
        self.view.offer = Some(offer);
        self.show_players();
    }

    pub(super) fn withdraw_offer(&mut self) {
        self.view.offer = None;
        self.view.is_ready_there = false;
        self.was_willing = false;
    }

    pub(super) fn on_willing(&mut self, offer: u32, is_willing: bool) {
        let is_current = self.view.offer.as_ref().is_some_and(|it| it.number == offer);
        if is_current && self.view.stage != SharedStage::Playing {
            self.view.is_ready_there = is_willing;
        }
    }

    /// A computer is ready whenever the other player is.
    pub(super) fn deal_if_both_ready(&mut self) {
        let (SharedStage::SetUp | SharedStage::BetweenRounds, Some(offer)) =
            (&self.view.stage, &self.view.offer)
        else {
            return;
        };
        let is_computer = self.opening.choices.entrant.identity.cpu.is_some();
        self.view.is_ready_here |= is_computer && self.view.is_ready_there;
        let is_willing = self.view.is_ready_here && self.opening.choices.is_present;
        if is_willing != self.was_willing {
            self.was_willing = is_willing;
            self.send(PeerMessage::Willing { offer: offer.number, is_willing });
        }
        if self.view.is_host
            && is_willing
            && self.view.is_ready_there
            && self.view.link == LinkState::Up
        {
            self.deal();
        }
    }

    pub(super) fn name_own_well(&mut self, identity: Identity) {
        let Some(record) = &mut self.record else { return };
        let Some(other) = record.summary.other_machine else { return };
        record.name_well(other.well.other(), &identity);
        let id = record.summary.id;
        self.send(PeerMessage::Named(id, identity.name));
        self.save_record();
        self.show_players();
    }

    /// If another match has begun since, the name follows at the next meeting.
    pub(super) fn on_named(&mut self, id: MatchId, name: Name) {
        if let Some(record) = self.record.as_mut().filter(|it| it.summary.id == id)
            && let Some(other) = record.summary.other_machine
        {
            record.name_well(other.well, &Identity::named(name));
            self.save_record();
            self.show_players();
        }
    }

    pub(super) fn show_players(&mut self) {
        self.view.players = match self.record.as_ref().filter(|it| !it.summary.is_over) {
            Some(record) => record.given_names(),
            None => self.entrants().map(|entrant| entrant.identity.without_id()),
        };
    }

    /// In the order of their wells.
    pub(super) fn entrants(&self) -> PerPlayer<&Entrant> {
        let own = self.view.own;
        PerPlayer::from_fn(|player| {
            if player == own { &self.opening.choices.entrant } else { &self.far_entrant }
        })
    }

    /// Each machine has ids of its own for people.
    pub(super) fn entrant_to_send(&self) -> Entrant {
        let own = &self.opening.choices.entrant;
        Entrant { identity: own.identity.without_id(), ..own.clone() }
    }
}
