//! Games that save to a real folder, and what the next start finds there.

mod faults;
mod model;
mod people;
mod rounds;

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::leaderboard::Competitor;
use crate::puzzle::{Chapter, PuzzleEdit, PuzzleId};
use crate::review::{Progress, WorkLeft};
use crate::rules::Action::HardDrop;
use crate::rules::Player::{One, Two};
use crate::store::{Paths, follow_progress};
use crate::testing::round_of_taps;

/// A folder, and the games that are started on it.
struct Folder {
    folder: TempDir,
    paths: Paths,
    starts: Cell<u64>,
}

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { paths: Paths::all_in(folder.path()), folder, starts: Cell::new(0) }
    }

    /// With all that release 0.2.0 has left in `tests/fixtures`.
    fn of_earlier_release() -> Self {
        let folder = Self::new();
        let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/folder-0.2.0");
        copy_folder(fixture.as_ref(), folder.folder.path());
        folder
    }

    fn copy(&self) -> Self {
        let copy = Self { starts: self.starts.clone(), ..Self::new() };
        copy_folder(self.folder.path(), copy.folder.path());
        copy
    }

    fn start(&self) -> Rig {
        self.starts.set(self.starts.get() + 1);
        Rig::on_files(&self.paths, self.starts.get())
    }

    /// The person's page, before their habits are counted.
    fn page(&self, rig: &Rig, name: &str) -> Progress {
        let page =
            RefCell::new(Progress { work_left: WorkLeft::Replays(0), ..Progress::default() });
        let is_reading = || matches!(page.borrow().work_left, WorkLeft::Replays(_));
        let report = |progress| *page.borrow_mut() = progress;
        let id = rig.who(name).person().unwrap().id;
        let roster = &rig.app.context.records.roster;
        follow_progress(&self.paths, roster, id, is_reading, report, &mut Vec::new()).unwrap();
        page.into_inner()
    }

    /// The rounds that the two have won against each other, if their pages and the tally agree.
    #[track_caller]
    fn agreed_tally(&self, names: [&str; 2]) -> [u32; 2] {
        let rig = self.start();
        let tally = rig.leaderboard().rivalry(&names.map(|name| rig.who(name))).wins;
        let on_page = |own: &str, other: &str| {
            let mut rivals = self.page(&rig, own).rivals.into_iter();
            let rival = rivals.find(|rival| rival.who.name.as_str() == other);
            rival.map_or([0, 0], |rival| [rival.wins, rival.losses])
        };
        assert_eq!(on_page(names[0], names[1]), tally);
        assert_eq!(on_page(names[1], names[0]), [tally[1], tally[0]]);
        tally
    }

    fn match_files(&self) -> usize {
        let entries = fs::read_dir(&self.paths.matches).unwrap().flatten();
        entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')).count()
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

fn puzzle(index: usize) -> PuzzleId {
    PuzzleId::of(&Chapter::Lines.puzzles()[index].puzzle)
}

/// What players do, each from whatever screen is up.
impl Rig {
    fn leaderboard(&self) -> &Leaderboard {
        &self.app.context.records.leaderboard
    }

    fn names_listed(&self) -> Vec<String> {
        self.app.context.people().iter().map(|person| person.name.to_string()).collect()
    }

    fn fill_in(&mut self, name: &str) -> &mut Self {
        self.press(&"Backspace ".repeat(8)).type_in(name).press("Enter")
    }

    fn seat(&mut self, player: Player, name: &str) -> &mut Self {
        self.open(Destination::Naming(NameFor::Seat(player))).fill_in(name)
    }

    /// A match of versus, which the first to two rounds wins.
    fn begin(&mut self, names: [&str; 2]) -> &mut Self {
        self.seat(One, names[0]).seat(Two, names[1]).open(Destination::Match)
    }

    fn continue_match(&mut self, place: usize) -> &mut Self {
        let list = Unfinished { cursor: place, ..Unfinished::default() };
        self.open(Destination::Unfinished(list)).press("Enter")
    }

    /// The round in play, after so many hard drops on each side.
    fn round_after(&self, drops: [usize; 2]) -> Replay {
        let taps = drops.map(|count| vec![HardDrop; count]);
        round_of_taps(self.play().state.setup, &[(One, &taps[0]), (Two, &taps[1])])
    }

    /// Afterwards its result listens.
    fn win(&mut self, winner: Player) -> &mut Self {
        let drops = if winner == One { [3, 30] } else { [30, 3] };
        self.finish(self.round_after(drops)).wait_for_dialog()
    }

    fn leave_after(&mut self, drops: [usize; 2]) -> &mut Self {
        self.round_so_far = Some(self.round_after(drops).playback_at_end());
        self.open(Destination::Title)
    }

    /// If the name is in use, it is asking afterwards.
    fn rename(&mut self, from: &str, to: &str) -> &mut Self {
        let who = self.who(from).person().unwrap().clone();
        self.open(Destination::Naming(NameFor::Person(who))).fill_in(to)
    }

    fn remove(&mut self, name: &str) -> &mut Self {
        let place = self.names_listed().iter().position(|listed| listed == name).unwrap();
        self.open(Destination::People).press(&"Down ".repeat(place)).press("Del Del Esc")
    }

    /// The empty name is whoever gave none.
    fn solve(&mut self, name: &str, index: usize) -> &mut Self {
        let who = self.app.context.person_called(&Name::new(name));
        self.app.context.edit_puzzles(who, PuzzleEdit::Solve(puzzle(index)));
        self.tell(Input::Tick)
    }

    fn solved_by(&self, name: &str) -> Vec<usize> {
        let who = self.app.context.person_called(&Name::new(name));
        let record = self.app.context.puzzles_of(who.as_ref());
        (0..8).filter(|&index| record.has_solved(puzzle(index))).collect()
    }

    fn set_starting_rows(&mut self, name: &str, rows: u16) -> &mut Self {
        self.app.context.settings.change(|settings| {
            settings.people.named.get_mut(&Name::new(name)).unwrap().handicap.starting_rows = rows;
        });
        self.open(Destination::Title)
    }

    fn starting_rows_of(&self, name: &str) -> u16 {
        let own = self.app.context.settings.people.named.get(&Name::new(name));
        own.map_or(0, |own| own.handicap.starting_rows)
    }

    fn best_of(&self, who: &Competitor) -> Option<u64> {
        self.leaderboard().bests_of(who).map(|best| best.score).max()
    }

    /// As the program ends: its screens close, and the saver tries once more.
    fn quit(&mut self) {
        self.tell(Input::Quit).save();
    }
}
