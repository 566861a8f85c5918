//! The `watchdog` thread. It ends the program if main is asked to quit and does not.

use std::io::{self, Write};
use std::process;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use super::terminal::Terminal;
use super::threads::Thread;
use super::{Mailbox, Quitter};

/// How long main may take to end the round, before the terminal is restored without it.
const ANSWER_LIMIT: Duration = Duration::from_secs(3);
/// A main thread that was waiting for the terminal gets this long after that.
const LAST_CHANCE: Duration = Duration::from_secs(1);
/// More than the limits for which main waits for the other threads, added up.
const STOP_LIMIT: Duration = Duration::from_secs(20);

/// Main's end of the watch. Dropping it says that main has finished.
pub struct Watchdog {
    stopping: Sender<()>,
}

impl Watchdog {
    /// The thread sleeps until the [`Quitter`] is used. It prints `complaint` if it has to act.
    pub fn start(main: Mailbox, terminal: Terminal, complaint: String) -> (Self, Quitter) {
        let (watchdog, requests) = bounded(1);
        let (stopping, progress) = bounded(1);
        Thread::spawn("watchdog", move || {
            if requests.recv().is_ok() && is_main_stuck(&progress, &terminal) {
                if terminal.leave() {
                    writeln!(io::stderr(), "twinwell: {complaint}").ok();
                }
                process::exit(1);
            }
        });
        (Self { stopping }, Quitter::new(main, watchdog))
    }

    /// Main has ended the round, and now stops the other threads.
    pub fn on_stopping(&self) {
        self.stopping.try_send(()).ok();
    }
}

fn is_main_stuck(progress: &Receiver<()>, terminal: &Terminal) -> bool {
    let timed_out = |limit| progress.recv_timeout(limit) == Err(RecvTimeoutError::Timeout);
    if timed_out(ANSWER_LIMIT) {
        terminal.leave();
        if timed_out(LAST_CHANCE) {
            return true;
        }
    }
    timed_out(STOP_LIMIT)
}
