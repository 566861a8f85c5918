use super::hint;
use crate::app::Naming;
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::Key;
use crate::view::canvas::width_of;
use crate::view::frame::{Align, Frame, bold};

pub fn draw(frame: &mut Frame, naming: &Naming) {
    let palette = frame.palette;
    let colour = palette.players[naming.player];
    frame.dim();
    let inside = frame.card(frame.page().centred(44, 7), colour);
    frame.write(inside.row(0), Align::Centre, say!(NameOf, naming.player.label()), bold(colour));

    // The end of a long name is what its typist needs to see.
    let field = inside.row(2).inset(2, 0);
    let mut tails = naming.typed.char_indices().map(|(start, _)| &naming.typed[start..]);
    let shown = tails.find(|tail| width_of(tail) < field.width - 2).unwrap_or_default();
    frame.fill(field, palette.well);
    let parts = [(Text::from(shown), bold(palette.text)), ("_".into(), bold(palette.accent))];
    frame.write_parts(field.inset(1, 0), Align::Left, &parts);
    frame.hints(
        inside.last_row(),
        &[hint(Key::Enter, Phrase::Done), hint(Key::Escape, Phrase::Cancel)],
    );
}
