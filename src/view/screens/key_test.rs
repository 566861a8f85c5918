//! The key test, and advice for a terminal that cannot hold keys.

use super::back;
use super::pad::{PICTURE_ROWS, picture, why_there_is_none};
use crate::app::Context;
use crate::app::screens::KeyTest;
use crate::i18n::{Labelled, Phrase, Text, key_list, say};
use crate::keys::{Binding, Key, Source};
use crate::rules::{Action, Named, Player, Seat};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;

/// It shows the pads if one was used last, and otherwise the keyboard.
pub fn draw(frame: &mut Frame, test: &KeyTest) {
    if frame.shows_buttons() { draw_pads(frame, test) } else { draw_keyboard(frame, test) }
}

fn draw_pads(frame: &mut Frame, test: &KeyTest) {
    let palette = frame.palette;
    let pads = frame.context.pads();
    let leave = Hint::of_caps(vec![KeyTest::LEAVE.cap().into()], Phrase::HOLD_TO_GO_BACK);
    let mut body = frame.page(Phrase::KEY_TEST, &[leave]);
    let is_unknown = pads.latest().is_some_and(|pad| frame.context.is_unknown(pad));
    let note = if is_unknown { Phrase::PAD_IS_UNKNOWN } else { Phrase::ABOUT_PAD_TEST };
    frame.paragraph(body.take_bottom(2), Align::Centre, note, palette.faint);

    // Those that fit, the latest among them.
    let mut shown: Vec<_> = pads.connected().collect();
    let room = (body.height / PICTURE_ROWS) as usize;
    let latest = shown.iter().position(|&pad| Some(pad) == pads.latest()).unwrap_or(0);
    shown.drain(..(latest + 1).saturating_sub(room));
    shown.truncate(room);
    let mut free = body.centred(body.width, PICTURE_ROWS * shown.len() as i32);
    for pad in shown {
        let colour = pad.side.map_or(palette.faint, |side| palette.players[side]);
        let area = free.part(0, 0, free.width, PICTURE_ROWS);
        picture(frame, area, pad.into(), colour, &test.buttons_down(pad.info.id));
        free = free.below(PICTURE_ROWS);
    }
}

fn draw_keyboard(frame: &mut Frame, test: &KeyTest) {
    let palette = frame.palette;
    let context = frame.context;
    let mut body = frame.page(Phrase::KEY_TEST, &[back()]);
    let mut lit = test.down.clone();
    for &(key, until) in &test.tapped {
        if until > frame.now {
            lit.push(key);
            frame.wake_in(until - frame.now);
        }
    }
    let (source, colour) = match context.keyboard.source {
        None => (say!(SOURCE_UNKNOWN), palette.text),
        Some(Source::Presses) => {
            (say!(SOURCE_PRESSES, context.environment.remedy.label()), palette.accent)
        }
        Some(Source::XKeyMap) => (say!(SOURCE_X, test.down.len(), test.most_at_once), palette.good),
        Some(Source::Releases) => {
            (say!(SOURCE_RELEASES, test.down.len(), test.most_at_once), palette.good)
        }
    };
    let mut source_rows = frame.height(&source, body.width);
    if body.height > 20 {
        frame.paragraph(body.take_bottom(3), Align::Centre, Phrase::ABOUT_KEY_TEST, palette.faint);
        pads_line(frame, body.take_bottom(2).row(0));
        source_rows = source_rows.max(3);
        body = body.below(1);
        frame.write_ends(
            body.row(0).inset(12, 0),
            &[(Player::One.label(), bold(palette.players[Player::One]))],
            &[(Player::Two.label(), bold(palette.players[Player::Two]))],
        );
        body = body.below(1);
    } else if body.height > Action::ALL.len() as i32 + source_rows {
        pads_line(frame, body.take_bottom(1));
    }
    frame.paragraph(body.take_bottom(source_rows), Align::Centre, source, colour);
    for player in Player::BOTH {
        let column = body.columns(body.width / 2 * player as i32, body.width / 2).inset(1, 0);
        for (y, &action) in (0..).zip(Action::ALL) {
            binding_row(frame, column.row(y), Binding { player, action }, &lit);
        }
    }
}

/// The pads, or why there are none.
fn pads_line(frame: &mut Frame, line: Rect) {
    let palette = frame.palette;
    let pads: Vec<_> = frame.context.pads().connected().collect();
    let (text, colour) = match pads[..] {
        [] => (why_there_is_none(frame.context), palette.text),
        [pad] => (frame.naming(&pad.into(), line.width, |it| say!(PADS_FOUND, it)), palette.good),
        _ => (say!(PADS_FOUND_SEVERAL, pads.len()), palette.good),
    };
    frame.write(line, Align::Centre, text, colour);
}

/// An action and its keys, highlighted if one of them is among `lit`.
fn binding_row(frame: &mut Frame, line: Rect, binding: Binding, lit: &[Key]) {
    let palette = frame.palette;
    let keymap = &frame.context.settings.preferences.keymap;
    let colour = palette.players[binding.player];
    let mut label_ink = palette.faint.into();
    let mut key_ink = bold(colour);
    if keymap.keys(binding).iter().any(|key| lit.contains(key)) {
        frame.highlight(line, colour);
        label_ink = bold(palette.well);
        key_ink = label_ink;
    }
    let keys = key_list(&frame.context.keyboard.caps_of(keymap, binding));
    frame.write_ends(line.inset(1, 0), &[(binding.action.label(), label_ink)], &[(keys, key_ink)]);
}

/// Only once the terminal has shown that it reports presses alone, and someone has no pad.
pub fn advice(context: &Context) -> Option<Text> {
    let seats = context.settings.setup.seats;
    let needs_keys =
        |&it: &Player| seats[it] == Seat::Human && context.pads().held_by(it, seats).is_none();
    if context.keyboard.source != Some(Source::Presses) || !Player::BOTH.iter().any(needs_keys) {
        return None;
    }
    Some(say!(CANNOT_HOLD_KEYS, context.environment.remedy.label()))
}
