//! The pages of two machines, and what lies over them.

mod hosting;
mod joining;
mod lobby;

use super::{far_side, play};
use crate::app::screens::{NetworkGame, NetworkPage};
use crate::i18n::{Phrase, say};
use crate::keys::Key;
use crate::net::LinkState;
use crate::view::Live;
use crate::view::frame::DialogLine::{Centred, Gap};
use crate::view::frame::{Align, Frame, Hint, bold};

pub fn draw(frame: &mut Frame, game: &NetworkGame, live: &Live) {
    match &game.page {
        NetworkPage::Hosting(page) => hosting::draw(frame, page),
        NetworkPage::Joining(page) => joining::draw(frame, page),
        NetworkPage::Lobby(_) if game.is_asking_to_leave() => {}
        NetworkPage::Lobby(page) => lobby::draw(frame, page, &game.view),
        NetworkPage::Match(play) if game.is_asking_to_leave() => {
            play::draw_wells(frame, play, live);
        }
        NetworkPage::Match(play) => play::draw(frame, play, live),
    }
    if game.is_asking_to_leave() {
        ask_to_leave(frame, game);
    }
}

/// Someone who is in the review, say, sees that the other is waiting or has gone.
pub fn draw_over_other_screen(frame: &mut Frame, game: &NetworkGame) {
    let view = &game.view;
    let line = frame.whole().row(0);
    let name = far_side::far_name(&view.players, view);
    let is_awaited = view.is_ready_there || view.wants_restart_there;
    let news = match view.link {
        LinkState::Up if is_awaited => {
            Some(frame.naming(&name, line.width, |it| say!(IS_WAITING, it)))
        }
        _ => far_side::link_trouble(frame, view, &name, line.width),
    };
    if let Some(news) = news {
        frame.highlight(line, frame.palette.accent);
        frame.write(line, Align::Centre, news, bold(frame.palette.well));
    }
}

fn ask_to_leave(frame: &mut Frame, game: &NetworkGame) {
    let palette = frame.palette;
    let width = Frame::DIALOG_TEXT_WIDTH;
    let players = game.play().map_or(&game.view.players, |play| &play.state.config.identities);
    let name = far_side::far_name(players, &game.view);
    let question = frame.naming(&name, width, |name| say!(LEAVE_QUESTION, name));
    let mut lines = vec![Gap, Centred(vec![(question, bold(palette.text))]), Gap];
    let hints = [Hint::letter('y', Phrase::LEAVE), Hint::new(Key::Escape, Phrase::STAY)];
    lines.extend(frame.hint_lines(&hints, width).into_iter().map(Centred));
    frame.dialog(frame.whole(), 50, say!(TWO_MACHINES), lines);
}
