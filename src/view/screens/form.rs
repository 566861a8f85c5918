//! Set-up and Settings.

use super::back;
use super::key_test::advice;
use crate::app::screens::{Form, FormItem, FormLine, FormPage, changed_under_more};
use crate::i18n::{
    Explained, Labelled, Phrase, Text, about_difficulty, about_help, about_mode, say, value_of,
};
use crate::keys::{Key, KeySet};
use crate::rules::Action::{self, HardDrop, Hold, Left, Right, Rotate, RotateBack};
use crate::rules::{ModeId, Named, Player, Rival, Seat, Stars};
use crate::settings::{MatchConfig, OwnSetting, Setting, SharedSetting};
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

/// What has an empty row before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gaps {
    Lines,
    Sections,
    None,
}

pub fn draw(frame: &mut Frame, form: &Form) {
    let context = frame.context;
    let palette = frame.palette;
    let heading = match form.page {
        FormPage::Setup => Phrase::SETUP,
        FormPage::More => Phrase::MORE_SETUP,
        FormPage::Settings => Phrase::SETTINGS,
        FormPage::TwoMachines => Phrase::TWO_MACHINES,
        FormPage::Host => Phrase::HOST,
    };
    let mut body = frame.page(heading, &hints(frame, form));
    if form.page == FormPage::Setup
        && let Some(advice) = advice(context)
    {
        let area = body.take_bottom(frame.height(&advice, body.width));
        frame.paragraph(area, Align::Centre, advice, palette.accent);
    }
    let note = explanation(frame, form);
    let note_rows = frame.height(&note, body.width).max(NOTE_ROWS);
    frame.paragraph(body.take_bottom(note_rows), Align::Centre, note, palette.text);

    let table = body.centred(WIDEST.min(body.width), body.height - 1);
    let rows = rows(frame, form, body.height);
    let cursor =
        rows.iter().position(|row| matches!(row, FormRow::Line(index, _) if *index == form.cursor));
    for (index, area) in frame.list(table, rows.len(), cursor.unwrap_or(0)) {
        match rows[index] {
            FormRow::Line(index, line) => draw_line(frame, form, area, line, index == form.cursor),
            FormRow::Players => {
                for player in Player::BOTH {
                    let ink = bold(palette.players[player]);
                    frame.write(column(area, player), Align::Centre, player.label(), ink);
                }
            }
            FormRow::Gap => {}
        }
    }
}

/// With a gap before each line, or else before each section, as far as there is room.
fn rows(frame: &Frame, form: &Form, height: i32) -> Vec<FormRow> {
    let sections = form.page.sections(frame.context);
    let layouts = [Gaps::Lines, Gaps::Sections].map(|gaps| rows_with(gaps, &sections));
    let fitting = layouts.into_iter().find(|rows| (rows.len() as i32) < height);
    fitting.unwrap_or_else(|| rows_with(Gaps::None, &sections))
}

fn rows_with(gaps: Gaps, sections: &[Vec<FormLine>]) -> Vec<FormRow> {
    let mut rows = Vec::new();
    let mut index = 0;
    for section in sections {
        if gaps != Gaps::None {
            rows.push(FormRow::Gap);
        }
        if matches!(section[0], FormLine::Each(_)) {
            rows.push(FormRow::Players);
        }
        for (place, &line) in section.iter().enumerate() {
            if gaps == Gaps::Lines && place > 0 {
                rows.push(FormRow::Gap);
            }
            rows.push(FormRow::Line(index, line));
            index += 1;
        }
    }
    rows
}

fn column(line: Rect, player: Player) -> Rect {
    let width = (line.width - LABEL_WIDTH) / 2;
    line.columns(LABEL_WIDTH + width * player as i32, width)
}

fn draw_line(frame: &mut Frame, form: &Form, area: Rect, line: FormLine, has_cursor: bool) {
    let in_column = line.item(form.column);
    draw_label(frame, area, label(frame, in_column), has_cursor);
    match line {
        FormLine::Shared(item) => draw_item(frame, both_columns(area), item, has_cursor),
        FormLine::Each(items) => {
            for (player, &item) in items.present() {
                draw_item(frame, column(area, player), item, has_cursor && item == in_column);
            }
        }
    }
}

