//! Queues as solution-finder writes them, such as `T,[SZ]p2,*!;I,*p4`.

use unicode_normalization::UnicodeNormalization;

use crate::rules::{Named, PieceKind};

/// The most pieces in a queue of a pattern.
pub const LONGEST_QUEUE: usize = 100;
/// The most queues that a pattern may stand for.
pub const MOST_QUEUES: u64 = 5_000_000;

/// One queue, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueuePattern(Vec<Alternative>);

/// What stands between two `;`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Alternative(Vec<Part>);

/// Every order of `length` different pieces out of `kinds`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    kinds: Vec<PieceKind>,
    length: usize,
}

/// Why a text is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternFault {
    Empty,
    /// The part that is wrong, as it is written.
    Unreadable(String),
    TooLong,
    TooManyQueues,
}

impl QueuePattern {
    /// Letter case, full-width forms, commas, spaces and quotes do not matter. A line break is
    /// a `;`, as in solution-finder's files.
    pub fn read(text: &str) -> Result<Self, PatternFault> {
        let matters = |letter: &char| !letter.is_whitespace() && !",'\"".contains(*letter);
        let text = text.replace('\n', ";");
        let text: String = text.nfkc().filter(matters).collect();
        let written = text.split(';').filter(|written| !written.is_empty());
        Self::checked(written.map(Alternative::read).collect::<Result<_, _>>()?)
    }

    /// The pattern that stands for just this queue.
    pub fn of(queue: &[PieceKind]) -> Result<Self, PatternFault> {
        let parts = queue.iter().map(|&kind| Part { kinds: vec![kind], length: 1 });
        Self::checked(vec![Alternative(parts.collect())])
    }

    fn checked(alternatives: Vec<Alternative>) -> Result<Self, PatternFault> {
        let longest = alternatives.iter().map(Alternative::length).max().unwrap_or(0);
        let pattern = Self(alternatives);
        if longest == 0 {
            Err(PatternFault::Empty)
        } else if longest > LONGEST_QUEUE {
            Err(PatternFault::TooLong)
        } else if pattern.most_queues() > MOST_QUEUES {
            Err(PatternFault::TooManyQueues)
        } else {
            Ok(pattern)
        }
    }

    /// How many queues it stands for, if no two alternatives share one.
    pub fn most_queues(&self) -> u64 {
        self.0.iter().map(Alternative::count).fold(0, u64::saturating_add)
    }

    /// Each comes once.
    pub fn queues(&self) -> impl Iterator<Item = Vec<PieceKind>> {
        self.0.iter().enumerate().flat_map(|(index, alternative)| {
            let earlier = &self.0[..index];
            let queues = (0..alternative.count()).map(|number| alternative.queue(number));
            queues.filter(|queue| !earlier.iter().any(|other| other.contains(queue)))
        })
    }

    /// `None` if it stands for several.
    pub fn only_queue(&self) -> Option<Vec<PieceKind>> {
        let mut queues = self.queues();
        queues.next().filter(|_| queues.next().is_none())
    }
}

impl Alternative {
    fn read(mut text: &str) -> Result<Self, PatternFault> {
        let mut parts = Vec::new();
        while let Some(first) = text.chars().next() {
            let set_end = match first {
                '[' => text.find(']').map_or(text.len(), |bracket| bracket + 1),
                _ => first.len_utf8(),
            };
            let (set, rest) = text.split_at(set_end);
            let is_of_length = |letter: char| letter.is_ascii_digit() || "pP!".contains(letter);
            text = rest.trim_start_matches(is_of_length);
            let length = &rest[..rest.len() - text.len()];
            let unreadable = || PatternFault::Unreadable(format!("{set}{length}"));
            parts.push(Part::read(set, length).ok_or_else(unreadable)?);
        }
        Ok(Self(parts))
    }

    fn length(&self) -> usize {
        self.0.iter().map(|part| part.length).sum()
    }

    fn count(&self) -> u64 {
        let choices = |part: &Part| (1..=part.kinds.len() as u64).rev().take(part.length);
        self.0.iter().flat_map(choices).fold(1, u64::saturating_mul)
    }

    /// The number's digits choose the pieces, each from those that its part has left.
    fn queue(&self, mut number: u64) -> Vec<PieceKind> {
        let mut queue = Vec::new();
        for part in &self.0 {
            let mut left = part.kinds.clone();
            for _ in 0..part.length {
                let choices = left.len() as u64;
                queue.push(left.remove((number % choices) as usize));
                number /= choices;
            }
        }
        queue
    }

