//! The prompt for a name.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::screens::{NameFor, Naming};
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::Key;
use crate::view::frame::{Align, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, naming: &Naming) {
    let palette = frame.palette;
    let area = frame.whole().centred(44, 7);
    let (heading, colour) = match &naming.purpose {
        NameFor::Seat(player) | NameFor::Results(player) => {
            (say!(NAME_OF, player.label()), palette.players[*player])
        }
        NameFor::NewPerson => (say!(NAME_OF_NEW_PERSON), palette.accent),
        NameFor::Person(name) => (
            frame.naming(&name.into(), area.width - 4, |it| say!(NEW_NAME_FOR, it)),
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
    if let Some(refusal) = &naming.refusal {
        frame.write(inside.row(3), Align::Centre, refusal.clone(), palette.danger);
    }
    frame.first_hints(
        inside.last_row(),
        &[Hint::new(Key::Enter, Phrase::DONE), Hint::new(Key::Escape, Phrase::CANCEL)],
    );
}
