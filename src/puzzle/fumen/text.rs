//! Finding a fumen's digits in what was pasted: an address, a sentence, or several lines.

use super::DIGITS;

/// The part of a text that may belong to its fumen.
pub struct FumenText {
    pub version: u16,
    /// Up to the first character that is no digit, `?` or white space.
    pub digits: Vec<usize>,
    /// How many digits come before each white space. There the fumen may go on, or other words.
    pub breaks: Vec<usize>,
    /// The character that ended the digits, if more follow in the same word.
    pub wrong_letter: Option<char>,
}

impl FumenText {
    /// Of several marks, it takes the first of the `known` versions, so that `david123@` in a mail
    /// address is passed over. `None` if there is no mark.
    pub fn find(text: &str, known: &[u16]) -> Option<Self> {
        let marks = text.match_indices('@').filter_map(|(at, _)| {
            let mark = text.get(at.checked_sub(4)?..at)?;
            // Addresses also have `m115@` and `d115@`, for other views of the same data.
            let version: u16 = mark.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?.parse().ok()?;
            Some((version, &text[at + 1..]))
        });
        let (version, data) = marks.min_by_key(|(version, _)| !known.contains(version))?;

        let mut found =
            Self { version, digits: Vec::new(), breaks: Vec::new(), wrong_letter: None };
        let mut letters = data.chars().take_while(|letter| !"&#".contains(*letter));
        while let Some(letter) = letters.next() {
            if let Some(digit) = digit_of(letter) {
                found.digits.push(digit);
            } else if letter.is_whitespace() {
                found.breaks.push(found.digits.len());
            } else if letter != '?' {
                let mut word = letters.take_while(|letter| !letter.is_whitespace());
                found.wrong_letter = word.any(|it| digit_of(it).is_some()).then_some(letter);
                break;
            }
        }
        Some(found)
    }
}

fn digit_of(letter: char) -> Option<usize> {
    DIGITS.iter().position(|&digit| char::from(digit) == letter)
}
