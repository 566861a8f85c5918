//! The word on a well whose game is over.

use super::blocks::letters;
use super::call_outs::large;
use super::effects::confetti;
use super::layout::{PlayerLayout, Scale};
use super::scene::Scene;
use crate::i18n::{Text, say};
use crate::rules::{EndReason, Player, Seed, Snapshot, Verdict};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::lettering;
use crate::view::palette::Palette;

/// How a player's game ended.
#[derive(Clone, Copy)]
enum Ending {
    Won,
    Lost,
    Drew,
    Finished,
    Solved,
    ToppedOut,
    OutOfPieces,
    OutOfTime,
    KnockedOut,
}

/// With confetti for a winner. It draws nothing while the player is still playing.
pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let Some(ending) = Ending::of(scene, snapshot, side.player) else { return };
    let palette = frame.palette;
    let (word, colour) = ending.word(&palette);
    if let Some(shown) = scene.verdict {
        if matches!(ending, Ending::Won | Ending::Finished | Ending::Solved) {
            let seed = Seed(side.player.number().into());
            confetti(frame, side.shaft(), seed, frame.now - shown.since);
        }
        if !shown.has_banners {
            return;
        }
    }

    if matches!(ending, Ending::KnockedOut) && scene.verdict.is_none() {
        way_back(frame, scene, side);
    }
    let top = |rows| side.shaft().part(0, side.scale.0 / 3, side.well.width, rows);
    if let Some(line) = large(frame, side, &word) {
        let size = ((side.well.width - 2) / line.width).clamp(1, side.scale.0 / 2);
        let area = top((lettering::HEIGHT * size + 1) / 2 + 2);
        frame.fill(area, colour);
        letters(frame, area, &line, size, |_| palette.well);
    } else {
        // An odd number of rows, so that the word has a middle one.
        let area = top(side.scale.0 / 2 * 2 + 1);
        frame.highlight(area, colour);
        frame.write(area.centred(area.width, 1), Align::Centre, word, bold(palette.well));
    }
}

/// What the partner has to do to bring this player back.
fn way_back(frame: &mut Frame, scene: &Scene, side: &PlayerLayout) {
    let partner = side.player.other();
    let Some(lines) = scene.snapshots[partner].and_then(|it| it.lines_to_rescue) else { return };
    let text = say!(BACK_AFTER_LINES, lines);
    let shaft = side.shaft();
    let margin = if side.scale > Scale::HALF { 1 } else { 0 };
    let rows = frame.height(&text, shaft.width - 2 * margin);
    let area = shaft.centred(shaft.width, rows + 2 * margin);
    frame.fill(area, frame.palette.card);
    frame.paragraph(area.inset(margin, margin), Align::Centre, text, bold(frame.palette.text));
}

impl Ending {
    /// By the round's verdict if that says, or else by the player's own well.
    fn of(scene: &Scene, snapshot: &Snapshot, player: Player) -> Option<Self> {
        match scene.verdict.map(|shown| shown.verdict) {
            Some(Verdict::Won(winner)) if winner == player => return Some(Self::Won),
            Some(Verdict::Won(_)) => return Some(Self::Lost),
            Some(Verdict::Draw) => return Some(Self::Drew),
            Some(Verdict::Together(EndReason::ReachedGoal)) => return Some(Self::Won),
            _ => {}
        }
        match snapshot.end.map(|end| end.how) {
            Some(EndReason::ReachedGoal) if scene.setup.mode.puzzle.is_some() => Some(Self::Solved),
            Some(EndReason::ReachedGoal) => Some(Self::Finished),
            Some(EndReason::ToppedOut) if snapshot.pieces_left == Some(0) => {
                Some(Self::OutOfPieces)
            }
            Some(EndReason::ToppedOut) => Some(Self::ToppedOut),
            Some(EndReason::OutOfTime) => Some(Self::OutOfTime),
            _ if snapshot.is_knocked_out => Some(Self::KnockedOut),
            _ => None,
        }
    }

    fn word(self, palette: &Palette) -> (Text, Colour) {
        match self {
            Self::Won => (say!(WIN), palette.good),
            Self::Lost => (say!(LOSE), palette.danger),
            Self::Drew => (say!(DRAW_WORD), palette.accent),
            Self::Finished => (say!(FINISHED), palette.good),
            Self::Solved => (say!(PUZZLE_SOLVED), palette.good),
            Self::ToppedOut => (say!(TOPPED_OUT), palette.danger),
            Self::OutOfPieces => (say!(PUZZLE_USED_UP), palette.accent),
            Self::OutOfTime => (say!(OUT_OF_TIME), palette.accent),
            Self::KnockedOut => (say!(KNOCKED_OUT), palette.accent),
        }
    }
}
