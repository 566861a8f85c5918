//! The prompt for a name.

use unicode_segmentation::UnicodeSegmentation;

use super::Go;
use super::context::Context;
use crate::keys::{Key, Press};
use crate::leaderboard::ScoreEdit;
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
    /// The name was refused, because it is someone else's.
    pub is_taken: bool,
}

impl Naming {
    pub(super) fn new(purpose: NameFor, context: &Context) -> Self {
        let typed = match &purpose {
            NameFor::Seat(player) => context.settings.players[*player].name.to_string(),
            NameFor::Person(name) => name.to_string(),
            NameFor::Results(_) | NameFor::NewPerson => String::new(),
        };
        Self { purpose, typed, is_taken: false }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.is_taken = false;
        match (press.key, press.text) {
            (Key::Enter, _) if !press.repeat => return self.finish(context),
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace | Key::Delete, _) => {
                self.typed.truncate(
                    self.typed.grapheme_indices(true).next_back().map_or(0, |(start, _)| start),
                );
            }
            (_, Some(letter)) => self.type_in(letter),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn type_in(&mut self, letter: char) {
        if self.typed.chars().count() < Name::LONGEST {
            self.typed += &plain(&letter.to_string());
        }
    }

    fn finish(&mut self, context: &mut Context) -> Go {
        let name = Name::new(&self.typed);
        self.is_taken = !name.is_empty()
            && match &self.purpose {
                NameFor::Results(player) => context.settings.players[player.other()].name == name,
                NameFor::Person(old) => *old != name && context.people().contains(&name),
                NameFor::Seat(_) | NameFor::NewPerson => false,
            };
        match self.purpose.clone() {
            _ if self.is_taken => return Go::Stay,
            NameFor::Seat(player) => context.settings.sign(player, name),
            NameFor::Results(player) => return Go::Signed(player, name),
            _ if name.is_empty() => {}
            NameFor::NewPerson => context.settings.add_person(name),
            NameFor::Person(from) => {
                context.settings.rename_person(&from, name.clone());
                rename_in_saved_match(&from, &name, context);
                context.edit_scores(vec![ScoreEdit::Rename { from, to: name }]);
            }
        }
        Go::Back
    }
}

fn rename_in_saved_match(from: &Name, to: &Name, context: &mut Context) {
    let Some(mut saved) = context.saved_match.as_deref().cloned() else { return };
    if let Some(identity) = saved.config.identities.0.iter_mut().find(|it| it.name == *from) {
        identity.name = to.clone();
        context.save_match(Some(saved));
    }
}
