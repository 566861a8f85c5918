//! The list of unfinished matches, and how one of them is described.

use super::back;
use crate::app::screens::Unfinished;
use crate::i18n::{Labelled, Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::matches::MatchSummary;
use crate::rules::Player;
use crate::view::frame::{Align, Frame, Hint};

const DAY_WIDTH: i32 = 10;
const MODE_WIDTH: i32 = 8;

pub fn draw(frame: &mut Frame, list: &Unfinished) {
    let context = frame.context;
    let hints = [
        Hint::new(Key::Enter, if list.is_to_host { Phrase::HOST } else { Phrase::CONTINUE }),
        Hint::up_down(Phrase::CHOOSE),
        Hint::new(Key::Delete, Phrase::DELETE),
        back(),
    ];
    let mut body = frame.page(Phrase::UNFINISHED_MATCHES, &hints);
    let note_area = body.take_bottom(2);
    if list.is_deleting {
        frame.paragraph(note_area, Align::Centre, Phrase::DELETE_MATCH, frame.palette.danger);
    } else if let Some(error) = &list.error {
        frame.paragraph(note_area, Align::Centre, Text::from(error).brief(), frame.palette.danger);
    }
    let matches = list.matches(context);
    for (index, line) in frame.list(body.inset(0, 1), matches.len(), list.cursor) {
        let summary = matches[index];
        let ink = frame.choice(line, index == list.cursor);
        let mut free = line.inset(1, 0);
        frame.write(free.take_left(DAY_WIDTH + 2), Align::Left, summary.day(), ink);
        let mode = kind(summary);
        frame.write(free.take_left(MODE_WIDTH + 2), Align::Left, mode, ink);
        frame.write(free, Align::Left, standing(frame, summary, free.width), ink);
    }
}

/// Its mode, or that it is a cup.
pub fn kind(summary: &MatchSummary) -> Text {
    if summary.cup.is_some() { say!(CUP) } else { summary.config.setup.mode.label() }
}

/// Whose match it is and how it stands, within so many columns.
pub fn standing(frame: &Frame, summary: &MatchSummary, columns: i32) -> Text {
    if let Some(cup) = &summary.cup
        && let Some(leader) = cup.places().first()
    {
        let others = cup.places().len() - 1;
        let leader = title_of(leader, Player::One);
        return frame.naming(&leader, columns, |name| say!(CUP_STANDING, name, others));
    }
    let config = &summary.config;
    let mode = &config.setup.mode;
    let names = Player::BOTH.map(|player| title_of(&config.identities[player], player));
    let stats = |player| summary.left_at?.stats[player];
    let lines = |player| stats(player).map_or(0, |stats| stats.lines);
    let points = |player| stats(player).map_or(0, |stats| stats.score);

    if config.is_duel() {
        let [one, two] = Player::BOTH.map(|player| {
            if config.first_to > 1 || mode.has_attacks() {
                Text::from(summary.score.wins[player])
            } else if mode.is_timed() {
                lines(player).into()
            } else {
                points(player).into()
            }
        });
        return frame.naming_both(&names, columns, |left, right| {
            say!(SEAT_SCORE, left, one.clone(), two.clone(), right)
        });
    }
    let result = if mode.is_timed() {
        say!(LINES_COUNT, lines(Player::One))
    } else {
        say!(POINTS, points(Player::One) + points(Player::Two))
    };
    if config.setup.is_for_a_pair() {
        frame.naming_both(&names, columns, |one, other| {
            say!(TABLE_NAME, say!(PAIR, one, other), result.clone())
        })
    } else {
        frame.naming(&names[0], columns, |name| say!(TABLE_NAME, name, result.clone()))
    }
}
