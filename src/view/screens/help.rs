use super::{back, hint, key_list, player_card};
use crate::app::Pages;
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::{Binding, Key};
use crate::rules::{Action, Mode, Named, Player, Skill};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, pages: &Pages) {
    let heading = say!(PageOf, Phrase::Help, pages.page + 1, pages.count);
    let page = frame.headed_page(heading, &[("←→".into(), Phrase::TurnPage), back()]);
    if pages.page == 0 { keys(frame, page) } else { modes_and_skills(frame, page) }
}

fn keys(frame: &mut Frame, page: Rect) {
    let palette = frame.palette;
    frame.paragraph(page.part(3, 2, 74, 2), Align::Centre, Phrase::HelpAim, palette.text);
    for player in Player::BOTH {
        let inside =
            player_card(frame, page.part(0, 5, page.width, Action::ALL.len() as i32 + 2), player);
        for (y, &action) in (0..).zip(Action::ALL) {
            let keys = key_list(&frame.context.settings.keymap, Binding { player, action });
            frame.write_pair(inside.row(y), action.label(), keys, bold(palette.text));
        }
    }
    let shared = [
        hint(Key::Char(Key::PAUSE), Phrase::Pause),
        hint(Key::Char(Key::MUTE), Phrase::Mute),
        ("Ctrl-C".into(), Phrase::Quit),
    ];
    frame.hints(page.row(17), &shared);
    frame.paragraph(page.part(3, 19, 74, 3), Align::Centre, Phrase::HelpAttack, palette.faint);
}

fn modes_and_skills(frame: &mut Frame, page: Rect) {
    let modes = Mode::ALL.iter().map(|&mode| (mode.label(), about_mode(mode)));
    glossary(frame, page.part(3, 2, 74, 10), 2, modes);
    let rule = page.row(13).inset(2, 0);
    frame.stroke(rule, '─', frame.palette.line);
    frame.caption(rule, Phrase::Skills, bold(frame.palette.accent));
    frame.paragraph(page.part(3, 14, 74, 2), Align::Left, Phrase::AboutSkills, frame.palette.faint);
    let skills = Skill::ALL.iter().map(|&skill| (skill.label(), about_skill(skill)));
    glossary(frame, page.part(3, 17, 74, 5), 1, skills);
}

fn glossary(
    frame: &mut Frame,
    area: Rect,
    rows_each: i32,
    entries: impl Iterator<Item = (Text, Phrase)>,
) {
    const TERM_WIDTH: i32 = 10;
    for (place, (term, meaning)) in (0..).zip(entries) {
        let entry = area.part(0, place * rows_each, area.width, rows_each);
        frame.write(entry.row(0), Align::Left, term, bold(frame.palette.players[Player::One]));
        frame.paragraph(
            entry.columns(TERM_WIDTH, entry.width - TERM_WIDTH),
            Align::Left,
            meaning,
            frame.palette.text,
        );
    }
}

pub fn about_mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Versus => Phrase::AboutVersus,
        Mode::Classic => Phrase::AboutClassic,
        Mode::Marathon => Phrase::AboutMarathon,
        Mode::Race => Phrase::AboutRace,
        Mode::Retro => Phrase::AboutRetro,
    }
}

fn about_skill(skill: Skill) -> Phrase {
    match skill {
        Skill::Sweep => Phrase::AboutSweep,
        Skill::Shield => Phrase::AboutShield,
        Skill::Fog => Phrase::AboutFog,
        Skill::Rush => Phrase::AboutRush,
        Skill::Mirror => Phrase::AboutMirror,
    }
}
