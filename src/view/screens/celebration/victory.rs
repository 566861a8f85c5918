//! A match that was won: over a person, over a rival, or together.

use super::picture::{CROWN, HEART, MEDAL};
use super::titles;
use crate::app::screens::Victory;
use crate::i18n::{Labelled, Text, say, title_of};
use crate::replay::Identity;
use crate::rules::{Micros, PerPlayer, Player, Rival};
use crate::view::faces::{Mood, RivalFace};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const CARD_WIDTH: i32 = 19;
const CARD_HEIGHT: i32 = 7;

pub fn over_a_person(frame: &mut Frame, stage: Rect, victory: &Victory, age: Micros) {
    let name = title_of(&victory.identity, victory.winner);
    let sentence = frame.naming(&name, stage.width, |name| say!(WINS, name));
    let colour = frame.palette.players[victory.winner];
    let room = titles(frame, stage, &name, colour, [sentence, rounds_won(victory)]);
    CROWN.draw(frame, room, age);
}

pub fn over_a_rival(frame: &mut Frame, stage: Rect, victory: &Victory, rival: Rival, age: Micros) {
    let name = title_of(&victory.identity, victory.winner);
    let sentence = frame.naming(&name, stage.width, |name| say!(BEAT_RIVAL, name, rival.label()));
    let colour = frame.palette.players[victory.winner];
    let room = titles(frame, stage, &name, colour, [sentence, rounds_won(victory)]);
    let half = room.width / 3;
    let mut pair = room.centred(2 * half, room.height);
    MEDAL.draw(frame, pair.take_left(half), age);
    sad_face(frame, pair.take_bottom(CARD_HEIGHT).centred(CARD_WIDTH, CARD_HEIGHT), rival);
}

pub fn together(frame: &mut Frame, stage: Rect, players: &PerPlayer<Identity>, age: Micros) {
    let names = Player::BOTH.map(|player| title_of(&players[player], player));
    let sentence = frame.naming_both(&names, stage.width, |one, two| say!(BOTH_WIN, one, two));
    let room = titles(frame, stage, &say!(WIN), frame.palette.good, [sentence, say!(OUTLASTED)]);
    HEART.draw(frame, room, age);
}

fn rounds_won(victory: &Victory) -> Text {
    victory.rounds_won.map_or("".into(), |[won, lost]| format!("{won} : {lost}").into())
}

/// On a card with its name. Spaces between its characters make it larger.
fn sad_face(frame: &mut Frame, card: Rect, rival: Rival) {
    let face = RivalFace::of(rival, Mood::Sad);
    let colour = face.colour(&frame.palette);
    let inside = frame.card(card, colour);
    frame.caption(card.last_row(), rival.label(), bold(colour));
    for (y, row) in (1..).zip([face.hat, &face.features, " ' ' "]) {
        let spaced: Vec<_> = row.chars().map(String::from).collect();
        frame.write(inside.row(y), Align::Centre, spaced.join(" "), bold(colour));
    }
}
