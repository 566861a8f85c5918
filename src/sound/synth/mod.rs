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
#[derive(Debug)]
pub struct Notes(Vec<Note>);

impl Notes {
    /// Bounds the work for a sample, whatever a score or a flood of cues asks for.
    const MOST: usize = 48;
    /// Two chords, one of them dying away.
    const USUAL: usize = 8;

    pub fn new() -> Self {
        Self(Vec::with_capacity(Self::USUAL))
    }

    /// Drops the new note when full, since cutting off an old one would click.
    pub fn add(&mut self, note: Note) {
        if self.0.len() < Self::MOST {
            self.0.push(note);
        }
    }

    pub fn release(&mut self) {
        self.0.iter_mut().for_each(Note::release);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add_to(&mut self, out: &mut [StereoSample]) {
        self.0.retain_mut(|note| {
            note.add_to(out);
            !note.is_over()
        });
    }
}
