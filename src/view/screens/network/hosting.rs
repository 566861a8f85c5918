//! The host's wait for a guest.

use crate::app::screens::{Hosting, Listening};
use crate::i18n::{Labelled, Phrase, say};
use crate::keys::Key;
use crate::net::HostAddress;
use crate::settings::MatchConfig;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::lettering;
use crate::view::playfield::letters;
use crate::view::rect::Rect;
use crate::view::screens::{back, unfinished};

const MOST_ADDRESSES: usize = 3;
const TROUBLE_ROWS: i32 = 2;

pub fn draw(frame: &mut Frame, hosting: &Hosting) {
    let palette = frame.palette;
    let mut hints = vec![back()];
    if hosting.has_failed() {
        hints.insert(0, Hint::new(Key::Enter, Phrase::HOST_AGAIN));
    }
    let mut body = frame.page(Phrase::HOST, &hints);
    let Some(listening) = &hosting.listening else {
        if let Some(trouble) = &hosting.trouble {
            let area = body.centred(body.width, frame.height(trouble, body.width));
            frame.paragraph(area, Align::Centre, trouble.clone(), palette.danger);
        }
        return;
    };

    let status = body.take_bottom(TROUBLE_ROWS);
    if let Some(trouble) = &hosting.trouble {
        frame.paragraph(status, Align::Centre, trouble.clone(), palette.danger);
    } else {
        let what = match hosting.continued(frame.context) {
            Some(summary) => {
                let room = status.width - frame.width(&say!(WAITING_FOR_GUEST, ""));
                unfinished::standing(frame, summary, room)
            }
            None => MatchConfig::new(&frame.context.settings).setup.mode.label(),
        };
        let waiting = say!(WAITING_FOR_GUEST, what);
        frame.write(status.row(0), Align::Centre, waiting, palette.faint);
    }
    invite(frame, body, listening);
}

/// The code in large digits and as text, and then the addresses.
fn invite(frame: &mut Frame, body: Rect, listening: &Listening) {
    let palette = frame.palette;
    let code = listening.code.to_string();
    let is_roomy = body.width >= 74 && body.height >= 17;
    let gap = if is_roomy { 1 } else { 0 };
    let (size, digit_rows) = match (is_roomy, frame.context.has_half_blocks()) {
        (true, _) => (2, lettering::HEIGHT),
        (false, true) => (1, 3),
        (false, false) => (0, 0),
    };
    let addresses = &listening.addresses[..listening.addresses.len().min(MOST_ADDRESSES)];
    let rows = 4 + digit_rows + 2 * gap + addresses.len().max(1) as i32;
    let mut free = body.centred(body.width, rows);

    frame.write(free.row(0), Align::Centre, Phrase::READ_OUT_CODE, palette.text);
    free = free.below(1 + gap);
    if let Some(digits) = lettering::spell(&code).filter(|_| size > 0) {
        letters(frame, free.part(0, 0, free.width, digit_rows), &digits, size, |_| palette.accent);
    }
    free = free.below(digit_rows + gap);
    frame.write(free.row(0), Align::Centre, code, bold(palette.accent));
    free = free.below(2);

    if addresses.is_empty() {
        frame.paragraph(free, Align::Centre, Phrase::HOST_HAS_NO_NETWORK, palette.danger);
        return;
    }
    frame.write(free.row(0), Align::Centre, Phrase::ADDRESS_FROM_ELSEWHERE, palette.faint);
    for (y, HostAddress { address, kind }) in (1..).zip(addresses) {
        let parts = [
            (format!("{address}  ").into(), palette.text.into()),
            ((*kind).into(), palette.faint.into()),
        ];
        frame.write_parts(free.row(y), Align::Centre, &parts);
    }
}
