//! Set-up, Settings and Keys.

use super::key_test::source_in_brief;
use super::{back, choice, hint, key_list, player_card};
use crate::app::{Form, FormKind, Row};
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::Key;
use crate::rules::{Player, Seat};
use crate::settings::{Field, Own, Settings, Shared};
use crate::view::frame::{Align, Frame, Hint};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, form: &Form) {
    let heading = match form.kind {
        FormKind::Setup => Phrase::Setup,
        FormKind::Settings => Phrase::Settings,
        FormKind::Keys => Phrase::Keys,
    };
    let page = frame.headed_page(heading, &hints(form));
    let shared = form.kind.shared_rows();
    let is_setup = form.kind == FormKind::Setup;
    let top = 2 + i32::from(is_setup);
    for (y, &row) in (top..).zip(&shared) {
        draw_row(frame, form, page.row(y).centred(48, 1), row);
    }
    let cards_top = top + shared.len() as i32 + 1;
    for player in Player::BOTH {
        let rows = form.kind.rows_of(player);
        let inside =
            player_card(frame, page.part(0, cards_top, page.width, rows.len() as i32 + 2), player);
        for (y, row) in (0..).zip(rows) {
            draw_row(frame, form, inside.row(y).inset(-1, 0), row);
        }
    }

    let note = page.part(4, if is_setup { 17 } else { 19 }, 72, 3);
    match (&form.remark, form.capture) {
        (Some(remark), _) => {
            frame.paragraph(note, Align::Centre, remark.clone(), frame.palette.danger)
        }
        (_, Some(capture)) => {
            frame.paragraph(
                note,
                Align::Centre,
                say!(PressKeyFor, capture.binding.label()),
                frame.palette.accent,
            );
        }
        _ => frame.paragraph(
            note,
            Align::Centre,
            explanation(form.row(), &frame.context.settings),
            frame.palette.text,
        ),
    }
    if is_setup {
        frame.write(
            page.row(21),
            Align::Centre,
            source_in_brief(frame.context.key_source),
            frame.palette.faint,
        );
    }
}

fn hints(form: &Form) -> Vec<Hint> {
    let enter = |what| hint(Key::Enter, what);
    let sideways = |what| (Text::from("←→"), what);
    let own = match form.row() {
        _ if form.capture.is_some() => return vec![hint(Key::Escape, Phrase::Cancel)],
        Row::Field(Field::Own(_, Own::Name)) => {
            vec![enter(Phrase::TypeName), sideways(Phrase::Change)]
        }
        _ if form.kind == FormKind::Setup => vec![enter(Phrase::Start), sideways(Phrase::Change)],
        Row::Binding(_) => {
            vec![
                enter(Phrase::NewKey),
                hint(Key::Right, Phrase::AddKey),
                hint(Key::Left, Phrase::DropKey),
            ]
        }
        Row::OpenKeys | Row::OpenKeyTest => vec![enter(Phrase::Open)],
        Row::Field(_) | Row::Preset(_) => vec![sideways(Phrase::Change)],
    };
    let swap = (form.kind == FormKind::Setup)
        .then(|| hint(Key::Char(Form::SWAP_SIDES), Phrase::SwapSides));
    let common = [("↑↓".into(), Phrase::Choose), hint(Key::Tab, Phrase::Across)];
    own.into_iter().chain(common).chain(swap).chain([back()]).collect()
}

fn draw_row(frame: &mut Frame, form: &Form, line: Rect, row: Row) {
    let settings = &frame.context.settings;
    let is_chosen = row == form.row();
    let (label, value) = match row {
        Row::Field(field) => (field.label().into(), value(field, settings)),
        Row::Preset(player) => {
            (say!(Preset), settings.keymap.preset(player).map_or(say!(Custom), Labelled::label))
        }
        Row::Binding(binding) if is_chosen && form.capture.is_some() => {
            (binding.action.label(), say!(PressAKey))
        }
        Row::Binding(binding) => (binding.action.label(), key_list(&settings.keymap, binding)),
        Row::OpenKeys => (say!(Keys), say!(ChangeKeys)),
        Row::OpenKeyTest => (say!(KeyTest), say!(TryKeys)),
    };
    let mut ink = choice(frame, line, is_chosen);
    if !is_chosen && !applies(row, settings) {
        ink = frame.palette.line.into();
    }
    let cell = line.columns(line.width / 2, line.width - line.width / 2 - 1);
    frame.write(
        line.inset(1, 0),
        Align::Left,
        label,
        if is_chosen { ink } else { frame.palette.faint.into() },
    );
    frame.write(cell.inset(1, 0), Align::Centre, value, ink);
    if is_chosen && matches!(row, Row::Field(_) | Row::Preset(_)) {
        frame.write(cell, Align::Left, "◂", ink);
        frame.write(cell, Align::Right, "▸", ink);
    }
}

