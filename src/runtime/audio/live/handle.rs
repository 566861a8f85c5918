//! The channels from the other threads to the audio thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

use crate::sound::{AudioState, Cue, Music, Pan, TempoBoost, Tension};

const MOST_WAITING_CUES: usize = 64;
/// A cue that waited longer than this for a device would only confuse.
const CUE_TIMEOUT: Duration = Duration::from_millis(300);
/// Beyond the number of any round.
const NO_ROUND: u64 = u64::MAX;

/// Sends state, cues and tension to the audio thread. No call blocks.
#[derive(Clone, Debug)]
pub struct AudioHandle {
    commands: Sender<AudioCommand>,
    cues: Sender<SentCue>,
    shared: Arc<HandleState>,
}

/// The other end of the handles.
pub struct AudioInbox {
    pub commands: Receiver<AudioCommand>,
    pub signals: RoundSignals,
}

/// Cues and tension. The device's callback reads them itself, so they wake no thread.
#[derive(Clone)]
pub struct RoundSignals {
    cues: Receiver<SentCue>,
    shared: Arc<HandleState>,
}

/// A message that wakes the audio thread.
#[derive(Debug)]
pub enum AudioCommand {
    Play(AudioState),
    Stop,
}

/// A cue on its way to the mixer.
#[derive(Debug)]
pub struct SentCue {
    pub cue: Cue,
    pub pan: Pan,
    at: Instant,
}

/// What the handles and the device's callback both read, with no lock.
#[derive(Debug)]
struct HandleState {
    audible: AtomicBool,
    /// The number of the round in play, or `NO_ROUND`.
    round: AtomicU64,
    /// One for each `Pan`.
    boost: [AtomicU16; 3],
}

/// A handle, and the inbox that it sends to.
pub fn pair() -> (AudioHandle, AudioInbox) {
    let (command_sender, commands) = unbounded();
    let (cue_sender, cues) = bounded(MOST_WAITING_CUES);
    let shared = Arc::new(HandleState {
        audible: AtomicBool::new(false),
        round: AtomicU64::new(NO_ROUND),
        boost: Default::default(),
    });
    let handle =
        AudioHandle { commands: command_sender, cues: cue_sender, shared: Arc::clone(&shared) };
    (handle, AudioInbox { commands, signals: RoundSignals { cues, shared } })
}

impl AudioHandle {
    /// A handle that goes nowhere.
    pub fn detached() -> Self {
        pair().0
    }

    /// Says what is to be heard from now on.
    pub fn play(&self, state: AudioState) {
        // Done here rather than on the audio thread, so that cues and tension sent next count.
        self.shared.audible.store(state.is_audible(), Relaxed);
        match state.music {
            Music::Round { number } => self.shared.enter_round(u64::from(number)),
            Music::Menu | Music::Fanfare(_) | Music::Rest => self.shared.enter_round(NO_ROUND),
            Music::Paused => {}
        }
        let _ = self.commands.send(AudioCommand::Play(state));
    }

    /// Sounds an effect, unless nothing can be heard or too many are waiting.
    pub fn cue(&self, cue: Cue, pan: Pan) {
        if self.shared.audible.load(Relaxed) {
            let _ = self.cues.try_send(SentCue { cue, pan, at: Instant::now() });
        }
    }

    /// The tensest side sets the tempo. Each round starts calm.
    pub fn tension(&self, side: Pan, tension: Tension) {
        self.shared.boost[side as usize].store(tension.boost().0, Relaxed);
    }

    pub(super) fn stop(&self) {
        let _ = self.commands.send(AudioCommand::Stop);
    }
}

impl HandleState {
    fn enter_round(&self, round: u64) {
        let previous = self.round.swap(round, Relaxed);
        if round != previous {
            for side in &self.boost {
                side.store(0, Relaxed);
            }
        }
    }
}

impl RoundSignals {
    /// Takes the waiting cues, and drops those that have waited too long.
    pub fn take_fresh_cues(&self) -> Vec<SentCue> {
        let waiting = self.cues.try_iter().take(MOST_WAITING_CUES);
        waiting.filter(|sent| sent.at.elapsed() < CUE_TIMEOUT).collect()
    }

    /// The boost of the tensest side. There is none outside a round.
    pub fn boost(&self) -> TempoBoost {
        if self.shared.round.load(Relaxed) == NO_ROUND {
            return TempoBoost::default();
        }
        let boosts = self.shared.boost.iter().map(|side| TempoBoost(side.load(Relaxed)));
        boosts.max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DANGER: Tension = Tension { level: 3, danger: true };

    #[test]
    fn the_tenser_side_sets_the_tempo() {
        let (handle, inbox) = pair();
        handle.play(AudioState::loud(Music::Round { number: 1 }));
        handle.tension(Pan::Left, DANGER);
        handle.tension(Pan::Right, Tension::CALM);
        assert_eq!(inbox.signals.boost(), DANGER.boost());
        handle.tension(Pan::Left, Tension::CALM);
        assert_eq!(inbox.signals.boost(), Tension::CALM.boost());
    }

    #[test]
    fn tension_outlasts_a_pause_but_not_its_round() {
        let (handle, inbox) = pair();
        handle.play(AudioState::loud(Music::Round { number: 1 }));
        handle.tension(Pan::Right, DANGER);
        handle.play(AudioState::loud(Music::Paused));
        handle.play(AudioState::loud(Music::Round { number: 1 }));
        assert_eq!(inbox.signals.boost(), DANGER.boost());
        handle.play(AudioState::loud(Music::Round { number: 2 }));
        assert_eq!(inbox.signals.boost(), Tension::CALM.boost());
    }

    #[test]
    fn cues_are_not_kept_while_muted() {
        let (handle, inbox) = pair();
        handle.play(AudioState { muted: true, ..AudioState::loud(Music::Menu) });
        handle.cue(Cue::MenuMove, Pan::Centre);
        assert!(inbox.signals.cues.is_empty());
    }

    #[test]
    fn cues_that_nobody_reads_neither_block_nor_pile_up() {
        let (handle, inbox) = pair();
        handle.play(AudioState::loud(Music::Menu));
        for _ in 0..1000 {
            handle.cue(Cue::Move, Pan::Left);
        }
        assert_eq!(inbox.signals.cues.len(), MOST_WAITING_CUES);
    }
}
