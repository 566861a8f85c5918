//! Small bar charts.

use super::colour::Colour;
use super::frame::Frame;
use super::rect::Rect;

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A bar that fills `share` of `area`, from its bottom. Even the lowest shows.
pub fn bar(frame: &mut Frame, area: Rect, share: f64, colour: Colour) {
    let most = 8 * area.height;
    let eighths = ((share * f64::from(most)).round() as i32).clamp(1, most.max(1));
    for row in 0..area.height {
        let in_row = (eighths - 8 * row).min(8);
        if in_row > 0 {
            frame.stroke(area.row(area.height - 1 - row), EIGHTHS[in_row as usize - 1], colour);
        }
    }
}

/// The values that fall in one of so many columns. If there are fewer values than columns, each
/// takes several.
pub fn in_column<T>(values: &[T], column: i32, columns: i32) -> &[T] {
    let start = values.len() * column as usize / columns as usize;
    let end = values.len() * (column as usize + 1) / columns as usize;
    &values[start..end.max(start + 1).min(values.len())]
}
