//! Pitches and their names.

/// Semitones, numbered as in MIDI: 60 is middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(pub u8);

impl Pitch {
    /// Reads a lower-case name such as `c4`, `f#5` or `bb2`, in octaves 1 to 7.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let semitone = match letter {
            b'c' => 0,
            b'd' => 2,
            b'e' => 4,
            b'f' => 5,
            b'g' => 7,
            b'a' => 9,
            b'b' => 11,
            _ => return None,
        };
        let octave = match octave {
            b'1'..=b'7' => octave - b'0',
            _ => return None,
        };
        let natural = Self(12 * (octave + 1) + semitone);
        Some(natural.shifted(accidental))
    }

    pub const fn shifted(self, semitones: i8) -> Self {
        Self(self.0.saturating_add_signed(semitones))
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_concert_pitch() {
        assert_eq!(Pitch::named("a4").map(Pitch::hertz), Some(440.0));
        assert_eq!(Pitch::named("c4"), Some(Pitch(60)));
        assert_eq!(Pitch::named("bb3"), Pitch::named("a#3"));
        assert_eq!(Pitch::named("cb4"), Pitch::named("b3"));
    }

    #[test]
    fn other_words_are_not_pitches() {
        for word in ["", "c", "h4", "c0", "c8", "c##4", " 4", "é4"] {
            assert_eq!(Pitch::named(word), None, "{word}");
        }
    }
}