    fn contains(&self, mut queue: &[PieceKind]) -> bool {
        for part in &self.0 {
            let Some(pieces) = queue.split_off(..part.length) else { return false };
            if part.kinds.iter().filter(|kind| pieces.contains(kind)).count() < part.length {
                return false;
            }
        }
        queue.is_empty()
    }
}

impl Part {
    /// `set` is such as `T`, `*`, `[SZ]` or `[^SZ]`, and `length` such as `p2`, `!` or nothing.
    fn read(set: &str, length: &str) -> Option<Self> {
        let mut kinds = PieceKind::ALL.to_vec();
        if set != "*" {
            let letters = set.strip_prefix('[').map_or(Some(set), |it| it.strip_suffix(']'))?;
            let is_inverted = letters.starts_with('^');
            let named = kinds_of(letters.trim_start_matches('^'))?;
            let repeats = (0..named.len()).any(|index| named[..index].contains(&named[index]));
            if repeats {
                return None;
            }
            kinds.retain(|kind| named.contains(kind) != is_inverted);
        }
        let length = match length {
            "" => 1,
            "!" => kinds.len(),
            _ => length.strip_prefix(['p', 'P'])?.parse().ok()?,
        };
        if (1..=kinds.len()).contains(&length) { Some(Self { kinds, length }) } else { None }
    }
}

/// The pieces that these letters name. `None` if one of them names none.
pub fn kinds_of(letters: &str) -> Option<Vec<PieceKind>> {
    letters.chars().map(PieceKind::from_letter).collect()
}

/// The reverse of [`kinds_of`].
pub fn letters_of(kinds: &[PieceKind]) -> String {
    kinds.iter().map(|kind| kind.name()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn queues(text: &str) -> Vec<String> {
        let pattern = QueuePattern::read(text).unwrap();
        let mut queues: Vec<_> = pattern.queues().map(|queue| letters_of(&queue)).collect();
        queues.sort();
        queues
    }

    #[test]
    fn a_pattern_stands_for_each_of_its_queues_once() {
        for (pattern, expected) in [
            ("t i,o", "TIO"),
            ("[SZ] , O, [JL]", "SOJ SOL ZOJ ZOL"),
            ("[^TIOJL]", "S Z"),
            ("[tio]P2", "IO IT OI OT TI TO"),
            ("T[SZ]!", "TSZ TZS"),
            ("T,[SZ];I,O;", "IO TS TZ"),
            ("T,[SZ]\r\nI,O\r\n", "IO TS TZ"),
            ("[SZ]!;[SZ][SZ];S;SZT", "S SS SZ SZT ZS ZZ"),
            ("'Ｔ，［ＳＺ］；I'", "I TS TZ"),
        ] {
            assert_eq!(queues(pattern).join(" "), expected, "{pattern}");
        }
        for (pattern, count) in
            [("*p7", 5_040), ("*!", 5_040), ("**", 49), ("T*p3", 210), ("[^T]p4", 360)]
        {
            let mut queues = queues(pattern);
            queues.dedup();
            assert_eq!(queues.len(), count, "{pattern}");
        }
    }

    #[test]
    fn a_queue_that_is_written_twice_is_still_the_only_one() {
        let only_queue = |text| QueuePattern::read(text).unwrap().only_queue();
        assert_eq!(only_queue("TI;[T]I"), kinds_of("TI"));
        assert_eq!(only_queue("TI;IT"), None);
    }

    #[test]
    fn what_is_wrong_with_a_pattern_is_named() {
        let fault = |text: &str| QueuePattern::read(text).unwrap_err();
        for wrong in ["Q", "*p0", "*p8", "*p", "*4", "Tp2", "[TI]p3", "[TT]", "[TI", "[]", "*!!"] {
            assert_eq!(fault(&format!("I, {wrong}")), PatternFault::Unreadable(wrong.into()));
        }
        assert_eq!(fault(" , ;"), PatternFault::Empty);
        assert_eq!(fault(&"T".repeat(LONGEST_QUEUE + 1)), PatternFault::TooLong);
        assert_eq!(fault(&"*p7,".repeat(14)), PatternFault::TooManyQueues);
        assert_eq!(fault(&"*p7,*p4;".repeat(2)), PatternFault::TooManyQueues);
    }
}
