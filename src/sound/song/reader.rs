//! Reads a score line by line: settings first, then sections.

use super::bars::{self, misplaced, number, unknown};
use super::{Metre, OrderEntry, Part, Song, SongError, SongSection, Voice};
use crate::sound::instruments::Instrument;
use crate::sound::{TuneFault, label};

const MOST_SECTIONS: usize = 32;
const MOST_ENTRIES: usize = 256;

/// Reads a whole score, and stops at its first fault.
pub fn read(text: &str) -> Result<Song, SongError> {
    let mut reader = SongReader::new();
    for (line, content) in (1..).zip(text.lines()) {
        let words: Vec<_> =
            content.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        if let [keyword, rest @ ..] = words.as_slice() {
            reader.read_line(line, &keyword.to_lowercase(), &rest.join(" ")).map_err(on(line))?;
        }
    }
    reader.finish()
}

/// Gives a fault its line.
fn on(line: usize) -> impl Fn(TuneFault) -> SongError {
    move |fault| SongError { line: Some(line), fault }
}

struct SongReader {
    title: Option<String>,
    metre: Metre,
    /// What a section starts with: no notes, and the instruments of the whole tune.
    blank: [Part; Voice::ALL.len()],
    sections: Vec<SongSection>,
    /// A voice's first line in a section replaces what `from` gave it; later lines add to it.
    written: Vec<Voice>,
    /// `play` may name sections that come after it, so it is resolved last.
    play_lines: Vec<PlayLine>,
}

struct PlayLine {
    line: usize,
    words: String,
}

impl SongReader {
    fn new() -> Self {
        Self {
            title: None,
            metre: Metre { beats_per_minute: 120, beats_per_bar: 4, steps_per_beat: 4, swing: 50 },
            blank: Voice::ALL
                .map(|voice| Part { instrument: voice.usual_instrument(), steps: Vec::new() }),
            sections: Vec::new(),
            written: Vec::new(),
            play_lines: Vec::new(),
        }
    }

    fn read_line(&mut self, line: usize, keyword: &str, as_typed: &str) -> Result<(), TuneFault> {
        let rest = as_typed.to_lowercase();
        match keyword {
            "tempo" | "beats" | "steps" | "swing" if !self.sections.is_empty() => {
                return Err(misplaced(keyword));
            }
            "tempo" => self.metre.beats_per_minute = number(&rest, keyword, 40..=300)?,
            "beats" => self.metre.beats_per_bar = number(&rest, keyword, 1..=8)?,
            "steps" => self.metre.steps_per_beat = number(&rest, keyword, 1..=6)?,
            "swing" => self.metre.swing = number(&rest, keyword, 50..=75)?,
            "title" if rest.is_empty() => self.title = None,
            "title" => self.title = Some(label(as_typed)),
            "play" => self.play_lines.push(PlayLine { line, words: rest }),
            "use" => self.choose_instrument(&rest)?,
            _ if keyword.starts_with('[') => self.begin_section(keyword, &rest)?,
            _ => self.add_bars(keyword, &rest)?,
        }
        Ok(())
    }

    fn choose_instrument(&mut self, words: &str) -> Result<(), TuneFault> {
        let Some((voice_name, instrument_name)) = words.split_once(' ') else {
            return Err(unknown(format!("use {words}").trim()));
        };
        let voice = match Voice::named(voice_name) {
            Some(voice) if voice.is_pitched() => voice,
            _ => return Err(unknown(voice_name)),
        };
        let instrument =
            Instrument::named(instrument_name).ok_or_else(|| unknown(instrument_name))?;
        let parts = match self.sections.last_mut() {
            Some(section) => &mut section.parts,
            None => &mut self.blank,
        };
        parts[voice as usize].instrument = instrument;
        Ok(())
    }

    fn begin_section(&mut self, heading: &str, rest: &str) -> Result<(), TuneFault> {
        let name = heading.strip_prefix('[').and_then(|name| name.strip_suffix(']'));
        let name = name.filter(|name| !name.is_empty()).ok_or_else(|| unknown(heading))?;
        if self.find(name).is_ok() {
            return Err(misplaced(heading));
        }
        if self.sections.len() == MOST_SECTIONS {
            return Err(TuneFault::TooMany { limit: MOST_SECTIONS });
        }
        let parts = match rest.strip_prefix("from ") {
            Some(model) => self.sections[self.find(model)?].parts.clone(),
            None if rest.is_empty() => self.blank.clone(),
            None => return Err(unknown(rest)),
        };
        self.sections.push(SongSection { name: name.to_owned(), parts });
        self.written.clear();
        Ok(())
    }

    fn add_bars(&mut self, keyword: &str, text: &str) -> Result<(), TuneFault> {
        let voice = Voice::named(keyword).ok_or_else(|| unknown(keyword))?;
        let section = self.sections.last_mut().ok_or_else(|| misplaced(keyword))?;
        let steps = &mut section.parts[voice as usize].steps;
        if !self.written.contains(&voice) {
            self.written.push(voice);
            steps.clear();
        }
        bars::append(steps, text, voice, self.metre)
    }

    fn find(&self, name: &str) -> Result<usize, TuneFault> {
        let index = self.sections.iter().position(|section| section.name == name);
        index.ok_or_else(|| TuneFault::UnknownSection { name: label(name) })
    }

    /// Reads `chorus`, `chorus+2` or `chorus-5`. A section really called `part-2` comes first.
    fn entry(&self, word: &str) -> Result<OrderEntry, TuneFault> {
        if let Ok(section) = self.find(word) {
            return Ok(OrderEntry { section, transpose: 0 });
        }
        let sign = word.rfind(['+', '-']).unwrap_or(word.len());
        let (name, shift) = word.split_at(sign);
        if shift.parse::<i32>().is_err() {
            return Err(TuneFault::UnknownSection { name: label(word) });
        }
        let semitones = number(&shift[1..], word, 0..=12)? as i8;
        let transpose = if shift.starts_with('-') { -semitones } else { semitones };
        Ok(OrderEntry { section: self.find(name)?, transpose })
    }

    /// The sections as `play` orders them, or else as written. Empty ones are left out.
    fn order(&self) -> Result<Vec<OrderEntry>, SongError> {
        let mut order = Vec::new();
        for PlayLine { line, words } in &self.play_lines {
            for word in words.split_whitespace() {
                if order.len() == MOST_ENTRIES {
                    return Err(on(*line)(TuneFault::TooMany { limit: MOST_ENTRIES }));
                }
                order.push(self.entry(word).map_err(on(*line))?);
            }
        }
        if order.is_empty() {
            for section in 0..self.sections.len() {
                order.push(OrderEntry { section, transpose: 0 });
            }
        }
        order.retain(|entry| self.sections[entry.section].steps() > 0);
        Ok(order)
    }

    fn finish(self) -> Result<Song, SongError> {
        let order = self.order()?;
        if !order.iter().any(|entry| self.sections[entry.section].has_notes()) {
            return Err(TuneFault::NoNotes.into());
        }
        Ok(Song { title: self.title, metre: self.metre, sections: self.sections, order })
    }
}
