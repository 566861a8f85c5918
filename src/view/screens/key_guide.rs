//! The guided step that asks for each action's key.

use crate::app::screens::KeyGuide;
use crate::i18n::{Labelled, Phrase, key_list, say};
use crate::keys::Key;
use crate::view::frame::{Align, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, guide: &KeyGuide) {
    let palette = frame.palette;
    let binding = guide.binding();
    let hints = [
        Hint::new(Key::Tab, Phrase::KEEP_KEY),
        Hint::new(Key::Backspace, Phrase::BACK).enabled_if(guide.done > 0),
        Hint::new(Key::Escape, Phrase::CANCEL),
    ];
    let heading = say!(KEY_GUIDE_HEADING, guide.done + 1, KeyGuide::STEPS);
    let body = frame.page(heading, &hints);
    let area = body.centred(body.width, 9);
    let player = binding.player;
    let request = say!(PRESS_KEY_FOR, binding.action.label());
    let keys = key_list(&frame.context.keyboard.caps_of(&guide.keymap, binding));
    frame.write(area.row(0), Align::Centre, player.label(), bold(palette.players[player]));
    frame.write(area.row(2), Align::Centre, request, bold(palette.text));
    frame.write(area.row(4), Align::Centre, say!(KEY_NOW, keys), palette.faint);
    if let Some(remark) = &guide.remark {
        frame.paragraph(area.below(6), Align::Centre, remark.clone(), palette.danger);
    }
}
