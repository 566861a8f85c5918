//! A finished chapter of puzzles.

use super::picture::STAR;
use super::titles;
use crate::i18n::{Labelled, say};
use crate::puzzle::Chapter;
use crate::rules::Micros;
use crate::view::frame::Frame;
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, stage: Rect, chapter: Chapter, finished: &[Chapter], age: Micros) {
    let marks = Chapter::ALL.map(|it| if finished.contains(&it) { "★" } else { "○" });
    let lines = [
        say!(CHAPTER_FINISHED, chapter.label()),
        say!(CHAPTERS_FINISHED, marks.join(" "), finished.len(), Chapter::ALL.len()),
    ];
    let room = titles(frame, stage, &chapter.label(), frame.palette.good, lines);
    STAR.draw(frame, room, age);
}
