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

/// A note's loudness and brightness at one instant.
pub struct Envelope {
    /// `None` once the note has died away.
    pub level: Option<f32>,
    /// The share of the overtones that sounds.
    pub overtones: f32,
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

    /// The same sound, sliding to its pitch from `bend` semitones away.
    pub const fn bent(self, bend: f32, bend_time: f32) -> Self {
        Self { bend, bend_time, ..self }
    }

    pub(super) fn envelope(&self, age: f32, released_for: f32) -> Envelope {
        const INAUDIBLE: f32 = 0.001;
        // The decay aims below its end, so that it gets there.
        const OVERSHOOT: f32 = 0.01;
        let decay_left = ((1.0 + OVERSHOOT) * (-age / self.decay).exp() - OVERSHOOT).max(0.0);
        let body = self.sustain + (1.0 - self.sustain) * decay_left;
        let remaining = body * ease(1.0 - released_for / self.release);
        let level = self.gain * ease(age / self.attack) * remaining;
        Envelope {
            level: if remaining > INAUDIBLE { Some(level) } else { None },
            overtones: self.brightness + (1.0 - self.brightness) * decay_left,
        }
    }

    /// Semitones off the written pitch. Vibrato fades in after 0.15 s.
    pub(super) fn detune(&self, age: f32) -> f32 {
        const VIBRATO_HERTZ: f32 = 5.5;
        let depth = self.vibrato * ease((age - 0.15) / 0.3);
        let vibrato = depth * (TAU * VIBRATO_HERTZ * age).sin();
        let bend = self.bend * (-age / self.bend_time).exp();
        vibrato + bend
    }
}

/// From 0 to 1 with no corner at either end.
fn ease(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decay_is_exponential_to_the_ear_and_over_in_five_time_constants() {
        let struck = Patch::struck(Waveform::Sine, 1.0, 0.1);
        for age in [0.05, 0.1, 0.2, 0.3, 0.4] {
            let level = struck.envelope(age, 0.0).level.unwrap();
            assert!((level - (-age / 0.1).exp()).abs() < 0.01, "{level} at {age}");
        }
        assert_eq!(struck.envelope(0.5, 0.0).level, None);

        let held = Patch::held(Waveform::Sine, 1.0);
        assert_eq!(held.envelope(5.0 * held.decay, 0.0).level, Some(held.sustain));
    }
}
