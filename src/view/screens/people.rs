//! The list of people.

use super::back;
use crate::app::screens::PeopleList;
use crate::i18n::{Phrase, say};
use crate::keys::Key;
use crate::view::frame::{Align, Frame, Hint};

pub fn draw(frame: &mut Frame, screen: &PeopleList) {
    let palette = frame.palette;
    let people = frame.context.people();
    let chosen = people.get(screen.cursor);
    let hints = [
        Hint::new(Key::Enter, Phrase::OPEN),
        Hint::letter(PeopleList::RENAME, Phrase::RENAME).enabled_if(chosen.is_some()),
        Hint::new(Key::Delete, Phrase::DROP_KEY).enabled_if(chosen.is_some()),
        back(),
    ];
    let mut body = frame.page(Phrase::PEOPLE, &hints);
    let note = if screen.is_removing { Phrase::CONFIRM_REMOVAL } else { Phrase::HELP_PEOPLE };
    let colour = if screen.is_removing { palette.danger } else { palette.faint };
    frame.paragraph(body.take_bottom(3), Align::Centre, note, colour);
    let area = body.centred(40, body.height - 2);
    for (index, line) in frame.list(area, people.len() + 1, screen.cursor) {
        let ink = frame.choice(line, index == screen.cursor);
        let label = people.get(index).map_or(say!(ADD_PERSON), |person| (&person.name).into());
        frame.write(line.inset(1, 0), Align::Centre, label, ink);
    }
}
