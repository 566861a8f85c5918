//! The text and escape sequences that turn one canvas into another on a terminal.
//!
//! A move must fit in 200 bytes, for slow links. So changed cells are written grouped by style,
//! since a colour costs more bytes than a jump, and short jumps are relative.

use std::cmp::Ordering;

use super::canvas::{Canvas, Position};
use super::cell::{CanvasCell, Style};
use super::colour::Layer;
use crate::environment::ColourDepth;

const BEGIN_SYNCHRONIZED: &str = "\x1b[?2026h";
const END_SYNCHRONIZED: &str = "\x1b[?2026l";
/// A move changes no more. It reaches the terminal in one piece, so it cannot be seen half drawn.
const MOST_CELLS_UNSYNCHRONIZED: usize = 32;
/// The Windows console returns to the first column on a line feed.
const ONE_ROW_DOWN: &str = if cfg!(windows) { "\x1b[B" } else { "\n" };
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const BACKSPACE: &str = "\x08";
/// For more columns than this, an escape sequence is shorter.
const MOST_BACKSPACES: usize = 4;

/// The output so far, and the state that it leaves the terminal in.
struct Writer {
    output: String,
    depth: ColourDepth,
    columns: usize,
    /// `None` while it is not known.
    position: Option<Position>,
    /// `None` while it is not known.
    style: Option<Style>,
}

/// What to write to a terminal that shows `shown`, or anything if that is `None`.
pub fn paint(shown: Option<&Canvas>, wanted: &Canvas) -> String {
    let mut changes = wanted.changes_from(shown);
    let is_cursor_in_place = shown.is_some_and(|shown| shown.cursor() == wanted.cursor());
    if changes.is_empty() && is_cursor_in_place {
        return String::new();
    }
    // Blanks go last within their background, where they take whichever foreground is set.
    changes.sort_by_key(|(_, cell)| (cell.style.background, cell.is_blank(), cell.style));

    let mut writer = Writer {
        output: String::new(),
        depth: wanted.depth(),
        columns: wanted.columns(),
        position: None,
        style: None,
    };
    let may_show_cursor = shown.is_none_or(|shown| shown.cursor().is_some());
    if may_show_cursor {
        writer.output += HIDE_CURSOR;
    }
    for (position, cell) in &changes {
        writer.move_to(*position);
        writer.take_style_of(cell);
        writer.write(cell, *position);
    }
    if let Some(cursor) = wanted.cursor() {
        writer.move_to(cursor);
        writer.output += SHOW_CURSOR;
    }

    if changes.len() > MOST_CELLS_UNSYNCHRONIZED {
        format!("{BEGIN_SYNCHRONIZED}{}{END_SYNCHRONIZED}", writer.output)
    } else {
        writer.output
    }
}

impl Writer {
    fn move_to(&mut self, to: Position) {
        match self.position {
            Some(from) if to.y == from.y => self.move_along_row(from.x, to.x),
            Some(from) if to.y == from.y + 1 => {
                self.output += ONE_ROW_DOWN;
                self.move_along_row(from.x, to.x);
            }
            _ => self.output += &format!("\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn move_along_row(&mut self, from: usize, to: usize) {
        let distance = from.abs_diff(to);
        match to.cmp(&from) {
            Ordering::Equal => {}
            Ordering::Less if distance <= MOST_BACKSPACES => {
                self.output += &BACKSPACE.repeat(distance)
            }
            Ordering::Less => self.output += &format!("\x1b[{distance}D"),
            Ordering::Greater if distance == 1 => self.output += "\x1b[C",
            Ordering::Greater => self.output += &format!("\x1b[{distance}C"),
        }
    }

    /// Writes one SGR sequence with what differs from the current style.
    fn take_style_of(&mut self, cell: &CanvasCell) {
        let mut wanted = cell.style;
        if cell.is_blank()
            && let Some(current) = self.style
        {
            wanted.foreground = current.foreground;
            wanted.bold = current.bold;
        }
        if self.style == Some(wanted) {
            return;
        }

        let mut parameters = Vec::new();
        let current = match self.style {
            Some(style) if style.bold == wanted.bold && style.reversed == wanted.reversed => style,
            _ => {
                // A reset, which also resets the colours, and then each attribute.
                parameters.push("0".to_owned());
                if wanted.bold {
                    parameters.push("1".to_owned());
                }
                if wanted.reversed {
                    parameters.push("7".to_owned());
                }
                Style::default()
            }
        };
        if wanted.foreground != current.foreground {
            parameters.push(wanted.foreground.sgr_parameters(Layer::Foreground, self.depth));
        }
        if wanted.background != current.background {
            parameters.push(wanted.background.sgr_parameters(Layer::Background, self.depth));
        }
        self.output += &format!("\x1b[{}m", parameters.join(";"));
        self.style = Some(wanted);
    }

    fn write(&mut self, cell: &CanvasCell, at: Position) {
        if cell.is_padded {
            // Clears the second column, in case the terminal draws the character narrow.
            self.output += "  ";
            self.position = None;
            self.move_to(at);
        }
        self.output.extend(cell.letters());
        // Terminals disagree about other characters' widths, and about the last column.
        let is_narrow = cell.letters().all(|letter| matches!(letter, ' '..='~' | '─'..='▟'));
        let next = Position { x: at.x + 1, y: at.y };
        self.position = if is_narrow && next.x < self.columns { Some(next) } else { None };
    }
}