fn value(field: Field, settings: &Settings) -> Text {
    let shown = field.knob(settings).shown();
    match field {
        Field::Shared(Shared::FirstTo) => settings.rounds_to_win().into(),
        Field::Shared(Shared::MusicVolume | Shared::EffectsVolume)
        | Field::Own(_, Own::GarbagePercent) => {
            say!(Percent, shown)
        }
        Field::Own(_, Own::RepeatDelay | Own::RepeatInterval) => say!(Milliseconds, shown),
        Field::Own(_, Own::SoftDropFactor) => say!(Times, shown),
        Field::Own(player, Own::Name) if settings.players[player].name.is_empty() => player.label(),
        Field::Own(player, Own::OwnDifficulty) if settings.players[player].difficulty.is_none() => {
            say!(AsAbove)
        }
        _ => shown,
    }
}

/// Whether a row makes any difference to the match that is set up.
fn applies(row: Row, settings: &Settings) -> bool {
    let seat = |player| settings.players[player].seat;
    match row {
        Row::Field(Field::Shared(Shared::FirstTo)) => seat(Player::Two) != Seat::Empty,
        Row::Field(Field::Own(
            _,
            Own::Seat | Own::RepeatDelay | Own::RepeatInterval | Own::SoftDropFactor,
        )) => true,
        Row::Field(Field::Shared(Shared::Skills) | Field::Own(_, Own::GarbagePercent)) => {
            settings.mode.rules().attacks
        }
        Row::Field(Field::Own(player, Own::Name)) => seat(player) == Seat::Human,
        Row::Field(Field::Own(player, _)) => seat(player) != Seat::Empty,
        _ => true,
    }
}

fn explanation(row: Row, settings: &Settings) -> Text {
    match row {
        Row::Field(Field::Shared(shared)) => match shared {
            Shared::Difficulty => {
                say!(AboutDifficulty, settings.difficulty.starting_level().number())
            }
            Shared::Mode => super::help::about_mode(settings.mode).into(),
            Shared::FirstTo => say!(AboutFirstTo),
            Shared::Skills => say!(AboutSkills),
            Shared::Language => say!(AboutLanguage),
            Shared::Theme => say!(AboutTheme),
            Shared::Colours => say!(AboutColours),
            Shared::AsciiBorders => say!(AboutAsciiBorders),
            Shared::Animations => say!(AboutAnimations),
            Shared::MusicVolume | Shared::EffectsVolume => say!(AboutVolume),
            Shared::Tune => say!(AboutTune),
            Shared::Layout => say!(AboutLayout),
            Shared::X11Keys => say!(AboutX11Keys),
        },
        Row::Field(Field::Own(_, own)) => match own {
            Own::Name => say!(AboutName),
            Own::Seat => say!(AboutSeat),
            Own::OwnDifficulty => say!(AboutOwnDifficulty),
            Own::StartingRows => say!(AboutStartingRows),
            Own::GarbagePercent => say!(AboutGarbagePercent),
            Own::YoungPlayer => say!(AboutYoungPlayer),
            Own::RepeatDelay => say!(AboutRepeatDelay),
            Own::RepeatInterval => say!(AboutRepeatInterval),
            Own::SoftDropFactor => say!(AboutSoftDropFactor),
        },
        Row::Preset(_) => say!(AboutPreset),
        Row::Binding(_) | Row::OpenKeys => say!(AboutKeys),
        Row::OpenKeyTest => say!(AboutKeyTest),
    }
}
