//! The `saver` thread, so that a slow disk or a held lock never stalls the game.

use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};

use super::threads::{self, Thread};
use super::{Mailbox, Message};
use crate::store::{SaveJob, Store, StoreError};

/// How soon a save is tried again that found the lock held. Other failures wait for the next job.
const RETRY: Duration = Duration::from_secs(1);
/// Two attempts that each wait out the lock.
const STOP_LIMIT: Duration = Duration::from_secs(7);

type StoreWork = Box<dyn FnOnce(&mut Store) + Send>;

enum Task {
    Save(SaveJob),
    Run(StoreWork),
}

/// The way to the `saver` thread.
pub struct Saver {
    tasks: Sender<Task>,
    sent: u64,
    thread: Thread,
}

impl Saver {
    pub fn start(store: Store, main: Mailbox) -> Self {
        let (tasks, inbox) = unbounded();
        let thread = Thread::spawn("saver", move || save(store, &inbox, &main));
        Self { tasks, sent: 0, thread }
    }

    pub fn send(&mut self, job: SaveJob) {
        self.sent += 1;
        self.tasks.send(Task::Save(job)).ok();
    }

    /// Gives `work` the store, once the jobs before it have been tried.
    pub fn run(&self, work: impl FnOnce(&mut Store) + Send + 'static) {
        self.tasks.send(Task::Run(Box::new(work))).ok();
    }

    /// Whether a report that covers so many jobs covers them all.
    pub fn is_current(&self, jobs: u64) -> bool {
        jobs == self.sent
    }

    /// Returns whether it finished in time. Its last report is then in main's mailbox.
    pub fn stop(self) -> bool {
        drop(self.tasks);
        self.thread.wait(STOP_LIMIT)
    }
}

fn save(mut store: Store, inbox: &Receiver<Task>, main: &Mailbox) {
    let mut taken = 0;
    // The first attempt repairs the files, and finishes any save that a game was killed in.
    let mut retry = Some(Duration::ZERO);
    loop {
        let first = threads::receive(inbox, retry);
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut jobs = Vec::new();
        let mut other_work = None;
        for task in first.into_iter().chain(inbox.try_iter()) {
            match task {
                Task::Save(job) => jobs.push(job),
                Task::Run(work) => {
                    other_work = Some(work);
                    break;
                }
            }
        }
        taken += jobs.len() as u64;
        let report = store.save(jobs);
        let found_lock_held = report.errors.iter().any(StoreError::is_busy);
        retry = if found_lock_held { Some(RETRY) } else { None };
        main.send(Message::Saved(report, taken)).ok();
        if let Some(work) = other_work {
            work(&mut store);
            if store.has_repairs_to_report() {
                retry = Some(Duration::ZERO);
            }
        }
        if is_last {
            return;
        }
    }
}
