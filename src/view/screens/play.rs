//! A match: the playfield, with the countdown, the pause menu or the result over it.

use super::puzzles::duel;
use super::{celebration, far_side, pad, pause, result};
use crate::app::screens::{MatchPhase, MatchState, Play};
use crate::i18n::{Labelled, Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::rules::{Action, Interaction, Micros, Player, Seat};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint};
use crate::view::playfield::{self, FieldLayout, Scene};
use crate::view::{Live, lettering};

const NOTICE_SHOWN: Micros = Micros::from_secs(8);

pub fn draw(frame: &mut Frame, play: &Play, live: &Live) {
    if let MatchPhase::Over(over) = &play.phase
        && let Some(won) = &over.celebration
    {
        return celebration::draw(frame, won, over.listens_from);
    }
    let layout = draw_wells(frame, play, live);
    match &play.phase {
        MatchPhase::Running { .. } => footer(frame, &play.state, &layout),
        MatchPhase::Countdown { count, .. } => {
            footer(frame, &play.state, &layout);
            countdown(frame, &play.state, &layout, *count);
        }
        MatchPhase::Paused(menu) => pause::draw(frame, &play.state, menu, &layout),
        MatchPhase::Over(over) => result::draw(frame, &play.state, over, &layout),
        MatchPhase::Waiting { .. } | MatchPhase::Leaving | MatchPhase::Left => {}
    }
    let line = layout.area.last_row();
    if let Some((text, colour)) = message(frame, play, line.width) {
        frame.fill(line, frame.palette.backdrop);
        frame.write(line, Align::Centre, text, colour);
    }
    if let MatchPhase::Paused(_) = play.phase {
        pad::say_unplugged(frame, line, play.state.local_seats(), &play.state.config.identities);
    }
    far_side::draw(frame, play, &layout);
}

/// The playfield with its clock and record, and nothing over it. Returns where things went.
pub fn draw_wells(frame: &mut Frame, play: &Play, live: &Live) -> FieldLayout {
    let scene = scene(frame, play, live);
    let layout = playfield::draw(frame, &scene);
    far_side::label_wells(frame, &play.state, &layout);
    let mut parts = Vec::new();
    if !scene.has_large_clock {
        parts.push(playfield::clock(frame, &scene));
    }
    parts.push((aim(frame, &play.state), frame.palette.accent.into()));
    playfield::headline(frame, &layout, &parts);
    layout
}

/// What the players are playing for.
fn aim(frame: &Frame, state: &MatchState) -> Text {
    match state.setup.mode.interaction {
        _ if state.cup.is_some() => state.setup.mode.label(),
        Interaction::Flood(flood) => say!(AIM_OUTLAST, flood.waves),
        Interaction::Attacks { .. } if state.config.first_to == 1 => say!(AIM_SURVIVE),
        Interaction::Attacks { .. } => say!(AIM_ROUNDS, state.config.first_to),
        Interaction::None => match result::to_beat(frame, state) {
            (label, Some(best)) => say!(LABELLED, label, best),
            (label, None) => say!(LABELLED, label, "-"),
        },
    }
}

fn scene<'a>(frame: &Frame, play: &'a Play, live: &'a Live) -> Scene<'a> {
    let state = &play.state;
    let is_running = matches!(play.phase, MatchPhase::Running { .. } | MatchPhase::Over(_));
    let identities = &state.config.identities;
    let mut scene =
        Scene::new(&state.setup, identities, &live.snapshots, live.game_time, is_running);
    scene.seats = Some(state.local_seats());
    scene.has_far_player = state.far.is_some();
    // In a cup the time that is left matters, and the large clock counts up.
    scene.has_large_clock = state.setup.mode.is_timed() && state.cup.is_none();
    scene.is_hidden = play.hides_wells();
    scene.teaches_keys =
        matches!(play.phase, MatchPhase::Countdown { .. } | MatchPhase::Running { .. });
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
        MatchPhase::Over(_)
        | MatchPhase::Paused(_)
        | MatchPhase::Waiting { .. }
        | MatchPhase::Leaving
        | MatchPhase::Left => return None,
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
        let text = frame.naming(&name, columns, |name| {
            if frame.shows_buttons() {
                say!(WINNER_CERTAIN_WITH_PAD, name)
            } else {
                say!(WINNER_CERTAIN, name)
            }
        });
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

/// The pause key, and for a terminal that cannot hold keys, each person's keys to the walls.
fn footer(frame: &mut Frame, state: &MatchState, layout: &FieldLayout) {
    let seats = state.local_seats();
    if let Some(puzzle) = state.setup.mode.puzzle {
        return duel::goal_and_keys(frame, layout.area.last_row(), puzzle.goal, seats);
    }
    let cannot_hold = !frame.context.keyboard.can_hold_keys();
    let to_wall = |player| {
        (cannot_hold && seats[player] == Seat::Human).then(|| {
            let caps = frame.action_caps(seats, player, &[Action::SlideLeft, Action::SlideRight]);
            Hint::of_caps(caps, Phrase::HINT_WALL)
        })
    };
    let mut hints = Vec::from_iter(to_wall(Player::One));
    hints.push(Hint::letter(Key::PAUSE, Phrase::HINT_PAUSE));
    let preferences = &frame.context.settings.preferences;
    let set = preferences.key_set_for(seats);
    if layout.is_for_two {
        hints.extend(to_wall(Player::Two));
    } else if !preferences.keymap.is_bound_in(set, Key::Char(Play::RESTART)) {
        hints.push(Hint::letter(Play::RESTART, Phrase::HINT_RESTART));
    }
    frame.first_hints(layout.area.last_row(), &hints);
}

fn countdown(frame: &mut Frame, state: &MatchState, layout: &FieldLayout, count: u16) {
    let Some(digit) = lettering::spell(&count.to_string()) else { return };
    for (player, _) in state.setup.players().present() {
        let side = layout.of(player);
        let colour = frame.palette.players[player];
        let rows = side.scale.rows(lettering::HEIGHT + 2);
        let area = side.shaft().part(0, side.scale.rows(2), side.well.width, rows);
        frame.fill(area.centred((digit.width + 2) * side.scale.0, area.height), frame.palette.well);
        playfield::letters(frame, area, &digit, side.scale.0, |_| colour);
    }
}
