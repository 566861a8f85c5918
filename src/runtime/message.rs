//! What the other threads tell the main one.

use crossbeam_channel::Sender;

use crate::app::Input;
use crate::store::SaveReport;

/// A message to the main thread.
#[derive(Debug)]
pub enum Message {
    Input(Input),
    /// A board has left a report in its round's channel.
    BoardReported,
    /// The `network` thread has left an event in its channel.
    NetworkReported,
    /// With the number of jobs that the saver has taken in so far.
    Saved(SaveReport, u64),
    Resized,
    /// Ctrl-Z.
    #[cfg(unix)]
    Suspend,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
}

/// The way to the main thread.
pub type Mailbox = Sender<Message>;

/// Sends the app an input. It is lost if main has finished.
pub fn tell(main: &Mailbox, input: Input) {
    main.send(Message::Input(input)).ok();
}

/// How any thread asks the program to end. It tells main, and the watchdog in case main is stuck.
#[derive(Clone)]
pub struct Quitter {
    main: Mailbox,
    watchdog: Sender<()>,
}

impl Quitter {
    pub fn new(main: Mailbox, watchdog: Sender<()>) -> Self {
        Self { main, watchdog }
    }

    /// Never waits.
    pub fn quit(&self) {
        tell(&self.main, Input::Quit);
        // If the channel is full, the watchdog has been told already.
        self.watchdog.try_send(()).ok();
    }
}
