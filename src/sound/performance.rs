//! Plays a score, round and round.

use super::echo::Echo;
use super::score::{Place, Step, Voice};
use super::synth::{Note, Notes};
use super::{Frame, Hurry, Rate, Score, Track};

#[derive(Debug)]
pub struct Performance {
    score: Score,
    rate: Rate,
    next: Place,
    frames_to_next: usize,
    /// `None` before the first step, which needs no glide.
    hurry: Option<Hurry>,
    notes: [Notes; Voice::ALL.len()],
    echo: Echo,
}

impl Performance {
    pub fn new(score: Score, rate: Rate) -> Self {
        Self {
            score,
            rate,
            next: Place::default(),
            frames_to_next: 0,
            hurry: None,
            notes: Voice::ALL.map(|_| Notes::new()),
            echo: Echo::new(rate),
        }
    }

    fn take_step(&mut self, target: Hurry) {
        for voice in Voice::ALL {
            self.strike(voice);
        }
        let hurry = self.hurry.map_or(target, |hurry| hurry.towards(target));
        self.hurry = Some(hurry);
        self.frames_to_next = self.score.metre.step_frames(self.next.step, self.rate, hurry);
        self.next = self.score.after(self.next);
    }

    fn strike(&mut self, voice: Voice) {
        let notes = &mut self.notes[voice as usize];
        match self.score.step_at(self.next, voice) {
            Step::Play(chord) => {
                notes.release();
                let patch = self.score.instrument_at(self.next, voice).patch();
                for pitch in chord.pitches() {
                    notes.add(Note::new(patch, pitch, seat(voice), self.rate));
                }
            }
            Step::Hit(drum) => {
                for layer in drum.layers() {
                    notes.add(Note::new(layer.patch, layer.pitch, seat(voice), self.rate));
                }
            }
            // Drums ring on through their rests.
            Step::Rest if voice.is_pitched() => notes.release(),
            Step::Rest | Step::Hold => {}
        }
    }

    fn sound(&mut self, out: &mut [Frame]) {
        // An echo would blur the bass and the drums.
        let (melodic, rhythmic) = self.notes.split_at_mut(Voice::Bass as usize);
        melodic.iter_mut().for_each(|notes| notes.add_to(out));
        self.echo.apply(out);
        rhythmic.iter_mut().for_each(|notes| notes.add_to(out));
    }
}

impl Track for Performance {
    fn fill(&mut self, mut out: &mut [Frame], hurry: Hurry) {
        out.fill(Frame::SILENT);
        while !out.is_empty() {
            if self.frames_to_next == 0 {
                self.take_step(hurry);
            }
            let (now, later) = out.split_at_mut(out.len().min(self.frames_to_next));
            self.sound(now);
            self.frames_to_next -= now.len();
            out = later;
        }
    }
}

/// How loud a voice is in each ear. Together they leave room for the effects.
fn seat(voice: Voice) -> Frame {
    match voice {
        Voice::Lead => Frame::placed_at(0.0) * 0.13,
        Voice::Harmony => Frame::placed_at(-0.35) * 0.055,
        Voice::Counter => Frame::placed_at(0.4) * 0.06,
        Voice::Bass => Frame::placed_at(0.0) * 0.14,
        Voice::Drums => Frame::placed_at(0.0) * 0.16,
        Voice::Cymbals => Frame::placed_at(-0.2) * 0.12,
    }
}

#[cfg(test)]
mod tests;
