//! Queues as solvers write them: letters and `*pN`, with commas between.

use crate::rules::{Named, PieceKind};

/// The most pieces in a queue of a pattern.
pub const LONGEST_QUEUE: usize = 100;
/// The most queues that a pattern may stand for.
pub const MOST_QUEUES: u64 = 5_000_000;

const KINDS: usize = PieceKind::ALL.len();

/// One queue, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueuePattern(Vec<PatternPart>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PatternPart {
    One(PieceKind),
    /// Every order of so many different pieces.
    Orders(usize),
}

/// Why a text is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternFault {
    Empty,
    /// This stretch between commas is neither letters nor `*pN`.
    Unreadable(String),
    TooLong,
    TooManyQueues,
}

impl PatternPart {
    fn length(self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Orders(length) => length,
        }
    }

    fn count(self) -> u64 {
        match self {
            Self::One(_) => 1,
            Self::Orders(length) => (0..length).map(|taken| (KINDS - taken) as u64).product(),
        }
    }
}

impl QueuePattern {
    /// Letter case and spaces do not matter, and `*` alone is `*p1`.
    pub fn read(text: &str) -> Result<Self, PatternFault> {
        let mut parts = Vec::new();
        for written in text.split(',') {
            let unreadable = || PatternFault::Unreadable(written.trim().to_owned());
            let word: String = written.to_uppercase().split_whitespace().collect();
            if word == "*" {
                parts.push(PatternPart::Orders(1));
            } else if let Some(number) = word.strip_prefix("*P") {
                let length = number.parse().ok().filter(|it| (1..=KINDS).contains(it));
                parts.push(PatternPart::Orders(length.ok_or_else(unreadable)?));
            } else {
                let kinds = kinds_of(&word).ok_or_else(unreadable)?;
                parts.extend(kinds.into_iter().map(PatternPart::One));
            }
        }
        Self(parts).checked()
    }

    /// The pattern that stands for just this queue.
    pub fn of(queue: &[PieceKind]) -> Result<Self, PatternFault> {
        Self(queue.iter().copied().map(PatternPart::One).collect()).checked()
    }

    fn checked(self) -> Result<Self, PatternFault> {
        let length: usize = self.0.iter().map(|part| part.length()).sum();
        if length == 0 {
            Err(PatternFault::Empty)
        } else if length > LONGEST_QUEUE {
            Err(PatternFault::TooLong)
        } else if self.count() > MOST_QUEUES {
            Err(PatternFault::TooManyQueues)
        } else {
            Ok(self)
        }
    }

    /// How many queues it stands for.
    pub fn count(&self) -> u64 {
        self.0.iter().fold(1, |count, part| count.saturating_mul(part.count()))
    }

    pub fn queues(&self) -> impl Iterator<Item = Vec<PieceKind>> {
        (0..self.count()).map(|number| self.queue(number))
    }

    /// The number's digits choose the pieces, each from those that its part has left.
    fn queue(&self, mut number: u64) -> Vec<PieceKind> {
        let mut queue = Vec::new();
        for &part in &self.0 {
            match part {
                PatternPart::One(kind) => queue.push(kind),
                PatternPart::Orders(length) => {
                    let mut left = PieceKind::ALL.to_vec();
                    for _ in 0..length {
                        let choices = left.len() as u64;
                        queue.push(left.remove((number % choices) as usize));
                        number /= choices;
                    }
                }
            }
        }
        queue
    }
}

/// The pieces that these letters name. `None` if one of them names none.
pub fn kinds_of(letters: &str) -> Option<Vec<PieceKind>> {
    letters.chars().map(PieceKind::from_letter).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn queues(text: &str) -> BTreeSet<String> {
        let letters = |queue: Vec<PieceKind>| queue.into_iter().map(Named::name).collect();
        QueuePattern::read(text).unwrap().queues().map(letters).collect()
    }

    #[test]
    fn a_pattern_stands_for_each_of_its_queues_once() {
        assert_eq!(queues("t i,o"), ["TIO".to_owned()].into());
        assert_eq!(queues("*p7").len(), 5_040);
        assert_eq!(queues("*,*").len(), 49);
        let after_t = queues("T, *p2");
        assert_eq!(after_t.len(), 42);
        assert!(after_t.contains("TTI") && !after_t.contains("TII"));
    }

    #[test]
    fn what_is_wrong_with_a_pattern_is_named() {
        let fault = |text: &str| QueuePattern::read(text).unwrap_err();
        for wrong in ["TQ", "*p0", "*p8", "*p", "T*p2"] {
            assert_eq!(fault(&format!("I, {wrong}")), PatternFault::Unreadable(wrong.into()));
        }
        assert_eq!(fault(" , "), PatternFault::Empty);
        assert_eq!(fault(&"T".repeat(LONGEST_QUEUE + 1)), PatternFault::TooLong);
        assert_eq!(fault(&"*p7,".repeat(14)), PatternFault::TooManyQueues);
    }
}
