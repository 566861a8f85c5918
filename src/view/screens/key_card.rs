//! A player's own keys: all of them on a card, and the most needed in the bottom row.

use crate::i18n::{Labelled, Phrase};
use crate::keys::{Keymap, Source};
use crate::rules::{Action, ModeSpec, Player};
use crate::view::frame::{Frame, Hint, bold};
use crate::view::playfield::{FieldLayout, PlayerLayout, Scale};
use crate::view::rect::Rect;

fn caps(frame: &Frame, keymap: &Keymap, player: Player, actions: &[Action]) -> Vec<String> {
    let first = |&action| {
        frame.context.keyboard.caps_of(keymap, keymap.binding_of(player, action)).into_iter().next()
    };
    actions.iter().filter_map(first).collect()
}

/// It lies over the player's well, or beside a lone one. `is_low` leaves the top of the well free.
pub fn card(
    frame: &mut Frame,
    layout: &FieldLayout,
    side: &PlayerLayout,
    keymap: &Keymap,
    mode: &ModeSpec,
    is_low: bool,
) {
    use Action::{
        HardDrop, Hold, Left, Right, Rotate, RotateBack, RotateHalf, Skill, SlideLeft, SlideRight,
        SoftDrop,
    };
    let mut rows: Vec<(Phrase, &[Action])> = vec![
        (Phrase::MOVE, &[Left, Right]),
        (Phrase::ROTATE, &[Rotate]),
        (Phrase::ROTATE_BACK, &[RotateBack]),
        (Phrase::ROTATE_HALF, &[RotateHalf]),
        (Phrase::SOFT_DROP, &[SoftDrop]),
        (Phrase::HARD_DROP, &[HardDrop]),
        (Phrase::TO_WALL, &[SlideLeft, SlideRight]),
    ];
    if mode.aids.hold {
        rows.push((Phrase::HOLD, &[Hold]));
    }
    if mode.has_attacks() {
        rows.push((Phrase::SKILL, &[Skill]));
    }
    let width = if side.scale == Scale::HALF { 20 } else { 22 };
    let height = rows.len() as i32 + 2;
    let over = if layout.is_for_two {
        side.shaft()
    } else {
        layout.middle().columns(0, layout.middle().width + 2)
    };
    let x = over.centred(width, 1).x.clamp(layout.area.x, layout.area.right() - width);
    let area = Rect {
        x,
        y: if is_low { side.floor().y + 1 - height } else { side.shaft().y },
        width,
        height,
    };
    let colour = frame.palette.players[side.player];
    let inside = frame.card(area, colour).inset(if side.scale == Scale::HALF { -1 } else { 0 }, 0);
    frame.caption(area.row(0), side.player.label(), bold(colour));
    for (y, (label, actions)) in (0..).zip(rows) {
        // Caps in rows with no gap between them would run together, so these are in brackets.
        let keys: String = caps(frame, keymap, side.player, actions)
            .iter()
            .map(|cap| format!("[{cap}]"))
            .collect();
        frame.write_pair(inside.row(y), label, keys, bold(frame.palette.text));
    }
}

/// The most needed first, since those that do not fit are left out.
pub fn footer(frame: &Frame, keymap: &Keymap, player: Player, mode: &ModeSpec) -> Vec<Hint> {
    let hint = |actions: &[Action], what| Hint::of_caps(caps(frame, keymap, player, actions), what);
    let cannot_hold = frame.context.keyboard.source == Some(Source::Presses);
    let mut hints = vec![hint(&[Action::Rotate], Phrase::HINT_ROTATE)];
    if cannot_hold {
        hints.push(hint(&[Action::SlideLeft, Action::SlideRight], Phrase::HINT_WALL));
    }
    hints.push(hint(&[Action::HardDrop], Phrase::HINT_DROP));
    if mode.aids.hold {
        hints.push(hint(&[Action::Hold], Phrase::HINT_HOLD));
    }
    hints
}
