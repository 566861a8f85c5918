//! Turns a song into samples.

use super::echo::Echo;
use super::song::{SongPosition, SongStep, Voice};
use super::synth::{Note, Notes};
use super::{SampleRate, Song, StereoSample, TempoBoost, Track};

/// Plays a song, once or in an endless loop.
#[derive(Debug)]
pub struct SongPlayer {
    song: Song,
    rate: SampleRate,
    is_looped: bool,
    /// `None` once a song that is not looped has ended.
    next: Option<SongPosition>,
    frames_to_next: usize,
    /// `None` before the first step, which needs no glide.
    boost: Option<TempoBoost>,
    /// For each voice.
    notes: [Notes; Voice::ALL.len()],
    echo: Echo,
}

impl SongPlayer {
    /// In a loop.
    pub fn new(song: Song, rate: SampleRate) -> Self {
        Self {
            song,
            rate,
            is_looped: true,
            next: Some(SongPosition::default()),
            frames_to_next: 0,
            boost: None,
            notes: Default::default(),
            echo: Echo::new(rate),
        }
    }

    /// After one pass, the last notes die away and silence follows.
    pub fn once(song: Song, rate: SampleRate) -> Self {
        Self { is_looped: false, ..Self::new(song, rate) }
    }

    /// Starts the notes of the next step, and moves the tempo one step towards `target`.
    fn take_step(&mut self, target: TempoBoost) {
        let Some(position) = self.next else {
            self.notes.iter_mut().for_each(Notes::release);
            self.frames_to_next = usize::MAX;
            return;
        };
        for voice in Voice::ALL {
            self.start_notes(position, voice);
        }
        let boost = self.boost.map_or(target, |boost| boost.towards(target));
        self.boost = Some(boost);
        self.frames_to_next = self.song.metre.step_frames(position.step, self.rate, boost);
        let next = self.song.after(position);
        self.next = (self.is_looped || next != SongPosition::default()).then_some(next);
    }

    fn start_notes(&mut self, position: SongPosition, voice: Voice) {
        let notes = &mut self.notes[voice as usize];
        match self.song.step_at(position, voice) {
            SongStep::Play(chord) => {
                notes.release();
                let patch = self.song.instrument_at(position, voice).patch();
                for pitch in chord.pitches() {
                    notes.add(Note::new(patch, pitch, stereo_gains(voice), self.rate));
                }
            }
            SongStep::Hit(drum) => {
                for layer in drum.layers() {
                    notes.add(Note::new(layer.patch, layer.pitch, stereo_gains(voice), self.rate));
                }
            }
            // Drums ring on through their rests.
            SongStep::Rest if voice.is_pitched() => notes.release(),
            SongStep::Rest | SongStep::Hold => {}
        }
    }

    fn render(&mut self, out: &mut [StereoSample]) {
        // An echo would blur the bass and the drums.
        let (melodic, rhythmic) = self.notes.split_at_mut(Voice::Bass as usize);
        for notes in melodic {
            notes.add_to(out);
        }
        self.echo.apply(out);
        for notes in rhythmic {
            notes.add_to(out);
        }
    }
}

impl Track for SongPlayer {
    fn fill(&mut self, mut out: &mut [StereoSample], boost: TempoBoost) {
        out.fill(StereoSample::SILENT);
        while !out.is_empty() {
            if self.frames_to_next == 0 {
                self.take_step(boost);
            }
            let (now, later) = out.split_at_mut(out.len().min(self.frames_to_next));
            self.render(now);
            self.frames_to_next -= now.len();
            out = later;
        }
    }
}

/// How loud a voice is in each ear. Together they leave room for the effects.
fn stereo_gains(voice: Voice) -> StereoSample {
    match voice {
        Voice::Lead => StereoSample::placed_at(0.0) * 0.13,
        Voice::Harmony => StereoSample::placed_at(-0.35) * 0.055,
        Voice::Counter => StereoSample::placed_at(0.4) * 0.06,
        Voice::Bass => StereoSample::placed_at(0.0) * 0.14,
        Voice::Drums => StereoSample::placed_at(0.0) * 0.16,
        Voice::Cymbals => StereoSample::placed_at(-0.2) * 0.12,
    }
}

#[cfg(test)]
mod tests;
