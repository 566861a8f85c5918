//! When two machines meet, each says how far its copies of their matches have got, and sends those
//! that differ. A match is kept, even if it is finished, until a meeting finds the two copies alike.

use super::{LinkState, News, SharedMatch, SharedStage};
use crate::matches::{MatchStanding, MatchSummary, OtherMachine, SavedMatch};
use crate::net::breach::Breach;
use crate::net::message::{MOST_MATCHES, PeerMessage};
use crate::replay::{MachineId, MatchId};
use crate::rules::Player;
use crate::settings::Entrant;

/// How far a meeting has got.
#[derive(Default)]
pub struct Meeting {
    /// `None` until it has said hello.
    pub far_machine: Option<MachineId>,
    /// The matches that have a file here, the latest first. `None` until the files have answered.
    pub summaries: Option<Vec<MatchSummary>>,
    has_their_standings: bool,
    has_sent_all: bool,
    copies_taken: usize,
    /// This machine's well when the two last played.
    pub last_well: Option<Player>,
    pub has_hung_up: bool,
}

/// Why a match is read from its file.
pub enum LoadFor {
    Sending,
    MarkingUpToDate,
    Merging(Box<SavedMatch>),
    /// The host goes on with it.
    Hosting,
    /// The guest goes on with the host's copy of it.
    Following(Box<SavedMatch>),
    /// It is from before ids, and goes on under the host's id.
    Replacing,
    /// It was asked for before the link ended or the guest came in anew, and is only closed again.
    Nothing,
}

impl Meeting {
    pub fn awaits_matches(&self) -> bool {
        self.far_machine.is_some() && self.summaries.is_none()
    }

    /// The latest first.
    pub fn matches_between_the_two(&self) -> impl Iterator<Item = &MatchSummary> {
        let is_theirs =
            |it: &&MatchSummary| it.other_machine.map(|other| other.id) == self.far_machine;
        self.summaries.iter().flatten().filter(is_theirs).take(MOST_MATCHES)
    }
}

impl SharedMatch {
    /// A guest that joins again has started anew, so the two go on from what they have saved.
    pub(super) fn begin_meeting(&mut self) {
        self.view.is_ready_here |= self.view.stage == SharedStage::Playing;
        self.leave_round();
        if let Some(record) = &self.record {
            let summary = &record.summary;
            self.opening.continues = summary.is_kept.then_some(summary.id);
        }
        self.close_record();
        self.forget_loads();
        self.waiting.clear();
        self.meeting = Meeting::default();
        self.view.link = LinkState::Up;
        self.view.stage = SharedStage::Meeting;
        self.withdraw_offer();
        self.send(PeerMessage::Hello(self.opening.machine, self.entrant_to_send()));
    }

    pub(super) fn on_hello(&mut self, machine: MachineId, entrant: Entrant) -> Result<(), Breach> {
        Breach::unless(self.meeting.far_machine.is_none())?;
        self.meeting.far_machine = Some(machine);
        self.far_entrant = entrant;
        self.show_players();
        self.tell(News::Met(machine));
        Ok(())
    }

    pub(super) fn send_standings(
        &mut self,
        mut summaries: Vec<MatchSummary>,
        last_well: Option<Player>,
    ) {
        if self.meeting.awaits_matches() {
            summaries.sort_by(|one, other| other.date.cmp(&one.date));
            self.meeting.last_well = last_well;
            self.meeting.summaries = Some(summaries);
            let standings = self.meeting.matches_between_the_two().map(|it| (it.id, it.standing()));
            self.send(PeerMessage::Standings(standings.collect()));
        }
    }

    pub(super) fn on_standings(
        &mut self,
        theirs: &[(MatchId, MatchStanding)],
    ) -> Result<(), Breach> {
        Breach::unless(self.meeting.summaries.is_some() && !self.meeting.has_their_standings)?;
        self.meeting.has_their_standings = true;
        let mut loads = Vec::new();
        for own in self.meeting.summaries.iter().flatten() {
            let standing = theirs.iter().find(|(id, _)| *id == own.id).map(|&(_, it)| it);
            let is_ours = self.meeting.matches_between_the_two().any(|it| it.id == own.id);
            // One that they list may have gone on here with a third machine.
            if standing.is_none() && !is_ours {
                continue;
            }
            let is_alike = standing == Some(own.standing());
            // One that they had whole and have no longer is one that they have deleted.
            if !is_alike && (standing.is_some() || own.is_owed_to_other_machine()) {
                loads.push((own.id, LoadFor::Sending));
            } else if is_ours && own.is_owed_to_other_machine() {
                loads.push((own.id, LoadFor::MarkingUpToDate));
            }
        }
        // The oldest first, so that the latest match has the last word on the dial.
        for (id, reason) in loads.into_iter().take(MOST_MATCHES).rev() {
            self.load(id, reason);
        }
        Ok(())
    }

