//! Controls, and the well beside them.

use super::back;
use super::pad::why_there_is_none;
use super::small_well::small_well;
use crate::app::screens::{ControlsItem, ControlsPage, ControlsPhase, ControlsTab};
use crate::i18n::{Explained, Labelled, Phrase, Text, button_list, key_list, say, value_of};
use crate::keys::Key;
use crate::settings::{Setting, SharedSetting};
use crate::view::canvas::width_of;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;

const LABEL_WIDTH: i32 = 22;
const NOTE_ROWS: i32 = 3;
const LONGEST_TAB: i32 = 12;
const LONGEST_PAD_NAME: i32 = 40;
/// Between the list and the well: the list's scroll bar, and a gap.
const GUTTER: i32 = 2;

pub fn draw(frame: &mut Frame, controls: &ControlsPage) {
    let context = frame.context;
    let palette = frame.palette;
    let body = frame.page(Phrase::CONTROLS, &hints(frame, controls));

    let (snapshot, walls) = match &controls.phase {
        ControlsPhase::Trying(trial) => (trial.snapshot(), palette.accent),
        _ => (controls.trial(context).snapshot(), palette.line),
    };
    let mut left = small_well(frame, body, &snapshot, walls);
    left.width -= GUTTER;

    let note = controls.remark.clone().unwrap_or_else(|| explanation(frame, controls));
    let colour = match (&controls.remark, &controls.phase) {
        (Some(_), _) => palette.danger,
        (None, ControlsPhase::Choosing) => palette.text,
        (None, _) => palette.accent,
    };
    let note_rows = frame.height(&note, left.width).max(NOTE_ROWS);
    frame.paragraph(left.take_bottom(note_rows), Align::Centre, note, colour);
    left.take_bottom(1);

    let is_trying = matches!(controls.phase, ControlsPhase::Trying(_));
    let labels = ControlsTab::ALL.map(|tab| tab_label(frame, tab));
    let chosen_tab = ControlsTab::ALL.iter().position(|&tab| tab == controls.tab);
    frame.tabs(left.row(0), &labels, chosen_tab, controls.cursor == 0 && !is_trying);

    // The tabs are the first item, and stay in view.
    let items = &controls.items(context)[1..];
    // While they are tried, the keys are in view.
    let cursor = if is_trying { None } else { controls.cursor.checked_sub(1) };
    for (index, line) in frame.list(left.below(1), items.len(), cursor.unwrap_or(0)) {
        draw_line(frame, controls, line, items[index], cursor == Some(index));
    }
}

fn tab_label(frame: &Frame, tab: ControlsTab) -> Text {
    let player = match tab {
        ControlsTab::Of(player) => player,
        ControlsTab::Alone => return say!(ALONE_TAB),
        ControlsTab::Pad => return say!(PAD),
    };
    match frame.context.settings.setup.person(player) {
        Some(name) => frame.shortened(&name.into(), LONGEST_TAB),
        None => player.label(),
    }
}

fn draw_line(
    frame: &mut Frame,
    controls: &ControlsPage,
    line: Rect,
    item: ControlsItem,
    is_chosen: bool,
) {
    let palette = frame.palette;
    let label_ink = if is_chosen { bold(palette.accent) } else { palette.faint.into() };
    let mut cell = line;
    frame.write(cell.take_left(LABEL_WIDTH), Align::Left, label(item), label_ink);

    let mut ink = frame.choice(cell, is_chosen);
    if !is_chosen && matches!(item, ControlsItem::Binding(_)) && are_keys_off(frame, controls) {
        ink = palette.faint.into();
    }
    let field = cell.inset(1, 0);
    match &controls.phase {
        ControlsPhase::Capturing(_) if is_chosen => {
            frame.write(field, Align::Centre, Phrase::PRESS_A_KEY, ink);
        }
        ControlsPhase::CapturingButton(_) if is_chosen => {
            frame.write(field, Align::Centre, Phrase::PRESS_A_BUTTON, ink);
        }
        ControlsPhase::Typing(_, number) if is_chosen => {
            let typed = field.centred(width_of(number) + 1, 1);
            frame.write(typed, Align::Left, format!("{number}_"), ink);
            frame.put_cursor(typed.right() - 1, typed.y);
        }
        _ => {
            frame.write(field, Align::Centre, value(frame, controls, item), ink);
            if is_chosen && matches!(item, ControlsItem::Setting(_) | ControlsItem::Preset(_)) {
                frame.write_ends(cell, &[("◂".into(), ink)], &[("▸".into(), ink)]);
            }
        }
    }
}

/// Whether the keys that show are those for playing alone, and are not in use.
fn are_keys_off(frame: &Frame, controls: &ControlsPage) -> bool {
    controls.tab == ControlsTab::Alone && !frame.context.settings.preferences.solo_keys
}

fn label(item: ControlsItem) -> Text {
    match item {
        ControlsItem::Tabs => say!(CONTROLS),
        ControlsItem::Setting(setting) => setting.label(),
        ControlsItem::Preset(_) => say!(PRESET),
        ControlsItem::Binding(binding) => binding.action.label(),
        ControlsItem::Buttons(action) => action.label(),
        ControlsItem::UsualButtons => say!(USUAL_BUTTONS),
        ControlsItem::PadGuide => say!(OTHER_PAD),
        ControlsItem::KeyGuide => say!(OTHER_KEYBOARD),
        ControlsItem::KeyTest => say!(KEY_TEST),
    }
}

