//! The sound of each cue. Pitched effects keep mostly to D, E, G and A, which sit well in the
//! keys of all the built-in tunes.

use super::pitch::Pitch;
use super::synth::{Note, Notes, Patch, Waveform};
use super::{Cue, Pan, SampleRate, StereoSample};

const D2: Pitch = Pitch(38);
const D3: Pitch = Pitch(50);
const D4: Pitch = Pitch(62);
const D5: Pitch = Pitch(74);
const D6: Pitch = Pitch(86);
const A5: Pitch = Pitch(81);

const TICK: Patch = Patch::struck(Waveform::Triangle, 0.16, 0.014);
const BLIP: Patch = Patch::struck(Waveform::Square, 0.2, 0.05);
const CHIME: Patch = Patch { release: 0.2, ..Patch::struck(Waveform::Chime, 0.2, 0.14) };
const HORN: Patch = Patch { release: 0.12, vibrato: 0.2, ..Patch::held(Waveform::Pulse, 0.12) };
const BEEP: Patch = Patch::held(Waveform::Square, 0.22);
const THUD: Patch = Patch::struck(Waveform::Triangle, 0.26, 0.035).bent(9.0, 0.015);
const SLAM: Patch = Patch::struck(Waveform::Triangle, 0.32, 0.07).bent(24.0, 0.025);
const DUST: Patch = Patch::struck(Waveform::Noise, 0.42, 0.04).bent(18.0, 0.03);
const SPARKLE: Patch = Patch { attack: 0.03, ..Patch::struck(Waveform::Noise, 0.16, 0.16) };
const TWIRL: Patch =
    Patch { vibrato: 1.0, ..Patch::struck(Waveform::Pulse, 0.17, 0.11).bent(-19.0, 0.05) };
const SHOT: Patch = Patch::struck(Waveform::Saw, 0.24, 0.09).bent(31.0, 0.09);
const RUMBLE: Patch =
    Patch { attack: 0.02, ..Patch::struck(Waveform::Saw, 0.3, 0.13).bent(-7.0, 0.1) };
const SWELL: Patch =
    Patch { attack: 0.1, release: 0.15, ..Patch::held(Waveform::Saw, 0.13).bent(-24.0, 0.12) };
const CLANG: Patch = Patch::struck(Waveform::Chime, 0.11, 0.08);
const GONG: Patch = Patch { release: 0.25, ..Patch::struck(Waveform::Chime, 0.16, 0.3) };
const SURF: Patch =
    Patch { attack: 0.15, ..Patch::struck(Waveform::Noise, 0.4, 0.25).bent(-24.0, 0.2) };
const SIREN: Patch = Patch::held(Waveform::Pulse, 0.16).bent(-5.0, 0.04);
const BUBBLE: Patch = Patch::struck(Waveform::Sine, 0.24, 0.07).bent(-9.0, 0.02);

/// Adds the notes of a cue to those that are sounding.
pub fn add_notes(cue: Cue, pan: Pan, rate: SampleRate, notes: &mut Notes) {
    // Never in one ear alone, which is unpleasant on headphones.
    let position = match pan {
        Pan::Left => -0.65,
        Pan::Centre => 0.0,
        Pan::Right => 0.65,
    };
    let gains = StereoSample::placed_at(position);
    EffectWriter { notes, gains, rate }.compose(cue);
}

/// The seconds for which a struck note is held, so that it dies away by itself.
const RING: f32 = 1.0;

/// Schedules the notes of one cue. All times are in seconds from the cue.
struct EffectWriter<'a> {
    notes: &'a mut Notes,
    gains: StereoSample,
    rate: SampleRate,
}

