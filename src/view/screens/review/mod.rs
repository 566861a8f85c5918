//! A round's review: two wells, and between them a player's list, their danger and the reason.

mod danger;
mod list;
mod wells;

use super::back;
use crate::app::screens::{PuzzleOffer, ReviewScreen, Topic};
use crate::i18n::review::{consequence, steering, without_mistakes};
use crate::i18n::{Labelled, Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::rules::{Action, Player};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::FieldLayout;
use crate::view::rect::Rect;

/// Three mistakes, the best moment and finesse.
const LIST_ROWS: i32 = 5;
/// With fewer rows than this, the parts stand close together and the graph is low.
const ROOMY_HEIGHT: i32 = 21;

pub fn draw(frame: &mut Frame, screen: &ReviewScreen) {
    let Some((player, topic)) = screen.chosen() else { return draw_without_wells(frame, screen) };
    let Some(review) = &screen.review else { return };
    let Some(own) = &review.players[player] else { return };
    let layout = FieldLayout::new(frame, true);
    let mut free = layout.middle().inset(1, 0);
    let footer = frame.whole().row(free.take_bottom(1).y);
    let is_roomy = free.height >= ROOMY_HEIGHT;
    let gap = if is_roomy { 1 } else { 0 };

    let pieces = free.take_bottom(wells::rows_for_pieces(frame, is_roomy)).inset(-1, 0);
    wells::draw(frame, &layout, pieces, topic, screen.step);

    names(frame, screen, player, free.row(0));
    free = free.below(1 + gap);

    let rows = list::rows(frame, screen, player);
    if review.mistakes_of(player).is_empty() {
        let colour = if own.has_topped_out { frame.palette.text } else { frame.palette.good };
        frame.write(free.row(0), Align::Centre, without_mistakes(own), bold(colour));
        list::draw(frame, free.below(2), &rows);
    } else {
        list::draw(frame, free, &rows);
    }
    free = free.below(LIST_ROWS);
    if is_roomy && screen.offer.count(Some(player)) > 0 {
        frame.write(free.row(0), Align::Centre, Phrase::MISSED_CHANCES, frame.palette.accent);
    }
    free = free.below(gap);

    let graph_rows = if is_roomy { (free.height / 3).clamp(3, 7) } else { 2 };
    danger::draw(frame, free.part(0, 0, free.width, graph_rows), &own.graph, &rows);
    free = free.below(graph_rows + gap);

    for (text, colour) in explanation(frame, topic, screen.step) {
        frame.paragraph(free, Align::Centre, text.clone(), bold(colour));
        free = free.below(frame.height(&text, free.width));
    }

    let steps = if let Topic::Finesse(_) = topic { Phrase::NEXT_FAULT } else { Phrase::PLAY_ON };
    let hints = [
        Hint::new(Key::Enter, Phrase::TRY_AGAIN),
        offer(screen, Some(player)).unwrap_or(Hint::up_down(Phrase::CHOOSE)),
        Hint::sideways(steps).enabled_if(topic.step_count() > 1),
        back(),
    ];
    frame.first_hints(footer, &hints);
}

fn draw_without_wells(frame: &mut Frame, screen: &ReviewScreen) {
    let hints: Vec<_> = offer(screen, None).into_iter().chain([back()]).collect();
    let body = frame.page(Phrase::REVIEW, &hints);
    let text = if screen.review.is_some() {
        say!(NO_MISTAKES)
    } else {
        say!(REVIEWING, screen.percent_done)
    };
    frame.paragraph(body.centred(body.width, 2), Align::Centre, text, frame.palette.text);
}

/// The key to this player's puzzles, if they have any.
fn offer(screen: &ReviewScreen, player: Option<Player>) -> Option<Hint> {
    match screen.offer.count(player) {
        0 => None,
        count => Some(Hint::letter(PuzzleOffer::KEY, say!(OFFER_PUZZLES, count))),
    }
}

/// The players as tabs.
fn names(frame: &mut Frame, screen: &ReviewScreen, chosen: Player, line: Rect) {
    let header = &screen.timeline.replay.header;
    let players: Vec<Player> = header.outcome.stats.present().map(|(player, _)| player).collect();
    let room = line.width / players.len() as i32 - 2;
    let name =
        |&player: &Player| frame.shortened(&title_of(&header.identities[player], player), room);
    let names: Vec<Text> = players.iter().map(name).collect();
    frame.tabs(line, &names, players.iter().position(|&player| player == chosen), false);
}

/// The paragraphs about the chosen topic.
fn explanation(frame: &Frame, topic: Topic, step: usize) -> Vec<(Text, Colour)> {
    let palette = frame.palette;
    match topic {
        Topic::Mistake(it) => vec![
            (say!(THIS_PLACEMENT, it.reason.label()), palette.text),
            (consequence(it), palette.faint),
        ],
        Topic::BestMoment(it) => vec![(it.feat.label(), palette.good)],
        Topic::Finesse(faults) => vec![
            (pressed_keys(&faults[step].pressed), palette.text),
            (say!(SHORTER_KEYS, steering(&faults[step].shorter)), palette.good),
        ],
    }
}

/// Many keys are only counted, so that the shorter ones stay in sight.
fn pressed_keys(keys: &[Action]) -> Text {
    const MOST_RUNS: usize = 4;
    if keys.chunk_by(PartialEq::eq).count() > MOST_RUNS {
        return say!(KEYS_PRESSED, say!(KEY_COUNT, keys.len()));
    }
    say!(KEYS_PRESSED, steering(keys))
}
