//! A cup's table, below the round that comes next.

use crate::app::screens::CupTable;
use crate::i18n::{Labelled, Phrase, Text, aim_of, cup_line, say, title_of};
use crate::keys::Key;
use crate::matches::{Cup, CupRow, Fixture, RoundMark};
use crate::replay::Identity;
use crate::rules::{ModeSpec, Player};
use crate::view::frame::{Align, Frame, Hint, Span, bold};
use crate::view::rect::Rect;

const TABLE_WIDTH: i32 = 38;
const PLACE_WIDTH: i32 = 3;
const NAME_WIDTH: i32 = 20;
const WINS_WIDTH: i32 = 3;

pub fn draw(frame: &mut Frame, screen: &CupTable) {
    let cup = &screen.cup;
    let next = screen.next(frame.context);
    let mut body = frame.page(Phrase::CUP, &hints(screen, next.map(|(fixture, _)| fixture)));
    let table = cup.table();
    let is_roomy = body.height >= table.len() as i32 + 11;
    let gap = if is_roomy { 1 } else { 0 };

    body = body.below(gap);
    match next {
        Some((fixture, mode)) => next_round(frame, body, cup, fixture, &mode, gap),
        None => no_round(frame, body.row(1 + gap), cup),
    }
    body = body.below(4 + 3 * gap);
    if let Some((winner, loser)) = cup.unseen_result()
        && body.height > table.len() as i32
    {
        let result = say!(RIVAL_BEAT_RIVAL, name(winner), name(loser));
        frame.write(body.last_row(), Align::Centre, result, frame.palette.faint);
    }
    let area = body.centred(TABLE_WIDTH, body.height);
    for (index, line) in frame.list(area, table.len(), 0) {
        let is_seated =
            |&player: &Player| next.is_some_and(|(it, _)| it.wells[player] == table[index].id);
        let well = Player::BOTH.into_iter().find(is_seated);
        draw_row(frame, line, index + 1, cup, &table[index], well);
    }
}

fn name(who: &Identity) -> Text {
    title_of(who, Player::One)
}

/// Each name stands on the side of its well.
fn next_round(
    frame: &mut Frame,
    area: Rect,
    cup: &Cup,
    fixture: Fixture,
    mode: &ModeSpec,
    gap: i32,
) {
    let palette = frame.palette;
    let round = cup.rounds_played() + 1;
    let which = if fixture.is_final {
        say!(CUP_FINAL)
    } else {
        say!(ROUND_OF, round, cup.plan().round_count().max(round))
    };
    frame.write(
        area.row(0),
        Align::Centre,
        say!(ROUND_AND_GAME, which, mode.label()),
        bold(palette.accent),
    );
    let line = mode.puzzle.map_or_else(|| cup_line(mode), |puzzle| aim_of(puzzle.goal));
    frame.write(area.row(1), Align::Centre, line, palette.text);

    let seats = area.row(2 + gap).centred(area.width.min(60), 1);
    for player in Player::BOTH {
        let side = seats.columns(seats.width / 2 * player as i32, seats.width / 2).inset(1, 0);
        let text =
            frame.naming(&name(cup.who(fixture.wells[player])), side.width, |name| match player {
                Player::One => say!(SITS_LEFT, name),
                Player::Two => say!(SITS_RIGHT, name),
            });
        frame.highlight(side, palette.players[player]);
        frame.write(side, Align::Centre, text, bold(palette.well));
    }
}

fn no_round(frame: &mut Frame, line: Rect, cup: &Cup) {
    let text = match cup.places().first() {
        Some(winner) if cup.is_over() => {
            frame.naming(&name(winner), line.width, |name| say!(HAS_WON_THE_CUP, name))
        }
        _ => say!(CUP_NEEDS_TWO),
    };
    frame.write(line, Align::Centre, text, bold(frame.palette.accent));
}

/// `well` is the one that they have in the next round.
fn draw_row(
    frame: &mut Frame,
    mut line: Rect,
    place: usize,
    cup: &Cup,
    row: &CupRow,
    well: Option<Player>,
) {
    let palette = frame.palette;
    let ink = match well {
        Some(player) => bold(palette.players[player]),
        None if row.has_left => palette.faint.into(),
        None => palette.text.into(),
    };
    let mut label = name(cup.who(row.id));
    if row.has_left {
        label = frame.naming(&label, NAME_WIDTH, |name| say!(HAS_LEFT_CUP, name));
    }
    frame.write(line.take_left(PLACE_WIDTH), Align::Left, place, palette.faint);
    frame.write(line.take_left(NAME_WIDTH), Align::Left, label, ink);
    frame.write(line.take_left(WINS_WIDTH), Align::Right, row.count(RoundMark::Won), ink);

    let mark = |mark: &RoundMark| -> Span {
        match mark {
            RoundMark::Won => (" ●".into(), palette.good.into()),
            RoundMark::Lost => (" ○".into(), palette.faint.into()),
            RoundMark::Drawn => (" –".into(), palette.faint.into()),
        }
    };
    line.take_left(1);
    let too_many = row.marks.len().saturating_sub(line.width as usize / 2);
    let latest: Vec<_> = row.marks[too_many..].iter().map(mark).collect();
    frame.write_parts(line, Align::Left, &latest);
}

fn hints(screen: &CupTable, next: Option<Fixture>) -> Vec<Hint> {
    let cup = &screen.cup;
    let mut hints = Vec::new();
    match next {
        Some(fixture) => {
            hints.push(Hint::new(Key::Enter, Phrase::START));
            hints.push(Hint::sideways(Phrase::OTHER_GAME).enabled_if(!fixture.is_final));
        }
        None if cup.is_over() => hints.push(Hint::new(Key::Enter, Phrase::NEW_CUP)),
        None => {}
    }
    if !cup.is_over() {
        hints.push(Hint::new(Key::Tab, Phrase::WHO_PLAYS));
    }
    hints.push(Hint::new(
        Key::Escape,
        if screen.has_begun() { Phrase::TITLE_SCREEN } else { Phrase::BACK },
    ));
    hints
}
