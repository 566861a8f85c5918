//! The pieces that a comment gives: as a quiz, as solution-finder's options, or as a bare pattern.

use super::fault::FumenFault;
use super::{Fumen, FumenQueue};
use crate::puzzle::count::GivenPieces;
use crate::puzzle::pattern::{QueuePattern, kinds_of, letters_of};
use crate::rules::{Named, WIDTH};

const QUIZ_MARK: &str = "#Q=";
/// What players call two T-spins and a way of stacking. As a comment, these are labels.
const TERMS: [&str; 3] = ["TSS", "TST", "LST"];

/// What a comment says of the pieces and how they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenTask {
    pub pieces: GivenPieces,
    pub has_hold: bool,
    /// An option of solution-finder's that is not understood, and may change a count.
    pub other_option: Option<String>,
}

impl From<GivenPieces> for FumenTask {
    fn from(pieces: GivenPieces) -> Self {
        Self { pieces, has_hold: true, other_option: None }
    }
}

impl Fumen {
    /// `None` if the comment gives no pieces.
    pub fn task(&self) -> Result<Option<FumenTask>, FumenFault> {
        if is_quiz(&self.comment) {
            return Ok(first_quiz(&self.comment)?.map(FumenTask::from));
        }
        if let Some(task) = self.solver_options()? {
            return Ok(Some(task));
        }
        let pattern = QueuePattern::read(&self.comment).ok().filter(|_| !is_text(&self.comment));
        Ok(pattern.map(|pattern| GivenPieces::from(pattern).into()))
    }

    /// Reads such as `4 -p T,*p4 -H avoid`. `None` if the comment has no `-p` or `--patterns`.
    fn solver_options(&self) -> Result<Option<FumenTask>, FumenFault> {
        let comment = format!(" {}", self.comment);
        let mut options = comment.split(" -");
        let first_word = options.next().and_then(|start| start.split_whitespace().next());
        let mut lines: Option<u8> = first_word.and_then(|word| word.parse().ok());
        let mut patterns = Vec::new();
        let mut has_hold = true;
        let mut other_option = None;
        for option in options {
            let (name, value) = option.split_once([' ', '=']).unwrap_or((option, ""));
            match (name, value.trim()) {
                ("p" | "-patterns", pattern) => patterns.push(pattern),
                ("c" | "-clear-line", number) if number.parse::<u8>().is_ok() => {
                    lines = number.parse().ok()
                }
                ("H" | "-hold", "use" | "yes") => has_hold = true,
                ("H" | "-hold", "avoid" | "no") => has_hold = false,
                _ => other_option = Some(format!("-{}", option.trim_end())),
            }
        }
        if patterns.is_empty() {
            return Ok(None);
        }
        let pattern = QueuePattern::read(&patterns.join(";")).map_err(FumenFault::Pattern)?;
        let most_for_all_clear = lines.map(|lines| self.pieces_to_fill(lines));
        let pieces = GivenPieces { pattern, held: None, most_for_all_clear };
        Ok(Some(FumenTask { pieces, has_hold, other_option }))
    }

    /// How many pieces fit into so many lines, beside the stack.
    fn pieces_to_fill(&self, lines: u8) -> usize {
        let filled = self.stack.grid().cell_count();
        (usize::from(lines) * WIDTH).saturating_sub(filled as usize) / 4
    }
}

/// Whether the comment starts as a quiz does: `#Q=[held](current)next`.
pub(super) fn is_quiz(comment: &str) -> bool {
    comment.trim_start().starts_with(QUIZ_MARK)
}

/// Whether it is words, such as "slot" or "TST", even if its letters name pieces.
fn is_text(text: &str) -> bool {
    let has_lower_case = text.contains(|letter: char| letter.is_lowercase() && letter != 'p');
    has_lower_case || TERMS.contains(&text.trim())
}

/// Of the quizzes with `;` between, the first that is not used up.
fn first_quiz(comment: &str) -> Result<Option<GivenPieces>, FumenFault> {
    for quiz in comment.split(';').filter_map(|it| it.trim_start().strip_prefix(QUIZ_MARK)) {
        let FumenQueue { mut held, mut pieces } =
            FumenQueue::read(quiz).ok_or(FumenFault::UnreadableQueue)?;
        if pieces.is_empty() {
            pieces.extend(held.take());
        }
        if !pieces.is_empty() {
            let pattern = QueuePattern::of(&pieces).map_err(|_| FumenFault::QueueTooLong)?;
            return Ok(Some(GivenPieces { held, ..pattern.into() }));
        }
    }
    Ok(None)
}

impl FumenQueue {
    /// Reads what follows [`QUIZ_MARK`], and leaves any text after the queue.
    fn read(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once(')')?;
        let head: String = head.split_whitespace().collect();
        let (held, current) = head.strip_prefix('[')?.split_once("](")?;
        if held.len() > 1 || current.len() > 1 {
            return None;
        }
        let next_end = rest.find(|letter: char| !letter.is_ascii_alphabetic());
        let (next, rest) = rest.split_at(next_end.unwrap_or(rest.len()));
        let mut pieces = [kinds_of(current)?, kinds_of(next)?].concat();

        // After a space or a comma the queue goes on only in capitals: "is" and "it" are text.
        let words = rest.split(|letter: char| letter == ',' || letter.is_whitespace());
        pieces.extend(words.take_while(|word| !is_text(word)).map_while(kinds_of).flatten());
        Some(Self { held: kinds_of(held)?.pop(), pieces })
    }

    /// The quiz that gives these pieces.
    pub fn comment(&self) -> String {
        let held = self.held.map_or("", Named::name);
        let letters = letters_of(&self.pieces);
        let (current, next) = letters.split_at(letters.len().min(1));
        format!("{QUIZ_MARK}[{held}]({current}){next}")
    }
}
