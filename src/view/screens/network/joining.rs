//! The guest's way in.

use crate::app::screens::{JoinField, Joining};
use crate::i18n::{Phrase, Text};
use crate::keys::Key;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;
use crate::view::screens::back;

const WIDTH: i32 = 56;
const LABEL_WIDTH: i32 = 10;
/// What to do, two fields and what has happened, with gaps between them.
const HEIGHT: i32 = 10;

pub fn draw(frame: &mut Frame, joining: &Joining) {
    let palette = frame.palette;
    let other_field = match joining.field {
        JoinField::Code => Phrase::ADDRESS,
        JoinField::Address => Phrase::CODE,
    };
    let hints = [
        Hint::new(Key::Enter, Phrase::JOIN).enabled_if(!joining.is_connecting),
        Hint::new(Key::Tab, other_field).enabled_if(!joining.is_connecting),
        back(),
    ];
    let body = frame.page(Phrase::JOIN, &hints).centred(WIDTH, HEIGHT);
    frame.write(body.row(0), Align::Centre, Phrase::ABOUT_JOIN, palette.text);
    field(frame, body.row(2), joining, JoinField::Code);
    field(frame, body.row(4), joining, JoinField::Address);
    if joining.is_connecting {
        frame.write(body.row(6), Align::Centre, Phrase::LOOKING_FOR_HOST, palette.accent);
    } else if let Some(trouble) = &joining.trouble {
        frame.paragraph(body.below(6), Align::Centre, trouble.clone(), palette.danger);
    }
}

fn field(frame: &mut Frame, mut line: Rect, joining: &Joining, which: JoinField) {
    let palette = frame.palette;
    let (label, typed) = match which {
        JoinField::Code => (Phrase::CODE, &joining.code),
        JoinField::Address => (Phrase::ADDRESS, &joining.address),
    };
    let has_cursor = joining.field == which && !joining.is_connecting;
    let ink = if has_cursor { bold(palette.accent) } else { palette.faint.into() };
    frame.write(line.take_left(LABEL_WIDTH), Align::Left, label, ink);
    frame.fill(line, palette.well);
    let line = line.inset(1, 0);

    // The end of a long address is what its typist needs to see.
    let mut tails = typed.char_indices().map(|(start, _)| Text::from(&typed[start..]));
    let shown = tails.find(|tail| frame.width(tail) < line.width).unwrap_or("".into());
    let caret = line.columns(frame.width(&shown), 1);
    frame.write(line, Align::Left, shown, bold(palette.text));
    if has_cursor {
        frame.stroke(caret, '_', bold(palette.accent));
        frame.put_cursor(caret.x, caret.y);
    } else if typed.is_empty() && which == JoinField::Address {
        frame.write(line, Align::Left, Phrase::ADDRESS_IS_OPTIONAL, palette.faint);
    }
}
