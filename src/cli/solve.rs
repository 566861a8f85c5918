//! `twinwell solve`: its flags, and what it prints.

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use super::values::one_of;
use crate::i18n::{Labelled, Text, aim_of, say};
use crate::puzzle::{
    Fumen, FumenTask, GivenPieces, Problem, QueueCount, QueuePattern, SolutionStep, SolveJob,
    USUAL_LIMIT,
};
use crate::rules::{Action, Cell, Grid, Named, Puzzle, PuzzleGoal, Spin, WIDTH, Well};
use crate::settings::Language;

/// The flags of `twinwell solve`.
#[derive(Debug, Args)]
pub struct SolveFlags {
    #[arg(value_name = "FILE | FUMEN")]
    pub source: PathBuf,
    #[arg(long, value_name = "QUEUE")]
    queue: Option<String>,
    #[arg(long, value_name = "GOAL", ignore_case = true, value_parser = one_of(PuzzleGoal::ALL))]
    goal: Option<PuzzleGoal>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Puzzle::MOST_LINES.into()))]
    lines: Option<u32>,
    #[arg(long)]
    no_hold: bool,
    #[arg(long = "no-180")]
    no_half_turn: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[arg(long)]
    failed: bool,
    #[arg(long)]
    pub json: bool,
}

/// What a file or a fumen gives, before the flags change it.
pub struct GivenPosition {
    pub stack: Well,
    pub goal: PuzzleGoal,
    pub has_hold: bool,
    /// A fumen's may be missing or unreadable, which matters only if no flag replaces it.
    pub task: Result<FumenTask, Text>,
}

impl From<Puzzle> for GivenPosition {
    fn from(puzzle: Puzzle) -> Self {
        let pattern = QueuePattern::of(puzzle.queue.pieces()).expect("a puzzle's queue is short");
        let task = Ok(GivenPieces { held: puzzle.held, ..pattern.into() }.into());
        Self { stack: puzzle.stack, goal: puzzle.goal, has_hold: puzzle.has_hold, task }
    }
}

impl From<&Fumen> for GivenPosition {
    fn from(fumen: &Fumen) -> Self {
        let task = match fumen.task() {
            Ok(Some(FumenTask { other_option: Some(option), .. })) => {
                Err(say!(SOLVE_OTHER_OPTION, format!("{option:?}")))
            }
            Ok(Some(task)) => Ok(task),
            Ok(None) => Err(say!(SOLVE_NEEDS_QUEUE)),
            Err(fault) => Err(Text::from(&fault)),
        };
        Self { stack: fumen.playable_stack(), goal: PuzzleGoal::AllClear, has_hold: true, task }
    }
}

impl SolveFlags {
    /// The search, or why the flags and the position make none.
    pub fn job(&self, given: &GivenPosition) -> Result<SolveJob, Text> {
        let goal = self.goal(given.goal)?;
        if goal == PuzzleGoal::Dig && *given.stack.grid() == Grid::EMPTY {
            return Err(say!(SOLVE_NOTHING_TO_DIG));
        }
        let FumenTask { mut pieces, has_hold, .. } = match &self.queue {
            Some(text) => {
                let pattern = QueuePattern::read(text).map_err(|fault| Text::from(&fault))?;
                GivenPieces::from(pattern).into()
            }
            None => given.task.clone()?,
        };
        let problem = Problem {
            has_hold: has_hold && given.has_hold && !self.no_hold,
            has_half_turn: !self.no_half_turn,
            ..Problem::new(given.stack.grid(), goal)
        };
        if !problem.has_hold {
            pieces.held = None;
        }
        let limit = self.limit.unwrap_or(USUAL_LIMIT);
        Ok(SolveJob { problem, pieces, limit, lists_failed: self.failed })
    }

    fn goal(&self, own: PuzzleGoal) -> Result<PuzzleGoal, Text> {
        match (self.goal, self.lines, own) {
            (None | Some(PuzzleGoal::Lines(_)), Some(lines), _) => Ok(PuzzleGoal::Lines(lines)),
            (None, None, _) | (Some(PuzzleGoal::Lines(_)), None, PuzzleGoal::Lines(_)) => Ok(own),
            (Some(PuzzleGoal::Lines(_)), None, _) | (Some(_), Some(_), _) => {
                Err(say!(SOLVE_NEEDS_LINES))
            }
            (Some(goal), None, _) => Ok(goal),
        }
    }
}

/// `solution` is there only for a single queue. Each piece's cells are as it locks.
pub fn solved_json(stack: &Well, count: &QueueCount) -> String {
    let mut value =
        json!({ "queues": count.queues, "solved": count.solved, "stack": stack.letters() });
    if count.queues == 1 {
        let steps = count.solution.as_ref();
        let steps: Option<Vec<_>> = steps.map(|steps| steps.iter().map(step_json).collect());
        value["solution"] = json!(steps);
    }
    if let Some(failed) = &count.failed {
        value["failed"] = json!(failed);
    }
    format!("{value}\n")
}

fn step_json(step: &SolutionStep) -> serde_json::Value {
    let placement = step.played.placement;
    json!({
        "piece": placement.piece().kind,
        "hold": step.played.holds,
        "cells": placement.piece().cells().map(|cell| [cell.x, cell.y]),
        "t_spin": placement.spin == Spin::Full,
        "keys": step.keys,
    })
}

/// The stack and the goal, and then the count, or each piece with its keys and its place.
pub fn solved_text(stack: &Well, job: &SolveJob, count: &QueueCount, language: Language) -> String {
    let words = |text: Text| text.render(language).into_owned();
    let mut lines = stack.letters();
    lines.push(words(aim_of(job.problem.goal)));
    lines.push(String::new());
    if count.queues > 1 {
        let percent = format!("{:.2}", 100.0 * count.solved as f64 / count.queues as f64);
        lines.push(words(say!(SOLVE_COUNT, count.solved, count.queues, percent)));
        if let Some(failed) = count.failed.as_ref().filter(|failed| !failed.is_empty()) {
            lines.push(words(say!(SOLVE_FAILED)));
            lines.extend_from_slice(failed);
        }
    } else if let Some(steps) = &count.solution {
        let mut grid = job.problem.grid;
        for (number, step) in (1_u32..).zip(steps) {
            let piece = step.played.placement.piece();
            let keys = key_names(&step.keys, language);
            lines.push(words(say!(SOLVE_STEP, number, piece.kind.name(), keys)));
            let rows = grid.settle(piece);
            lines.extend(picture(&grid, step));
            grid.remove(rows);
        }
    } else {
        lines.push(words(say!(SOLVE_NO_SOLUTION)));
    }
    lines.join("\n") + "\n"
}

/// A key that is pressed several times running is named once, with its count.
fn key_names(keys: &[Action], language: Language) -> String {
    let mut names = Vec::new();
    for run in keys.chunk_by(|one, next| one == next) {
        let name = run[0].label().render(language).into_owned();
        names.push(if run.len() > 1 { format!("{name} x{}", run.len()) } else { name });
    }
    names.join(", ")
}

/// The step's piece in its letter, and the rest of the grid as `X`.
fn picture(grid: &Grid, step: &SolutionStep) -> Vec<String> {
    let piece = step.played.placement.piece();
    let mut rows = Vec::new();
    for y in (0..grid.height() as i8).rev() {
        let mut row = "   ".to_owned();
        for x in 0..WIDTH as i8 {
            let cell = Cell { x, y };
            row += if piece.cells().contains(&cell) {
                piece.kind.name()
            } else if grid.is_filled(cell) {
                "X"
            } else {
                "."
            };
        }
        rows.push(row);
    }
    rows
}
