//! The prompt for a name.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::{Context, Go, Reply, Screen};
use crate::i18n::{Text, say};
use crate::keys::{Key, Press};
use crate::leaderboard::Competitor;
use crate::rules::Player;
use crate::text::{Name, plain};

/// What a name is being asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameFor {
    Seat(Player),
    /// An unnamed player's results in the match that has just ended.
    Results(Player),
    NewPerson,
    /// A new name for this person.
    Person(Name),
}

/// A name as it is being typed.
#[derive(Clone, Debug)]
pub struct Naming {
    pub purpose: NameFor,
    pub typed: String,
    /// Why the name was not taken.
    pub refusal: Option<Text>,
}

impl Naming {
    pub(super) fn new(purpose: NameFor, context: &Context) -> Self {
        let typed = match &purpose {
            NameFor::Seat(player) => context.settings.setup.names[*player].to_string(),
            NameFor::Person(name) => name.to_string(),
            NameFor::Results(_) | NameFor::NewPerson => String::new(),
        };
        Self { purpose, typed, refusal: None }
    }

    /// A new name for a seat, begun with this letter. No name begins with a space, so that keeps
    /// the name that is there.
    pub(super) fn begun(player: Player, letter: char, context: &Context) -> Self {
        let mut naming = Self::new(NameFor::Seat(player), context);
        if !letter.is_whitespace() {
            naming.typed.clear();
            naming.type_in(letter);
        }
        naming
    }

    fn type_in(&mut self, letter: char) {
        if self.typed.chars().count() < Name::LONGEST {
            self.typed += &plain(&letter.to_string());
        }
    }

    fn erase(&mut self) {
        let last = self.typed.grapheme_indices(true).next_back();
        self.typed.truncate(last.map_or(0, |(start, _)| start));
    }

    fn checked_name(&self, context: &Context) -> Result<Name, Text> {
        let name = Name::typed(&self.typed)?;
        let is_someone_elses = match &self.purpose {
            NameFor::Results(player) => {
                context.settings.setup.person(player.other()) == Some(&name)
            }
            NameFor::Person(old) => *old != name && is_in_use(&name, context),
            NameFor::Seat(_) | NameFor::NewPerson => false,
        };
        if !name.is_empty() && (is_someone_elses || Competitor::is_reserved(&name)) {
            return Err(say!(NAME_TAKEN));
        }
        Ok(name)
    }

    fn finish(&self, name: Name, context: &mut Context) -> Go {
        match &self.purpose {
            NameFor::Seat(player) => context.settings.change(|it| it.name_seat(*player, name)),
            NameFor::Results(player) => return Go::Answer(Reply::Named(*player, name)),
            NameFor::NewPerson | NameFor::Person(_) if name.is_empty() => {}
            NameFor::NewPerson => context.settings.change(|it| it.people.add(name)),
            NameFor::Person(old) => context.rename_person(old.clone(), name),
        }
        Go::Back
    }
}

/// Someone who was removed from the list still has their results, and so their name.
fn is_in_use(name: &Name, context: &Context) -> bool {
    let mut in_matches = context.unfinished.iter().flat_map(|it| &it.config.identities.0);
    context.settings.people.named.contains_key(name)
        || context.settings.setup.names.0.contains(name)
        || context.leaderboard.names().any(|known| known == name)
        || in_matches.any(|identity| identity.name == *name)
}

impl Screen for Naming {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.refusal = None;
        match (press.key, press.text) {
            (Key::Enter, _) if !press.repeat => match self.checked_name(context) {
                Ok(name) => return self.finish(name, context),
                Err(refusal) => self.refusal = Some(refusal),
            },
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace | Key::Delete, _) => self.erase(),
            (_, Some(letter)) => self.type_in(letter),
            _ => {}
        }
        Go::Stay
    }

    fn text(&mut self, letter: char, _: &mut Context) -> Go {
        self.type_in(letter);
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        true
    }
}
