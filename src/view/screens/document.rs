//! Help, messages, statistics and a person's results.

use super::back;
use crate::app::screens::{Block, Document};
use crate::i18n::{Phrase, Text};
use crate::review::RoundStats;
use crate::rules::{Player, VISIBLE_HEIGHT};
use crate::view::frame::{Align, Frame, Hint, Ink, bold};
use crate::view::rect::Rect;

const LABEL_WIDTH: i32 = 20;
const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(frame: &mut Frame, document: &Document) {
    let context = frame.context;
    let palette = frame.palette;
    let lines = document.lines(context);
    let rows = Document::rows_shown(context.size);
    let has_tabs = document.pages.len() > 1;
    let mut hints = Vec::new();
    if has_tabs {
        hints.push(Hint::sideways(Phrase::TURN_PAGE));
    }
    if lines.len() > rows {
        hints.push(Hint::up_down(Phrase::SCROLL));
    }
    hints.push(back());
    let body = frame.page(document.heading.clone(), &hints);
    if has_tabs {
        let tabs: Vec<_> = document.pages.iter().map(|page| page.tab.clone()).collect();
        frame.tabs(body.row(0), &tabs, Some(document.page), true);
    }
    let area = body.part(0, 2, body.width - 1, rows as i32);
    for (index, line) in frame.scrolled(area, lines.len(), document.first_line(context)) {
        let line = line.columns(1, line.width - 1);
        match &lines[index] {
            Block::Heading(text) => frame.write(line, Align::Left, text.clone(), palette.faint),
            Block::Paragraph(text) => frame.write(line, Align::Left, text.clone(), palette.text),
            Block::Term(term, meaning) => {
                frame.write(line, Align::Left, term.clone(), bold(palette.accent));
                frame.write(
                    line.columns(Document::TERM_WIDTH, line.width - Document::TERM_WIDTH),
                    Align::Left,
                    meaning.clone(),
                    palette.text,
                );
            }
            Block::Row(label, values) => {
                frame.write(
                    line.columns(0, LABEL_WIDTH),
                    Align::Left,
                    label.clone(),
                    palette.faint,
                );
                write_for_each_player(frame, line, values, |_| bold(palette.text));
            }
            Block::Players(names) => {
                write_for_each_player(frame, line, names, |player| bold(palette.players[player]))
            }
            Block::Chart { stats, row, rows } => {
                chart_row(frame, line, stats, rows - 1 - row, *rows)
            }
            Block::Gap => {}
        }
    }
}

fn column(line: Rect, player: Player) -> Rect {
    let width = (line.width - LABEL_WIDTH) / 2;
    line.columns(LABEL_WIDTH + width * player as i32, width - 1)
}

fn write_for_each_player(
    frame: &mut Frame,
    line: Rect,
    texts: &[Text; 2],
    ink: impl Fn(Player) -> Ink,
) {
    for (player, text) in Player::BOTH.into_iter().zip(texts) {
        frame.write(column(line, player), Align::Centre, text.clone(), ink(player));
    }
}

/// One of the chart's `rows`, counted from the bottom. The top of the chart is the top of the well.
fn chart_row(frame: &mut Frame, line: Rect, stats: &RoundStats, row: usize, rows: usize) {
    for (player, _) in stats.players.present() {
        let area = column(line, player);
        frame.fill(area, frame.palette.well);
        for x in 0..area.width {
            let sample = (x as usize + 1) * stats.heights.len() / area.width as usize;
            let height =
                stats.heights[sample.saturating_sub(1)][player].unwrap_or(0).min(VISIBLE_HEIGHT);
            let whole_bar = height * rows * EIGHTHS.len() / VISIBLE_HEIGHT;
            let eighths = whole_bar.saturating_sub(row * EIGHTHS.len()).min(EIGHTHS.len());
            if eighths > 0 {
                let bar = EIGHTHS[eighths - 1];
                frame.stroke(area.columns(x, 1), bar, frame.palette.players[player]);
            }
        }
    }
}
