//! The ladder of rivals, where a match against the computer begins.

use super::Destination;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::keys::Press;
use crate::leaderboard::{Competitor, LadderRecord};
use crate::rules::{Named, PerPlayer, Player, Rival, Seat, Side};
use crate::settings::neighbour;
use crate::text::Name;

/// The ladder. Set-up always has the chosen rival in its seat.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub chosen: Rival,
    /// The person's side.
    pub player: Player,
    /// As set-up had them. The rival's seat keeps a name for the next game of two people.
    first_names: PerPlayer<Name>,
}

impl Ladder {
    pub(super) fn new(context: &mut Context) -> Self {
        let first_names = context.settings.setup.names.clone();
        let mut ladder = Self { chosen: Rival::Dozy, player: persons_side(context), first_names };
        ladder.choose(ladder.record(context).next_rival(), context);
        ladder
    }

    /// Whose ladder it is.
    pub fn person(&self, context: &Context) -> Competitor {
        let person = context.person_called(&context.settings.setup.names[self.player]);
        person.map_or(Competitor::Unnamed(self.player), Competitor::Named)
    }

    pub fn record(&self, context: &Context) -> LadderRecord {
        context.records.leaderboard.ladder_record(&self.person(context))
    }

    fn choose(&mut self, rival: Rival, context: &mut Context) {
        self.chosen = rival;
        context.settings.change(|settings| {
            settings.setup.seats[self.player] = Seat::Human;
            settings.setup.seats[self.player.other()] = Seat::Cpu(rival);
        });
    }

    /// Gives the seat to the next person, and moves to their next rival.
    fn change_person(&mut self, side: Side, context: &mut Context) {
        let mut names = vec![Name::default()];
        names.extend(context.people().into_iter().map(|person| person.name));
        let seated = &context.settings.setup.names[self.player];
        let name = neighbour(&names, seated, side);
        if name == *seated {
            return;
        }
        let mut pair = self.first_names.clone();
        if !name.is_empty() && pair[self.player.other()] == name {
            pair.0.reverse();
        } else {
            pair[self.player] = name;
        }
        context.settings.change(|settings| settings.setup.names = pair);
        self.choose(self.record(context).next_rival(), context);
    }
}

fn persons_side(context: &Context) -> Player {
    match context.settings.setup.seats.0 {
        [Seat::Cpu(_), Seat::Human] => Player::Two,
        _ => Player::One,
    }
}

impl Screen for Ladder {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return Go::Home(Some(Destination::Match)),
            Some(Nav::Tab) => return Go::Open(Destination::Setup),
            Some(Nav::Sideways(side)) => self.change_person(side, context),
            // The strongest is at the top. The ends stop the cursor, so that one key too many
            // does not take a beginner there.
            Some(nav @ (Nav::Up | Nav::Down)) => {
                let step = if nav == Nav::Up { 1 } else { -1 };
                let number = self.chosen.number().saturating_add_signed(step);
                if let Some(&rival) = Rival::ALL.iter().find(|it| it.number() == number) {
                    self.choose(rival, context);
                }
            }
            None => {}
        }
        Go::Stay
    }

    /// Set-up may have changed the rival, the names or the sides.
    fn uncover(&mut self, context: &mut Context) {
        self.player = persons_side(context);
        self.first_names = context.settings.setup.names.clone();
        match context.settings.setup.seats[self.player.other()] {
            Seat::Cpu(rival) => self.choose(rival, context),
            Seat::Human | Seat::Empty => self.choose(self.chosen, context),
        }
    }
}
