//! The file of a puzzle.

use super::fault::{Expected, ModeFault, ModeProblem};
use super::fields::Fields;
use super::key::ModeKey;
use crate::rules::mode::puzzle::{FixedQueue, Puzzle, PuzzleGoal};
use crate::rules::{Named, PieceKind, Well};
use crate::text::ShortText;

const KEYS: [ModeKey; 8] = [
    ModeKey::Version,
    ModeKey::Title,
    ModeKey::Goal,
    ModeKey::Lines,
    ModeKey::Queue,
    ModeKey::Held,
    ModeKey::Hold,
    ModeKey::Stack,
];

/// What the file of a puzzle holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleFile {
    /// Empty if the file gives none.
    pub title: ShortText,
    pub puzzle: Puzzle,
}

impl PuzzleFile {
    /// The puzzle that it returns is valid.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<ModeFault>> {
        let mut fields = Fields::parse(bytes, &KEYS);
        fields.require(ModeKey::Goal);
        fields.require(ModeKey::Queue);
        let title = fields.title().unwrap_or(ShortText::EMPTY);
        let goal = read_goal(&mut fields);
        let queue = fields.read(ModeKey::Queue, Expected::Queue, FixedQueue::from_letters);
        let held = fields.choice::<PieceKind>(ModeKey::Held);
        let has_hold = fields.switch(ModeKey::Hold).unwrap_or(true);
        let stack = read_stack(&mut fields);
        let (Some(goal), Some(queue), Some(stack)) = (goal, queue, stack) else {
            return Err(fields.into_faults());
        };

        let puzzle = Puzzle { goal, stack, queue, held, has_hold };
        if held.is_some() && !has_hold {
            let key = ModeKey::Held;
            fields.report(key, ModeProblem::Needs { key, other: ModeKey::Hold, value: "true" });
        }
        if goal == PuzzleGoal::Dig && stack == Well::EMPTY {
            fields.report(ModeKey::Goal, ModeProblem::Missing(ModeKey::Stack));
        }
        if stack.grid().height() > Puzzle::MOST_ROWS {
            fields.report(ModeKey::Stack, ModeProblem::StackTooHigh);
        }
        if fields.has_faults() { Err(fields.into_faults()) } else { Ok(Self { title, puzzle }) }
    }

    /// The text that [`PuzzleFile::read`] reads back.
    pub fn to_toml(self) -> String {
        let puzzle = &self.puzzle;
        let mut lines = Vec::new();
        if !self.title.is_empty() {
            lines.push(format!("title = {}", toml_edit::Value::from(self.title.as_str())));
        }
        lines.push(format!("goal = \"{}\"", puzzle.goal.name()));
        if let PuzzleGoal::Lines(count) = puzzle.goal {
            lines.push(format!("lines = {count}"));
        }
        lines.push(format!("queue = \"{}\"", puzzle.queue));
        if let Some(held) = puzzle.held {
            lines.push(format!("held = \"{}\"", held.name()));
        }
        if !puzzle.has_hold {
            lines.push("hold = false".to_owned());
        }
        lines.push(r#"stack = """"#.to_owned());
        lines.extend(puzzle.stack.letters());
        lines.push(r#"""""#.to_owned());
        lines.join("\n") + "\n"
    }
}

fn read_goal(fields: &mut Fields) -> Option<PuzzleGoal> {
    let key = ModeKey::Lines;
    let lines = fields.number(key, 0..=Puzzle::MOST_LINES);
    match (fields.choice(ModeKey::Goal)?, lines) {
        (PuzzleGoal::Lines(_), Some(0)) => {
            fields.number(key, 1..=Puzzle::MOST_LINES).map(PuzzleGoal::Lines)
        }
        (PuzzleGoal::Lines(_), lines) => {
            if !fields.has(key) {
                fields.report(ModeKey::Goal, ModeProblem::Missing(key));
            }
            lines.map(PuzzleGoal::Lines)
        }
        (_, Some(1..)) => {
            fields.report(key, ModeProblem::Needs { key, other: ModeKey::Goal, value: "lines" });
            None
        }
        (goal, _) => Some(goal),
    }
}

/// With no `stack`, the well is empty.
fn read_stack(fields: &mut Fields) -> Option<Well> {
    let text = fields.text(ModeKey::Stack, "\n").unwrap_or_default();
    let first_line = fields.first_line_of_text(ModeKey::Stack);
    let mut rows = Vec::new();
    let mut is_whole = true;
    for (index, letters) in text.lines().enumerate() {
        if letters.trim().is_empty() {
            continue;
        }
        match Well::row_from_letters(letters) {
            Ok(row) => rows.push(row),
            Err(fault) => {
                fields.report_at(first_line + index, ModeProblem::WrongRow(fault));
                is_whole = false;
            }
        }
    }
    let stack = Well::from_rows(&rows);
    if stack.is_none() {
        fields.report(ModeKey::Stack, ModeProblem::StackTooHigh);
    }
    if is_whole { stack } else { None }
}
