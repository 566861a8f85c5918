//! Dealing a round, playing it, and the ways in which it ends.

use super::{Decision, News, SharedMatch, SharedStage};
use crate::matches::{OtherMachine, SavedMatch};
use crate::net::breach::Breach;
use crate::net::message::{EarlyEnd, PeerMessage, RoundOffer};
use crate::net::readiness::ClockStatus;
use crate::net::round::SharedRound;
use crate::replay::{JournalPart, MatchId, Playback, Replay};
use crate::rules::{Micros, PerPlayer, Player, RoundSetup};
use crate::settings::{Entrant, MatchConfig};

/// A round, and what has been said about ending it early.
pub struct LiveRound {
    shared: SharedRound,
    /// From then on this machine's journal stands still. So once the other has said the same, both
    /// have the same two journals.
    end_sent: Option<EarlyEnd>,
    /// The other may agree to it just as it is withdrawn.
    has_proposed_restart: bool,
}

impl SharedMatch {
    /// Records and sends a part of the journal of this machine's board.
    pub fn add_own(&mut self, part: JournalPart, now: Micros) {
        let added = self.with_round(|round| round.add_own(part, now));
        if let Some(Err(breach)) = added {
            self.refuse(breach);
        }
        self.go_on(now);
    }

    /// Only the host deals. The round that was left comes first.
    pub(super) fn deal(&mut self) {
        if self.is_new_match_due() {
            let id = self.take_match_id();
            self.begin_match(id, self.opening.choices.rules.between(self.entrants()));
        }
        if self.view.stage == SharedStage::SetUp {
            self.take_players_stars();
        }
        let handling = self.entrants().map(|entrant| entrant.handling);
        let Some(saved) = &mut self.record else { return };
        let setup = match &saved.left_round {
            Some(left) => left.replay.header.setup,
            None => {
                saved.summary.config.set_handling(handling);
                saved.deal(saved.next_seed)
            }
        };
        self.opening.seed = saved.next_seed;
        let id = saved.round_id();
        let config = &saved.summary.config;
        let config = MatchConfig { identities: config.given_names(), ..config.clone() };
        let offer = RoundOffer { id, config, setup };
        self.send(PeerMessage::Round(Box::new(offer)));
        self.begin_round(setup);
    }

    /// A player who has come without their name has the stars that the match knows.
    fn take_players_stars(&mut self) {
        let entrants = self.entrants().map(|&entrant| entrant.clone());
        let Some(saved) = &mut self.record else { return };
        for player in Player::BOTH {
            let Entrant { identity, handicap, .. } = &entrants[player];
            if identity.name == saved.given_names()[player].name {
                saved.summary.config.bring_stars(player, handicap.help.stars);
            }
        }
        saved.summary.config.take_dial(self.opening.choices.dial);
    }

    pub(super) fn on_round(&mut self, offer: RoundOffer) -> Result<(), Breach> {
        let is_due = matches!(self.view.stage, SharedStage::SetUp | SharedStage::BetweenRounds);
        Breach::unless(!self.view.is_host && is_due && self.view.offer.is_some())?;
        let RoundOffer { id, config, setup } = offer;
        let (is_even, stars) = (config.is_even, config.setup.stars());
        if self.is_new_match_due() {
            Breach::unless(id.of_match != MatchId::default())?;
            let identities = self.entrants().map(|entrant| entrant.identity.clone());
            self.begin_match(id.of_match, MatchConfig { identities, ..config });
        }
        let saved = self.record.as_mut().ok_or(Breach::Unreadable)?;
        let is_new_round = saved.rounds.iter().all(|round| round.number() != id.number);
        Breach::unless(id.of_match == saved.summary.id && is_new_round)?;
        if saved.left_round.is_none() || saved.round_id() != id {
            saved.note_dealt(id.number, setup.seed);
        }
        saved.summary.config.is_even = is_even;
        saved.summary.config.set_stars(stars);
        self.begin_round(setup);
        Ok(())
    }

    pub(super) fn is_new_match_due(&self) -> bool {
        let is_new = self.view.offer.as_ref().is_some_and(|offer| offer.score.is_none());
        is_new && self.view.stage == SharedStage::SetUp
    }