impl EffectWriter<'_> {
    fn compose(&mut self, cue: Cue) {
        match cue {
            Cue::Move => self.strike(TICK, A5),
            Cue::Rotate => self.strike(Patch { decay: 0.028, ..TICK.bent(-7.0, 0.02) }, D6),
            Cue::Hold => self.run(BLIP, D4, &[12, 7], 0.05),
            Cue::Lock => self.strike(THUD, D3),
            Cue::HardDrop => {
                self.strike(SLAM, D2);
                self.strike(DUST, D6);
            }
            Cue::Clear { lines, spin, combo } => self.clear(lines, spin, combo),
            Cue::AllClear => {
                self.run(CHIME, D5, &[0, 7, 12, 7, 12, 19, 14, 19, 24], 0.07);
                self.chord(HORN, D4, &[0, 7, 12], 0.42, 0.4);
            }
            Cue::Attack => self.strike(SHOT, D4),
            Cue::GarbageRise => {
                self.strike(RUMBLE, D2.shifted(7));
                self.strike(Patch { decay: 0.1, ..DUST.bent(-12.0, 0.1) }, D5);
            }
            Cue::SkillEarned => self.run(CHIME, D6, &[7, 0, 12], 0.08),
            Cue::Skill => self.chord(SWELL, D5, &[0, 7], 0.0, 0.28),
            Cue::Blocked => {
                self.chord(CLANG, D5, &[0, 6, 13], 0.0, 0.4);
                self.strike(THUD, D4);
            }
            Cue::LevelUp => self.run(BLIP, D5, &[0, 5, 7, 5, 7, 12], 0.07),
            Cue::Count => self.chord(BEEP, D5, &[0], 0.0, 0.11),
            Cue::Go => self.chord(BEEP, D5, &[7, 12], 0.0, 0.35),
            Cue::Win => self.win(),
            Cue::Lose => {
                self.run(HORN, D4, &[7, 5, 3], 0.22);
                self.chord(HORN.bent(2.0, 0.15), D3, &[0, 12], 0.66, 0.7);
            }
            Cue::SuddenDeath => self.sudden_death(),
            Cue::Wave => {
                self.strike(SURF, D6);
                self.run(HORN, D4, &[0, 7], 0.16);
                self.chord(HORN, D4, &[7, 14], 0.32, 0.35);
            }
            Cue::FloodWarning => {
                self.chord(SIREN, D4, &[7], 0.0, 0.1);
                self.chord(SIREN, D4, &[7], 0.18, 0.1);
            }
            Cue::HelpSent => self.run(BUBBLE, D5, &[0, 5, 12], 0.06),
            Cue::HelpArrived => self.run(CHIME, D6, &[12, 7, 5, 0], 0.05),
            Cue::KnockedOut => {
                self.strike(SLAM, D2);
                self.run(BLIP.bent(5.0, 0.04), D4, &[12, 7, 2, -5], 0.11);
            }
            Cue::Rescued => {
                self.run(BUBBLE, D4, &[-5, 2, 7, 12, 14], 0.06);
                self.chord(CHIME, D5, &[7, 12, 19], 0.3, 0.8);
            }
            Cue::SharedWin => self.shared_win(),
            Cue::MenuMove => self.strike(Patch { decay: 0.03, ..TICK }, D5.shifted(5)),
            Cue::MenuSelect => self.run(Patch { decay: 0.07, ..CHIME }, D5, &[5, 10], 0.06),
        }
    }

    fn win(&mut self) {
        self.run(HORN, D4, &[7, 12, 16], 0.12);
        self.chord(HORN, D4, &[8, 12, 15], 0.36, 0.2);
        self.chord(HORN, D4, &[10, 14, 17], 0.6, 0.2);
        self.chord(HORN, D4, &[0, 12, 16, 19], 0.84, 0.8);
    }

    /// Two voices that climb in thirds.
    fn shared_win(&mut self) {
        self.run(HORN, D4, &[0, 4, 7, 5, 9, 12], 0.13);
        self.run(CHIME, D5, &[4, 7, 11, 9, 12, 16], 0.13);
        self.chord(HORN, D4, &[0, 7, 16, 19, 24], 0.78, 0.85);
    }

    /// Three strokes of a low bell, each with a tritone above it.
    fn sudden_death(&mut self) {
        for start in [0.0, 0.36, 0.72] {
            self.chord(GONG, D3, &[0, 12, 18], start, 0.6);
        }
    }

    /// More lines make a longer run, and each clear in a row starts higher.
    fn clear(&mut self, lines: u8, spin: bool, combo: u8) {
        const SEMITONES_BY_COMBO: [i8; 8] = [0, 2, 5, 7, 10, 12, 14, 17];
        let combo = usize::from(combo).clamp(1, SEMITONES_BY_COMBO.len());
        let root = D5.shifted(SEMITONES_BY_COMBO[combo - 1]);
        match lines {
            0 => {}
            1 => self.run(CHIME, root, &[0, 7], 0.055),
            2 => self.run(CHIME, root, &[0, 7, 12], 0.055),
            3 => self.run(CHIME, root, &[0, 5, 7, 14], 0.055),
            _ => {
                self.run(CHIME, root, &[0, 5, 7, 12, 14, 19], 0.045);
                self.chord(HORN, root, &[-12, -5], 0.0, 0.3);
                self.strike(SPARKLE, D6.shifted(31));
            }
        }
        if spin {
            self.strike(TWIRL, root.shifted(7));
        }
    }

    /// One note, left to die away.
    fn strike(&mut self, patch: Patch, pitch: Pitch) {
        self.chord(patch, pitch, &[0], 0.0, RING);
    }

    /// Notes one after another. The last of a struck patch rings on.
    fn run(&mut self, patch: Patch, root: Pitch, semitones: &[i8], gap: f32) {
        for (index, &semitone) in semitones.iter().enumerate() {
            let is_last = index + 1 == semitones.len();
            let is_struck = patch.sustain == 0.0;
            let length = if is_last && is_struck { RING } else { gap };
            self.chord(patch, root, &[semitone], index as f32 * gap, length);
        }
    }

    /// Notes together, each so many semitones above `root`.
    fn chord(&mut self, patch: Patch, root: Pitch, semitones: &[i8], start: f32, length: f32) {
        for &semitone in semitones {
            let note = Note::new(patch, root.shifted(semitone), self.gains, self.rate);
            self.notes.add(note.scheduled(start, length));
        }
    }
}
