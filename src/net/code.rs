//! The code that the host reads out.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// Eight digits. The first two are announced, and the other six are secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    const DIGITS: usize = 8;

    /// `random` has to come from the system's random source.
    pub fn from_random(random: u64) -> Self {
        Self((random % 100_000_000) as u32)
    }

    /// Spaces and dashes do not matter, and full-width digits count.
    pub fn parse(text: &str) -> Option<Self> {
        let is_separator = |letter: char| {
            letter.is_whitespace() || matches!(letter, '-' | '\u{2010}'..='\u{2015}')
        };
        let digits: String = text.nfkc().filter(|&letter| !is_separator(letter)).collect();
        if digits.len() != Self::DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self)
    }

    /// The two digits that pick the host among several.
    pub fn public_digits(self) -> String {
        format!("{:02}", self.public_number())
    }

    pub(super) fn public_number(self) -> u8 {
        (self.0 / 1_000_000) as u8
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:03}-{:03}", self.public_digits(), self.0 / 1_000 % 1_000, self.0 % 1_000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_eight_digits_however_they_are_spaced() {
        for typed in ["02-035-190", "02035190", " 02 035–190 ", "０２－０３５－１９０"]
        {
            assert_eq!(Code::parse(typed).unwrap().to_string(), "02-035-190");
        }
        for typed in ["", "42-735-19", "42-735-1900", "+2-735-190", "42-735-19o"] {
            assert_eq!(Code::parse(typed), None, "{typed}");
        }
    }
}
