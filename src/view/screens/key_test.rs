use super::{back, key_list, player_card};
use crate::app::KeyTest;
use crate::i18n::{Labelled, Phrase, say};
use crate::keys::{Binding, Source};
use crate::rules::{Action, Named, Player};
use crate::view::frame::{Align, Frame, bold};

pub fn draw(frame: &mut Frame, test: &KeyTest) {
    let (palette, context) = (frame.palette, frame.context);
    let page = frame.headed_page(Phrase::KeyTest, &[back()]);
    let mut lit = test.down.clone();
    for &(key, until) in &test.glowing {
        if until > frame.now {
            lit.push(key);
            frame.wake_in(until - frame.now);
        }
    }

    let keymap = &context.settings.keymap;
    for player in Player::BOTH {
        let inside =
            player_card(frame, page.part(0, 2, page.width, Action::ALL.len() as i32 + 2), player);
        for (y, &action) in (0..).zip(Action::ALL) {
            let (line, binding) = (inside.row(y), Binding { player, action });
            let (mut label_ink, mut key_ink) = (palette.faint.into(), bold(palette.text));
            if keymap.keys(binding).iter().any(|key| lit.contains(key)) {
                frame.highlight(line.inset(-1, 0), palette.players[player]);
                (label_ink, key_ink) = (bold(palette.well), bold(palette.well));
            }
            frame.write(line, Align::Left, action.label(), label_ink);
            frame.write(line, Align::Right, key_list(keymap, binding), key_ink);
        }
    }

    if context.key_source > Some(Source::Presses) {
        let count = say!(KeysDown, test.down.len(), test.most_at_once);
        frame.write(page.row(14), Align::Centre, count, bold(palette.accent));
    }
    let (source, colour) = match context.key_source {
        None => (Phrase::SourceUnknown, palette.text),
        Some(Source::Presses) => (Phrase::SourcePressesInFull, palette.accent),
        Some(Source::XKeyMap) => (Phrase::SourceXInFull, palette.good),
        Some(Source::Releases) => (Phrase::SourceReleasesInFull, palette.good),
    };
    frame.paragraph(page.part(3, 15, 74, 4), Align::Centre, source, colour);
    frame.paragraph(page.part(3, 20, 74, 2), Align::Centre, Phrase::AboutKeyTest, palette.faint);
}

pub fn source_in_brief(source: Option<Source>) -> Phrase {
    match source {
        None => Phrase::SourceUnknown,
        Some(Source::Presses) => Phrase::SourcePresses,
        Some(Source::XKeyMap) => Phrase::SourceX,
        Some(Source::Releases) => Phrase::SourceReleases,
    }
}
