//! Both players' figures for a round, and a chart of each stack's height.

use super::back;
use crate::app::Figures;
use crate::i18n::{Phrase, minutes};
use crate::rules::{Micros, Player, Stats, VISIBLE_HEIGHT};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(frame: &mut Frame, figures: &Figures) {
    let (palette, round) = (frame.palette, &figures.round);
    let page = frame.headed_page(Phrase::Figures, &[back()]);
    for (player, stats) in round.outcome.stats.present() {
        let area = match round.setup.player2 {
            Some(_) => page.part(2 + 39 * player as i32, 2, 37, 20),
            None => page.part(0, 2, page.width, 20).centred(37, 20),
        };
        let colour = palette.players[player];
        let inside = frame.card(area, colour.towards(palette.card, 35));
        frame.caption(area.row(0).inset(2, 0), round.entrants[player].title(player), bold(colour));
        for (y, (label, value)) in (0..).zip(rows(stats, round.outcome.duration(player))) {
            frame.write_pair(inside.row(y), label, value, bold(palette.text));
        }
        frame.write(inside.row(8), Align::Left, Phrase::StackHeight, palette.faint);
        chart(frame, inside.part(0, 9, Figures::CHART_WIDTH.into(), 8), figures, player);
        frame.write_pair(
            inside.last_row(),
            minutes(Micros::ZERO),
            minutes(round.outcome.at),
            palette.faint,
        );
    }
}

fn rows(stats: &Stats, duration: Micros) -> [(Phrase, String); 7] {
    let pace = f64::from(stats.pieces) * 1000.0 / duration.millis().max(1) as f64;
    [
        (Phrase::Score, stats.score.to_string()),
        (Phrase::Pieces, stats.pieces.to_string()),
        (Phrase::PiecesASecond, format!("{pace:.2}")),
        (Phrase::Lines, stats.lines.to_string()),
        (Phrase::LinesSent, stats.attack.to_string()),
        (Phrase::BestCombo, stats.best_combo.to_string()),
        (Phrase::TSpins, stats.t_spins.to_string()),
    ]
}

/// The top of the chart is the top of the well.
fn chart(frame: &mut Frame, area: Rect, figures: &Figures, player: Player) {
    frame.fill(area, frame.palette.well);
    for (x, heights) in (0..).zip(figures.heights.iter()) {
        let height = heights[player].unwrap_or(0).min(VISIBLE_HEIGHT);
        let eighths = height * area.height as usize * EIGHTHS.len() / VISIBLE_HEIGHT;
        for (row, filled) in (1..).zip((1..=eighths).rev().step_by(EIGHTHS.len())) {
            let colour = frame.palette.players[player];
            frame.stroke(
                area.part(x, area.height - row, 1, 1),
                EIGHTHS[filled.min(EIGHTHS.len()) - 1],
                colour,
            );
        }
    }
}
