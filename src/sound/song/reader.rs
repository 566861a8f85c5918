//! Reads a score line by line: settings first, then sections.

use super::bars::{self, misplaced, number, unknown};
use super::{Metre, OrderEntry, Part, Song, SongError, SongSection, Voice};
use crate::sound::instruments::Instrument;
use crate::sound::{TuneFault, label};

const MOST_SECTIONS: usize = 32;
const MOST_ENTRIES: usize = 256;

pub fn read(text: &str) -> Result<Song, SongError> {
    let mut reader = SongReader::new();
    for (line, words) in (1..).zip(text.lines()) {
        let words: Vec<_> =
            words.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        if let [keyword, rest @ ..] = words.as_slice() {
            reader.read_line(line, &keyword.to_lowercase(), &rest.join(" ")).map_err(on(line))?;
        }
    }
    reader.finish()
}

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
            metre: Metre { beats_a_minute: 120, beats_a_bar: 4, steps_a_beat: 4, swing: 50 },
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
            "tempo" => self.metre.beats_a_minute = number(&rest, keyword, 40..=300)?,
            "beats" => self.metre.beats_a_bar = number(&rest, keyword, 1..=8)?,
            "steps" => self.metre.steps_a_beat = number(&rest, keyword, 1..=6)?,
            "swing" => self.metre.swing = number(&rest, keyword, 50..=75)?,
            "title" => self.title = (!rest.is_empty()).then(|| label(as_typed)),
            "play" => self.play_lines.push(PlayLine { line, words: rest }),
            "use" => self.choose_instrument(&rest)?,
            _ if keyword.starts_with('[') => self.begin_section(keyword, &rest)?,
            _ => self.add_bars(keyword, &rest)?,
        }
        Ok(())
    }

    fn choose_instrument(&mut self, words: &str) -> Result<(), TuneFault> {
        let (voice, name) =
            words.split_once(' ').ok_or_else(|| unknown(format!("use {words}").trim()))?;
        let voice =
            Voice::named(voice).filter(|voice| voice.is_pitched()).ok_or_else(|| unknown(voice))?;
        let parts = self.sections.last_mut().map_or(&mut self.blank, |section| &mut section.parts);
        parts[voice as usize].instrument = Instrument::named(name).ok_or_else(|| unknown(name))?;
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
        match (self.find(word), word.rfind(['+', '-'])) {
            (Err(_), Some(sign)) if word[sign..].parse::<i32>().is_ok() => {
                let semitones = number(&word[sign + 1..], word, 0..=12)? as i8;
                let down = word[sign..].starts_with('-');
                Ok(OrderEntry {
                    section: self.find(&word[..sign])?,
                    transpose: if down { -semitones } else { semitones },
                })
            }
            (found, _) => Ok(OrderEntry { section: found?, transpose: 0 }),
        }
    }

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
            order.extend(
                (0..self.sections.len()).map(|section| OrderEntry { section, transpose: 0 }),
            );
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
