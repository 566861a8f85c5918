//! All that two machines do together, from their meeting until one hangs up.
//!
//! Orders, link events and this machine's journal go in, and [`Decision`]s come out.
//! - `meeting`: each gives the other the rounds that it lacks, of any match between them.
//! - `continuing`: who takes which well of a match that goes on.
//! - `set_up`: the host offers a new match or a continued one, and each player says when they are ready.
//! - `playing`: the host deals each round, and both take it into their copy of the match.

mod continuing;
mod meeting;
mod orders;
mod playing;
mod set_up;

use std::collections::VecDeque;

pub use orders::{
    Decision, LinkState, News, NotContinued, Opening, Order, PlayerChoices, SharedStage, SharedView,
};

use super::breach::Breach;
use super::event::{LinkEvent, LinkFault};
use super::message::PeerMessage;
use super::readiness::ClockStatus;
use crate::matches::SavedMatch;
use crate::replay::MatchId;
use crate::rules::{Micros, Seed};
use crate::settings::Entrant;
use meeting::{LoadFor, Meeting};
use playing::LiveRound;

/// An honest machine sends no more before it has had an answer.
const MOST_WAITING_MESSAGES: usize = 1_000;

/// One machine's side of it.
pub struct SharedMatch {
    opening: Opening,
    /// Gives the local date and time, for a replay.
    date: fn() -> String,
    view: SharedView,
    /// What the screen was last told.
    shown: SharedView,
    meeting: Meeting,
    far_entrant: Entrant,
    offers_made: u32,
    /// What the other machine was last told.
    was_willing: bool,
    /// The match that is being played, or the last one.
    record: Option<SavedMatch>,
    /// It is kept after its verdict, to compare the other machine's with.
    round: Option<LiveRound>,
    /// The first of these has been asked for.
    loads: VecDeque<(MatchId, LoadFor)>,
    /// Messages wait here while the files have yet to answer.
    waiting: VecDeque<PeerMessage>,
    decisions: VecDeque<Decision>,
}

impl SharedMatch {
    pub fn new(opening: Opening, date: fn() -> String) -> Self {
        let view = SharedView::new(opening.is_host);
        Self {
            view: SharedView { is_ready_here: opening.is_ready, ..view.clone() },
            shown: view,
            opening,
            date,
            meeting: Meeting::default(),
            far_entrant: Entrant::default(),
            offers_made: 0,
            was_willing: false,
            record: None,
            round: None,
            loads: VecDeque::new(),
            waiting: VecDeque::new(),
            decisions: VecDeque::new(),
        }
    }

    /// Take them all after each call of another method. The view comes last.
    pub fn next_decision(&mut self) -> Option<Decision> {
        if self.decisions.is_empty() {
            self.show_view();
        }
        self.decisions.pop_front()
    }

    pub fn order(&mut self, order: Order, now: Micros) {
        match order {
            Order::Loaded(copy) => self.on_loaded(copy.map(|copy| *copy)),
            Order::LoadFailed => {
                self.end(LinkFault::MatchUnreadable);
                self.on_loaded(None);
            }
            Order::HangUp => {
                self.end(LinkFault::Left);
                self.meeting.has_hung_up = true;
                self.wind_up();
            }
            _ if self.view.has_ended() => self.order_alone(order),
            Order::Matches { summaries, last_well } => self.send_standings(summaries, last_well),
            Order::Choices(choices) => self.change_choices(*choices),
            Order::Ready(is_ready) => self.view.is_ready_here = is_ready,
            Order::SamePlayers => self.accept_guest(),
            Order::OtherWell => self.take_other_well(),
            Order::NewMatch => self.give_up_continuing(),
            Order::Name(identity) => self.name_own_well(identity),
            Order::MakeEven => self.make_even(),
            Order::Resume { countdown } => self.resume(countdown, now),
            Order::Pause => self.pause(),
            Order::Concede => self.concede(),
            Order::Stop => self.stop(),
            Order::Restart => self.ask_for_restart(),
        }
        self.go_on(now);
    }

