//! Lines and columns of plain text.

use unicode_width::UnicodeWidthStr;

use crate::i18n::Text;
use crate::settings::Language;

/// With its line feed.
pub fn line(text: &Text, language: Language) -> String {
    format!("{}\n", text.render(language))
}

/// Every column is set to the right, but for the one with names.
pub fn table(
    rows: impl Iterator<Item = Vec<Text>>,
    name_column: usize,
    language: Language,
) -> String {
    let render = |row: Vec<Text>| row.iter().map(|text| text.render(language).into()).collect();
    let rows: Vec<Vec<String>> = rows.map(render).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();

    let mut text = String::new();
    for row in &rows {
        let mut cells = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            cells += &if column == name_column {
                format!("  {cell}{padding}")
            } else {
                format!("  {padding}{cell}")
            };
        }
        text += cells.trim_end();
        text += "\n";
    }
    text
}
