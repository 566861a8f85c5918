//! The prompt for a name.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::screens::{NameFor, Naming, NamingPhase};
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::Key;
use crate::text::Name;
use crate::view::frame::{Align, DialogLine, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, naming: &Naming) {
    match (&naming.phase, &naming.purpose) {
        (NamingPhase::AskingIfSame(other), NameFor::Person(who)) => {
            ask_if_same(frame, &who.name, &other.name)
        }
        (NamingPhase::Typing { refusal }, _) => prompt(frame, naming, refusal.as_ref()),
        _ => prompt(frame, naming, None),
    }
}

fn ask_if_same(frame: &mut Frame, who: &Name, other: &Name) {
    let palette = frame.palette;
    let names = [who.into(), other.into()];
    let question = frame.naming_both(&names, Frame::DIALOG_TEXT_WIDTH, |who, other| {
        say!(ARE_SAME_PERSON, who, other)
    });
    let lines = vec![
        DialogLine::Gap,
        DialogLine::Centred(vec![(question, bold(palette.text))]),
        DialogLine::Gap,
        DialogLine::Centred(vec![(say!(SAME_PERSON_YES), palette.text.into())]),
        DialogLine::Centred(vec![(say!(SAME_PERSON_NO), palette.text.into())]),
        DialogLine::Gap,
    ];
    frame.dialog(frame.whole(), 50, say!(NAME_IN_USE), lines);
}

fn prompt(frame: &mut Frame, naming: &Naming, refusal: Option<&Text>) {
    const WIDTH: i32 = 44;
    let palette = frame.palette;
    let refusal_rows = refusal.map_or(1, |text| frame.height(text, WIDTH - 4));
    let area = frame.whole().centred(WIDTH, 6 + refusal_rows);
    let (heading, colour) = match &naming.purpose {
        NameFor::Seat(player) | NameFor::Results { player, .. } => {
            (say!(NAME_OF, player.label()), palette.players[*player])
        }
        NameFor::NewPerson => (say!(NAME_OF_NEW_PERSON), palette.accent),
        NameFor::Person(who) => (
            frame.naming(&(&who.name).into(), area.width - 4, |it| say!(NEW_NAME_FOR, it)),
            palette.accent,
        ),
    };
    let inside = frame.card(area, colour);
    frame.write(inside.row(0), Align::Centre, heading, bold(colour));

    // The end of a long name is what its typist needs to see.
    let field = inside.row(2).inset(2, 0);
    let mut tails = naming.typed.grapheme_indices(true).map(|(start, _)| &naming.typed[start..]);
    let shown = tails.find(|&tail| frame.width(&tail.into()) < field.width - 2).unwrap_or_default();
    frame.fill(field, palette.well);
    let line = field.inset(1, 0);
    let typed = Text::from(shown);
    let caret = line.columns(frame.width(&typed), 1);
    frame.write(line, Align::Left, typed, bold(palette.text));
    // The terminal chooses its cursor's colour, which may not show on this background.
    frame.stroke(caret, '_', bold(palette.accent));
    frame.put_cursor(caret.x, caret.y);
    if let Some(refusal) = refusal {
        let rows = area.part(2, inside.y + 3 - area.y, WIDTH - 4, refusal_rows);
        frame.paragraph(rows, Align::Centre, refusal.clone(), palette.danger);
    }
    let mut hints =
        vec![Hint::new(Key::Enter, Phrase::DONE), Hint::new(Key::Escape, Phrase::CANCEL)];
    if frame.shows_buttons() && !naming.known_names(frame.context).is_empty() {
        hints.insert(0, Hint::sideways(Phrase::CHOOSE));
    }
    frame.first_hints(inside.last_row(), &hints);
    if frame.shows_buttons() && refusal.is_none() {
        frame.write(inside.row(3), Align::Centre, Phrase::TYPE_ON_KEYBOARD, palette.faint);
    }
}
