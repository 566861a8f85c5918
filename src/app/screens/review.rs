//! Going through a round's costliest placements.

use std::sync::Arc;

use super::Destination;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Question, Reply, Request, Screen};
use crate::keys::Press;
use crate::replay::Timeline;
use crate::review::{Mistake, Review};

/// The review of one round.
#[derive(Clone, Debug)]
pub struct ReviewScreen {
    pub timeline: Arc<Timeline>,
    pub percent_done: u8,
    /// Player 1's first. `None` until the review is done.
    pub mistakes: Option<Arc<[Mistake]>>,
    pub cursor: usize,
}

impl ReviewScreen {
    pub(super) fn new(timeline: Arc<Timeline>, context: &mut Context) -> Self {
        context.ask(Question::Review(timeline.replay.clone().into()));
        Self { timeline, percent_done: 0, mistakes: None, cursor: 0 }
    }

    pub fn chosen(&self) -> Option<&Mistake> {
        self.mistakes.as_ref()?.get(self.cursor)
    }

    /// The cursor starts on a person's mistake, not on the computer's.
    fn show(&mut self, Review { mut mistakes, .. }: Review) {
        mistakes.sort_by_key(|mistake| mistake.player);
        let identities = &self.timeline.replay.header.identities;
        self.cursor =
            mistakes.iter().position(|it| identities[it.player].cpu.is_none()).unwrap_or(0);
        self.mistakes = Some(mistakes.into());
    }
}

impl Screen for ReviewScreen {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match (context.nav(press), self.chosen()) {
            (Some(Nav::Back), _) | (Some(Nav::Confirm), None) => return Go::Back,
            (Some(Nav::Confirm), Some(Mistake { player, before, .. })) => {
                return Go::Open(Destination::Practice {
                    timeline: Arc::clone(&self.timeline),
                    player: *player,
                    at: before.now,
                });
            }
            (Some(nav), _) => {
                let count = self.mistakes.as_ref().map_or(0, |it| it.len());
                self.cursor = nav.moved(self.cursor, count);
            }
            (None, _) => {}
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) -> Go {
        match reply {
            Reply::ReviewProgress { percent } => self.percent_done = percent,
            Reply::Reviewed(review) => self.show(review),
            _ => {}
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::StopReview);
    }
}
