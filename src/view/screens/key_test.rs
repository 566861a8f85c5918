//! The key test, and advice for a terminal that cannot hold keys.

use super::back;
use crate::app::{Context, KeyTest};
use crate::i18n::{Labelled, Phrase, Text, key_list, say};
use crate::keys::{Binding, Source};
use crate::rules::{Action, Named, Player};
use crate::view::frame::{Align, Frame, bold};

pub fn draw(frame: &mut Frame, test: &KeyTest) {
    let (palette, context) = (frame.palette, frame.context);
    let mut body = frame.page(context.size.menu(), Phrase::KEY_TEST, &[back()]);
    let mut lit = test.down.clone();
    for &(key, until) in
        test.tapped.iter().filter(|(_, until)| *until > frame.now).collect::<Vec<_>>()
    {
        lit.push(key);
        frame.wake_in(until - frame.now);
    }
    let (source, colour) = match context.key_source {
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
            &[(Player::One.label(), bold(palette.players.0[0]))],
            &[(Player::Two.label(), bold(palette.players.0[1]))],
        );
        body = body.below(1);
    }
    frame.paragraph(body.take_bottom(3), Align::Centre, source, colour);
    let keymap = &context.settings.keymap;
    for (player, (y, &action)) in Player::BOTH
        .into_iter()
        .flat_map(|player| (0..).zip(Action::ALL).map(move |it| (player, it)))
    {
        let (line, binding) = (
            body.row(y).columns(body.width / 2 * player as i32, body.width / 2).inset(1, 0),
            Binding { player, action },
        );
        let (mut label_ink, mut key_ink) = (palette.faint.into(), bold(palette.players[player]));
        if keymap.keys(binding).iter().any(|key| lit.contains(key)) {
            frame.highlight(line, palette.players[player]);
            (label_ink, key_ink) = (bold(palette.well), bold(palette.well));
        }
        frame.write_ends(
            line.inset(1, 0),
            &[(action.label(), label_ink)],
            &[(key_list(&context.caps(keymap, binding)), key_ink)],
        );
    }
}

/// Only once the terminal has shown that it reports presses alone.
pub fn advice(context: &Context) -> Option<Text> {
    (context.key_source == Some(Source::Presses))
        .then(|| say!(CANNOT_HOLD_KEYS, context.environment.remedy.label()))
}
