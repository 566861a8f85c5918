//! Starting and stopping named threads, and what a panic on any of them does.

use std::panic;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Select, bounded};

use super::{Mailbox, Message};

static FIRST_PANIC: OnceLock<String> = OnceLock::new();

/// A running thread. It is waited for only with a limit, since it may be stuck in a write.
pub struct Thread {
    /// Nothing is ever sent. It disconnects when the thread ends.
    running: Receiver<()>,
}

impl Thread {
    pub fn spawn(name: impl Into<String>, work: impl FnOnce() + Send + 'static) -> Self {
        let (alive, running) = bounded(0);
        let body = move || {
            let _alive = alive;
            #[cfg(debug_assertions)]
            panic_if_asked();
            work();
        };
        thread::Builder::new().name(name.into()).spawn(body).expect("the system starts a thread");
        Self { running }
    }

    /// Returns whether it ended in time.
    pub fn wait(self, limit: Duration) -> bool {
        self.running.recv_timeout(limit) == Err(RecvTimeoutError::Disconnected)
    }
}

/// glibc would give each thread a heap of its own. The C libraries allocate too little to gain by it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
pub fn share_one_heap() {
    // SAFETY: it takes two integers, and is called before any thread is started.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

/// Waits for a message, for ever if there is no limit.
pub fn receive<T>(inbox: &Receiver<T>, limit: Option<Duration>) -> Result<T, RecvTimeoutError> {
    match limit {
        Some(limit) => inbox.recv_timeout(limit),
        None => inbox.recv().map_err(Into::into),
    }
}

/// [`receive`] spins and yields before it sleeps, which pays only if a message is about to come.
pub fn receive_without_spinning<T>(
    inbox: &Receiver<T>,
    limit: Option<Duration>,
) -> Result<T, RecvTimeoutError> {
    let mut select = Select::new();
    select.recv(inbox);
    let ready = match limit {
        Some(limit) => select.select_timeout(limit).map_err(|_| RecvTimeoutError::Timeout)?,
        None => select.select(),
    };
    Ok(ready.recv(inbox)?)
}

/// Locks even after a panic elsewhere, so that the terminal can still be restored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on a panic prints nothing and tells main, which restores the terminal first.
pub fn catch_panics(main: Mailbox) {
    panic::set_hook(Box::new(move |info| {
        let thread = thread::current();
        FIRST_PANIC.get_or_init(|| {
            format!("thread '{}' {info}", thread.name().unwrap_or("?")).replace('\n', " ")
        });
        main.send(Message::Panicked).ok();
    }));
}

pub fn first_panic() -> Option<&'static str> {
    FIRST_PANIC.get().map(String::as_str)
}

/// For tests: `TWINWELL_PANIC_IN=render` panics that thread before it begins its work.
#[cfg(debug_assertions)]
pub fn panic_if_asked() {
    let asked = std::env::var("TWINWELL_PANIC_IN").ok();
    assert!(asked.is_none() || asked.as_deref() != thread::current().name(), "as asked");
}
