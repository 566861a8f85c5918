//! The host's wait for a guest.

use super::Destination;
use super::play::{Meeting, Opening};
use crate::app::nav::Nav;
use crate::app::{Context, Go, LinkPlan, LinkRequest, Question, Reply, Screen};
use crate::i18n::{Text, say};
use crate::keys::Press;
use crate::net::{Address, Code, LinkEvent, LinkFault, PeerMessage};
use crate::replay::MatchId;
use crate::rules::Micros;
use crate::store::{SaveJob, SavedMatch};

/// What to host, and where.
#[derive(Clone, Debug, Default)]
pub struct HostPlan {
    /// `None` is a new match, as the settings describe it.
    pub continues: Option<MatchId>,
    pub bind: Option<String>,
    pub port: Option<u16>,
    /// If it cannot begin, the program ends with the reason.
    pub is_from_command: bool,
}

/// What the guest has to be told.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub code: Code,
    pub addresses: Vec<Address>,
}

/// The screen that shows the code.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// `None` until the game listens, and once it has stopped.
    pub invitation: Option<Invitation>,
    /// The latest thing that went wrong.
    pub trouble: Option<Text>,
    pub continued: Option<Box<SavedMatch>>,
    plan: HostPlan,
    round_trip: Option<Micros>,
    has_handed_over: bool,
}

impl Hosting {
    pub(super) fn new(plan: HostPlan, context: &mut Context) -> Self {
        let mut hosting = Self {
            invitation: None,
            trouble: None,
            continued: None,
            plan,
            round_trip: None,
            has_handed_over: false,
        };
        hosting.begin(context);
        hosting
    }

    /// Whether it has stopped, and can be tried again.
    pub fn has_failed(&self) -> bool {
        self.invitation.is_none() && self.trouble.is_some()
    }

    fn begin(&mut self, context: &mut Context) {
        self.trouble = None;
        match self.plan.continues {
            Some(id) if self.continued.is_none() => context.ask(Question::OpenMatch(id)),
            _ => {
                let plan = LinkPlan::Host { bind: self.plan.bind.clone(), port: self.plan.port };
                context.on_link(LinkRequest::Open(context.screen, plan));
            }
        }
    }

    fn fail(&mut self, reason: Text, context: &mut Context) -> Go {
        if self.plan.is_from_command && self.invitation.is_none() {
            context.failure = Some(reason);
            return Go::Quit;
        }
        self.invitation = None;
        self.trouble = Some(reason);
        Go::Stay
    }

    fn on_link_event(&mut self, event: LinkEvent, context: &mut Context) -> Go {
        match event {
            LinkEvent::Listening { code, addresses } => {
                self.invitation = Some(Invitation { code, addresses });
            }
            LinkEvent::WrongCode { tries_left } => {
                self.trouble = Some(say!(SOMEONE_TRIED_WRONG_CODE, tries_left));
            }
            LinkEvent::TurnedAway(outdated) => {
                self.trouble = Some((&LinkFault::OtherVersion(outdated)).into());
            }
            LinkEvent::RoundTrip(round_trip) => self.round_trip = Some(round_trip),
            LinkEvent::Message(PeerMessage::Seated(guest)) => {
                self.has_handed_over = true;
                let opening = Opening::Host { guest };
                let meeting =
                    Meeting { opening, saved: self.continued.take(), round_trip: self.round_trip };
                return Go::Home(Some(Destination::SharedMatch(Box::new(meeting))));
            }
            LinkEvent::Ended(fault) => return self.fail((&fault).into(), context),
            _ => {}
        }
        Go::Stay
    }
}

impl Screen for Hosting {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) if self.has_failed() => self.begin(context),
            _ => {}
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Link(event) => return self.on_link_event(event, context),
            Reply::MatchOpened(Err(error)) => return self.fail((&error).into(), context),
            Reply::MatchOpened(Ok(mut saved)) => {
                context.records.roster.update_players(&mut saved.summary.config.identities);
                self.continued = Some(saved);
                self.begin(context);
            }
            _ => {}
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut Context) {
        if self.has_handed_over {
            return;
        }
        context.on_link(LinkRequest::HangUp);
        if let Some(saved) = &self.continued {
            context.save(SaveJob::CloseMatch(saved.summary.id));
        }
    }
}
