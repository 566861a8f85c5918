//! Going through a round's mistakes, best moments and finesse faults.

use std::sync::Arc;

use super::Destination;
use super::review_offer::PuzzleOffer;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Question, Reply, Request, Screen};
use crate::keys::Press;
use crate::replay::Timeline;
use crate::review::{BestMoment, FinesseFault, Mistake, Review};
use crate::rules::{Micros, Player, Side};

/// The review of one round.
#[derive(Clone, Debug)]
pub struct ReviewScreen {
    pub timeline: Arc<Timeline>,
    pub percent_done: u8,
    /// `None` until the review is done.
    pub review: Option<Arc<Review>>,
    /// An index into [`Self::topics`].
    pub cursor: usize,
    /// How far the chosen topic has been played on, or which of its faults shows.
    pub step: usize,
    pub offer: PuzzleOffer,
}

/// One row of a player's list.
#[derive(Clone, Copy, Debug)]
pub enum Topic<'a> {
    Mistake(&'a Mistake),
    BestMoment(&'a BestMoment),
    /// There is at least one.
    Finesse(&'a [FinesseFault]),
}

impl Topic<'_> {
    pub fn step_count(self) -> usize {
        match self {
            Self::Mistake(it) => it.played_line().len().max(it.better_line().len()),
            Self::BestMoment(it) => it.lead_up.len(),
            Self::Finesse(faults) => faults.len(),
        }
    }

    /// The instant from which it is tried again.
    fn start(self, step: usize) -> Micros {
        match self {
            Self::Mistake(it) => it.before.now,
            Self::BestMoment(it) => it.lead_up[step].before.now,
            Self::Finesse(faults) => faults[step].step.before.now,
        }
    }
}

impl ReviewScreen {
    pub(super) fn new(timeline: Arc<Timeline>, context: &mut Context) -> Self {
        context.ask(Question::Review(timeline.replay.clone().into()));
        Self {
            timeline,
            percent_done: 0,
            review: None,
            cursor: 0,
            step: 0,
            offer: PuzzleOffer::default(),
        }
    }

    /// Player 1's first.
    pub fn topics(&self) -> Vec<(Player, Topic<'_>)> {
        let mut topics = Vec::new();
        let Some(review) = &self.review else { return topics };
        for (player, own) in review.players.present() {
            for mistake in review.mistakes_of(player) {
                topics.push((player, Topic::Mistake(mistake)));
            }
            if let Some(best) = &own.best_moment {
                topics.push((player, Topic::BestMoment(best)));
            }
            if !own.finesse_faults.is_empty() {
                topics.push((player, Topic::Finesse(&own.finesse_faults)));
            }
        }
        topics
    }

    /// What the cursor is on, and whose it is.
    pub fn chosen(&self) -> Option<(Player, Topic<'_>)> {
        self.topics().get(self.cursor).copied()
    }

    /// The cursor starts on a person and not on the computer, and of two, on the one who lost.
    fn show(&mut self, review: Review) {
        let identities = &self.timeline.replay.header.identities;
        let mut players: Vec<_> = review.players.present().collect();
        players
            .sort_by_key(|(player, own)| (identities[*player].cpu.is_some(), !own.has_topped_out));
        let first = players.first().map(|&(player, _)| player);
        self.review = Some(Arc::new(review));
        if let Some(player) = first {
            self.turn_to(player);
        }
    }

    fn turn_to(&mut self, player: Player) {
        if let Some(first) = self.topics().iter().position(|&(whose, _)| whose == player) {
            self.cursor = first;
            self.step = 0;
        }
    }
}

impl Screen for ReviewScreen {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.shortcut() == Some(PuzzleOffer::KEY) {
            let player = self.chosen().map(|(player, _)| player);
            return self.offer.open(player, context);
        }
        let nav = context.nav(press);
        let Some((player, topic)) = self.chosen() else {
            let leaves = matches!(nav, Some(Nav::Back | Nav::Confirm));
            return if leaves { Go::Back } else { Go::Stay };
        };
        match nav {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => {
                let timeline = Arc::clone(&self.timeline);
                let at = topic.start(self.step);
                return Go::Open(Destination::Practice { timeline, player, at });
            }
            Some(Nav::Sideways(Side::Left)) => self.step = self.step.saturating_sub(1),
            Some(Nav::Sideways(Side::Right)) => {
                self.step = (self.step + 1).min(topic.step_count() - 1);
            }
            Some(Nav::Tab) => self.turn_to(player.other()),
            Some(nav @ (Nav::Up | Nav::Down)) => {
                self.cursor = nav.moved(self.cursor, self.topics().len());
                self.step = 0;
            }
            None => {}
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::ReviewProgress { percent } => self.percent_done = percent,
            Reply::Reviewed(review) => self.show(*review),
            Reply::ChancesFound(chances) => {
                self.offer.keep(chances, &self.timeline.replay, context)
            }
            Reply::NextPuzzle => return self.offer.go_on(context),
            _ => {}
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::StopReview);
    }
}
