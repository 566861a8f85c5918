//! The chapters, with one person's progress.

use std::sync::Arc;

use super::duel::{DuelPuzzle, PuzzleDuel};
use super::paste::Paste;
use super::section::{ListedPuzzle, PuzzleSection};
use super::task::{PuzzleOrigin, PuzzleTask};
use crate::app::nav::{Nav, deletes};
use crate::app::{Context, Destination, Go, Question, Reply, Screen};
use crate::i18n::say;
use crate::keys::{Key, Press};
use crate::people::RosterEdit;
use crate::puzzle::{Chapter, PuzzleEdit, PuzzleId};
use crate::rules::{Micros, Side};
use crate::settings::neighbour;
use crate::store::{MOST_PUZZLE_FILES, PuzzleFolder, SaveJob};

/// A terminal that marks no paste sends it as keys. A fumen and an address begin with these.
const FIRST_PASTED_KEYS: [char; 2] = ['v', 'h'];

/// The list of puzzles.
#[derive(Clone, Debug)]
pub struct PuzzleList {
    pub section: PuzzleSection,
    pub cursor: usize,
    /// A second press removes the chosen puzzle.
    pub is_discarding: bool,
    pub folder: Arc<PuzzleFolder>,
    pub paste: Paste,
}

impl PuzzleList {
    pub(in crate::app) fn new(context: &mut Context) -> Self {
        context.ask(Question::ListPuzzles);
        let mut list = Self {
            section: PuzzleSection::Chapter(Chapter::ALL[0]),
            cursor: 0,
            is_discarding: false,
            folder: Arc::default(),
            paste: Paste::default(),
        };
        list.go_to_first_unsolved(context);
        list
    }

    /// The rows of one tab.
    pub fn rows_of(&self, section: PuzzleSection, context: &Context) -> Vec<ListedPuzzle> {
        section.rows(&self.folder, context)
    }

    fn chosen(&self, context: &Context) -> Option<ListedPuzzle> {
        self.rows_of(self.section, context).into_iter().nth(self.cursor)
    }

    /// The tab and row of each unsolved puzzle, in order.
    fn unsolved(&self, context: &Context) -> Vec<(PuzzleSection, usize)> {
        let mut places = Vec::new();
        for section in PuzzleSection::all() {
            for (index, row) in self.rows_of(section, context).iter().enumerate() {
                if row.is_unsolved() {
                    places.push((section, index));
                }
            }
        }
        places
    }

    fn go_to_first_unsolved(&mut self, context: &Context) {
        let first = (PuzzleSection::Chapter(Chapter::ALL[0]), 0);
        let (section, cursor) = self.unsolved(context).first().copied().unwrap_or(first);
        self.section = section;
        self.cursor = cursor;
    }

    fn turn_to(&mut self, side: Side, context: &Context) {
        self.section = neighbour(&PuzzleSection::all(), &self.section, side);
        let rows = self.rows_of(self.section, context);
        self.cursor = rows.iter().position(ListedPuzzle::is_unsolved).unwrap_or(0);
    }

    /// Opens the tab's next unsolved puzzle. A new tab is only shown, so that its idea is read.
    fn go_on(&mut self, context: &Context) -> Go {
        let here = (self.section, self.cursor);
        let unsolved = self.unsolved(context);
        let later = unsolved.iter().find(|&&place| place > here);
        let Some(&(section, cursor)) = later.or(unsolved.first()) else { return Go::Stay };
        let is_same_tab = section == self.section;
        self.section = section;
        self.cursor = cursor;
        if is_same_tab { self.open(context) } else { Go::Stay }
    }

    fn open(&self, context: &Context) -> Go {
        let Some(ListedPuzzle { title, puzzle: Ok(puzzle), .. }) = self.chosen(context) else {
            return Go::Stay;
        };
        let origin = match self.section {
            PuzzleSection::Chapter(chapter) => PuzzleOrigin::Chapter(chapter, self.cursor),
            PuzzleSection::Games | PuzzleSection::Files => PuzzleOrigin::List,
        };
        let task = PuzzleTask { puzzle, title, origin, person: context.puzzle_player() };
        Go::Open(Destination::Solving(task.into()))
    }

    /// Its rounds begin with the chosen puzzle, and go on down the list and through the later tabs.
    fn open_duel(&self, context: &Context) -> Go {
        if self.chosen(context).is_none_or(|row| row.puzzle.is_err()) {
            return Go::Stay;
        }
        let sections = PuzzleSection::all().into_iter().filter(|&section| section >= self.section);
        let rows = sections.flat_map(|section| self.rows_of(section, context));
        let mut puzzles = Vec::new();
        for row in rows.skip(self.cursor) {
            if let Ok(puzzle) = row.puzzle {
                puzzles.push(DuelPuzzle { title: row.title, puzzle });
            }
        }
        Go::Open(Destination::PuzzleDuel(puzzles))
    }

    fn change_player(&mut self, context: &mut Context) {
        let next = neighbour(&context.puzzle_players(), &context.puzzle_player(), Side::Right);
        context.save(SaveJob::People(RosterEdit::ChooseForPuzzles(next)));
        self.go_to_first_unsolved(context);
    }

    fn discard(&mut self, context: &mut Context) {
        let Some(ListedPuzzle { puzzle: Ok(puzzle), .. }) = self.chosen(context) else { return };
        context.edit_puzzles(context.puzzle_player(), PuzzleEdit::Discard(PuzzleId::of(&puzzle)));
        let rows = self.rows_of(self.section, context).len();
        self.cursor = self.cursor.min(rows.saturating_sub(1));
    }
}

impl Screen for PuzzleList {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if self.paste.deadline().is_some() {
            return press.text.map_or(Go::Stay, |letter| self.text(letter, context));
        }
        self.paste.fault = None;
        let was_discarding = std::mem::take(&mut self.is_discarding);
        let is_duel_button = press.is_from_pad && press.key == Key::Char(PuzzleDuel::KEY);
        if press.text == Some(PuzzleDuel::KEY) || is_duel_button {
            return self.open_duel(context);
        }
        match context.nav(press) {
            Some(Nav::Back) if was_discarding => {}
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return self.open(context),
            Some(Nav::Tab) => self.change_player(context),
            Some(Nav::Sideways(side)) => self.turn_to(side, context),
            Some(nav) => {
                self.cursor = nav.moved(self.cursor, self.rows_of(self.section, context).len());
            }
            None if deletes(press) && was_discarding => self.discard(context),
            None if deletes(press) && self.section == PuzzleSection::Games => {
                self.is_discarding = self.chosen(context).is_some();
            }
            None => {
                if let Some(letter) = press.text.filter(|it| FIRST_PASTED_KEYS.contains(it)) {
                    self.paste.add(letter, context.now);
                }
            }
        }
        Go::Stay
    }

    fn text(&mut self, letter: char, context: &mut Context) -> Go {
        self.paste.add(letter, context.now);
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        self.paste.deadline().is_some()
    }

    fn deadline(&self) -> Option<Micros> {
        self.paste.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.paste.finish(context)
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::NextPuzzle => return self.go_on(context),
            Reply::PuzzlesListed(folder) => {
                if folder.has_more {
                    context.notify(say!(PUZZLE_FILES_LEFT_OUT, MOST_PUZZLE_FILES));
                }
                self.folder = folder.into();
            }
            _ => {}
        }
        Go::Stay
    }
}
