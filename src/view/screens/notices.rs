//! Everything that the player has been told about files, in full.

use super::back;
use crate::app::Pages;
use crate::i18n::{Phrase, say};
use crate::view::frame::{Align, Frame};

pub fn draw(frame: &mut Frame, pages: &Pages) {
    let heading = say!(PageOf, Phrase::Notices, pages.page + 1, pages.count);
    let page = frame.headed_page(heading, &[("←→".into(), Phrase::TurnPage), back()]);
    let notices = frame.context.notices.iter().skip(pages.page * Pages::NOTICES_A_PAGE);
    for (place, notice) in (0..Pages::NOTICES_A_PAGE as i32).zip(notices) {
        let area = page.part(4, 2 + 5 * place, 74, 4);
        frame.stroke(area.part(-2, 0, 1, 1), '•', frame.palette.danger);
        frame.paragraph(area, Align::Left, notice.clone(), frame.palette.text);
    }
}
