//! A round's costliest placements: what was played on the left, and the advice on the right.

use super::back;
use crate::app::screens::ReviewScreen;
use crate::i18n::{Labelled, Phrase, minutes, say, title_of};
use crate::keys::Key;
use crate::review::Mistake;
use crate::rules::Player;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{FieldLayout, still_well};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, screen: &ReviewScreen) {
    let palette = frame.palette;
    let Some(mistake) = screen.chosen() else {
        let body = frame.page(frame.context.size.menu(), Phrase::REVIEW, &[back()]);
        let text = if screen.mistakes.is_some() {
            say!(NO_MISTAKES)
        } else {
            say!(REVIEWING, screen.percent_done)
        };
        return frame.paragraph(body.centred(body.width, 2), Align::Centre, text, palette.text);
    };
    let layout = FieldLayout::new(frame, true);
    let sides = [
        (Phrase::PLAYED, mistake.played, palette.danger),
        (Phrase::BETTER, mistake.advice, palette.good),
    ];
    for (player, (label, shown, colour)) in Player::BOTH.into_iter().zip(sides) {
        let side = layout.of(player);
        frame.write(side.nameplate, Align::Centre, label, bold(colour));
        still_well(frame, &side, &mistake.before, shown.placement.piece(), colour);
        if shown.holds {
            frame.caption(side.floor().inset(-1, 0), Phrase::HOLD_FIRST, bold(colour));
        }
    }
    let mut middle = layout.middle().inset(1, 0);
    let footer = frame.whole().row(middle.take_bottom(1).y);
    frame.write(middle.row(0), Align::Centre, Phrase::REVIEW, bold(palette.accent));
    let spacing = if middle.height > 16 { 2 } else { 1 };
    let rows = list(frame, screen, middle.below(spacing));
    let reason = middle.below(spacing + rows + 1);
    frame.paragraph(
        reason,
        Align::Centre,
        say!(THIS_PLACEMENT, mistake.reason.label()),
        bold(palette.text),
    );
    frame.first_hints(
        footer,
        &[Hint::new(Key::Enter, Phrase::TRY_AGAIN), Hint::up_down(Phrase::CHOOSE), back()],
    );
}

/// Each player's name, and below it their mistakes. Returns the rows that this took.
fn list(frame: &mut Frame, screen: &ReviewScreen, area: Rect) -> i32 {
    let header = &screen.timeline.replay.header;
    let mut y = 0;
    for (player, _) in header.outcome.stats.present() {
        let name = title_of(&header.identities[player], player);
        frame.write(area.row(y), Align::Left, name, bold(frame.palette.players[player]));
        y += 1;

        let all = screen.mistakes.iter().flat_map(|mistakes| mistakes.iter()).enumerate();
        let own: Vec<(usize, &Mistake)> =
            all.filter(|(_, mistake)| mistake.player == player).collect();
        if own.is_empty() {
            frame.write(
                area.row(y).inset(1, 0),
                Align::Left,
                Phrase::NOTHING_TO_SHOW,
                frame.palette.faint,
            );
            y += 1;
        }
        for (index, mistake) in own {
            let line = area.row(y);
            let ink = frame.choice(line, index == screen.cursor);
            let piece = say!(PIECE_NUMBER, mistake.piece());
            let time = minutes(mistake.before.now);
            frame.write_ends(line.inset(1, 0), &[(piece, ink)], &[(time.into(), ink)]);
            y += 1;
        }
    }
    y
}
