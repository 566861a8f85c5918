//! The `standby` thread, which sees Ctrl-C if the input thread is stuck.
//!
//! In raw mode Ctrl-C is no signal, only bytes that somebody has to read. This thread sleeps until
//! the terminal has bytes, and reads them only if the input thread has left them lying.

use std::io::{self, PipeReader};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::InputOutputs;
use super::reader::{Readiness, read_terminal, wait_for_terminal};
use crate::keys::{Decoder, KeyEvent, Keyboard, TerminalEvent};
use crate::rules::Micros;
use crate::runtime::threads::Thread;

const LOOK_INTERVAL: Duration = Duration::from_millis(20);
/// The input thread is stuck once bytes have waited through so many looks: a second.
const LOOKS_UNTIL_STUCK: u32 = 50;

/// `reads` counts the input thread's reads. The thread ends when the other end of `stop` closes.
pub fn start(reads: Arc<AtomicU64>, stop: PipeReader, outputs: InputOutputs) {
    Thread::spawn("standby", move || drop(stand_by(&reads, &stop, &outputs)));
}

fn stand_by(reads: &AtomicU64, stop: &PipeReader, outputs: &InputOutputs) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut reads_seen = 0;
    let mut looks = 0;
    loop {
        match wait_for_terminal(stop, None)? {
            Readiness::Stopped => return Ok(()),
            Readiness::NoBytes => continue,
            Readiness::Bytes => {}
        }
        let reads_now = reads.load(Relaxed);
        if reads_now != reads_seen {
            reads_seen = reads_now;
            looks = 0;
        }
        if looks < LOOKS_UNTIL_STUCK {
            looks += 1;
            std::thread::sleep(LOOK_INTERVAL);
            continue;
        }
        let Some(bytes) = read_terminal() else {
            outputs.quitter.quit();
            return Ok(());
        };
        let now = outputs.wall.now();
        for event in decoder.feed(&bytes) {
            match event {
                TerminalEvent::Key(key) if is_ctrl_c(&key, now) => outputs.quitter.quit(),
                TerminalEvent::Answer => outputs.terminal.on_answer(now),
                _ => {}
            }
        }
    }
}

fn is_ctrl_c(event: &KeyEvent, now: Micros) -> bool {
    let changes = Keyboard::default().report(event, None, now, |_| None);
    let mut presses = changes.iter().filter_map(|change| change.press);
    event.ctrl && presses.any(|press| press.letter == Some('c'))
}
