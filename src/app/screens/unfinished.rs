//! The list of unfinished matches.

use std::sync::Arc;

use super::Destination;
use crate::app::nav::{Nav, confirms, deletes};
use crate::app::{Context, Go, Question, Reply, Screen};
use crate::keys::Press;
use crate::store::StoreError;

/// The cursor in [`Context::unfinished`].
#[derive(Clone, Debug, Default)]
pub struct Unfinished {
    pub cursor: usize,
    /// It is asking whether to delete the chosen match.
    pub is_deleting: bool,
    /// Why the chosen one could not be opened or deleted.
    pub error: Option<StoreError>,
}

impl Screen for Unfinished {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.error = None;
        let Some(chosen) = context.records.unfinished.get(self.cursor).map(|summary| summary.id)
        else {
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
            Some(Nav::Confirm) => context.ask(Question::OpenMatch(chosen)),
            Some(nav) => self.cursor = nav.moved(self.cursor, context.records.unfinished.len()),
            None => self.is_deleting = deletes(press),
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::MatchOpened(Ok(saved)) => return Go::Home(Some(Destination::Continue(saved))),
            Reply::MatchDeleted(id, Ok(())) => {
                Arc::make_mut(&mut context.records.unfinished).retain(|summary| summary.id != id);
                let Some(last) = context.records.unfinished.len().checked_sub(1) else {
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
