//! Answers what screens ask, away from the main thread.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::saver::Saver;
use super::threads::Thread;
use super::{Mailbox, tell};
use crate::app::{Input, Question, Reply, ScreenId};
use crate::leaderboard::Score;
use crate::people::Roster;
use crate::replay::{PersonId, Replay, Timeline};
use crate::rules::{Player, Timed};
use crate::store::{Paths, Store, follow_progress, list_puzzles, open_replay};
use crate::{puzzle, review};

/// The way back to the screen that asked.
#[derive(Clone)]
struct Asker {
    screen: ScreenId,
    main: Mailbox,
}

impl Asker {
    fn reply(&self, reply: Reply) {
        tell(&self.main, Input::Reply(self.screen, reply));
    }

    /// For work that has to see all that was saved before it.
    fn after_saves(self, saver: &Saver, work: impl FnOnce(&mut Store) -> Reply + Send + 'static) {
        saver.run(move |store| self.reply(work(store)));
    }

    /// For work that may take long. Nobody waits for it.
    fn in_background(self, work: impl FnOnce(&Self) + Send + 'static) {
        Thread::spawn("background", move || work(&self));
    }
}

/// Starts the work that each question needs.
pub struct Answerer {
    main: Mailbox,
    paths: Option<Paths>,
    /// Cleared to stop the review that is running.
    wants_review: Arc<AtomicBool>,
    /// The same for the search for a hint.
    wants_hint: Arc<AtomicBool>,
}

impl Answerer {
    pub fn new(main: Mailbox, paths: Option<Paths>) -> Self {
        Self { main, paths, wants_review: Arc::default(), wants_hint: Arc::default() }
    }

    /// Returns at once. The reply comes to main as an input.
    pub fn answer(&mut self, screen: ScreenId, question: Question, saver: &Saver) {
        let asker = Asker { screen, main: self.main.clone() };
        match question {
            Question::OpenMatch(id) => asker.after_saves(saver, move |store| {
                Reply::MatchOpened(store.continue_match(id).map(Box::new))
            }),
            Question::LoadMatch(id) => asker.after_saves(saver, move |store| {
                Reply::MatchOpened(store.open_match(id).map(Box::new))
            }),
            Question::DeleteMatch(id) => asker
                .after_saves(saver, move |store| Reply::MatchDeleted(id, store.delete_match(id))),
            Question::Rename(renaming) => {
                asker.after_saves(saver, move |store| Reply::Renamed(store.rename(&renaming)))
            }
            Question::ListReplays(places) => {
                asker.after_saves(saver, |store| Reply::ReplaysListed(store.list_replays(places)))
            }
            Question::DeleteReplay(path) => asker
                .after_saves(saver, move |store| Reply::ReplayDeleted(store.delete_replay(&path))),
            Question::OpenReplay(path) => asker.in_background(move |asker| {
                let timeline = open_replay(&path).map(Timeline::new);
                asker.reply(Reply::ReplayOpened(timeline.map(Arc::new)));
            }),
            Question::Review(replay) => {
                self.wants_review = Arc::new(AtomicBool::new(true));
                let is_wanted = Arc::clone(&self.wants_review);
                asker.in_background(move |asker| review(&replay, asker, &is_wanted));
            }
            Question::ListPuzzles => {
                let Some(paths) = &self.paths else { return };
                let folder = paths.puzzles.clone();
                asker.in_background(move |asker| {
                    asker.reply(Reply::PuzzlesListed(list_puzzles(&folder)));
                });
            }
            Question::PuzzleHint { attempt, board } => {
                self.wants_hint = Arc::new(AtomicBool::new(true));
                let is_wanted = Arc::clone(&self.wants_hint);
                asker.in_background(move |asker| {
                    if let Some(hint) = puzzle::hint(&board, || is_wanted.load(Relaxed)) {
                        asker.reply(Reply::PuzzleHint { attempt, hint });
                    }
                });
            }
            Question::Progress(person, roster) => {
                self.wants_review = Arc::new(AtomicBool::new(true));
                let is_wanted = Arc::clone(&self.wants_review);
                let Some(paths) = self.paths.clone() else {
                    return asker.reply(Reply::Progress(Ok(Arc::default())));
                };
                // It starts once the latest round and any new name are saved.
                saver.run(move |_| {
                    asker.in_background(move |asker| {
                        progress(&paths, &roster, person, asker, &is_wanted)
                    });
                });
            }
            Question::Splits(player, best) => {
                let Some(paths) = &self.paths else { return };
                let path = paths.replays.join(&best.replay);
                asker.in_background(move |asker| {
                    if let Some(splits) = splits_of(&best, &path) {
                        asker.reply(Reply::Splits(player, splits));
                    }
                });
            }
        }
    }

    pub fn stop_hint(&self) {
        self.wants_hint.store(false, Relaxed);
    }

    pub fn stop_review(&self) {
        self.wants_review.store(false, Relaxed);
    }
}

fn review(replay: &Replay, asker: &Asker, is_wanted: &AtomicBool) {
    let mut reported = 0;
    let review = review::review(replay, |percent| {
        if percent != reported {
            reported = percent;
            asker.reply(Reply::ReviewProgress { percent });
        }
        is_wanted.load(Relaxed)
    });
    if let Some(review) = review {
        asker.reply(Reply::Reviewed(Box::new(review)));
        asker.reply(Reply::ChancesFound(puzzle::missed_chances(replay)));
    }
}

fn progress(
    paths: &Paths,
    roster: &Roster,
    person: PersonId,
    asker: &Asker,
    is_wanted: &AtomicBool,
) {
    let report = |progress| asker.reply(Reply::Progress(Ok(Arc::new(progress))));
    let go_on = || is_wanted.load(Relaxed);
    let mut repairs = Vec::new();
    if let Err(error) = follow_progress(paths, roster, person, go_on, report, &mut repairs) {
        asker.reply(Reply::Progress(Err(error)));
    }
    for repair in repairs {
        tell(&asker.main, Input::Repaired(repair));
    }
}

fn splits_of(best: &Score, path: &Path) -> Option<Vec<Timed<u32>>> {
    let replay = open_replay(path).ok()?;
    let has_its_figures = |(_, score): &(Player, Score)| score.has_figures_of(best);
    let side = match best.origin {
        Some(origin) => origin.well,
        None => Score::all_of(&replay.header, None).find(has_its_figures)?.0,
    };
    Some(review::splits(&replay, side))
}
