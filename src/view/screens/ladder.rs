//! The ladder of rivals, and a card for the chosen one.

use super::back;
use crate::app::screens::Ladder;
use crate::i18n::{Explained, Labelled, Phrase, Text, say, stars};
use crate::keys::Key;
use crate::leaderboard::{Beaten, LadderRecord};
use crate::rules::{Named, Rival};
use crate::view::faces::{Mood, RivalFace};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;

const LIST_WIDTH: i32 = 33;
const WIDEST: i32 = 70;
/// The face, the name, how it plays, the tally, and two rows for the set-up.
const CARD_ROWS: i32 = 11;

pub fn draw(frame: &mut Frame, ladder: &Ladder) {
    let context = frame.context;
    let mut hints = vec![Hint::new(Key::Enter, Phrase::START), Hint::up_down(Phrase::RIVAL)];
    if !context.people().is_empty() {
        hints.push(Hint::sideways(Phrase::NAME));
    }
    hints.extend([Hint::new(Key::Tab, Phrase::SETUP), back()]);
    let body = frame.page(Phrase::AGAINST_COMPUTER, &hints);
    let rungs = Rival::ALL.len();
    let body = body.centred(WIDEST.min(body.width), body.height.min(rungs as i32 + 2));

    let record = ladder.record(context);
    let person = Text::from(&ladder.person(context));
    let progress = |name| say!(RIVALS_BEATEN, name, record.beaten_count(), rungs);
    let heading = frame.naming(&person, body.width, progress);
    frame.write(body.row(0), Align::Centre, heading, bold(frame.palette.players[ladder.player]));

    let mut rest = body.below(if body.height > CARD_ROWS + 1 { 2 } else { 1 });
    let list = rest.take_left(LIST_WIDTH);
    let from_top = rungs - usize::from(ladder.chosen.number());
    for (index, line) in frame.list(list, rungs, from_top) {
        let rival = Rival::ALL[rungs - 1 - index];
        row(frame, line, rival, record.beaten(rival), rival == ladder.chosen);
    }
    rest.take_left(2);
    card(frame, rest, ladder, &record);
}

fn face_of(rival: Rival, beaten: Beaten) -> RivalFace {
    RivalFace::of(rival, if beaten == Beaten::NotYet { Mood::Calm } else { Mood::Sad })
}

fn row(frame: &mut Frame, line: Rect, rival: Rival, beaten: Beaten, is_chosen: bool) {
    let palette = frame.palette;
    let ink = frame.choice(line, is_chosen);
    let unless_chosen = |colour| if is_chosen { ink } else { bold(colour) };
    let face = face_of(rival, beaten);
    let colour = face.colour(&palette);
    let left = [
        (format!("{:>2} ", rival.number()).into(), ink),
        (face.features.into(), unless_chosen(colour)),
        (" ".into(), ink),
        (rival.label(), ink),
    ];
    let mark = match beaten {
        Beaten::NotYet => None,
        Beaten::Somehow => Some((say!(BEATEN), unless_chosen(palette.good))),
        Beaten::WithoutHelp => Some((say!(BEATEN_WITHOUT_HELP), unless_chosen(palette.accent))),
    };
    frame.write_ends(line.inset(1, 0), &left, mark.as_slice());
}

fn card(frame: &mut Frame, area: Rect, ladder: &Ladder, record: &LadderRecord) {
    let palette = frame.palette;
    let rival = ladder.chosen;
    let face = RivalFace::of(rival, Mood::Calm);
    let colour = face.colour(&palette);
    let has_room = area.height >= CARD_ROWS + 4;
    let mut free = area;
    if has_room {
        frame.closed_box(area.inset(1, 1), colour);
        free = area.inset(2, 2);
    }

    let settings = &frame.context.settings;
    let setup = &settings.setup;
    let help = say!(LADDER_HELP, stars(settings.stars(ladder.player)));
    frame.write(free.take_bottom(1), Align::Centre, help, palette.faint);
    let rules = say!(TABLE_NAME, setup.playable_rules().label(), setup.played_difficulty().label());
    let rules = frame.shortened(&rules, free.width);
    frame.write(free.take_bottom(1), Align::Centre, rules, palette.faint);
    let tally = match record.wins(rival) {
        [0, 0] => say!(NOT_MET_YET),
        [won, lost] => say!(WON_AND_LOST, won, lost),
    };
    frame.write(free.take_bottom(2).row(0), Align::Centre, tally, palette.text);

    frame.write(free.row(0), Align::Centre, face.hat, bold(colour));
    frame.write(free.row(1), Align::Centre, face.features, bold(colour));
    frame.write(free.row(2), Align::Centre, rival.label(), bold(palette.text));
    let about = free.below(if has_room { 4 } else { 3 });
    frame.paragraph(about, Align::Centre, rival.explanation(), palette.text);
}
