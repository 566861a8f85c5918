//! Set-up and Settings.

use super::back;
use super::key_test::advice;
use crate::app::screens::{Form, FormItem, FormLine, FormPage};
use crate::i18n::{Explained, Labelled, Phrase, Text, key_list, say, value_of};
use crate::keys::Key;
use crate::rules::Player;
use crate::settings::{MatchConfig, Setting, SharedSetting};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::rect::Rect;

const LABEL_WIDTH: i32 = 22;
const WIDEST: i32 = 66;
const NOTE_ROWS: i32 = 3;

/// A row on screen: a line of the form by its index, or something between lines.
enum FormRow {
    Line(usize, FormLine),
    Players,
    Gap,
}

pub fn draw(frame: &mut Frame, form: &Form) {
    let context = frame.context;
    let palette = frame.palette;
    let heading = if form.page == FormPage::Setup { Phrase::SETUP } else { Phrase::SETTINGS };
    let mut body = frame.page(context.size.menu(), heading, &hints(frame, form));
    if form.page == FormPage::Setup
        && let Some(advice) = advice(context)
    {
        frame.paragraph(
            body.take_bottom(frame.height(&advice, body.width)),
            Align::Centre,
            advice,
            palette.accent,
        );
    }
    let (note, colour) = match (&form.remark, form.capture) {
        (Some(remark), _) => (remark.clone(), palette.danger),
        (_, Some(capture)) => (say!(PRESS_KEY_FOR, capture.binding.label()), palette.accent),
        _ => (explanation(frame, form), palette.text),
    };
    frame.paragraph(body.take_bottom(NOTE_ROWS), Align::Centre, note, colour);

    let table = body.centred(WIDEST.min(body.width), body.height - 1);
    let rows = rows(frame, form, body.height);
    let cursor =
        rows.iter().position(|row| matches!(row, FormRow::Line(index, _) if *index == form.cursor));
    for (index, line) in frame.list(table, rows.len(), cursor.unwrap_or(0)) {
        match rows[index] {
            FormRow::Line(index, FormLine::Shared(FormItem::Tabs)) => {
                let chosen = FormPage::SETTINGS.iter().position(|&page| page == form.page);
                frame.tabs(line, &FormPage::SETTINGS.map(tab_label), chosen, index == form.cursor);
            }
            FormRow::Line(index, items) => {
                draw_line(frame, form, line, items, index == form.cursor)
            }
            FormRow::Players => {
                for player in Player::BOTH {
                    let ink = bold(palette.players[player]);
                    frame.write(column(line, player), Align::Centre, player.label(), ink);
                }
            }
            FormRow::Gap => {}
        }
    }
}

/// With gaps, if they leave room for every line.
fn rows(frame: &Frame, form: &Form, height: i32) -> Vec<FormRow> {
    let mut rows = vec![FormRow::Gap];
    let lines = form.lines(frame.context);
    for (index, &line) in lines.iter().enumerate() {
        match (index.checked_sub(1).map(|before| lines[before]), line) {
            (Some(FormLine::Shared(_)), FormLine::Each(_)) => {
                rows.extend([FormRow::Gap, FormRow::Players])
            }
            (Some(FormLine::Shared(FormItem::Tabs)), _) => rows.push(FormRow::Gap),
            _ => {}
        }
        rows.push(FormRow::Line(index, line));
    }
    let is_roomy = (rows.len() as i32) < height;
    rows.retain(|row| is_roomy || !matches!(row, FormRow::Gap));
    rows
}

fn column(line: Rect, player: Player) -> Rect {
    let width = (line.width - LABEL_WIDTH) / 2;
    line.columns(LABEL_WIDTH + width * player as i32, width)
}

fn draw_line(frame: &mut Frame, form: &Form, line: Rect, items: FormLine, has_cursor: bool) {
    let cells = match items {
        FormLine::Shared(item) => {
            vec![(item, column(line, Player::One).joined(column(line, Player::Two)), has_cursor)]
        }
        FormLine::Each(items) => Player::BOTH
            .map(|it| (items[it], column(line, it), has_cursor && it == form.column))
            .into(),
    };
    let ink = if has_cursor { bold(frame.palette.accent) } else { frame.palette.faint.into() };
    frame.write(line.columns(0, LABEL_WIDTH), Align::Left, label(cells[0].0), ink);
    let config = MatchConfig::new(&frame.context.settings);
    for (item, cell, is_chosen) in cells {
        let mut ink = frame.choice(cell, is_chosen);
        if !is_chosen
            && form.page == FormPage::Setup
            && matches!(item, FormItem::Setting(it) if !config.depends_on(it))
        {
            ink = frame.palette.line.into();
        }
        let value = if is_chosen && form.capture.is_some() {
            say!(PRESS_A_KEY)
        } else {
            value(frame, item)
        };
        frame.write(cell.inset(1, 0), Align::Centre, value, ink);
        if is_chosen && matches!(item, FormItem::Setting(_) | FormItem::Preset(_)) {
            frame.write_ends(cell, &[("◂".into(), ink)], &[("▸".into(), ink)]);
        }
    }
}

