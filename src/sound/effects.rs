//! The sound of each cue. Pitched effects keep mostly to D, E, G and A, which sit well in the
//! keys of all the built-in tunes.

use super::pitch::Pitch;
use super::synth::{Note, Notes, Patch, Wave};
use super::{Cue, Frame, Pan, Rate};

const D2: Pitch = Pitch(38);
const D3: Pitch = Pitch(50);
const D4: Pitch = Pitch(62);
const D5: Pitch = Pitch(74);
const D6: Pitch = Pitch(86);
const A5: Pitch = Pitch(81);

const TICK: Patch = Patch::struck(Wave::Triangle, 0.16, 0.014);
const BLIP: Patch = Patch::struck(Wave::Square, 0.2, 0.05);
const CHIME: Patch = Patch { release: 0.2, ..Patch::struck(Wave::Chime, 0.2, 0.14) };
const HORN: Patch = Patch { release: 0.12, vibrato: 0.2, ..Patch::held(Wave::Pulse, 0.12) };
const BEEP: Patch = Patch::held(Wave::Square, 0.22);
const THUD: Patch = Patch::struck(Wave::Triangle, 0.26, 0.035).bent(9.0, 0.015);
const SLAM: Patch = Patch::struck(Wave::Triangle, 0.32, 0.07).bent(24.0, 0.025);
const DUST: Patch = Patch::struck(Wave::Noise, 0.42, 0.04).bent(18.0, 0.03);
const SPARKLE: Patch = Patch { attack: 0.03, ..Patch::struck(Wave::Noise, 0.16, 0.16) };
const TWIRL: Patch =
    Patch { vibrato: 1.0, ..Patch::struck(Wave::Pulse, 0.17, 0.11).bent(-19.0, 0.05) };
const SHOT: Patch = Patch::struck(Wave::Saw, 0.24, 0.09).bent(31.0, 0.09);
const RUMBLE: Patch = Patch { attack: 0.02, ..Patch::struck(Wave::Saw, 0.3, 0.13).bent(-7.0, 0.1) };
const SWELL: Patch =
    Patch { attack: 0.1, release: 0.15, ..Patch::held(Wave::Saw, 0.13).bent(-24.0, 0.12) };
const CLANG: Patch = Patch::struck(Wave::Chime, 0.11, 0.08);

/// Adds the notes of a cue to those that are sounding.
pub fn sound(cue: Cue, pan: Pan, rate: Rate, notes: &mut Notes) {
    // Never in one ear alone, which is unpleasant on headphones.
    let gains = Frame::placed_at(match pan {
        Pan::Left => -0.65,
        Pan::Centre => 0.0,
        Pan::Right => 0.65,
    });
    Effect { notes, gains, rate }.compose(cue);
}

/// All times are in seconds from the cue.
struct Effect<'a> {
    notes: &'a mut Notes,
    gains: Frame,
    rate: Rate,
}

impl Effect<'_> {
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
            Cue::Win => {
                self.run(HORN, D4, &[7, 12, 16], 0.12);
                self.chord(HORN, D4, &[8, 12, 15], 0.36, 0.2);
                self.chord(HORN, D4, &[10, 14, 17], 0.6, 0.2);
                self.chord(HORN, D4, &[0, 12, 16, 19], 0.84, 0.8);
            }
            Cue::Lose => {
                self.run(HORN, D4, &[7, 5, 3], 0.22);
                self.chord(HORN.bent(2.0, 0.15), D3, &[0, 12], 0.66, 0.7);
            }
            Cue::MenuMove => self.strike(Patch { decay: 0.03, ..TICK }, D5.shifted(5)),
            Cue::MenuSelect => self.run(Patch { decay: 0.07, ..CHIME }, D5, &[5, 10], 0.06),
        }
    }

    /// More lines make a longer run, and each clear in a row starts higher.
    fn clear(&mut self, lines: u8, spin: bool, combo: u8) {
        const LADDER: [i8; 8] = [0, 2, 5, 7, 10, 12, 14, 17];
        let root = D5.shifted(LADDER[usize::from(combo).clamp(1, LADDER.len()) - 1]);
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
        self.chord(patch, pitch, &[0], 0.0, 1.0);
    }

    /// Notes one after another. The last of a struck patch rings on.
    fn run(&mut self, patch: Patch, root: Pitch, semitones: &[i8], gap: f32) {
        for (index, &semitone) in semitones.iter().enumerate() {
            let rings = index + 1 == semitones.len() && patch.sustain == 0.0;
            self.chord(patch, root, &[semitone], index as f32 * gap, if rings { 1.0 } else { gap });
        }
    }

    fn chord(&mut self, patch: Patch, root: Pitch, semitones: &[i8], start: f32, length: f32) {
        for &semitone in semitones {
            let note = Note::new(patch, root.shifted(semitone), self.gains, self.rate);
            self.notes.add(note.scheduled(start, length));
        }
    }
}