    pub fn on_link_event(&mut self, event: LinkEvent, now: Micros) {
        if self.view.has_ended() {
            return;
        }
        match event {
            LinkEvent::Joined => self.begin_meeting(),
            LinkEvent::Restored => self.view.link = LinkState::Up,
            LinkEvent::Dropped => {
                self.view.link = LinkState::Down { since: now, is_host_replaced: false };
                self.halt(now);
            }
            LinkEvent::HostReplaced => {
                if let LinkState::Down { is_host_replaced, .. } = &mut self.view.link {
                    *is_host_replaced = true;
                }
            }
            LinkEvent::RoundTrip(round_trip) => self.set_round_trip(round_trip),
            LinkEvent::Message(_) if self.waiting.len() >= MOST_WAITING_MESSAGES => {
                self.refuse(Breach::TooMuch)
            }
            LinkEvent::Message(message) => self.waiting.push_back(message),
            LinkEvent::Ended(fault) => self.end(fault),
            LinkEvent::Listening { code, .. } => {
                // It is told again after each drop, when the code may have been used up.
                if self.view.link == LinkState::Opening {
                    self.view.code = Some(code);
                }
                self.tell(News::Waiting(event));
            }
            LinkEvent::WrongCode { tries_left: 0 } => self.view.code = None,
            LinkEvent::WrongCode { .. } | LinkEvent::TurnedAway(_) | LinkEvent::FoundBySearch => {
                self.tell(News::Waiting(event))
            }
        }
        self.go_on(now);
    }

    /// Does all that follows from the latest change.
    fn go_on(&mut self, now: Micros) {
        while !self.view.has_ended() && self.loads.is_empty() && !self.meeting.awaits_matches() {
            self.finish_sending_copies();
            let Some(message) = self.waiting.pop_front() else { break };
            if let Err(breach) = self.receive(message, now) {
                self.refuse(breach);
            }
        }
        if !self.view.has_ended() {
            self.deal_if_both_ready();
        }
    }

    fn receive(&mut self, message: PeerMessage, now: Micros) -> Result<(), Breach> {
        match message {
            PeerMessage::Hello(machine, entrant) => self.on_hello(machine, entrant),
            PeerMessage::Standings(standings) => self.on_standings(&standings),
            PeerMessage::Copy(copy) => self.on_copy(copy),
            PeerMessage::AllSent => self.on_all_sent(),
            PeerMessage::Continue(copy) => self.on_continue(copy),
            PeerMessage::Offer(offer) => self.on_offer(*offer),
            PeerMessage::Entrant(entrant) => {
                self.far_entrant = entrant;
                self.show_players();
                Ok(())
            }
            PeerMessage::Named(id, name) => {
                self.on_named(id, name);
                Ok(())
            }
            PeerMessage::Willing { offer, is_willing } => {
                self.on_willing(offer, is_willing);
                Ok(())
            }
            PeerMessage::MakeEven(id) => self.on_make_even(id),
            PeerMessage::Round(offer) => self.on_round(*offer),
            message => self.receive_in_round(message, now),
        }
    }

    /// Once the other has gone, a player can still give their results a name.
    fn order_alone(&mut self, order: Order) {
        if let Order::Name(identity) = order {
            self.name_own_well(identity);
        }
    }

    fn refuse(&mut self, breach: Breach) {
        self.send(PeerMessage::Refused(breach));
        self.end(LinkFault::Breach(breach));
    }

    fn end(&mut self, fault: LinkFault) {
        if !self.view.has_ended() {
            self.leave_round();
            self.forget_loads();
            self.decisions.push_back(Decision::HangUp);
            self.view.link = LinkState::Ended(fault);
            self.view.is_ready_there = false;
        }
    }

    /// Closes the match. It is finished once the files have answered all that was asked.
    fn wind_up(&mut self) {
        self.close_record();
        if self.loads.is_empty() {
            self.show_view();
            self.tell(News::Finished);
        }
    }

    fn show_view(&mut self) {
        let has_stopped = !matches!(self.view.clock, ClockStatus::Starts(_));
        if has_stopped && matches!(self.shown.clock, ClockStatus::Starts(_)) {
            self.decisions.push_back(Decision::StopClock);
        }
        if self.view != self.shown {
            self.shown = self.view.clone();
            self.tell(News::View(Box::new(self.view.clone())));
        }
    }

    fn save_record(&mut self) {
        if let Some(record) = self.record.clone().filter(|it| it.is_worth_saving()) {
            self.tell(News::Save(Box::new(record)));
        }
    }

    fn close_record(&mut self) {
        if let Some(record) = self.record.take() {
            self.tell(News::Close(record.summary.id));
        }
    }

    fn take_match_id(&mut self) -> MatchId {
        let random: &mut Seed = &mut self.opening.random;
        *random = random.next();
        MatchId(random.0)
    }

    fn send(&mut self, message: PeerMessage) {
        if !self.view.has_ended() {
            self.decisions.push_back(Decision::Send(message));
        }
    }

    fn tell(&mut self, news: News) {
        self.decisions.push_back(Decision::Tell(news));
    }
}
