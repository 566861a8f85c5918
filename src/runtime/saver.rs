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

/// The way to the `saver` thread.
pub struct Saver {
    jobs: Sender<SaveJob>,
    sent: u64,
    thread: Thread,
}

impl Saver {
    pub fn start(store: Store, main: Mailbox) -> Self {
        let (jobs, inbox) = unbounded();
        let thread = Thread::spawn("saver", move || save(store, &inbox, &main));
        Self { jobs, sent: 0, thread }
    }

    pub fn send(&mut self, job: SaveJob) {
        self.sent += 1;
        self.jobs.send(job).ok();
    }

    /// Whether a report that covers so many jobs covers them all.
    pub fn is_current(&self, jobs: u64) -> bool {
        jobs == self.sent
    }

    /// Returns whether it finished in time. Its last report is then in main's mailbox.
    pub fn stop(self) -> bool {
        drop(self.jobs);
        self.thread.wait(STOP_LIMIT)
    }
}

fn save(mut store: Store, inbox: &Receiver<SaveJob>, main: &Mailbox) {
    let mut taken = 0;
    let mut retry = None;
    loop {
        let first = threads::receive(inbox, retry);
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let jobs: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
        taken += jobs.len() as u64;
        let mut report = store.save(jobs);
        let found_lock_held = report.errors.iter().any(StoreError::is_busy);
        retry = if found_lock_held { Some(RETRY) } else { None };
        if is_last {
            // Not sooner: naming a player can bring back a score whose replay is old.
            report.errors.extend(store.prune_replays().err());
        }
        main.send(Message::Saved(report, taken)).ok();
        if is_last {
            return;
        }
    }
}
