//! A match: the playfield, with the countdown, the pause menu or the result over it.

use super::{key_card, result};
use crate::app::screens::{MatchPhase, PauseItem, PauseMenu, Play};
use crate::i18n::{Labelled, Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::rules::{Micros, Player, Seat};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{self, FieldLayout, Scale, Scene};
use crate::view::{Live, lettering};

const NOTICE_SHOWN: Micros = Micros::from_secs(8);

pub fn draw(frame: &mut Frame, play: &Play, live: &Live) {
    let layout = draw_wells(frame, play, live);
    match &play.phase {
        MatchPhase::Running { .. } => footer(frame, play, &layout),
        MatchPhase::Countdown { count, .. } => {
            footer(frame, play, &layout);
            if !play.has_begun {
                key_cards(frame, play, &layout);
            }
            countdown(frame, play, &layout, *count);
        }
        MatchPhase::Paused(menu) => {
            if !frame.is_link_slow {
                key_cards(frame, play, &layout);
            }
            pause_menu(frame, &layout, menu);
        }
        MatchPhase::Over(over) => result::draw(frame, &play.state, over, &layout),
        MatchPhase::Leaving => {}
    }
    let line = layout.area.last_row();
    if let Some((text, colour)) = message(frame, play, line.width) {
        frame.fill(line, frame.palette.backdrop);
        frame.write(line, Align::Centre, text, colour);
    }
}

/// The playfield with its clock and record, and nothing over it. Returns where things went.
pub fn draw_wells(frame: &mut Frame, play: &Play, live: &Live) -> FieldLayout {
    let scene = scene(frame, play, live);
    let layout = playfield::draw(frame, &scene);
    let (label, best) = result::to_beat(frame, &play.state);
    let record = say!(LABELLED, label, best);
    let parts = [playfield::clock(frame, &scene), (record, frame.palette.accent.into())];
    playfield::headline(frame, &layout, &parts);
    layout
}

fn scene<'a>(frame: &Frame, play: &'a Play, live: &'a Live) -> Scene<'a> {
    let state = &play.state;
    let is_running = matches!(play.phase, MatchPhase::Running { .. } | MatchPhase::Over(_));
    let identities = &state.config.identities;
    let mut scene =
        Scene::new(&state.setup, identities, &live.snapshots, live.game_time, is_running);
    scene.seats = Some(state.config.seats());
    scene.is_even = state.config.is_even;
    scene.best_splits = Some(&play.best_splits);
    scene.match_score = Some(&state.score);
    if let MatchPhase::Over(over) = &play.phase {
        scene.show_end(&over.round, over.since, frame.now);
    }
    scene
}

/// What takes the bottom row for a while, with its colour.
fn message(frame: &mut Frame, play: &Play, columns: i32) -> Option<(Text, Colour)> {
    let palette = frame.palette;
    let notice = frame.context.notices.all.last();
    let notice_ends = frame.context.notices.latest_at + NOTICE_SHOWN;
    match &play.phase {
        MatchPhase::Over(over) if over.since < notice_ends => {
            return Some((notice?.brief(), palette.danger));
        }
        MatchPhase::Over(_) | MatchPhase::Paused(_) | MatchPhase::Leaving => return None,
        MatchPhase::Countdown { .. } | MatchPhase::Running { .. } => {}
    }
    if let MatchPhase::Running { restart_armed_until, .. } = play.phase
        && frame.now < restart_armed_until
    {
        frame.wake_in(restart_armed_until - frame.now);
        return Some((say!(RESTART_AGAIN), palette.accent));
    }
    if let Some(winner) = play.certain_winner {
        let name = title_of(&play.state.config.identities[winner], winner);
        let text = frame.naming(&name, columns, |name| say!(WINNER_CERTAIN, name));
        return Some((text, palette.accent));
    }
    if let Some(notice) = notice
        && frame.now < notice_ends
    {
        frame.wake_in(notice_ends - frame.now);
        return Some((notice.brief(), palette.danger));
    }
    None
}

fn footer(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let seats = play.state.config.seats();
    let keymap = frame.context.settings.preferences.keymap_for(seats);
    // A computer's half has the most room.
    let is_cpu = |player: &Player| matches!(seats[*player], Seat::Cpu(_));
    let with_pause = Player::BOTH.into_iter().find(is_cpu).unwrap_or(Player::One);
    for player in Player::BOTH {
        let mut hints = match seats[player] {
            Seat::Human => key_card::footer(frame, &keymap, player, &play.state.setup.mode),
            Seat::Cpu(_) => Vec::new(),
            Seat::Empty => continue,
        };
        if player == with_pause {
            hints.push(Hint::letter(Key::PAUSE, Phrase::HINT_PAUSE));
        }
        if !layout.is_for_two {
            hints.push(Hint::letter(Play::RESTART, Phrase::HINT_RESTART));
        }
        // A free column on the inner side keeps the two players' hints apart.
        let line = layout.of(player).area.last_row();
        let indent = if player == Player::Two { 1 } else { 0 };
        frame.first_hints(line.columns(indent, line.width - 1), &hints);
    }
}

fn key_cards(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let seats = play.state.config.seats();
    let keymap = frame.context.settings.preferences.keymap_for(seats);
    // At half size the cards would cover all but scraps of the panels.
    if layout.scale == Scale::HALF && layout.is_for_two {
        frame.fill(layout.middle().inset(0, 1), frame.palette.backdrop);
    }
    let is_low = matches!(play.phase, MatchPhase::Countdown { .. });
    for player in Player::BOTH.into_iter().filter(|&player| seats[player] == Seat::Human) {
        key_card::card(frame, layout, &layout.of(player), &keymap, &play.state.setup.mode, is_low);
    }
}

fn countdown(frame: &mut Frame, play: &Play, layout: &FieldLayout, count: u16) {
    let Some(digit) = lettering::spell(&count.to_string()) else { return };
    // At half size the cards cover the wells, so there is one digit between them.
    if layout.scale == Scale::HALF && layout.is_for_two && !play.has_begun {
        let inside = frame.card(layout.middle().centred(12, 7), frame.palette.accent);
        let colour = frame.palette.accent;
        playfield::letters(frame, inside, &digit, 2, |_| colour);
        return;
    }
    for (player, _) in play.state.setup.players().present() {
        let side = layout.of(player);
        let colour = frame.palette.players[player];
        let rows = side.scale.rows(lettering::HEIGHT + 2);
        let area = side.shaft().part(0, side.scale.rows(2), side.well.width, rows);
        frame.fill(area.centred((digit.width + 2) * side.scale.0, area.height), frame.palette.well);
        playfield::letters(frame, area, &digit, side.scale.0, |_| colour);
    }
}

fn pause_menu(frame: &mut Frame, layout: &FieldLayout, menu: &PauseMenu) {
    let is_listening = frame.now >= menu.listens_from;
    if !is_listening {
        frame.wake_in(menu.listens_from - frame.now);
    }
    let is_narrow = layout.scale == Scale::HALF || !layout.is_for_two;
    let width = if is_narrow { 20 } else { layout.middle().width.min(30) };
    let area = layout.area.centred(width, menu.items.len() as i32 + 4);
    let inside = frame.card(area, frame.palette.accent).inset(-1, 0);
    frame.caption(area.row(0), Phrase::PAUSED_HEADING, bold(frame.palette.accent));
    for (place, item) in menu.items.into_iter().enumerate() {
        let label = match item {
            PauseItem::Resume => Phrase::RESUME,
            PauseItem::Restart => Phrase::RESTART_ROUND,
            PauseItem::Stop => Phrase::STOP_ROUND,
            PauseItem::Settings => Phrase::SETTINGS,
            PauseItem::Help => Phrase::HELP,
            PauseItem::Setup => Phrase::SETUP,
            PauseItem::Title => Phrase::TITLE_SCREEN,
            PauseItem::Quit => Phrase::QUIT,
        };
        let line = inside.row(place as i32 + 1);
        let ink = frame.choice(line, place == menu.cursor);
        let key =
            if is_listening || item == PauseItem::Resume { item.key().label() } else { "".into() };
        frame.write_ends(line.inset(1, 0), &[(label.into(), ink)], &[(key, ink)]);
    }
}
