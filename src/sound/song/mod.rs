//! A tune as written down. `docs/sound.md` describes the notation.

mod bars;
mod reader;
#[cfg(test)]
mod tests;

use std::iter;

use super::instruments::{Drum, Instrument};
use super::pitch::Pitch;
use super::{SampleRate, TempoBoost, TuneFault};
use crate::text;

/// A tune that has been checked, and so has at least one bar and one note.
#[derive(Clone, Debug, PartialEq)]
pub struct Song {
    title: Option<String>,
    pub(super) metre: Metre,
    sections: Vec<SongSection>,
    /// Repeats are walked while playing, never expanded.
    order: Vec<OrderEntry>,
}

/// What is wrong with a score, and on which line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SongError {
    pub line: Option<usize>,
    pub fault: TuneFault,
}

impl Song {
    /// The largest score that is read.
    pub const LIMIT_KIB: u64 = 64;

    /// Reads a score from the bytes of its file.
    pub fn parse(bytes: &[u8]) -> Result<Self, SongError> {
        if bytes.len() as u64 > Self::LIMIT_KIB * 1024 {
            return Err(TuneFault::TooLarge { limit_kib: Self::LIMIT_KIB }.into());
        }
        let text = text::decode(bytes).map_err(|_| TuneFault::NotUnicode)?;
        reader::read(&text)
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The exact length of one pass through the tune at a constant `boost`.
    pub fn loop_frames(&self, rate: SampleRate, boost: TempoBoost) -> usize {
        self.positions().map(|position| self.metre.step_frames(position.step, rate, boost)).sum()
    }

    /// The position one step later. The end leads back to the start.
    pub(super) fn after(&self, position: SongPosition) -> SongPosition {
        if position.step + 1 < self.section_at(position).steps() {
            SongPosition { step: position.step + 1, ..position }
        } else {
            SongPosition { entry: (position.entry + 1) % self.order.len(), step: 0 }
        }
    }

    /// One pass through the tune.
    pub(super) fn positions(&self) -> impl Iterator<Item = SongPosition> {
        let start = SongPosition::default();
        iter::successors(Some(start), move |&position| {
            let next = self.after(position);
            if next == start { None } else { Some(next) }
        })
    }

    pub(super) fn step_at(&self, position: SongPosition, voice: Voice) -> SongStep {
        let steps = &self.section_at(position).part(voice).steps;
        if steps.is_empty() {
            return SongStep::Rest;
        }
        let transpose = self.order[position.entry].transpose;
        // A part that is shorter than its section repeats.
        match steps[position.step % steps.len()] {
            SongStep::Play(chord) => SongStep::Play(chord.shifted(transpose)),
            step => step,
        }
    }

    pub(super) fn instrument_at(&self, position: SongPosition, voice: Voice) -> Instrument {
        self.section_at(position).part(voice).instrument
    }

    fn section_at(&self, position: SongPosition) -> &SongSection {
        &self.sections[self.order[position.entry].section]
    }
}

impl From<TuneFault> for SongError {
    fn from(fault: TuneFault) -> Self {
        Self { line: None, fault }
    }
}

/// A position in a score. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SongPosition {
    entry: usize,
    pub step: usize,
}

/// The tempo, and how a bar divides into steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Metre {
    beats_per_minute: u16,
    beats_per_bar: u16,
    steps_per_beat: u16,
    /// The percentage of each pair of steps that the first one takes.
    swing: u16,
}

impl Metre {
    fn bar_steps(self) -> usize {
        usize::from(self.beats_per_bar * self.steps_per_beat)
    }

    /// How long a step lasts. Whole frames, so that every pass through a tune gives the same samples.
    pub fn step_frames(self, step: usize, rate: SampleRate, boost: TempoBoost) -> usize {
        let is_first_of_pair = (step % self.bar_steps()).is_multiple_of(2);
        let percent_of_pair = if is_first_of_pair { self.swing } else { 100 - self.swing };
        let share = f64::from(percent_of_pair) / 50.0;
        let steps_per_minute =
            f64::from(self.beats_per_minute * self.steps_per_beat) * boost.factor();
        (f64::from(rate.0) * 60.0 * share / steps_per_minute).ceil() as usize
    }
}

/// One word of the `play` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct OrderEntry {
    section: usize,
    transpose: i8,
}

#[derive(Clone, Debug, PartialEq)]
struct SongSection {
    name: String,
    parts: [Part; Voice::ALL.len()],
}

impl SongSection {
    fn part(&self, voice: Voice) -> &Part {
        &self.parts[voice as usize]
    }

    fn steps(&self) -> usize {
        self.parts.iter().map(|part| part.steps.len()).max().unwrap_or(0)
    }

    fn has_notes(&self) -> bool {
        let mut steps = self.parts.iter().flat_map(|part| &part.steps);
        steps.any(|step| matches!(step, SongStep::Play(_) | SongStep::Hit(_)))
    }
}

/// What one voice does in one section: a whole number of bars.
#[derive(Clone, Debug, PartialEq)]
struct Part {
    instrument: Instrument,
    steps: Vec<SongStep>,
}

/// One of the six lines of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Voice {
    Lead,
    Harmony,
    Counter,
    Bass,
    Drums,
    Cymbals,
}

impl Voice {
    pub const ALL: [Self; 6] =
        [Self::Lead, Self::Harmony, Self::Counter, Self::Bass, Self::Drums, Self::Cymbals];

    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "lead" => Self::Lead,
            "harmony" => Self::Harmony,
            "counter" => Self::Counter,
            "bass" => Self::Bass,
            "drums" => Self::Drums,
            "cymbals" => Self::Cymbals,
            _ => return None,
        })
    }

    pub fn is_pitched(self) -> bool {
        !matches!(self, Self::Drums | Self::Cymbals)
    }

    fn usual_instrument(self) -> Instrument {
        match self {
            Self::Harmony => Instrument::Strings,
            Self::Counter => Instrument::Pluck,
            Self::Bass => Instrument::Round,
            Self::Lead | Self::Drums | Self::Cymbals => Instrument::Square,
        }
    }
}

/// What a voice does at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SongStep {
    Play(Chord),
    Hit(Drum),
    Hold,
    Rest,
}

/// Pitches that start together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chord([Option<Pitch>; Self::MOST_NOTES]);

impl Chord {
    const MOST_NOTES: usize = 4;

    pub fn pitches(self) -> impl Iterator<Item = Pitch> {
        self.0.into_iter().flatten()
    }

    fn shifted(self, semitones: i8) -> Self {
        Self(self.0.map(|note| note.map(|pitch| pitch.shifted(semitones))))
    }
}
