//! The pause: its menu, and the card of each person's keys.

use crate::app::screens::{MatchState, PauseItem, PauseMenu};
use crate::i18n::{Phrase, Text, title_of};
use crate::rules::{Action, ModeSpec, Player, Seat};
use crate::view::frame::{Frame, MenuRow, bold};
use crate::view::playfield::{FieldLayout, Scale};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, state: &MatchState, menu: &PauseMenu, layout: &FieldLayout) {
    if !frame.is_link_slow {
        // The menu would cover all but scraps of the panels.
        if layout.is_for_two {
            frame.fill(layout.middle().inset(0, 1), frame.palette.backdrop);
        }
        for player in Player::BOTH {
            if state.local_seats()[player] == Seat::Human {
                key_card(frame, state, layout, player);
            }
        }
    }

    let is_listening = frame.now >= menu.listens_from;
    if !is_listening {
        frame.wake_in(menu.listens_from - frame.now);
    }
    let row = |&item: &PauseItem| {
        let cap = frame.cap_of(item.key()).filter(|_| is_listening || item == PauseItem::Resume);
        MenuRow { label: label(item).into(), key: cap.unwrap_or_default().into() }
    };
    let rows: Vec<_> = menu.items.iter().map(row).collect();
    let width = if layout.scale == Scale::HALF { 20 } else { 16 + 6 * frame.row_spacing() };
    frame.menu(layout.area, width, Phrase::PAUSED_HEADING.into(), &rows, menu.cursor);
}

fn label(item: PauseItem) -> Phrase {
    match item {
        PauseItem::Resume => Phrase::RESUME,
        PauseItem::Restart => Phrase::RESTART_ROUND,
        PauseItem::Stop => Phrase::STOP_ROUND,
        PauseItem::Concede => Phrase::CONCEDE,
        PauseItem::Settings => Phrase::SETTINGS,
        PauseItem::Help => Phrase::HELP,
        PauseItem::Setup => Phrase::SETUP,
        PauseItem::CupTable => Phrase::CUP_TABLE,
        PauseItem::Title => Phrase::TITLE_SCREEN,
        PauseItem::Quit => Phrase::QUIT,
    }
}

/// It lies over the player's well, or beside a lone one.
fn key_card(frame: &mut Frame, state: &MatchState, layout: &FieldLayout, player: Player) {
    let side = layout.of(player);
    let mut rows = Vec::new();
    for (label, actions) in card_rows(
        &state.setup.mode,
        state.setup.has_skills(),
        frame.context.keyboard.can_hold_keys(),
    ) {
        let caps = frame.action_caps(state.local_seats(), player, actions);
        if !caps.is_empty() {
            rows.push((label, caps));
        }
    }
    let is_half = side.scale == Scale::HALF;
    let spacing = frame.row_spacing();
    let height = spacing * (rows.len() as i32 + 1) + 1;
    let middle = layout.middle();
    let over = if layout.is_for_two { side.shaft() } else { middle.columns(0, middle.width + 2) };
    let width = if is_half { 20 } else { over.width.clamp(22, 14 + 8 * spacing) };
    let x = over.centred(width, 1).x.clamp(layout.area.x, layout.area.right() - width);
    let area = Rect { x, width, ..layout.area.centred(width, height) };

    let colour = frame.palette.players[player];
    let inside = frame.card(area, colour).inset(if is_half { -1 } else { 0 }, 0);
    let name = frame.shortened(&title_of(&state.config.identities[player], player), width - 4);
    frame.caption(area.row(0), name, bold(colour));
    for (index, (label, caps)) in (1..).zip(rows) {
        // Caps in rows with no gap between them would run together, so these are in brackets.
        let mut keys = Text::from(caps.iter().map(|cap| format!("[{cap}]")).collect::<String>());
        if frame.width(&label.into()) + frame.width(&keys) >= inside.width {
            keys = caps.join(" ").into();
        }
        frame.write_pair(inside.row(spacing * index - 1), label, keys, bold(frame.palette.text));
    }
}

fn card_rows(
    mode: &ModeSpec,
    has_skills: bool,
    can_hold_keys: bool,
) -> Vec<(Phrase, &'static [Action])> {
    let mut rows: Vec<(Phrase, &[Action])> = vec![
        (Phrase::MOVE, &[Action::Left, Action::Right]),
        (Phrase::ROTATE, &[Action::Rotate]),
        (Phrase::ROTATE_BACK, &[Action::RotateBack]),
        (Phrase::ROTATE_HALF, &[Action::RotateHalf]),
        (Phrase::SOFT_DROP, &[Action::SoftDrop]),
        (Phrase::HARD_DROP, &[Action::HardDrop]),
    ];
    if !can_hold_keys {
        rows.push((Phrase::TO_WALL, &[Action::SlideLeft, Action::SlideRight]));
    }
    if mode.aids.hold {
        rows.push((Phrase::HOLD, &[Action::Hold]));
    }
    if mode.has_attacks() && has_skills {
        rows.push((Phrase::SKILL, &[Action::Skill]));
    }
    rows
}
