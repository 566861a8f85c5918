//! How the other threads talk to the sound, without ever waiting for it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

use crate::sound::{Cue, Hurry, Music, Pan, Programme, Tension};

const MOST_WAITING_CUES: usize = 64;
/// A cue that waited longer than this for a device would only confuse.
const CUE_LIFE: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct AudioHandle {
    orders: Sender<Order>,
    cues: Sender<SentCue>,
    state: Arc<State>,
}

/// The other end of the handles.
pub struct Inbox {
    pub orders: Receiver<Order>,
    pub action: Action,
}

/// Cues and tension. The device's callback reads them itself, so they wake no thread.
#[derive(Clone)]
pub struct Action {
    cues: Receiver<SentCue>,
    state: Arc<State>,
}

#[derive(Debug)]
pub enum Order {
    Play(Programme),
    Stop,
}

#[derive(Debug)]
struct SentCue {
    cue: Cue,
    pan: Pan,
    at: Instant,
}

#[derive(Debug, Default)]
struct State {
    audible: AtomicBool,
    /// One more than the number of the round in play, or 0 outside a round.
    round: AtomicU64,
    /// One for each `Pan`.
    hurry: [AtomicU16; 3],
}

pub fn pair() -> (AudioHandle, Inbox) {
    let (order_sender, orders) = unbounded();
    let (cue_sender, cues) = bounded(MOST_WAITING_CUES);
    let state = Arc::<State>::default();
    let handle = AudioHandle { orders: order_sender, cues: cue_sender, state: Arc::clone(&state) };
    (handle, Inbox { orders, action: Action { cues, state } })
}

impl AudioHandle {
    /// A handle that goes nowhere.
    pub fn detached() -> Self {
        pair().0
    }

    pub fn play(&self, programme: Programme) {
        // Done here rather than on the audio thread, so that cues and tension sent next count.
        self.state.audible.store(programme.is_audible(), Relaxed);
        match programme.music {
            Music::Round { number } => self.state.enter_round(u64::from(number) + 1),
            Music::Menu | Music::Rest => self.state.enter_round(0),
            Music::Paused => {}
        }
        let _ = self.orders.send(Order::Play(programme));
    }

    pub fn cue(&self, cue: Cue, pan: Pan) {
        if self.state.audible.load(Relaxed) {
            let _ = self.cues.try_send(SentCue { cue, pan, at: Instant::now() });
        }
    }

    /// The tensest side sets the tempo. Each round starts calm.
    pub fn tension(&self, side: Pan, tension: Tension) {
        self.state.hurry[side as usize].store(tension.hurry().0, Relaxed);
    }

    pub(super) fn stop(&self) {
        let _ = self.orders.send(Order::Stop);
    }
}

impl State {
    fn enter_round(&self, round: u64) {
        if self.round.swap(round, Relaxed) != round {
            self.hurry.iter().for_each(|side| side.store(0, Relaxed));
        }
    }
}

impl Action {
    pub fn fresh_cues(&self) -> impl Iterator<Item = (Cue, Pan)> {
        let waiting = self.cues.try_iter().take(MOST_WAITING_CUES);
        waiting.filter(|sent| sent.at.elapsed() < CUE_LIFE).map(|sent| (sent.cue, sent.pan))
    }

    pub fn hurry(&self) -> Hurry {
        if self.state.round.load(Relaxed) == 0 {
            return Hurry::default();
        }
        self.state.hurry.iter().map(|side| Hurry(side.load(Relaxed))).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DANGER: Tension = Tension { level: 3, danger: true };

    #[test]
    fn the_tenser_side_sets_the_tempo() {
        let (handle, inbox) = pair();
        handle.play(Programme::loud(Music::Round { number: 1 }));
        handle.tension(Pan::Left, DANGER);
        handle.tension(Pan::Right, Tension::CALM);
        assert_eq!(inbox.action.hurry(), DANGER.hurry());
        handle.tension(Pan::Left, Tension::CALM);
        assert_eq!(inbox.action.hurry(), Tension::CALM.hurry());
    }

    #[test]
    fn tension_outlasts_a_pause_but_not_its_round() {
        let (handle, inbox) = pair();
        handle.play(Programme::loud(Music::Round { number: 1 }));
        handle.tension(Pan::Right, DANGER);
        handle.play(Programme::loud(Music::Paused));
        handle.play(Programme::loud(Music::Round { number: 1 }));
        assert_eq!(inbox.action.hurry(), DANGER.hurry());
        handle.play(Programme::loud(Music::Round { number: 2 }));
        assert_eq!(inbox.action.hurry(), Tension::CALM.hurry());
    }

    #[test]
    fn cues_are_not_kept_while_muted() {
        let (handle, inbox) = pair();
        handle.play(Programme { muted: true, ..Programme::loud(Music::Menu) });
        handle.cue(Cue::MenuMove, Pan::Centre);
        assert!(inbox.action.cues.is_empty());
    }

    #[test]
    fn cues_that_nobody_reads_neither_block_nor_pile_up() {
        let (handle, inbox) = pair();
        handle.play(Programme::loud(Music::Menu));
        (0..1000).for_each(|_| handle.cue(Cue::Move, Pan::Left));
        assert_eq!(inbox.action.cues.len(), MOST_WAITING_CUES);
    }
}