fn value(frame: &Frame, controls: &ControlsPage, item: ControlsItem) -> Text {
    let settings = &frame.context.settings;
    let keymap = settings.preferences.keymap.of_set(controls.tab.key_set());
    match item {
        ControlsItem::Tabs => tab_label(frame, controls.tab),
        ControlsItem::Setting(setting) => value_of(setting, settings),
        ControlsItem::Preset(player) => keymap.preset(player).map_or(say!(CUSTOM), Labelled::label),
        ControlsItem::Binding(binding) => {
            key_list(&frame.context.keyboard.caps_of(&keymap, binding))
        }
        ControlsItem::Buttons(action) => {
            let pad = frame.context.pads().latest();
            button_list(pad.map_or(&[], |pad| frame.context.bindings_of(pad).buttons(action)))
        }
        ControlsItem::UsualButtons => say!(PUT_BACK),
        ControlsItem::PadGuide => say!(CHOOSE_EACH_BUTTON),
        ControlsItem::KeyGuide => say!(CHOOSE_EACH_KEY),
        ControlsItem::KeyTest => say!(TRY_KEYS),
    }
}

fn explanation(frame: &Frame, controls: &ControlsPage) -> Text {
    let keys_are_off = are_keys_off(frame, controls);
    match (&controls.phase, controls.item(frame.context)) {
        (ControlsPhase::Capturing(capture), _) => say!(PRESS_KEY_FOR, capture.label()),
        (ControlsPhase::CapturingButton(capture), _) => {
            say!(PRESS_BUTTON_FOR, capture.action.label())
        }
        (ControlsPhase::Trying(_), _) if frame.shows_buttons() => say!(TRYING_BUTTONS),
        (ControlsPhase::Trying(_), _) if keys_are_off => say!(TRYING_BOTH_SETS),
        (ControlsPhase::Trying(_), _) => say!(TRYING_KEYS),
        (_, ControlsItem::Tabs | ControlsItem::Binding(_)) if keys_are_off => {
            say!(SOLO_KEYS_ARE_OFF)
        }
        (_, ControlsItem::Tabs) if controls.tab == ControlsTab::Pad => {
            match frame.context.pads().latest() {
                Some(pad) => {
                    say!(ABOUT_PAD_TAB, frame.shortened(&(&pad.info.name).into(), LONGEST_PAD_NAME))
                }
                None => why_there_is_none(frame.context),
            }
        }
        (_, ControlsItem::Tabs) => say!(ABOUT_CONTROLS_TABS),
        (_, ControlsItem::Setting(setting)) => setting.explanation(),
        (_, ControlsItem::Preset(_)) => say!(ABOUT_PRESET),
        (_, ControlsItem::Binding(_)) => say!(ABOUT_KEYS),
        (_, ControlsItem::Buttons(_)) => say!(ABOUT_BUTTONS),
        (_, ControlsItem::UsualButtons) => say!(ABOUT_USUAL_BUTTONS),
        (_, ControlsItem::PadGuide) => say!(ABOUT_PAD_GUIDE),
        (_, ControlsItem::KeyGuide) => say!(ABOUT_KEY_GUIDE),
        (_, ControlsItem::KeyTest) => say!(ABOUT_KEY_TEST),
    }
}

fn hints(frame: &Frame, controls: &ControlsPage) -> Vec<Hint> {
    let enter = |what| Hint::new(Key::Enter, what);
    let cancel = Hint::new(Key::Escape, Phrase::CANCEL);
    match controls.phase {
        ControlsPhase::Choosing => {}
        ControlsPhase::Capturing(_) | ControlsPhase::CapturingButton(_) => return vec![cancel],
        ControlsPhase::Typing(..) => return vec![enter(Phrase::DONE), cancel],
        ControlsPhase::Trying(_) => return vec![Hint::new(Key::Escape, Phrase::DONE)],
    }
    let change = Hint::sideways(Phrase::CHANGE);
    let choose = Hint::up_down(Phrase::CHOOSE);
    let add = Hint::new(Key::Right, Phrase::ADD_KEY);
    let remove = Hint::new(Key::Left, Phrase::DROP_KEY);
    let is_number = controls.number(frame.context).is_some();
    let mut hints = match controls.item(frame.context) {
        ControlsItem::Tabs => vec![Hint::sideways(Phrase::TURN_PAGE), choose],
        ControlsItem::KeyGuide | ControlsItem::PadGuide | ControlsItem::KeyTest => {
            vec![enter(Phrase::OPEN), choose]
        }
        ControlsItem::UsualButtons => vec![enter(Phrase::PUT_BACK), choose],
        ControlsItem::Binding(_) => vec![enter(Phrase::NEW_KEY), add, remove],
        ControlsItem::Buttons(_) => vec![enter(Phrase::NEW_BUTTON), add, remove],
        ControlsItem::Setting(Setting::Shared(SharedSetting::Gamepads))
            if frame.shows_buttons() =>
        {
            vec![choose]
        }
        ControlsItem::Setting(_) if is_number => vec![enter(Phrase::TYPE_NAME), change],
        ControlsItem::Setting(_) | ControlsItem::Preset(_) => vec![change, choose],
    };
    hints.push(Hint::new(Key::Tab, Phrase::TRY_IN_WELL));
    hints.push(back());
    hints
}
