//! The list from which a cup's entrants are picked.

use crate::app::screens::{CupEntry, EntryRow};
use crate::i18n::{Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::matches::CupPlan;
use crate::rules::Player;
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;
use crate::view::screens::back;

const LIST_WIDTH: i32 = 40;
/// A round, with the time to change seats.
const MINUTES_A_ROUND: usize = 2;

pub fn draw(frame: &mut Frame, entry: &CupEntry) {
    let hints = hints(frame, entry);
    let mut body = frame.page(Phrase::WHO_PLAYS, &hints);
    let (note, colour) = note(frame, entry);
    frame.write(body.take_bottom(2).last_row(), Align::Centre, note, colour);

    let rows = entry.rows(frame.context);
    let area = body.below(1);
    for (index, line) in frame.list(area.centred(LIST_WIDTH, area.height), rows.len(), entry.cursor)
    {
        draw_row(frame, entry, &rows[index], line, index == entry.cursor);
    }
}

fn draw_row(frame: &mut Frame, entry: &CupEntry, row: &EntryRow, line: Rect, has_cursor: bool) {
    let palette = frame.palette;
    let ink = frame.choice(line, has_cursor);
    let quiet = if has_cursor { ink } else { palette.faint.into() };
    let line = line.inset(1, 0);
    match row {
        EntryRow::Rounds => {
            let rounds = entry.plan.round_count();
            let value =
                if has_cursor { format!("◂ {rounds} ▸") } else { format!("{rounds}  ") };
            frame.write_ends(line, &[(say!(ROUNDS_BEFORE_FINAL), quiet)], &[(value.into(), ink)]);
        }
        EntryRow::AddPerson => {
            frame.write(line.columns(4, line.width - 4), Align::Left, Phrase::ADD_PERSON, quiet)
        }
        EntryRow::Entrant(who) => {
            let is_picked = entry.plan.entrants.contains(who);
            let ink = if is_picked && !has_cursor { bold(palette.good) } else { ink };
            let tick = Text::from(if is_picked { "[●] " } else { "[ ] " });
            let step = who.cpu.map_or("".into(), |rival| say!(RIVAL_IN_CUP, rival.number()));
            frame.write_ends(
                line,
                &[(tick, ink), (title_of(who, Player::One), ink)],
                &[(step, quiet)],
            );
        }
    }
}

fn note(frame: &Frame, entry: &CupEntry) -> (Text, Colour) {
    let picked = entry.plan.entrants.len();
    let (fewest, most) = CupPlan::ENTRANTS.into_inner();
    if !entry.has_room() {
        (say!(CUP_IS_FULL), frame.palette.danger)
    } else if entry.needs_a_person() {
        (say!(PICK_A_PERSON), frame.palette.danger)
    } else if !entry.can_start() {
        let colour = if picked > most { frame.palette.danger } else { frame.palette.text };
        (say!(PICK_SO_MANY, fewest, most), colour)
    } else if entry.under_way.is_some() {
        (say!(COME_AND_GO), frame.palette.text)
    } else {
        let minutes = MINUTES_A_ROUND * (rounds_with_a_person(&entry.plan) + 1);
        (say!(CUP_TAKES, picked, minutes), frame.palette.text)
    }
}

/// About so many. Those between two rivals take no time.
fn rounds_with_a_person(plan: &CupPlan) -> usize {
    let pairs = |count: usize| count * count.saturating_sub(1) / 2;
    let rivals = plan.entrants.iter().filter(|who| who.cpu.is_some()).count();
    plan.round_count() - plan.round_count() * pairs(rivals) / pairs(plan.entrants.len())
}

fn hints(frame: &Frame, entry: &CupEntry) -> Vec<Hint> {
    let start = if entry.under_way.is_some() { Phrase::DONE } else { Phrase::START };
    let start = Hint::new(Key::Enter, start).enabled_if(entry.can_start());
    let mut hints = match entry.row(frame.context) {
        EntryRow::Rounds => vec![start, Hint::sideways(Phrase::CHANGE)],
        EntryRow::AddPerson => vec![Hint::new(Key::Enter, Phrase::TYPE_NAME)],
        EntryRow::Entrant(_) => vec![start, Hint::letter(CupEntry::PICK, Phrase::PICK)],
    };
    hints.extend([Hint::up_down(Phrase::CHOOSE), back()]);
    hints
}
