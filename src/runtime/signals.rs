//! Unix signals as messages to main, and stopping for Ctrl-Z.

use std::io;
use std::time::Duration;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::{Handle, Signals};

use super::threads::Thread;
use super::{Mailbox, Message, Quitter};

/// A shell sends no signal when it brings a running job to the foreground, so the game looks.
pub const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

/// Forwards signals until it is dropped.
pub struct Watcher(Handle);

impl Watcher {
    pub fn start(main: Mailbox, quitter: Quitter) -> io::Result<Self> {
        let mut signals =
            Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT])?;
        let handle = signals.handle();
        Thread::spawn("signals", move || {
            for signal in signals.forever() {
                match signal {
                    SIGWINCH => drop(main.send(Message::Resized)),
                    SIGTSTP => drop(main.send(Message::Suspend)),
                    SIGCONT => drop(main.send(Message::Continued)),
                    _ => quitter.quit(),
                }
            }
        });
        Ok(Self(handle))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Started straight from a terminal window, the game has no shell in which to type `fg`.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// In the background, touching the terminal would stop the game, out of reach of `kill`.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != process::getpgrp())
}

/// From now on a read of the terminal from the background fails, instead of stopping the job.
#[expect(unsafe_code)]
pub fn fail_background_reads() {
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGTTIN, libc::SIG_IGN) };
}

/// Stops the whole job, since a wrapper script that ran on would keep the shell waiting.
pub fn stop_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}