    fn begin_match(&mut self, id: MatchId, config: MatchConfig) {
        self.close_record();
        let mut saved = SavedMatch::new(id, config);
        saved.next_seed = self.opening.seed;
        let far = self.view.far();
        saved.summary.other_machine = self.meeting.far_machine.map(|id| OtherMachine::new(id, far));
        self.record = Some(saved);
    }

    fn begin_round(&mut self, setup: RoundSetup) {
        let Some(record) = self.record.clone() else { return };
        let start = match &record.left_round {
            Some(left) => left.replay.playback_at_end(),
            None => Playback::empty(setup),
        };
        let round_trip = self.view.round_trip.unwrap_or_default();
        let shared = SharedRound::new(self.view.own, start.clone(), round_trip);
        self.round = Some(LiveRound { shared, end_sent: None, has_proposed_restart: false });
        self.view.stage = SharedStage::Playing;
        self.view.not_continued = None;
        self.view.is_ready_here = false;
        self.view.is_ready_there = false;
        self.was_willing = false;
        self.show_players();
        self.show_view();
        self.tell(News::Begin(Box::new(record), Box::new(start)));
        self.follow_round();
    }

    pub(super) fn receive_in_round(
        &mut self,
        message: PeerMessage,
        now: Micros,
    ) -> Result<(), Breach> {
        let Some(round) = &mut self.round else { return Ok(()) };
        if self.view.stage != SharedStage::Playing {
            // The rest was sent before the other machine knew that the round was over.
            let is_verdict = matches!(message, PeerMessage::Verdict(_));
            return if is_verdict { round.shared.receive(&message, now) } else { Ok(()) };
        }
        round.shared.receive(&message, now)?;
        match message {
            PeerMessage::Journal(part) => self.decisions.push_back(Decision::Follow(part)),
            PeerMessage::End(how) => return self.on_end(how),
            PeerMessage::ProposeRestart if self.view.wants_restart_here => {
                self.send_end(EarlyEnd::Restarted)
            }
            PeerMessage::ProposeRestart => self.view.wants_restart_there = true,
            PeerMessage::Ready { .. } => self.view.wants_restart_there = false,
            _ => {}
        }
        self.follow_round();
        Ok(())
    }

    pub(super) fn resume(&mut self, countdown: u16, now: Micros) {
        self.view.wants_restart_here = false;
        self.with_round(|round| round.ready(countdown, now));
    }

    pub(super) fn pause(&mut self) {
        self.with_round(SharedRound::pause);
    }

    pub(super) fn halt(&mut self, now: Micros) {
        self.with_round(|round| round.halt(now));
    }

    pub(super) fn set_round_trip(&mut self, round_trip: Micros) {
        self.view.round_trip = Some(round_trip);
        self.with_round(|round| round.set_round_trip(round_trip));
    }

    pub(super) fn concede(&mut self) {
        self.send_end(EarlyEnd::Conceded(self.view.own));
    }

    pub(super) fn stop(&mut self) {
        if self.view.certain_winner.is_some() {
            self.send_end(EarlyEnd::Stopped);
        }
    }

    pub(super) fn ask_for_restart(&mut self) {
        if self.view.wants_restart_there {
            self.send_end(EarlyEnd::Restarted);
        } else if let Some(round) = self.open_round() {
            round.has_proposed_restart = true;
            self.view.wants_restart_here = true;
            self.send(PeerMessage::ProposeRestart);
        }
    }

    /// The guest does the same, since each machine keeps its own player's stars.
    pub(super) fn make_even(&mut self) {
        if let Some(record) = self.record.as_ref().filter(|_| self.view.is_host) {
            let id = record.summary.id;
            self.send(PeerMessage::MakeEven(id));
            self.make_record_even(id);
        }
    }

    pub(super) fn on_make_even(&mut self, id: MatchId) -> Result<(), Breach> {
        Breach::unless(!self.view.is_host)?;
        self.make_record_even(id);
        Ok(())
    }

