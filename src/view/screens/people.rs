//! The list of people.

use super::back;
use crate::app::People;
use crate::i18n::{Phrase, say};
use crate::keys::Key;
use crate::view::frame::{Align, Frame, Hint};

pub fn draw(frame: &mut Frame, screen: &People) {
    let (palette, people) = (frame.palette, frame.context.people());
    let chosen = people.get(screen.cursor);
    let hints = [
        Hint::new(Key::Enter, Phrase::OPEN),
        Hint::letter(People::RENAME, Phrase::RENAME).enabled_if(chosen.is_some()),
        Hint::new(Key::Delete, Phrase::DROP_KEY).enabled_if(chosen.is_some()),
        back(),
    ];
    let mut body = frame.page(frame.context.size.menu(), Phrase::PEOPLE, &hints);
    let (note, colour) = match screen.is_removing {
        true => (Phrase::CONFIRM_REMOVAL, palette.danger),
        false => (Phrase::HELP_PEOPLE, palette.faint),
    };
    frame.paragraph(body.take_bottom(3), Align::Centre, note, colour);
    for (index, line) in
        frame.list(body.centred(40, body.height - 2), people.len() + 1, screen.cursor)
    {
        let ink = frame.choice(line, index == screen.cursor);
        frame.write(
            line.inset(1, 0),
            Align::Centre,
            people.get(index).map_or(say!(ADD_PERSON), Into::into),
            ink,
        );
    }
}
