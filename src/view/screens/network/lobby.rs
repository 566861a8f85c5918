//! Set-up on two machines.

use crate::app::screens::{Form, Lobby};
use crate::i18n::{Labelled, Phrase, Text, about_mode, say, title_of, value_of};
use crate::keys::Key;
use crate::matches::MatchSummary;
use crate::net::{LinkState, NotContinued, Offer, SharedStage, SharedView};
use crate::replay::Identity;
use crate::rules::Player;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;
use crate::view::screens::{far_side, form, unfinished};

const WIDEST: i32 = 66;
const SCORE_WIDTH: i32 = 9;

pub fn draw(frame: &mut Frame, lobby: &Lobby, view: &SharedView) {
    let palette = frame.palette;
    let mut body = frame.page(Phrase::TWO_MACHINES, &hints(view));
    let name = far_side::far_name(&view.players, view);
    if let Some(trouble) = far_side::link_trouble(frame, view, &name, body.width) {
        let mut sentences = vec![trouble];
        sentences.extend(far_side::advice(frame, view, None));
        return centre(frame, body, &sentences);
    }
    let offer = match (&view.stage, &view.offer) {
        (SharedStage::AskingWho(summary, in_doubt), _) => {
            return ask_who(frame, body, summary, in_doubt, view);
        }
        (_, Some(offer)) => offer,
        (_, None) => {
            let waiting = frame.naming(&name, body.width, |name| say!(WAITING_FOR, name));
            return centre(frame, body, &[waiting]);
        }
    };

    let gap = if body.height >= 18 { 1 } else { 0 };
    let (settings, lines) = Lobby::lines(view, frame.context);
    body = body.below(gap);
    players(frame, body.centred(WIDEST.min(body.width), body.height), view, offer);
    body = body.below(2 + gap);
    if let Some(status) = status(frame, view, offer, body.width) {
        frame.write(body.last_row(), Align::Centre, status, palette.accent);
    }
    body.take_bottom(1 + gap);
    let rules = about_mode(&offer.rules.mode);
    let rules_area = body.take_bottom(frame.height(&rules, body.width));
    frame.paragraph(rules_area, Align::Centre, rules, palette.text);

    let table = body.centred(WIDEST.min(body.width), body.height.min(lines.len() as i32));
    for (index, area) in frame.list(table, lines.len(), lobby.cursor.min(lines.len() - 1)) {
        let is_chosen = index == lobby.cursor && Lobby::can_change(view);
        form::draw_setting(
            frame,
            area,
            lines[index].label(),
            value_of(lines[index], &settings),
            is_chosen,
        );
    }
}

/// Each name stands on the side of its well, with whether that player is ready.
fn players(frame: &mut Frame, area: Rect, view: &SharedView, offer: &Offer) {
    let palette = frame.palette;
    let width = (area.width - SCORE_WIDTH) / 2;
    for player in Player::BOTH {
        let side = area.columns((width + SCORE_WIDTH) * player as i32, width);
        let mut name = title_of(&view.players[player], player);
        let mut is_ready = view.is_ready_there;
        if player == view.own {
            name = frame.naming(&name, width, |name| say!(YOU_ARE, name));
            is_ready = view.is_ready_here;
        }
        frame.write(side.row(0), Align::Centre, name, bold(palette.players[player]));
        if is_ready {
            frame.write(side.row(1), Align::Centre, Phrase::READY, bold(palette.good));
        } else {
            frame.write(side.row(1), Align::Centre, Phrase::NOT_READY, palette.faint);
        }
    }
    if let Some([left, right]) = offer.score.map(|score| score.wins.0) {
        let middle = area.row(0).columns(width, SCORE_WIDTH);
        frame.write(middle, Align::Centre, format!("{left} : {right}"), bold(palette.text));
    }
}

fn status(frame: &Frame, view: &SharedView, offer: &Offer, columns: i32) -> Option<Text> {
    let name = far_side::far_name(&view.players, view);
    Some(if view.is_ready_here && !frame.context.has_focus {
        say!(NEEDS_FOCUS)
    } else if view.is_ready_here {
        frame.naming(&name, columns, |name| say!(WAITING_FOR, name))
    } else if let Some(NotContinued::EndedAt(score)) = view.not_continued {
        say!(MATCH_HAS_ENDED, score.wins[Player::One], score.wins[Player::Two])
    } else if view.not_continued.is_some() {
        say!(NOTHING_TO_CONTINUE)
    } else if offer.score.is_some() {
        say!(MATCH_GOES_ON)
    } else if view.is_host {
        return None;
    } else {
        frame.naming(&name, columns, |name| say!(HOST_CHOOSES, name))
    })
}

fn ask_who(
    frame: &mut Frame,
    body: Rect,
    summary: &MatchSummary,
    in_doubt: &[Player],
    view: &SharedView,
) {
    let seated = |player| title_of(&summary.config.identities[player], player);
    let arrived = far_side::far_name(&view.players, view);
    let mut sentences = vec![frame.naming(&arrived, body.width, |name| say!(HAS_JOINED, name))];
    if in_doubt.contains(&view.far()) {
        let was_a_person = summary.config.identities[view.far()].cpu.is_none();
        if view.players[view.far()] == Identity::default() && was_a_person {
            sentences[0] = say!(STRANGER_HAS_JOINED);
        }
        sentences
            .push(frame.naming(&seated(view.far()), body.width, |name| say!(IS_IT_THE_SAME, name)));
    }
    if in_doubt.contains(&view.own) {
        sentences
            .push(frame.naming(&seated(view.own), body.width, |name| say!(ARE_YOU_THE_SAME, name)));
    }
    sentences.push(unfinished::standing(frame, summary, body.width));
    centre(frame, body, &sentences);
}

/// The first is bold, and there is a gap after each.
fn centre(frame: &mut Frame, body: Rect, sentences: &[Text]) {
    let heights: Vec<_> = sentences.iter().map(|it| frame.height(it, body.width) + 1).collect();
    let mut free = body.centred(body.width, heights.iter().sum());
    let mut ink = bold(frame.palette.text);
    for (sentence, height) in sentences.iter().zip(heights) {
        frame.paragraph(free, Align::Centre, sentence.clone(), ink);
        free = free.below(height);
        ink = frame.palette.text.into();
    }
}

fn hints(view: &SharedView) -> Vec<Hint> {
    let new_match = Hint::letter(Lobby::NEW_MATCH, Phrase::NEW_MATCH);
    let ready =
        Hint::new(Key::Enter, if view.is_ready_here { Phrase::NOT_READY } else { Phrase::READY });
    let mut hints = match (&view.link, &view.stage) {
        (LinkState::Ended(_), _) => return vec![Hint::new(Key::Escape, Phrase::TITLE_SCREEN)],
        (LinkState::Down { .. }, _) => Vec::new(),
        (_, SharedStage::AskingWho(_, in_doubt)) => {
            let mut hints = vec![Hint::letter('y', Phrase::SAME_GUEST), new_match];
            if in_doubt.contains(&view.own) {
                hints.insert(1, Hint::letter(Form::SWAP_SIDES, Phrase::SWAP_SIDES));
            }
            hints
        }
        _ if view.offer.is_none() => Vec::new(),
        _ if Lobby::can_change(view) => {
            vec![ready, Hint::sideways(Phrase::CHANGE), Hint::up_down(Phrase::CHOOSE)]
        }
        _ if view.is_host => vec![ready, new_match],
        _ => vec![ready],
    };
    hints.push(Hint::new(Key::Escape, Phrase::LEAVE));
    hints
}
