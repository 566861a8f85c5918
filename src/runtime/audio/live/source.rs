//! The one endless source that a device plays.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use rodio::{ChannelCount, Sample, Source};

use super::device::DeviceInput;
use super::handle::RoundSignals;
use crate::runtime::threads::lock;
use crate::sound::{BLOCK_FRAMES, Mixer, SampleRate};

pub const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// The mixer, shared with the device's callback. It outlives a device, and so keeps the music's
/// place through a pause.
pub struct SharedMixer {
    mixer: Mutex<Mixer>,
    pulled: AtomicBool,
}

impl SharedMixer {
    pub fn new(rate: SampleRate) -> Arc<Self> {
        Arc::new(Self { mixer: Mutex::new(Mixer::new(rate)), pulled: AtomicBool::new(false) })
    }

    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        lock(&self.mixer)
    }

    /// Whether the device has taken samples since the last call.
    pub fn was_pulled(&self) -> bool {
        self.pulled.swap(false, Ordering::Relaxed)
    }
}

/// Hands the mixer's blocks to rodio, a sample at a time.
pub struct OutputSource {
    shared: Arc<SharedMixer>,
    signals: RoundSignals,
    rate: rodio::SampleRate,
    is_mono: bool,
    samples: [[Sample; 2]; BLOCK_FRAMES],
    taken: usize,
}

impl OutputSource {
    pub fn new(shared: Arc<SharedMixer>, signals: RoundSignals, device: &DeviceInput) -> Self {
        Self {
            shared,
            signals,
            rate: device.rate,
            is_mono: device.is_mono,
            samples: [[0.0; 2]; BLOCK_FRAMES],
            taken: 0,
        }
    }

    // Inlined, its stack frame would be set up for every sample.
    #[inline(never)]
    fn refill(&mut self) {
        let mut mixer = self.shared.mixer();
        for (cue, pan) in self.signals.fresh_cues() {
            mixer.cue(cue, pan);
        }
        self.samples =
            mixer.next_block(self.signals.boost()).map(|frame| [frame.left, frame.right]);
        if self.is_mono {
            // rodio would drop the right channel, and with it player 2.
            self.samples = self.samples.map(|[left, right]| [(left + right) / 2.0; 2]);
        }
        self.taken = 0;
        self.shared.pulled.store(true, Ordering::Relaxed);
    }
}

impl Iterator for OutputSource {
    type Item = Sample;

    #[inline]
    fn next(&mut self) -> Option<Sample> {
        if self.taken == self.samples.as_flattened().len() {
            self.refill();
        }
        self.taken += 1;
        Some(self.samples.as_flattened()[self.taken - 1])
    }
}

impl Source for OutputSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{AudioState, Cue, Music, Pan};

    #[test]
    fn a_mono_device_hears_both_players_alike() {
        let [left, right] = [Pan::Left, Pan::Right].map(|pan| {
            let (shared, rate) =
                (SharedMixer::new(SampleRate(48_000)), rodio::SampleRate::new(48_000).unwrap());
            shared.mixer().set_volumes(&AudioState::loud(Music::Rest));
            shared.mixer().cue(Cue::HardDrop, pan);
            let device = DeviceInput {
                mixer: rodio::mixer::mixer(STEREO, rate).0,
                rate,
                is_mono: true,
                is_outdated: Arc::default(),
            };
            let source = OutputSource::new(shared, super::super::handle::pair().1.signals, &device);
            // rodio keeps only the first channel.
            source.step_by(2).take(9_600).map(f32::abs).sum::<f32>()
        });
        assert!(right > 1.0 && (left / right - 1.0).abs() < 0.01, "{left} {right}");
    }
}
