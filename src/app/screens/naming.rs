//! The prompt for a name.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::nav::confirms;
use crate::app::{Context, Go, Question, Reply, Screen};
use crate::i18n::{Text, say};
use crate::keys::{Key, Press};
use crate::leaderboard::Competitor;
use crate::people::{NameInUse, Renaming};
use crate::replay::{PersonId, PersonRef};
use crate::rules::{Player, Side};
use crate::settings::neighbour;
use crate::store::NotRenamed;
use crate::text::{Name, plain};

/// What a name is being asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameFor {
    Seat(Player),
    /// An unnamed player's results in the match that has just ended.
    Results {
        player: Player,
        /// The name on the other well.
        opponent: Name,
    },
    NewPerson,
    /// A new name for this person.
    Person(PersonRef),
}

/// A name as it is being typed.
#[derive(Clone, Debug)]
pub struct Naming {
    pub purpose: NameFor,
    pub typed: String,
    pub phase: NamingPhase,
}

/// What the prompt is waiting for.
#[derive(Clone, Debug)]
pub enum NamingPhase {
    Typing {
        /// Why the name was not taken.
        refusal: Option<Text>,
    },
    /// A rename counts once it is saved.
    Saving,
    /// It asks whether this person, who has the new name, is the same one.
    AskingIfSame(PersonRef),
}

impl Naming {
    const TYPING: NamingPhase = NamingPhase::Typing { refusal: None };

    pub(super) fn new(purpose: NameFor, context: &Context) -> Self {
        let typed = match &purpose {
            NameFor::Seat(player) => context.settings.setup.names[*player].to_string(),
            NameFor::Person(person) => person.name.to_string(),
            NameFor::Results { .. } | NameFor::NewPerson => String::new(),
        };
        Self { purpose, typed, phase: Self::TYPING }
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

    /// The people who may be chosen in place of typing.
    pub fn known_names(&self, context: &Context) -> Vec<Name> {
        let taken = match &self.purpose {
            NameFor::Seat(player) => &context.settings.setup.names[player.other()],
            NameFor::Results { opponent, .. } => opponent,
            NameFor::NewPerson | NameFor::Person(_) => return Vec::new(),
        };
        let names = context.people().into_iter().map(|person| person.name);
        names.filter(|name| name != taken).collect()
    }

    fn choose_known_name(&mut self, side: Side, context: &Context) {
        let known = self.known_names(context);
        if !known.is_empty() {
            let names = [vec![Name::default()], known].concat();
            self.typed = neighbour(&names, &Name::new(&self.typed), side).to_string();
        }
    }

    fn checked_name(&self) -> Result<Name, Text> {
        let name = Name::typed(&self.typed)?;
        let is_opponents =
            matches!(&self.purpose, NameFor::Results { opponent, .. } if *opponent == name);
        if !name.is_empty() && (is_opponents || Competitor::is_reserved(&name)) {
            return Err(say!(NAME_TAKEN));
        }
        Ok(name)
    }

    fn edit(&mut self, press: Press, context: &mut Context) -> Go {
        self.phase = Self::TYPING;
        match (press.key, press.text) {
            (Key::Enter, _) if !press.repeat => return self.finish(None, context),
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace | Key::Delete, _) => self.erase(),
            // On a keyboard, these would throw away a name that is half typed.
            (Key::Left, _) if press.is_from_pad => self.choose_known_name(Side::Left, context),
            (Key::Right, _) if press.is_from_pad => self.choose_known_name(Side::Right, context),
            (_, Some(letter)) => self.type_in(letter),
            _ => {}
        }
        Go::Stay
    }

    fn finish(&mut self, same_as: Option<PersonId>, context: &mut Context) -> Go {
        let name = match self.checked_name() {
            Ok(name) => name,
            Err(refusal) => return self.refuse(refusal),
        };
        match &self.purpose {
            NameFor::Seat(player) => {
                context.seat_person(*player, name);
            }
            NameFor::Results { player, .. } => return Go::Answer(Reply::Named(*player, name)),
            NameFor::NewPerson | NameFor::Person(_) if name.is_empty() => {}
            NameFor::NewPerson => {
                context.list_person(&name);
            }
            NameFor::Person(who) if who.name.as_str() == name.as_str() => {}
            NameFor::Person(who) => {
                context.ask(Question::Rename(Renaming { who: who.clone(), to: name, same_as }));
                self.phase = NamingPhase::Saving;
                return Go::Stay;
            }
        }
        Go::Back
    }

    fn refuse(&mut self, refusal: Text) -> Go {
        self.phase = NamingPhase::Typing { refusal: Some(refusal) };
        Go::Stay
    }
}

impl Screen for Naming {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match &self.phase {
            NamingPhase::Typing { .. } => return self.edit(press, context),
            NamingPhase::Saving => {}
            NamingPhase::AskingIfSame(_) if press.repeat || press.key.is_modifier() => {}
            NamingPhase::AskingIfSame(other) if confirms(press) => {
                return self.finish(Some(other.id), context);
            }
            NamingPhase::AskingIfSame(_) => self.phase = Self::TYPING,
        }
        Go::Stay
    }

    fn text(&mut self, letter: char, _: &mut Context) -> Go {
        if let NamingPhase::Typing { .. } = self.phase {
            self.type_in(letter);
        }
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        true
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Renamed(Ok(report)) => {
                context.on_saved(report);
                return Go::Back;
            }
            Reply::Renamed(Err(NotRenamed::NameInUse(NameInUse(other)))) => {
                self.phase = NamingPhase::AskingIfSame(other);
            }
            Reply::Renamed(Err(NotRenamed::NotSaved(error))) => {
                return self.refuse(say!(COULD_NOT_SAVE, &error).brief());
            }
            _ => {}
        }
        Go::Stay
    }
}
