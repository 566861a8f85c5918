//! The synthesiser: one oscillator and one envelope for each note.

mod note;
mod oscillator;
mod patch;
mod waveform;

pub use note::Note;
pub use patch::Patch;
pub use waveform::Waveform;

use super::StereoSample;

/// Notes that sound together.
#[derive(Debug, Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    /// Bounds the work for a sample, whatever a score or a flood of cues asks for.
    const MOST: usize = 48;

    /// Drops the new note when full, since cutting off an old one would click.
    pub fn add(&mut self, note: Note) {
        if self.0.len() < Self::MOST {
            self.0.push(note);
        }
    }

    /// Lets go of every note, so that each fades by its patch.
    pub fn release(&mut self) {
        for note in &mut self.0 {
            note.release();
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds the next frames of every note to `out`, and drops the notes that have ended.
    pub fn add_to(&mut self, out: &mut [StereoSample]) {
        for note in &mut self.0 {
            note.add_to(out);
        }
        self.0.retain(|note| !note.is_over());
    }
}
