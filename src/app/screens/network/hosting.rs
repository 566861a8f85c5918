//! The host's wait for a guest.

use super::opening::open_link;
use crate::app::nav::Nav;
use crate::app::{Context, Go, LinkPlan, Screen};
use crate::i18n::{Text, say};
use crate::keys::Press;
use crate::matches::MatchSummary;
use crate::net::{Code, HostAddress, LinkEvent, LinkFault};
use crate::replay::MatchId;
use crate::settings::MatchRules;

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

impl HostPlan {
    pub fn continuing(id: MatchId) -> Self {
        Self { continues: Some(id), ..Self::default() }
    }
}

/// What the guest has to be told.
#[derive(Clone, Debug)]
pub struct Listening {
    pub code: Code,
    pub addresses: Vec<HostAddress>,
}

/// The page that shows the code.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// `None` until the game listens, and once it has stopped.
    pub listening: Option<Listening>,
    /// The latest thing that went wrong.
    pub trouble: Option<Text>,
    plan: HostPlan,
}

impl Hosting {
    /// The match after a continued one is like it, until the host changes that.
    pub(super) fn new(plan: HostPlan, context: &mut Context) -> Self {
        let mut hosting = Self { listening: None, trouble: None, plan };
        if let Some(rules) = hosting.continued(context).map(|it| MatchRules::of(&it.config)) {
            context.settings.override_with(|settings| rules.describe_in(&mut settings.setup));
        }
        hosting.begin(context);
        hosting
    }

    pub fn continued<'a>(&self, context: &'a Context) -> Option<&'a MatchSummary> {
        context.records.unfinished.iter().find(|summary| Some(summary.id) == self.plan.continues)
    }

    /// Whether it has stopped, and can be tried again.
    pub fn has_failed(&self) -> bool {
        self.listening.is_none() && self.trouble.is_some()
    }

    fn begin(&mut self, context: &mut Context) {
        self.trouble = None;
        let plan = LinkPlan::Host { bind: self.plan.bind.clone(), port: self.plan.port };
        open_link(plan, self.plan.continues, true, context);
    }

    pub(super) fn fail(&mut self, fault: &LinkFault, context: &mut Context) -> Go {
        if self.plan.is_from_command && self.listening.is_none() {
            context.failure = Some(fault.into());
            return Go::Quit;
        }
        self.listening = None;
        self.trouble = Some(fault.into());
        Go::Stay
    }

    pub(super) fn on_link_event(&mut self, event: LinkEvent) {
        match event {
            LinkEvent::Listening { code, addresses } => {
                self.listening = Some(Listening { code, addresses });
            }
            LinkEvent::WrongCode { tries_left } => {
                self.trouble = Some(say!(SOMEONE_TRIED_WRONG_CODE, tries_left));
            }
            LinkEvent::TurnedAway(outdated) => {
                self.trouble = Some((&LinkFault::OtherVersion(outdated)).into());
            }
            _ => {}
        }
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
}