/// A line like a form's, for a setting that both players share.
pub fn draw_setting(frame: &mut Frame, area: Rect, label: Text, value: Text, is_chosen: bool) {
    draw_label(frame, area, label, is_chosen);
    draw_value(frame, both_columns(area), value, is_chosen, true);
}

fn both_columns(line: Rect) -> Rect {
    column(line, Player::One).joined(column(line, Player::Two))
}

fn draw_label(frame: &mut Frame, line: Rect, label: Text, has_cursor: bool) {
    let ink = if has_cursor { bold(frame.palette.accent) } else { frame.palette.faint.into() };
    frame.write(line.columns(0, LABEL_WIDTH), Align::Left, label, ink);
}

fn draw_item(frame: &mut Frame, cell: Rect, item: FormItem, is_chosen: bool) {
    let value = value(frame, item);
    let field = cell.inset(1, 0);
    if is_chosen && matches!(item, FormItem::Setting(Setting::Name(_))) {
        // An input method draws at the cursor before it has sent a letter.
        let after_name = (field.width + frame.width(&value)) / 2;
        frame.put_cursor(field.x + after_name.min(field.width - 1), field.y);
    }
    let has_steps = matches!(
        item,
        FormItem::Setting(_) | FormItem::Rival(_) | FormItem::PlaysWith(_) | FormItem::SoloKeys
    );
    draw_value(frame, cell, value, is_chosen, has_steps);
}

fn draw_value(frame: &mut Frame, cell: Rect, value: Text, is_chosen: bool, has_steps: bool) {
    let ink = frame.choice(cell, is_chosen);
    frame.write(cell.inset(1, 0), Align::Centre, value, ink);
    if is_chosen && has_steps {
        frame.write_ends(cell, &[("◂".into(), ink)], &[("▸".into(), ink)]);
    }
}

fn label(frame: &Frame, item: FormItem) -> Text {
    match item {
        FormItem::Setting(setting) => setting.label(),
        FormItem::Rival(_) => say!(RIVAL),
        FormItem::PlaysWith(_) => say!(PLAYS_WITH),
        FormItem::SoloKeys => {
            say!(USE_SOLO_KEYS, solo_caps(frame, &[Left, Right, RotateBack, Rotate, Hold]))
        }
        FormItem::More => say!(MORE),
        FormItem::Controls => say!(CONTROLS),
        FormItem::KeyGuide => say!(OTHER_KEYBOARD),
        FormItem::Host => say!(HOST),
        FormItem::Join => say!(JOIN),
        FormItem::HostUnfinished => say!(CONTINUE),
    }
}

fn value(frame: &Frame, item: FormItem) -> Text {
    let settings = &frame.context.settings;
    match item {
        FormItem::Setting(setting) => value_of(setting, settings),
        FormItem::Rival(player) => value_of(Setting::Seat(player), settings),
        FormItem::PlaysWith(player) => plays_with(frame, player),
        FormItem::SoloKeys => value_of(Setting::Shared(SharedSetting::SoloKeys), settings),
        FormItem::More => match changed_under_more(frame.context)[..] {
            [] => say!(ALL_AS_USUAL),
            [only] => say!(ONE_CHANGED, only.label()),
            ref several => say!(SEVERAL_CHANGED, several.len()),
        },
        FormItem::Controls => say!(KEYS_AND_HANDLING),
        FormItem::KeyGuide => say!(CHOOSE_EACH_KEY),
        FormItem::Host => say!(HOST_VALUE),
        FormItem::Join => say!(JOIN_VALUE),
        FormItem::HostUnfinished => say!(HOST_UNFINISHED),
    }
}

/// Two pads of one make look the same, so the one that was pressed last is marked.
fn plays_with(frame: &Frame, player: Player) -> Text {
    let pads = frame.context.pads();
    match pads.on_side(player) {
        Some(pad) if Some(pad) == pads.last_used() => say!(MARKED_PAD_NUMBER, pad.number()),
        Some(pad) => say!(PAD_NUMBER, pad.number()),
        None => say!(KEYBOARD),
    }
}

