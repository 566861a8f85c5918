//! The list of replays.

use std::sync::Arc;

use super::Destination;
use crate::app::nav::{Nav, confirms, deletes};
use crate::app::{Context, Go, Question, Reply, Screen};
use crate::keys::{Key, Press};
use crate::store::{Listing, ReplayPage, StoreError};

const ROWS_A_JUMP: isize = 10;
/// More rows than any window shows. Twice as many are read on each side of the cursor.
const ROWS_AT_HAND: usize = 100;

/// The files in `replays/`, and the chosen one.
#[derive(Clone, Debug, Default)]
pub struct Replays {
    /// The part of the list around the cursor. `None` while the folder is first being read.
    pub page: Option<Arc<ReplayPage>>,
    pub cursor: usize,
    /// It is asking whether to delete the chosen one.
    pub is_deleting: bool,
    /// Why the chosen one could not be opened or deleted.
    pub error: Option<StoreError>,
    /// Where the cursor was when the page was asked for.
    read_around: usize,
}

impl Replays {
    pub(super) fn new(context: &mut Context) -> Self {
        let mut replays = Self::default();
        replays.read_page(context);
        replays
    }

    pub fn total(&self) -> usize {
        self.page.as_ref().map_or(0, |page| page.total)
    }

    fn chosen(&self) -> Option<&Listing> {
        self.page.as_ref()?.get(self.cursor)
    }

    fn read_page(&mut self, context: &mut Context) {
        self.read_around = self.cursor;
        let first = self.cursor.saturating_sub(2 * ROWS_AT_HAND);
        context.ask(Question::ListReplays(first..self.cursor + 2 * ROWS_AT_HAND));
    }

    fn move_to(&mut self, place: usize, context: &mut Context) {
        self.cursor = place.min(self.total().saturating_sub(1));
        if self.cursor.abs_diff(self.read_around) > ROWS_AT_HAND {
            self.read_page(context);
        }
    }

    fn jump(&mut self, pages: isize, context: &mut Context) {
        self.move_to(self.cursor.saturating_add_signed(pages * ROWS_A_JUMP), context);
    }
}

impl Screen for Replays {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.error = None;
        let chosen = self.chosen().map(|listing| listing.path.clone());
        if self.is_deleting {
            self.is_deleting = press.repeat;
            if let Some(path) = chosen
                && confirms(press)
            {
                context.ask(Question::DeleteReplay(path));
            }
            return Go::Stay;
        }
        match (context.nav(press), press.key) {
            (Some(Nav::Back), _) => return Go::Back,
            (Some(Nav::Confirm), _) => match chosen {
                Some(path) => context.ask(Question::OpenReplay(path)),
                None => return Go::Back,
            },
            (Some(Nav::Sideways(side)), _) => self.jump(side.step().into(), context),
            (Some(nav), _) => self.move_to(nav.moved(self.cursor, self.total()), context),
            (None, Key::PageUp) => self.jump(-1, context),
            (None, Key::PageDown) => self.jump(1, context),
            (None, Key::Home) => self.move_to(0, context),
            (None, Key::End) => self.move_to(usize::MAX, context),
            (None, _) => self.is_deleting = deletes(press) && chosen.is_some(),
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::ReplaysListed(page) => {
                // The question was about the file that stood there before.
                self.is_deleting &= self.chosen() == page.get(self.cursor);
                self.page = Some(page.into());
                self.move_to(self.cursor, context);
            }
            Reply::ReplayOpened(Ok(timeline)) => return Go::Open(Destination::Watch(timeline)),
            Reply::ReplayDeleted(Ok(())) => self.read_page(context),
            Reply::ReplayOpened(Err(error)) | Reply::ReplayDeleted(Err(error)) => {
                self.error = Some(error);
            }
            _ => {}
        }
        Go::Stay
    }
}