    pub(super) fn finish_sending_copies(&mut self) {
        if self.meeting.has_their_standings && !self.meeting.has_sent_all {
            self.meeting.has_sent_all = true;
            self.send(PeerMessage::AllSent);
        }
    }

    pub(super) fn on_copy(&mut self, copy: Box<SavedMatch>) -> Result<(), Breach> {
        self.meeting.copies_taken += 1;
        Breach::unless(self.is_comparing() && self.meeting.copies_taken <= MOST_MATCHES)?;
        self.load(copy.summary.id, LoadFor::Merging(copy));
        Ok(())
    }

    pub(super) fn on_all_sent(&mut self) -> Result<(), Breach> {
        Breach::unless(self.is_comparing())?;
        self.begin_set_up();
        Ok(())
    }

    fn is_comparing(&self) -> bool {
        self.meeting.has_their_standings && self.view.stage == SharedStage::Meeting
    }

    pub(super) fn load(&mut self, id: MatchId, reason: LoadFor) {
        self.loads.push_back((id, reason));
        if self.loads.len() == 1 {
            self.tell(News::Load(id));
        }
    }

    /// The one that has been asked for still gets its answer.
    pub(super) fn forget_loads(&mut self) {
        self.loads.truncate(1);
        if let Some((_, reason)) = self.loads.front_mut() {
            *reason = LoadFor::Nothing;
        }
    }

    pub(super) fn on_loaded(&mut self, own: Option<SavedMatch>) {
        let Some((id, reason)) = self.loads.pop_front() else { return };
        let next = self.loads.front().map(|&(next, _)| next);
        match (reason, own) {
            (LoadFor::Hosting, own) => self.host_loaded(id, own),
            (LoadFor::Following(theirs), own) => self.follow_host(*theirs, own),
            (reason, own) => {
                self.use_loaded(reason, own);
                self.tell(News::Close(id));
            }
        }
        match next {
            Some(next) => self.tell(News::Load(next)),
            None if self.meeting.has_hung_up => self.wind_up(),
            None => {}
        }
    }

    fn use_loaded(&mut self, reason: LoadFor, own: Option<SavedMatch>) {
        match (reason, own) {
            (LoadFor::Sending, Some(own)) => {
                if let Some(other) = own.summary.other_machine {
                    let copy = own.for_other_machine(self.opening.machine, other.well.other());
                    self.send(PeerMessage::Copy(Box::new(copy)));
                }
            }
            (LoadFor::MarkingUpToDate, Some(mut own)) => {
                if let Some(other) = &mut own.summary.other_machine {
                    other.is_up_to_date = true;
                }
                self.tell(News::Save(Box::new(own)));
            }
            (LoadFor::Merging(theirs), own) => {
                let merged = self.merged(*theirs, own);
                self.tell(News::Save(Box::new(merged)));
            }
            (LoadFor::Replacing, Some(own)) => self.retire(own),
            _ => {}
        }
    }

    /// The other machine's copy, taken into this one's if there is one.
    pub(super) fn merged(&mut self, theirs: SavedMatch, own: Option<SavedMatch>) -> SavedMatch {
        let well = theirs.summary.other_machine.map_or(self.view.far(), |other| other.well);
        let mut merged = match own {
            Some(mut own) => {
                for id in own.merge(theirs) {
                    self.tell(News::Withdraw(id));
                }
                own
            }
            None => theirs,
        };
        merged.summary.other_machine =
            self.meeting.far_machine.map(|id| OtherMachine::new(id, well));
        merged.note_change();
        merged
    }

    /// Deletes a match from before ids, which goes on under a new id.
    pub(super) fn retire(&mut self, mut old: SavedMatch) {
        let left = old.left_round.take();
        old.summary.is_kept = false;
        old.note_change();
        self.tell(News::Save(Box::new(old)));
        if let Some(id) = left.and_then(|round| round.replay.header.id) {
            self.tell(News::Withdraw(id));
        }
    }
}
