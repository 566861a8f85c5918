//! The list of unfinished matches.

use std::sync::Arc;

use super::{Destination, HostPlan};
use crate::app::nav::{Nav, confirms, deletes};
use crate::app::{Context, Go, Question, Reply, Screen};
use crate::keys::Press;
use crate::matches::MatchSummary;
use crate::store::StoreError;

/// The cursor in [`Unfinished::matches`].
#[derive(Clone, Debug, Default)]
pub struct Unfinished {
    /// The chosen one is hosted, and not played on this keyboard.
    pub is_to_host: bool,
    pub cursor: usize,
    /// It is asking whether to delete the chosen match.
    pub is_deleting: bool,
    /// Why the chosen one could not be opened or deleted.
    pub error: Option<StoreError>,
}

impl Unfinished {
    pub(super) fn to_host() -> Self {
        Self { is_to_host: true, ..Self::default() }
    }

    pub fn matches<'a>(&self, context: &'a Context) -> Vec<&'a MatchSummary> {
        if self.is_to_host {
            context.matches_to_host()
        } else {
            context.records.unfinished.iter().collect()
        }
    }
}

impl Screen for Unfinished {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.error = None;
        let Some(chosen) = self.matches(context).get(self.cursor).map(|summary| summary.id) else {
            return Go::Back;
        };
        if self.is_deleting {
            self.is_deleting = press.repeat;
            if confirms(press) {
                context.ask(Question::DeleteMatch(chosen));
            }
            return Go::Stay;
        }
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) if self.is_to_host => {
                return Go::Open(Destination::Host(HostPlan::continuing(chosen)));
            }
            Some(Nav::Confirm) => context.ask(Question::OpenMatch(chosen)),
            Some(nav) => self.cursor = nav.moved(self.cursor, self.matches(context).len()),
            None => self.is_deleting = deletes(press),
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::MatchOpened(Ok(saved)) => return Go::Home(Some(Destination::Continue(saved))),
            Reply::MatchDeleted(id, Ok(())) => {
                Arc::make_mut(&mut context.records.unfinished).retain(|summary| summary.id != id);
                let Some(last) = self.matches(context).len().checked_sub(1) else {
                    return Go::Home(None);
                };
                self.cursor = self.cursor.min(last);
            }
            Reply::MatchOpened(Err(error)) | Reply::MatchDeleted(_, Err(error)) => {
                self.error = Some(error);
            }
            _ => {}
        }
        Go::Stay
    }
}
