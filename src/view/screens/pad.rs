//! What several screens show of pads: a picture of one, and why one is missing.

use crate::app::Context;
use crate::i18n::{Text, say, title_of};
use crate::pads::Button;
use crate::replay::Identity;
use crate::rules::{PerPlayer, Player, Seat};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

/// With its outline.
pub const PICTURE_ROWS: i32 = 6;
const PICTURE_COLUMNS: i32 = 52;
const BUTTON_COLUMNS: i32 = 7;

/// The column and row of each button inside the outline.
const PLACES: [(Button, i32, i32); 14] = [
    (Button::LeftTrigger, 0, 0),
    (Button::LeftShoulder, 8, 0),
    (Button::RightShoulder, 33, 0),
    (Button::RightTrigger, 41, 0),
    (Button::Up, 4, 1),
    (Button::Left, 0, 2),
    (Button::Right, 8, 2),
    (Button::Down, 4, 3),
    (Button::Select, 17, 2),
    (Button::Start, 24, 2),
    (Button::North, 37, 1),
    (Button::West, 33, 2),
    (Button::East, 41, 2),
    (Button::South, 37, 3),
];

/// A pad from above, with its name in the outline and some buttons lit.
pub fn picture(frame: &mut Frame, area: Rect, name: Text, colour: Colour, lit: &[Button]) {
    let palette = frame.palette;
    let outline = area.centred(PICTURE_COLUMNS, PICTURE_ROWS);
    frame.closed_box(outline.inset(1, 1), colour);
    let name = frame.shortened(&name, outline.width - 6);
    frame.caption(outline.row(0), name, bold(colour));
    let inside = outline.inset(2, 1);
    for (button, x, y) in PLACES {
        let cell = inside.part(x, y, BUTTON_COLUMNS, 1);
        let is_lit =
            lit.contains(&button) || button == Button::Up && lit.contains(&Button::StickUp);
        if is_lit {
            frame.highlight(cell, colour);
        }
        let ink = if is_lit { bold(palette.well) } else { palette.text.into() };
        frame.write(cell, Align::Centre, button.cap(), ink);
    }
}

/// For when no pad is connected.
pub fn why_there_is_none(context: &Context) -> Text {
    if !context.settings.preferences.gamepads {
        return say!(PADS_ARE_OFF);
    }
    if context.environment.is_over_ssh {
        return say!(PADS_OVER_SSH);
    }
    match &context.pad_state.obstacle {
        Some(obstacle) => obstacle.into(),
        None => say!(NO_PAD),
    }
}

/// Says on `line` whose pad is unplugged, if anyone's is.
pub fn say_unplugged(
    frame: &mut Frame,
    line: Rect,
    seats: PerPlayer<Seat>,
    identities: &PerPlayer<Identity>,
) {
    let mut players = Player::BOTH.to_vec();
    players.retain(|&player| frame.context.pads().is_missed_by(player, seats));
    let text = match players[..] {
        [] => return,
        [player] if seats[player.other()] == Seat::Human => {
            let name = title_of(&identities[player], player);
            frame.naming(&name, line.width, |name| say!(PAD_UNPLUGGED, name))
        }
        [_] => say!(OWN_PAD_UNPLUGGED),
        _ => say!(BOTH_PADS_UNPLUGGED),
    };
    frame.fill(line, frame.palette.backdrop);
    frame.write(line, Align::Centre, text, bold(frame.palette.danger));
}
