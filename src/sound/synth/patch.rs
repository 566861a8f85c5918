//! How a note changes as it sounds. All times are in seconds.

use std::f32::consts::TAU;

use super::Waveform;

/// A waveform with its envelope, vibrato and pitch bend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub waveform: Waveform,
    pub gain: f32,
    pub attack: f32,
    /// The time constant of the fall from full level to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The share of the overtones that is left after the decay.
    pub brightness: f32,
    /// Depth in semitones.
    pub vibrato: f32,
    /// The note starts this many semitones off its pitch.
    pub bend: f32,
    /// The time constant of the slide back to pitch.
    pub bend_time: f32,
}

impl Patch {
    /// A sound that dies away by itself.
    pub const fn struck(waveform: Waveform, gain: f32, decay: f32) -> Self {
        Self {
            waveform,
            gain,
            attack: 0.003,
            decay,
            sustain: 0.0,
            release: 0.05,
            brightness: 0.4,
            vibrato: 0.0,
            bend: 0.0,
            bend_time: 1.0,
        }
    }

    /// A sound that lasts until it is released.
    pub const fn held(waveform: Waveform, gain: f32) -> Self {
        Self {
            attack: 0.006,
            sustain: 0.65,
            brightness: 0.55,
            ..Self::struck(waveform, gain, 0.15)
        }
    }

    pub const fn bent(self, bend: f32, bend_time: f32) -> Self {
        Self { bend, bend_time, ..self }
    }

    /// `None` once the note has died away.
    pub(super) fn level(&self, age: f32, released_for: f32) -> Option<f32> {
        const INAUDIBLE: f32 = 0.001;
        let body = self.sustain + (1.0 - self.sustain) * self.decay_left(age);
        let left = body * ease(1.0 - released_for / self.release);
        (left > INAUDIBLE).then(|| self.gain * ease(age / self.attack) * left)
    }

    pub(super) fn overtones(&self, age: f32) -> f32 {
        self.brightness + (1.0 - self.brightness) * self.decay_left(age)
    }

    /// Semitones off the written pitch. Vibrato fades in after 0.15 s.
    pub(super) fn detune(&self, age: f32) -> f32 {
        const VIBRATO_HERTZ: f32 = 5.5;
        let vibrato = self.vibrato * ease((age - 0.15) / 0.3) * (TAU * VIBRATO_HERTZ * age).sin();
        vibrato + self.bend * (-age / self.bend_time).exp()
    }

    fn decay_left(&self, age: f32) -> f32 {
        (-age / self.decay).exp()
    }
}

/// From 0 to 1 with no corner at either end.
fn ease(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}