/// The first key of each action, among the keys for playing alone.
fn solo_caps(frame: &Frame, actions: &[Action]) -> String {
    frame.first_caps(KeySet::Solo, Player::One, actions).join(" ")
}

fn explanation(frame: &Frame, form: &Form) -> Text {
    let settings = &frame.context.settings;
    let setup = MatchConfig::new(settings).setup;
    let mode = setup.mode;
    match form.item(frame.context) {
        FormItem::Setting(Setting::Shared(SharedSetting::Mode)) => about_mode(&mode),
        FormItem::Setting(Setting::Shared(SharedSetting::Difficulty)) => {
            about_difficulty(&mode, settings.setup.played_difficulty())
        }
        // The host has yet to choose the mode, and the other player to come.
        FormItem::Setting(Setting::Own(player, OwnSetting::Help))
            if form.page == FormPage::TwoMachines =>
        {
            about_help(settings.stars(player), Stars::NONE, &ModeId::default().spec())
        }
        FormItem::Setting(Setting::Own(player, OwnSetting::Help)) => {
            about_help(setup.stars()[player], setup.stars()[player.other()], &mode)
        }
        FormItem::Setting(setting) => setting.explanation(),
        FormItem::Rival(player) => match settings.setup.seats[player] {
            Seat::Cpu(rival) => {
                say!(ABOUT_RIVAL, rival.number(), Rival::ALL.len(), rival.explanation())
            }
            Seat::Human | Seat::Empty => Setting::Seat(player).explanation(),
        },
        FormItem::PlaysWith(_) => say!(ABOUT_PLAYS_WITH),
        FormItem::SoloKeys => say!(
            ABOUT_USE_SOLO_KEYS,
            solo_caps(frame, &[Left, Right]),
            solo_caps(frame, &[RotateBack, Rotate]),
            solo_caps(frame, &[Hold]),
            solo_caps(frame, &[HardDrop]),
        ),
        FormItem::More => say!(ABOUT_MORE),
        FormItem::Controls => say!(ABOUT_CONTROLS),
        FormItem::KeyGuide => say!(ABOUT_KEY_GUIDE),
        FormItem::Host => say!(ABOUT_HOST),
        FormItem::Join => say!(ABOUT_JOIN),
        FormItem::HostUnfinished => say!(ABOUT_HOST_UNFINISHED),
    }
}

fn hints(frame: &Frame, form: &Form) -> Vec<Hint> {
    let context = frame.context;
    let enter = |what| Hint::new(Key::Enter, what);
    let change = Hint::sideways(Phrase::CHANGE);
    let line = form.line(context);
    let mut hints = match form.item(context) {
        FormItem::Setting(Setting::Name(_)) => vec![enter(Phrase::TYPE_NAME), change],
        FormItem::PlaysWith(_) => vec![enter(Phrase::START), Hint::sideways(Phrase::SWAP_PADS)],
        FormItem::More | FormItem::Controls | FormItem::KeyGuide => vec![enter(Phrase::OPEN)],
        FormItem::Host | FormItem::Join | FormItem::HostUnfinished => vec![enter(Phrase::OPEN)],
        _ if matches!(form.page, FormPage::Settings | FormPage::TwoMachines) => vec![change],
        _ if form.page == FormPage::Host => vec![enter(Phrase::HOST_VALUE), change],
        _ => vec![enter(Phrase::START), change],
    };
    let has_names = form.page.lines(context).into_iter().any(FormLine::has_names);
    if line.has_two_items() {
        hints.push(Hint::new(Key::Tab, Phrase::OTHER_PLAYER));
    } else if has_names && !line.has_names() {
        hints.push(Hint::new(Key::Tab, Phrase::NAME));
    } else {
        hints.push(Hint::up_down(Phrase::CHOOSE));
    }
    if form.page == FormPage::Setup && !context.settings.setup.is_alone() {
        // On a name, X is a letter like any other.
        let swap = Hint::letter(Form::SWAP_SIDES, Phrase::SWAP_SIDES);
        hints.push(swap.enabled_if(!line.has_names() || frame.shows_buttons()));
    }
    hints.push(back());
    hints
}
