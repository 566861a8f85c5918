//! The instruments and drums that a score can name.

use super::pitch::Pitch;
use super::synth::{Patch, Waveform};

/// The sound of a pitched voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Square,
    Reed,
    Brass,
    Flute,
    Strings,
    Bell,
    Keys,
    Pluck,
    Round,
    Growl,
}

impl Instrument {
    /// The instrument that a score calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "square" => Self::Square,
            "reed" => Self::Reed,
            "brass" => Self::Brass,
            "flute" => Self::Flute,
            "strings" => Self::Strings,
            "bell" => Self::Bell,
            "keys" => Self::Keys,
            "pluck" => Self::Pluck,
            "round" => Self::Round,
            "growl" => Self::Growl,
            _ => return None,
        })
    }

    pub fn patch(self) -> Patch {
        use Waveform::{Chime, Pulse, Saw, Square, Triangle};
        match self {
            Self::Square => Patch { vibrato: 0.15, ..Patch::held(Square, 0.95) },
            Self::Reed => Patch { vibrato: 0.18, brightness: 0.45, ..Patch::held(Pulse, 0.85) },
            Self::Brass => {
                Patch { attack: 0.02, vibrato: 0.12, ..Patch::held(Saw, 0.9).bent(-0.4, 0.02) }
            }
            Self::Flute => Patch {
                attack: 0.02,
                sustain: 0.8,
                brightness: 1.0,
                vibrato: 0.16,
                ..Patch::held(Triangle, 0.9)
            },
            Self::Strings => Patch {
                attack: 0.09,
                sustain: 0.9,
                release: 0.25,
                brightness: 0.35,
                vibrato: 0.06,
                ..Patch::held(Saw, 0.55)
            },
            Self::Bell => Patch { release: 0.4, brightness: 0.0, ..Patch::struck(Chime, 1.0, 0.5) },
            Self::Keys => {
                Patch { release: 0.12, brightness: 0.1, ..Patch::struck(Chime, 1.1, 0.45) }
            }
            Self::Pluck => {
                Patch { release: 0.09, brightness: 0.0, ..Patch::struck(Saw, 1.1, 0.14) }
            }
            Self::Round => Patch {
                decay: 0.25,
                sustain: 0.45,
                brightness: 0.15,
                release: 0.04,
                ..Patch::held(Saw, 0.95)
            },
            Self::Growl => Patch {
                decay: 0.1,
                sustain: 0.55,
                brightness: 0.45,
                release: 0.03,
                ..Patch::held(Pulse, 0.9)
            },
        }
    }
}

/// One letter of a `drums` or `cymbals` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick,
    Snare,
    Rim,
    Tom,
    LowTom,
    Hat,
    OpenHat,
    Crash,
}

/// One of the sounds that make up a drum.
#[derive(Clone, Copy, Debug)]
pub struct DrumLayer {
    pub patch: Patch,
    pub pitch: Pitch,
}

impl Drum {
    /// The drum that a score writes as `letter`.
    pub fn lettered(letter: char) -> Option<Self> {
        Some(match letter {
            'k' => Self::Kick,
            's' => Self::Snare,
            'r' => Self::Rim,
            't' => Self::Tom,
            'l' => Self::LowTom,
            'h' => Self::Hat,
            'o' => Self::OpenHat,
            'c' => Self::Crash,
            _ => return None,
        })
    }

    /// The sounds that start together when it is hit.
    pub fn layers(self) -> Vec<DrumLayer> {
        match self {
            Self::Kick => vec![tone(Pitch(33), 1.25, 0.065, 22.0)],
            Self::Snare => vec![tone(Pitch(54), 0.55, 0.04, 7.0), noise(Pitch(103), 2.0, 0.055)],
            Self::Rim => vec![tone(Pitch(76), 0.3, 0.014, 3.0), noise(Pitch(98), 1.2, 0.012)],
            Self::Tom => vec![tone(Pitch(50), 0.7, 0.075, 7.0)],
            Self::LowTom => vec![tone(Pitch(43), 0.75, 0.09, 7.0)],
            Self::Hat => vec![noise(Pitch(121), 0.55, 0.016)],
            Self::OpenHat => vec![noise(Pitch(120), 0.42, 0.06)],
            Self::Crash => vec![noise(Pitch(115), 0.6, 0.35)],
        }
    }
}

/// A sine that starts `bend` semitones high, and falls to its pitch.
fn tone(pitch: Pitch, gain: f32, decay: f32, bend: f32) -> DrumLayer {
    DrumLayer { patch: Patch::struck(Waveform::Sine, gain, decay).bent(bend, 0.025), pitch }
}

fn noise(pitch: Pitch, gain: f32, decay: f32) -> DrumLayer {
    DrumLayer { patch: Patch::struck(Waveform::Noise, gain, decay), pitch }
}
