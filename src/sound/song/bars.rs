//! Reads the bars on one line of a score.

use std::iter;
use std::ops::RangeInclusive;

use super::{Chord, Metre, SongStep, Voice};
use crate::sound::instruments::Drum;
use crate::sound::pitch::Pitch;
use crate::sound::{TuneFault, label};

const MOST_BARS: usize = 32;

/// Adds the bars in `line` to a part's `steps`.
pub fn append(
    steps: &mut Vec<SongStep>,
    line: &str,
    voice: Voice,
    metre: Metre,
) -> Result<(), TuneFault> {
    let expected = metre.bar_steps();
    let mut note_length = metre.steps_per_beat;
    for text in line.split('|').map(str::trim).filter(|text| !text.is_empty()) {
        let bar = if text == "%" {
            let start = steps.len().checked_sub(expected).ok_or_else(|| misplaced(text))?;
            steps[start..].to_vec()
        } else if voice.is_pitched() {
            notes(text, &mut note_length, expected)?
        } else {
            hits(text)?
        };
        if bar.len() != expected {
            return Err(TuneFault::BarLength { steps: bar.len(), expected });
        }
        if steps.len() == MOST_BARS * expected {
            return Err(TuneFault::TooMany { limit: MOST_BARS });
        }
        steps.extend(bar);
    }
    Ok(())
}

/// A note with no length of its own keeps the last `length`.
fn notes(text: &str, length: &mut u16, bar_steps: usize) -> Result<Vec<SongStep>, TuneFault> {
    let mut bar = Vec::new();
    for word in text.split_whitespace() {
        let mut sound = word;
        if let Some((before, digits)) = word.split_once(':') {
            *length = number(digits, word, 1..=bar_steps as u16)?;
            sound = before;
        }
        let step = match sound {
            "r" => SongStep::Rest,
            "-" => SongStep::Hold,
            _ => SongStep::Play(chord(sound)?),
        };
        bar.push(step);
        bar.extend(iter::repeat_n(SongStep::Hold, usize::from(*length - 1)));
    }
    Ok(bar)
}

fn chord(word: &str) -> Result<Chord, TuneFault> {
    let mut notes = [None; Chord::MOST_NOTES];
    for (index, name) in word.split('+').enumerate() {
        let note = notes.get_mut(index).ok_or(TuneFault::TooMany { limit: Chord::MOST_NOTES })?;
        *note = Some(Pitch::named(name).ok_or_else(|| unknown(word))?);
    }
    Ok(Chord(notes))
}

fn hits(text: &str) -> Result<Vec<SongStep>, TuneFault> {
    let mut bar = Vec::new();
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        let step = match Drum::lettered(letter) {
            Some(drum) => SongStep::Hit(drum),
            None if letter == '.' => SongStep::Rest,
            None => return Err(unknown(&letter.to_string())),
        };
        bar.push(step);
    }
    Ok(bar)
}

/// Reads a number within `range`. A fault quotes `word`, which tells what the number was for.
pub fn number(digits: &str, word: &str, range: RangeInclusive<u16>) -> Result<u16, TuneFault> {
    match digits.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            Err(TuneFault::OutOfRange { word: label(word), min: *range.start(), max: *range.end() })
        }
    }
}

/// The fault for a word that means nothing in a score.
pub fn unknown(word: &str) -> TuneFault {
    TuneFault::UnknownWord { word: label(word) }
}

/// The fault for a word that is not allowed where it stands.
pub fn misplaced(word: &str) -> TuneFault {
    TuneFault::Misplaced { word: label(word) }
}
