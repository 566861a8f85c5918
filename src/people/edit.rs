//! Changes to the roster. They are applied in memory at once, and again to the file as it is when
//! it is saved.

use std::collections::BTreeSet;

use super::lesson::Lesson;
use super::roster::{PuzzlePlayer, Roster};
use crate::leaderboard::Competitor;
use crate::puzzle::PuzzleEdit;
use crate::replay::{MachineId, MatchId, PersonRef};
use crate::rules::Player;

/// One change. A person whom it mentions is added if need be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterEdit {
    /// Their name has been typed. They take that spelling, and come back if they were removed.
    List(PersonRef),
    Remove(PersonRef),
    Learn(Competitor, BTreeSet<Lesson>),
    /// In these two, `None` is whoever gave no name.
    ChooseForPuzzles(Option<PersonRef>),
    Puzzles(Option<PersonRef>, PuzzleEdit),
    /// Whoever solved puzzles with no name turns out to be this person.
    TakeUnnamedPuzzles(PersonRef),
    PlaceInCup {
        who: PersonRef,
        cup: MatchId,
        place: u8,
    },
    /// Changes nothing if another game has given it one meanwhile.
    GiveMachineId(MachineId),
    /// This machine plays that well against the other.
    NoteWell(MachineId, Player),
    /// The settings file has these old names no longer.
    SettingsRenamed(Vec<PersonRef>),
}

impl RosterEdit {
    pub fn apply_to(&self, roster: &mut Roster) {
        match self {
            Self::List(who) => {
                let person = roster.add(who);
                person.removed = false;
                // Another game may have renamed them meanwhile.
                if person.name == who.name {
                    person.name = who.name.clone();
                }
            }
            Self::Remove(who) => roster.add(who).removed = true,
            Self::Learn(Competitor::Named(who), lessons) => roster.add(who).learnt.extend(lessons),
            Self::Learn(Competitor::Unnamed(player), lessons) => {
                roster.unnamed.learnt[*player].extend(lessons)
            }
            Self::Learn(Competitor::Cpu(_), _) => {}
            Self::ChooseForPuzzles(None) => roster.at_puzzles = Some(PuzzlePlayer::Unnamed),
            Self::ChooseForPuzzles(Some(who)) => {
                roster.at_puzzles = Some(PuzzlePlayer::Person(roster.add(who).id))
            }
            Self::Puzzles(None, edit) => roster.unnamed.puzzles.apply(edit),
            Self::Puzzles(Some(who), edit) => roster.add(who).puzzles.apply(edit),
            Self::TakeUnnamedPuzzles(who) => {
                let puzzles = std::mem::take(&mut roster.unnamed.puzzles);
                roster.add(who).puzzles.merge(puzzles);
                if roster.at_puzzles == Some(PuzzlePlayer::Unnamed) {
                    roster.at_puzzles = Some(PuzzlePlayer::Person(who.id));
                }
            }
            Self::PlaceInCup { who, cup, place } => roster.add(who).note_place(*cup, *place),
            Self::GiveMachineId(id) => roster.machine = roster.machine.or(Some(*id)),
            Self::NoteWell(machine, well) => drop(roster.wells.insert(*machine, *well)),
            Self::SettingsRenamed(done) => {
                roster.old_names_in_settings.retain(|old| !done.contains(old))
            }
        }
    }
}