fn tab_label(page: FormPage) -> Text {
    match page {
        FormPage::Setup => say!(SETUP),
        FormPage::Display => say!(DISPLAY),
        FormPage::Sound => say!(SOUND),
        FormPage::Play => say!(PLAY_TAB),
        FormPage::Keyboard => say!(KEYBOARD),
        FormPage::Keys => say!(KEYS),
    }
}

fn label(item: FormItem) -> Text {
    match item {
        FormItem::Tabs => say!(SETTINGS),
        FormItem::Setting(setting) => setting.label(),
        FormItem::Preset(_) => say!(PRESET),
        FormItem::Binding(binding) => binding.action.label(),
        FormItem::KeyGuide => say!(OTHER_KEYBOARD),
        FormItem::KeyTest => say!(KEY_TEST),
    }
}

fn value(frame: &Frame, item: FormItem) -> Text {
    let settings = &frame.context.settings;
    match item {
        FormItem::Tabs => "".into(),
        FormItem::Setting(setting) => value_of(setting, settings),
        FormItem::Preset(player) => {
            settings.preferences.keymap.preset(player).map_or(say!(CUSTOM), Labelled::label)
        }
        FormItem::Binding(binding) => {
            key_list(&frame.context.keyboard.caps_of(&settings.preferences.keymap, binding))
        }
        FormItem::KeyGuide => say!(CHOOSE_EACH_KEY),
        FormItem::KeyTest => say!(TRY_KEYS),
    }
}

fn explanation(frame: &Frame, form: &Form) -> Text {
    match form.item(frame.context) {
        FormItem::Tabs => "".into(),
        FormItem::Setting(Setting::Shared(SharedSetting::Mode)) => {
            MatchConfig::new(&frame.context.settings).setup.mode.id.explanation()
        }
        FormItem::Setting(setting) => setting.explanation(),
        FormItem::Preset(_) => say!(ABOUT_PRESET),
        FormItem::Binding(_) => say!(ABOUT_KEYS),
        FormItem::KeyGuide => say!(ABOUT_KEY_GUIDE),
        FormItem::KeyTest => say!(ABOUT_KEY_TEST),
    }
}

fn hints(frame: &Frame, form: &Form) -> Vec<Hint> {
    let enter = |what| Hint::new(Key::Enter, what);
    let change = Hint::sideways(Phrase::CHANGE);
    let item = form.item(frame.context);
    let is_setup = form.page == FormPage::Setup;
    if form.capture.is_some() {
        return vec![Hint::new(Key::Escape, Phrase::CANCEL)];
    }
    let mut hints = match item {
        FormItem::Setting(Setting::Name(_)) => {
            vec![enter(Phrase::TYPE_NAME), change]
        }
        FormItem::KeyGuide | FormItem::KeyTest => vec![enter(Phrase::OPEN)],
        _ if is_setup => vec![enter(Phrase::START), change],
        FormItem::Tabs => vec![Hint::sideways(Phrase::TURN_PAGE), Hint::up_down(Phrase::CHOOSE)],
        FormItem::Binding(_) => vec![
            enter(Phrase::NEW_KEY),
            Hint::new(Key::Right, Phrase::ADD_KEY),
            Hint::new(Key::Left, Phrase::DROP_KEY),
        ],
        FormItem::Setting(_) | FormItem::Preset(_) => vec![change],
    };
    let has_columns = matches!(form.lines(frame.context).get(form.cursor), Some(FormLine::Each(_)));
    if has_columns {
        hints.push(Hint::new(Key::Tab, Phrase::OTHER_PLAYER));
    } else if item != FormItem::Tabs {
        hints.push(Hint::up_down(Phrase::CHOOSE));
    }
    if is_setup {
        hints.push(Hint::letter(Form::SWAP_SIDES, Phrase::SWAP_SIDES));
    }
    hints.push(back());
    hints
}
