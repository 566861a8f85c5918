//! The key test, and advice for a terminal that cannot hold keys.

use super::back;
use crate::app::Context;
use crate::app::screens::KeyTest;
use crate::i18n::{Labelled, Phrase, Text, key_list, say};
use crate::keys::{Binding, Key, Source};
use crate::rules::{Action, Named, Player};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, test: &KeyTest) {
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
    if body.height > 20 {
        frame.paragraph(body.take_bottom(4), Align::Centre, Phrase::ABOUT_KEY_TEST, palette.faint);
        body.take_bottom(1);
        body = body.below(1);
        frame.write_ends(
            body.row(0).inset(12, 0),
            &[(Player::One.label(), bold(palette.players[Player::One]))],
            &[(Player::Two.label(), bold(palette.players[Player::Two]))],
        );
        body = body.below(1);
    }
    frame.paragraph(body.take_bottom(3), Align::Centre, source, colour);
    for player in Player::BOTH {
        let column = body.columns(body.width / 2 * player as i32, body.width / 2).inset(1, 0);
        for (y, &action) in (0..).zip(Action::ALL) {
            binding_row(frame, column.row(y), Binding { player, action }, &lit);
        }
    }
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

/// Only once the terminal has shown that it reports presses alone.
pub fn advice(context: &Context) -> Option<Text> {
    if context.keyboard.source != Some(Source::Presses) {
        return None;
    }
    Some(say!(CANNOT_HOLD_KEYS, context.environment.remedy.label()))
}
