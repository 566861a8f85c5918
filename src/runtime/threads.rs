//! Starting and stopping named threads, taking locks, and what a panic on any thread does.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::panic;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};

thread_local! {
    static HOLDS_LOCK: Cell<bool> = const { Cell::new(false) };
    /// Whether the thread is in the work of [`unless_it_panics`].
    static MAY_PANIC: Cell<bool> = const { Cell::new(false) };
}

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

/// Waits for a message, for ever if there is no limit.
pub fn receive<T>(inbox: &Receiver<T>, limit: Option<Duration>) -> Result<T, RecvTimeoutError> {
    let received = match limit {
        Some(limit) => inbox.recv_timeout(limit),
        None => inbox.recv().map_err(Into::into),
    };
    #[cfg(debug_assertions)]
    stall_if_asked();
    received
}

/// The one lock that a thread holds.
pub struct Guard<'a, T>(MutexGuard<'a, T>);

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> Drop for Guard<'_, T> {
    fn drop(&mut self) {
        HOLDS_LOCK.set(false);
    }
}

/// Takes a lock, even after a panic elsewhere, so that the terminal can still be restored.
///
/// A thread holds one lock at most, so no two can wait for each other's. A debug build panics if
/// the thread has one already.
#[track_caller]
pub fn lock<T>(mutex: &Mutex<T>) -> Guard<'_, T> {
    let held_before = HOLDS_LOCK.replace(true);
    debug_assert!(!held_before, "a thread took a second lock");
    Guard(mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

/// From now on a panic prints nothing and calls `on_panic`, so that the terminal is restored first.
pub fn catch_panics(on_panic: impl Fn() + Send + Sync + 'static) {
    panic::set_hook(Box::new(move |info| {
        if MAY_PANIC.get() {
            return;
        }
        let thread = thread::current();
        let description = format!("thread '{}' {info}", thread.name().unwrap_or("?"));
        FIRST_PANIC.get_or_init(|| description.replace('\n', " "));
        on_panic();
    }));
}

/// For a library that the game can do without. A panic in `work` gives `None`, and ends nothing.
#[cfg(feature = "audio")]
pub fn unless_it_panics<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> Option<T> {
    MAY_PANIC.set(true);
    let result = panic::catch_unwind(work);
    MAY_PANIC.set(false);
    result.ok()
}

/// The thread, place and message of the first panic that was caught.
pub fn first_panic() -> Option<&'static str> {
    FIRST_PANIC.get().map(String::as_str)
}

/// For tests: `TWINWELL_PANIC_IN=render` panics that thread before it begins its work.
#[cfg(debug_assertions)]
pub fn panic_if_asked() {
    let asked = std::env::var("TWINWELL_PANIC_IN").ok();
    assert!(asked.is_none() || asked.as_deref() != thread::current().name(), "as asked");
}

/// For tests: with `TWINWELL_STALL_IN=render`, that thread stops for good when it wakes and finds a
/// file named `stall` in the working folder. It removes the file, to show that it has stopped.
#[cfg(debug_assertions)]
pub fn stall_if_asked() {
    static ASKED: OnceLock<Option<String>> = OnceLock::new();
    let Some(asked) = ASKED.get_or_init(|| std::env::var("TWINWELL_STALL_IN").ok()) else { return };
    if thread::current().name() == Some(asked) && std::fs::remove_file("stall").is_ok() {
        loop {
            thread::park();
        }
    }
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "a thread took a second lock")]
    fn a_second_lock_panics() {
        let first = Mutex::new(());
        let second = Mutex::new(());
        let _held = lock(&first);
        drop(lock(&second));
    }

    #[test]
    fn a_lock_that_was_released_or_is_another_threads_does_not_count() {
        let first = Mutex::new(0);
        let second = Mutex::new(0);
        *lock(&first) += 1;
        let held = lock(&first);
        thread::scope(|scope| drop(scope.spawn(|| *lock(&second) += 2)));
        drop(held);
        assert_eq!(*lock(&second), 2);
    }
}
