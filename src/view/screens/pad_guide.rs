//! The guided step that asks for each of a pad's buttons.

use super::pad::{PICTURE_ROWS, picture};
use crate::app::screens::PadGuide;
use crate::i18n::{Labelled, Phrase, say};
use crate::keys::Key;
use crate::pads::Button;
use crate::view::frame::{Align, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, guide: &PadGuide) {
    let palette = frame.palette;
    let context = frame.context;
    // By their caps, so that they show although the pad was used last.
    let key = |key: Key, what| Hint::of_caps(vec![key.cap()], what);
    let skip = Hint::of_caps(vec![Button::South.cap().into()], Phrase::PAD_HAS_NONE);
    let hints = [
        skip.enabled_if(guide.can_skip()),
        key(Key::Backspace, Phrase::BACK).enabled_if(guide.done > 0),
        key(Key::Escape, Phrase::CANCEL),
    ];
    let body = frame.page(say!(PAD_GUIDE_HEADING, guide.done + 1, PadGuide::STEPS), &hints);
    let area = body.centred(body.width, PICTURE_ROWS + 6);
    if context.pads().get(guide.pad.id).is_some_and(|pad| context.is_unknown(pad)) {
        frame.write(area.row(0), Align::Centre, Phrase::PAD_IS_NEW, palette.text);
    }
    let drawing = area.part(0, 2, area.width, PICTURE_ROWS);
    picture(frame, drawing, (&guide.pad.name).into(), palette.accent, &[guide.button()]);
    let request = say!(PRESS_PLACE, guide.button().label());
    frame.write(area.row(PICTURE_ROWS + 3), Align::Centre, request, bold(palette.text));
    if let Some(remark) = &guide.remark {
        frame.write(area.last_row(), Align::Centre, remark.clone(), palette.danger);
    }
}
