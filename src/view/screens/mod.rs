//! One file for each screen.

mod ending;
pub mod figures;
pub mod form;
pub mod help;
pub mod key_test;
pub mod naming;
pub mod notices;
pub mod play;
pub mod replays;
pub mod scores;
pub mod title;

use super::canvas::Rect;
use super::frame::{Frame, Hint, Ink, bold};
use crate::keys::{Binding, Key, Keymap};
use crate::rules::Player;
use crate::text::{Labelled, Phrase, Text};

fn hint(key: Key, what: Phrase) -> Hint {
    (key.label(), what)
}

fn back() -> Hint {
    hint(Key::Escape, Phrase::Back)
}

/// Draws the bar behind a row if it is the chosen one, and returns the ink for the row.
fn choice(frame: &mut Frame, line: Rect, is_chosen: bool) -> Ink {
    if is_chosen {
        frame.highlight(line, frame.palette.accent);
        bold(frame.palette.well)
    } else {
        frame.palette.text.into()
    }
}

/// All the keys of one action.
fn key_list(keymap: &Keymap, binding: Binding) -> Text {
    match keymap.keys(binding) {
        [] => Phrase::NoKey.into(),
        keys => keys.iter().map(|key| key.cap()).collect::<Vec<_>>().join(" ").into(),
    }
}

/// Draws a player's card on their side of a page, and returns its inside.
fn player_card(frame: &mut Frame, rows: Rect, player: Player) -> Rect {
    let area = rows.columns(2 + 39 * player as i32, 37);
    let colour = frame.palette.players[player];
    let inside = frame.card(area, colour.towards(frame.palette.card, 35));
    frame.caption(area.row(0), player.label(), bold(colour));
    inside
}
