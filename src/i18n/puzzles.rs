//! The wording of puzzles, and of what can be wrong with a fumen or a pattern.

use super::labels::Labelled;
use super::phrases::PUZZLE_TITLES;
use super::{Text, say};
use crate::puzzle::{Chapter, FumenFault, LONGEST_FUMEN, LONGEST_QUEUE, MOST_QUEUES, PatternFault};
use crate::rules::{FixedQueue, PuzzleFile, PuzzleGoal};

impl Labelled for Chapter {
    fn label(self) -> Text {
        match self {
            Self::Lines => say!(CHAPTER_LINES),
            Self::Hold => say!(CHAPTER_HOLD),
            Self::FourLines => say!(CHAPTER_FOUR_LINES),
            Self::Tucks => say!(CHAPTER_TUCKS),
            Self::Digging => say!(CHAPTER_DIGGING),
            Self::TSpins => say!(CHAPTER_T_SPINS),
            Self::Kicks => say!(CHAPTER_KICKS),
            Self::AllClears => say!(CHAPTER_ALL_CLEARS),
            Self::Master => say!(CHAPTER_MASTER),
        }
    }
}

/// The one line that opens a chapter.
pub fn idea_of(chapter: Chapter) -> Text {
    match chapter {
        Chapter::Lines => say!(IDEA_LINES),
        Chapter::Hold => say!(IDEA_HOLD),
        Chapter::FourLines => say!(IDEA_FOUR_LINES),
        Chapter::Tucks => say!(IDEA_TUCKS),
        Chapter::Digging => say!(IDEA_DIGGING),
        Chapter::TSpins => say!(IDEA_T_SPINS),
        Chapter::Kicks => say!(IDEA_KICKS),
        Chapter::AllClears => say!(IDEA_ALL_CLEARS),
        Chapter::Master => say!(IDEA_MASTER),
    }
}

/// The title of one of the chapters' puzzles.
pub fn built_in_title(file: &PuzzleFile) -> Text {
    let english = file.title.as_str();
    let phrase = PUZZLE_TITLES.iter().find(|phrase| phrase.en == english);
    phrase.map_or(english.into(), |&phrase| phrase.into())
}

/// What the player has to do, as a sentence.
pub fn aim_of(goal: PuzzleGoal) -> Text {
    match goal {
        PuzzleGoal::AllClear => say!(AIM_ALL_CLEAR),
        PuzzleGoal::TSpinSingle => say!(AIM_T_SPIN_SINGLE),
        PuzzleGoal::TSpinDouble => say!(AIM_T_SPIN_DOUBLE),
        PuzzleGoal::TSpinTriple => say!(AIM_T_SPIN_TRIPLE),
        PuzzleGoal::FourLines => say!(AIM_FOUR_LINES),
        PuzzleGoal::Dig => say!(AIM_DIG),
        PuzzleGoal::Lines(1) => say!(AIM_ONE_LINE),
        PuzzleGoal::Lines(lines) => say!(AIM_LINES, lines),
    }
}

impl From<&FumenFault> for Text {
    fn from(fault: &FumenFault) -> Self {
        match *fault {
            FumenFault::NotAFumen => say!(FUMEN_MISSING),
            FumenFault::OtherVersion(version) => say!(FUMEN_OTHER_VERSION, version),
            FumenFault::TooLong => say!(FUMEN_TOO_LONG, LONGEST_FUMEN),
            FumenFault::WrongLetter(letter) => say!(FUMEN_WRONG_LETTER, format!("{letter:?}")),
            FumenFault::CutShort => say!(FUMEN_CUT_SHORT),
            FumenFault::Damaged => say!(FUMEN_DAMAGED),
            FumenFault::UnreadableQueue => say!(FUMEN_UNREADABLE_QUEUE),
            FumenFault::Pattern(ref fault) => fault.into(),
            FumenFault::QueueTooLong => say!(FUMEN_QUEUE_TOO_LONG, FixedQueue::LONGEST),
        }
    }
}

impl From<&PatternFault> for Text {
    fn from(fault: &PatternFault) -> Self {
        match fault {
            PatternFault::Empty => say!(PATTERN_EMPTY),
            PatternFault::Unreadable(written) => say!(PATTERN_UNREADABLE, format!("{written:?}")),
            PatternFault::TooLong => say!(PATTERN_TOO_LONG, LONGEST_QUEUE),
            PatternFault::TooManyQueues => say!(PATTERN_TOO_MANY, MOST_QUEUES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_translated_titles_are_those_of_the_chapters() {
        let files = Chapter::ALL.into_iter().flat_map(Chapter::puzzles);
        let titles: Vec<_> = files.map(|file| file.title.as_str()).collect();
        let translated: Vec<_> = PUZZLE_TITLES.iter().map(|phrase| phrase.en).collect();
        assert_eq!(titles, translated);
    }
}
