//! A fumen with nothing beside it, so that selecting its rows copies nothing else.

use super::back;
use crate::app::screens::Sharing;
use crate::i18n::Phrase;
use crate::view::frame::{Align, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, sharing: &Sharing) {
    let palette = frame.palette;
    let mut hints = vec![back()];
    if !sharing.names.is_empty() {
        hints.insert(0, Hint::sideways(Phrase::OTHER_PLAYER));
    }
    let mut body = frame.page(Phrase::FUMEN, &hints);
    frame.paragraph(body.take_bottom(2), Align::Centre, Phrase::FUMEN_HOW_TO_COPY, palette.faint);
    if !sharing.names.is_empty() {
        let room = body.width / 2 - 4;
        let names: Vec<_> = sharing.names.iter().map(|name| frame.shortened(name, room)).collect();
        frame.tabs(body.row(0), &names, Some(sharing.chosen), true);
    }

    // It takes the window's whole width. Readers of fumen skip the line breaks.
    let whole = frame.whole();
    let letters: Vec<char> = sharing.fumen().chars().collect();
    let lines: Vec<String> = letters.chunks(whole.width as usize).map(String::from_iter).collect();
    let align = if lines.len() == 1 { Align::Centre } else { Align::Left };
    let top = body.below(1).centred(body.width, lines.len() as i32).y;
    for (y, line) in (top..).zip(lines) {
        frame.write(whole.row(y), align, line, bold(palette.text));
    }
}
