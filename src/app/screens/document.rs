//! Screens that are only read: pages under tabs, wrapped to the window and scrolled.

use std::sync::Arc;

use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen, Size};
use crate::i18n::{Text, wrap};
use crate::keys::{Key, Press};
use crate::review::RoundStats;

/// The heading, the tabs and the hints.
const OTHER_ROWS: u16 = 5;
const SIDE_MARGINS: i32 = 6;
const SHORTEST_CHART: usize = 4;

/// A part of a page.
#[derive(Clone, Debug)]
pub enum Block {
    Heading(Text),
    Paragraph(Text),
    /// A word, and what it means.
    Term(Text, Text),
    /// A label, and two values.
    Row(Text, [Text; 2]),
    /// The names over two columns of values.
    Players([Text; 2]),
    /// The stacks' heights. On a page it stands once, and wrapping makes it one for each row.
    Chart {
        stats: Arc<RoundStats>,
        row: usize,
        rows: usize,
    },
    Gap,
}

/// A page, and the name of its tab.
#[derive(Clone, Debug)]
pub struct Page {
    pub tab: Text,
    pub blocks: Vec<Block>,
}

/// Help, messages, statistics, or a person's results.
#[derive(Clone, Debug)]
pub struct Document {
    pub heading: Text,
    pub pages: Arc<[Page]>,
    pub page: usize,
    scroll: usize,
}

impl Document {
    pub const TERM_WIDTH: i32 = 12;

    pub(super) fn new(heading: Text, pages: Vec<Page>) -> Self {
        Self { heading, pages: pages.into(), page: 0, scroll: 0 }
    }

    /// How many lines of a page fit in the window.
    pub fn rows_shown(size: Size) -> usize {
        size.page().rows.saturating_sub(OTHER_ROWS).into()
    }

    /// The page, with one block for each row on screen.
    pub fn lines(&self, context: &Context) -> Vec<Block> {
        let width = i32::from(context.size.page().columns) - SIDE_MARGINS;
        let wrapped = |text: &Text, width| {
            wrap(&text.render(context.language()), width).into_iter().map(Text::from)
        };
        let blocks = &self.pages[self.page].blocks;
        let mut lines = Vec::new();
        for block in blocks {
            match block {
                Block::Paragraph(text) => lines.extend(wrapped(text, width).map(Block::Paragraph)),
                Block::Term(term, meaning) => {
                    let mut term = term.clone();
                    for line in wrapped(meaning, width - Self::TERM_WIDTH) {
                        lines.push(Block::Term(term, line));
                        term = "".into();
                    }
                }
                Block::Chart { stats, .. } => {
                    let free_rows =
                        (Self::rows_shown(context.size) + 1).saturating_sub(blocks.len());
                    let rows = free_rows.max(SHORTEST_CHART);
                    for row in 0..rows {
                        lines.push(Block::Chart { stats: Arc::clone(stats), row, rows });
                    }
                }
                other => lines.push(other.clone()),
            }
        }
        lines
    }

    /// The index of the first line that shows.
    pub fn first_line(&self, context: &Context) -> usize {
        let hidden = self.lines(context).len().saturating_sub(Self::rows_shown(context.size));
        self.scroll.min(hidden)
    }
}

impl Screen for Document {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let first = self.first_line(context);
        let screenful = Self::rows_shown(context.size);
        match (context.nav(press), press.key) {
            (Some(Nav::Back | Nav::Confirm | Nav::Tab), _) => return Go::Back,
            (Some(Nav::Sideways(side)), _) => {
                self.page = Nav::along(side).moved(self.page, self.pages.len());
                self.scroll = 0;
            }
            (Some(Nav::Up), _) => self.scroll = first.saturating_sub(1),
            (Some(Nav::Down), _) => self.scroll = first + 1,
            (_, Key::PageUp) => self.scroll = first.saturating_sub(screenful),
            (_, Key::PageDown) => self.scroll = first + screenful,
            _ => {}
        }
        Go::Stay
    }
}
