//! The list of replays.

use std::sync::Arc;

use super::Go;
use super::context::Context;
use super::message::Request;
use super::nav::Nav;
use crate::keys::Press;
use crate::store::{Listing, StoreError};

const ROWS_A_JUMP: isize = 10;

/// The files in `replays/`, and the chosen one.
#[derive(Clone, Debug, Default)]
pub struct Replays {
    /// `None` while the folder is being read.
    pub listings: Option<Arc<[Listing]>>,
    pub cursor: usize,
    /// Why the chosen one did not open.
    pub error: Option<StoreError>,
}

impl Replays {
    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.error = None;
        let listings = self.listings.as_deref().unwrap_or_default();
        match (context.nav(press), listings.get(self.cursor)) {
            (Some(Nav::Back), _) | (Some(Nav::Confirm), None) => return Go::Back,
            (Some(Nav::Confirm), Some(listing)) => {
                context.request(Request::OpenReplay(listing.path.clone()))
            }
            (Some(Nav::Sideways(side)), _) => {
                let jumped =
                    self.cursor.saturating_add_signed(ROWS_A_JUMP * isize::from(side.step()));
                self.cursor = jumped.min(listings.len().saturating_sub(1));
            }
            (Some(nav), _) => self.cursor = nav.moved(self.cursor, listings.len()),
            (None, _) => {}
        }
        Go::Stay
    }
}