    fn make_record_even(&mut self, id: MatchId) {
        if let Some(record) = &mut self.record
            && record.summary.id == id
            && !record.summary.config.is_even
        {
            record.make_even();
            self.save_record();
        }
    }

    fn send_end(&mut self, how: EarlyEnd) {
        if let Some(round) = self.open_round() {
            round.end_sent = Some(how);
            self.view.clock = ClockStatus::Waiting;
            self.send(PeerMessage::End(how));
        }
    }

    /// If both have ended it at once, the host's reason counts.
    fn on_end(&mut self, theirs: EarlyEnd) -> Result<(), Breach> {
        let Some(round) = &self.round else { return Ok(()) };
        let is_allowed = match theirs {
            EarlyEnd::Conceded(player) => player == self.view.far(),
            EarlyEnd::Stopped => self.view.certain_winner.is_some(),
            EarlyEnd::Restarted => round.has_proposed_restart,
        };
        Breach::unless(is_allowed || round.end_sent == Some(theirs))?;
        let how = round.end_sent.filter(|_| self.view.is_host).unwrap_or(theirs);
        self.send_end(theirs);
        self.finish_round(Some(how));
        Ok(())
    }

    /// The round in play, unless this machine has said that it ends.
    fn open_round(&mut self) -> Option<&mut LiveRound> {
        let is_playing = self.view.stage == SharedStage::Playing;
        self.round.as_mut().filter(|round| is_playing && round.end_sent.is_none())
    }

    fn with_round<T>(&mut self, act: impl FnOnce(&mut SharedRound) -> T) -> Option<T> {
        let result = act(&mut self.open_round()?.shared);
        self.follow_round();
        Some(result)
    }

    /// Sends what the round has to say, shows how it stands, and finishes it if it is decided.
    fn follow_round(&mut self) {
        let Some(LiveRound { shared, end_sent, .. }) = &mut self.round else { return };
        let mut messages = shared.take_messages();
        if end_sent.is_some() {
            messages.retain(|message| matches!(message, PeerMessage::Verdict(_)));
        } else {
            self.view.clock = shared.clock_status();
        }
        let playback = shared.playback();
        let is_decided = playback.verdict().is_some() && playback.foul().is_none();
        self.view.certain_winner = playback.outcome().winner();
        for message in messages {
            self.send(message);
        }
        if is_decided {
            self.finish_round(None);
        }
    }

    fn finish_round(&mut self, early: Option<EarlyEnd>) {
        let Some(mut replay) = self.close_round() else { return };
        let Some(record) = &mut self.record else { return };
        if let Some(EarlyEnd::Conceded(player)) = early {
            replay = replay.conceded_by(player);
        }
        let replay = record.enter(&replay, Some(self.view.far()));
        let verdict = replay.header.outcome.verdict;
        let is_over = record.summary.is_over;
        self.save_record();
        if verdict.is_some() {
            self.tell(News::Decided(replay));
        }
        if is_over {
            self.view.stage = SharedStage::SetUp;
            self.withdraw_offer();
        }
        match (self.view.is_host, verdict) {
            (true, _) if is_over => self.offer(),
            (true, None) => self.deal(),
            _ => {}
        }
    }

    /// Saves the round in play as far as both have played it.
    pub(super) fn leave_round(&mut self) {
        if let Some(replay) = self.close_round()
            && let Some(record) = &mut self.record
        {
            record.leave(&replay, Some(self.view.far()));
            self.save_record();
        }
        self.round = None;
    }

    /// `None` if no round is in play.
    fn close_round(&mut self) -> Option<Replay> {
        let round = self.round.as_ref().filter(|_| self.view.stage == SharedStage::Playing)?;
        let replay = Replay::new(&round.shared.kept(), PerPlayer::default(), (self.date)());
        self.decisions.push_back(Decision::DropBoards);
        self.view.stage = SharedStage::BetweenRounds;
        self.view.clock = ClockStatus::PausedHere;
        self.view.wants_restart_here = false;
        self.view.wants_restart_there = false;
        self.view.certain_winner = None;
        Some(replay)
    }
}
