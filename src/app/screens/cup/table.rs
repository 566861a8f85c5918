//! Between a cup's rounds: how it stands, and who is next.

use super::next_round;
use crate::app::nav::{KEYS_IGNORED, Nav};
use crate::app::screens::Destination;
use crate::app::{Context, Go, Reply, Screen};
use crate::keys::Press;
use crate::leaderboard::Competitor;
use crate::matches::{Cup, CupPlan, Fixture, SavedMatch};
use crate::people::{Roster, RosterEdit};
use crate::replay::Identity;
use crate::rules::{Micros, ModeSpec, Player};
use crate::settings::MatchConfig;
use crate::store::SaveJob;

/// The table of a cup. It hands the match to each round's screen, and gets it back.
#[derive(Clone, Debug)]
pub struct CupTable {
    pub cup: Cup,
    /// Its summary has the cup only while it is saved or handed on.
    saved: SavedMatch,
    opened_at: Micros,
    has_shown_podium: bool,
    is_handed_on: bool,
}

impl CupTable {
    pub(in crate::app::screens) fn begin(mut plan: CupPlan, context: &mut Context) -> Self {
        for who in &mut plan.entrants {
            *who = identified(who, context);
        }
        let cup = Cup::new(plan, context.history.take_random());
        // Each round brings its own config.
        let config = MatchConfig::new(&context.settings);
        let mut saved = SavedMatch::new(context.history.take_match_id(), config);
        saved.next_seed = context.history.take_seed();
        Self::of(cup, saved, context)
    }

    /// `None` if the match is no cup.
    pub(in crate::app::screens) fn continued(
        mut saved: SavedMatch,
        context: &mut Context,
    ) -> Option<Self> {
        let mut cup = saved.summary.cup.take()?;
        cup.abandon_round();
        cup.update_people(|who| context.records.roster.update_identity(who));
        Some(Self::of(cup, saved, context))
    }

    fn of(cup: Cup, saved: SavedMatch, context: &Context) -> Self {
        Self { cup, saved, opened_at: context.now, has_shown_podium: false, is_handed_on: false }
    }

    /// Who plays the next round, and its mode.
    pub fn next(&self, context: &Context) -> Option<(Fixture, ModeSpec)> {
        let fixture = self.cup.next()?;
        Some((fixture, next_round::mode(&self.cup, fixture, context)))
    }

    /// Until then it leaves no file, and going back leads to its names.
    pub fn has_begun(&self) -> bool {
        self.saved.is_worth_saving() || self.cup.is_over()
    }

    fn with_cup(&self) -> SavedMatch {
        let mut saved = self.saved.clone();
        saved.summary.cup = Some(self.cup.clone());
        saved
    }

    /// A cup in which nobody has placed a piece leaves no file.
    fn save(&self, context: &mut Context) {
        if self.saved.is_worth_saving() {
            context.save(SaveJob::Match(self.with_cup().into()));
        }
    }

    fn play(&mut self, fixture: Fixture, context: &Context) -> Go {
        if !fixture.is_final {
            next_round::settle_mode(&mut self.cup, fixture, context);
        }
        let mut saved = self.with_cup();
        saved.begin_cup_round(fixture, next_round::config(&self.cup, fixture, context));
        self.is_handed_on = true;
        Go::Home(Some(Destination::CupRound(saved.into())))
    }

    /// The cup stays under Continue until this screen closes, so a game that is killed before it
    /// has saved the places notes them when the cup is continued.
    fn show_podium(&mut self, context: &mut Context) -> Go {
        self.has_shown_podium = true;
        let places = self.cup.places();
        for (place, who) in (1..).zip(&places) {
            if let Competitor::Named(who) = Competitor::of(who, Player::One) {
                let cup = self.saved.summary.id;
                context.save(SaveJob::People(RosterEdit::PlaceInCup { who, cup, place }));
            }
        }
        Go::Open(Destination::Podium(places))
    }
}

/// A person from the command line has only a name. They get their id, and a place in the roster.
fn identified(who: &Identity, context: &mut Context) -> Identity {
    let Some(person) = context.person_called(&who.name).filter(|_| who.person.is_none()) else {
        return who.clone();
    };
    context.save(SaveJob::People(RosterEdit::List(person.clone())));
    person.into()
}

impl Screen for CupTable {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        // Both players may have pressed Enter after the round.
        if context.now < self.opened_at + KEYS_IGNORED && self.saved.rounds_dealt > 0 {
            return Go::Stay;
        }
        match (context.nav(press), self.cup.next()) {
            (Some(Nav::Back), _) if !self.has_begun() => {
                return Go::Home(Some(Destination::CupEntry(self.cup.plan())));
            }
            (Some(Nav::Back), _) => return Go::Home(None),
            (Some(Nav::Confirm), Some(fixture)) => return self.play(fixture, context),
            (Some(Nav::Confirm), None) if self.cup.is_over() => {
                return Go::Home(Some(Destination::NewCup(self.cup.plan())));
            }
            (Some(Nav::Confirm | Nav::Tab), _) if !self.cup.is_over() => {
                return Go::Open(Destination::CupChange(self.cup.clone().into()));
            }
            (Some(Nav::Sideways(side)), Some(fixture)) if !fixture.is_final => {
                next_round::step_mode(&mut self.cup, fixture, side, context);
            }
            _ => {}
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        (self.cup.is_over() && !self.has_shown_podium).then_some(self.opened_at)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.show_podium(context)
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        if let Reply::CupChanged(plan) = reply {
            self.cup.follow(plan);
            self.save(context);
        }
        Go::Stay
    }

    fn is_match(&self) -> bool {
        true
    }

    fn update_people(&mut self, roster: &Roster) {
        self.cup.update_people(|who| roster.update_identity(who));
    }

    fn uncover(&mut self, context: &mut Context) {
        self.opened_at = context.now;
    }

    fn close(&mut self, context: &mut Context) {
        if self.is_handed_on {
            return;
        }
        if self.has_shown_podium {
            self.saved.summary.is_over = true;
            self.saved.summary.is_kept = false;
        }
        self.save(context);
        context.history.last_left = Some(self.saved.summary.id);
        context.save(SaveJob::CloseMatch(self.saved.summary.id));
    }
}
