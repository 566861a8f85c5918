//! What a match shows of the other machine.

use crate::app::screens::{MatchPhase, MatchState, Play};
use crate::i18n::{Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::net::{ClockStatus, LinkFault, LinkState, SharedView};
use crate::replay::Identity;
use crate::rules::{Micros, PerPlayer};
use crate::view::frame::DialogLine::{Centred, Gap};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::FieldLayout;

/// A shorter wait is the usual one before a countdown, and is not worth a dialog.
const WAIT_SHOWN_AFTER: Micros = Micros::from_millis(600);
/// After this, the other player may not be coming back.
const LONG_WAIT: Micros = Micros::from_secs(15);

/// Draws over the rest of the match's screen.
pub fn draw(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let state = &play.state;
    let Some(far) = &state.far else { return };
    match play.phase {
        MatchPhase::Waiting { since } => waiting(frame, state, far, since, layout),
        MatchPhase::Paused(_) | MatchPhase::Over(_) => {
            let line = layout.area.last_row();
            let news = match far.link {
                LinkState::Down { since, .. } => {
                    link_down_in_short(frame, state, far, since, line.width)
                }
                _ => news(frame, state, far, line.width),
            };
            if let Some(news) = news {
                frame.fill(line, frame.palette.backdrop);
                frame.write(line, Align::Centre, news, bold(frame.palette.accent));
            }
        }
        _ => {}
    }
}

/// Labels the floors: which well is this machine's, and how far away the other is.
pub fn label_wells(frame: &mut Frame, state: &MatchState, layout: &FieldLayout) {
    let Some(far) = &state.far else { return };
    let floor = |player| {
        let well = layout.of(player).well;
        well.row(well.height)
    };
    frame.caption(floor(far.own), Phrase::YOUR_WELL, bold(frame.palette.players[far.own]));
    if let Some(round_trip) = far.round_trip
        && far.link == LinkState::Up
    {
        let millis = round_trip.millis().clamp(1, 9_999);
        frame.caption(floor(far.far()), say!(MILLISECONDS, millis), frame.palette.faint);
    }
}

pub fn far_name(players: &PerPlayer<Identity>, view: &SharedView) -> Text {
    title_of(&players[view.far()], view.far())
}

/// `None` while the link is up.
pub fn link_trouble(frame: &Frame, view: &SharedView, name: &Text, columns: i32) -> Option<Text> {
    let sentence: fn(Text) -> Text = match &view.link {
        LinkState::Opening | LinkState::Up => return None,
        LinkState::Down { is_host_replaced: true, .. } => |name| say!(HOST_WAS_REPLACED, name),
        LinkState::Down { .. } => |name| say!(LINK_DOWN, name),
        LinkState::Ended(LinkFault::Left) => |name| say!(HAS_LEFT, name),
        LinkState::Ended(fault) => return Some(fault.into()),
    };
    Some(frame.naming(name, columns, sentence))
}

/// What a player who waits can expect or do. `since` is when a round's clock stopped.
pub fn advice(frame: &mut Frame, view: &SharedView, since: Option<Micros>) -> Vec<Text> {
    let mut sentences = Vec::new();
    let mut since = since;
    match view.link {
        LinkState::Ended(_) => return sentences,
        LinkState::Down { is_host_replaced: true, .. } => return vec![say!(HOW_TO_GO_ON_LATER)],
        LinkState::Down { since: dropped, .. } => {
            sentences.push(say!(GOES_ON_BY_ITSELF));
            sentences.extend(view.code.map(|code| say!(CAN_JOIN_AGAIN, code.to_string())));
            if view.is_host && view.code.is_none() {
                sentences.push(say!(CODE_ADMITS_NOBODY));
            }
            since = since.or(Some(dropped));
        }
        LinkState::Opening | LinkState::Up => {}
    }
    if since.is_some_and(|since| has_passed(frame, since + LONG_WAIT)) {
        sentences.push(say!(HOW_TO_GO_ON_LATER));
    }
    sentences
}

/// A time that is still to come gets a frame of its own.
fn has_passed(frame: &mut Frame, time: Micros) -> bool {
    if frame.now < time {
        frame.wake_in(time - frame.now);
    }
    frame.now >= time
}

/// What there is to say about the other player, if anything.
fn news(frame: &Frame, state: &MatchState, far: &SharedView, columns: i32) -> Option<Text> {
    let name = far_name(&state.config.identities, far);
    let sentence: fn(Text) -> Text = match far.clock {
        _ if far.link != LinkState::Up => return link_trouble(frame, far, &name, columns),
        _ if far.wants_restart_there => |name| say!(WANTS_RESTART, name),
        _ if far.wants_restart_here => |name| say!(RESTART_PROPOSED, name),
        _ if far.is_ready_here && !frame.context.has_focus => return Some(say!(NEEDS_FOCUS)),
        _ if far.is_ready_here => |name| say!(WAITING_FOR, name),
        _ if far.is_ready_there => |name| say!(IS_READY, name),
        ClockStatus::Waiting => |name| say!(WAITING_FOR, name),
        ClockStatus::PausedThere => |name| say!(HAS_PAUSED, name),
        ClockStatus::PausedHere | ClockStatus::Starts(_) => return None,
    };
    Some(frame.naming(&name, columns, sentence))
}

/// What [`advice`] says, for the one line that is free beside a menu or a result.
fn link_down_in_short(
    frame: &mut Frame,
    state: &MatchState,
    far: &SharedView,
    since: Micros,
    columns: i32,
) -> Option<Text> {
    let name = far_name(&state.config.identities, far);
    let is_long = state.is_kept && has_passed(frame, since + LONG_WAIT);
    Some(match far.code.map(|code| code.to_string()) {
        Some(code) if is_long => say!(CODE_OR_LATER, code),
        Some(code) => frame.naming(&name, columns, |name| say!(LINK_DOWN_WITH_CODE, name, &code)),
        None if is_long => say!(GO_ON_LATER_IN_SHORT),
        None => return link_trouble(frame, far, &name, columns),
    })
}

fn waiting(
    frame: &mut Frame,
    state: &MatchState,
    far: &SharedView,
    since: Micros,
    layout: &FieldLayout,
) {
    let is_usual = far.link == LinkState::Up && far.clock == ClockStatus::Waiting;
    if is_usual && !has_passed(frame, since + WAIT_SHOWN_AFTER) {
        return;
    }
    let width = Frame::DIALOG_TEXT_WIDTH;
    let Some(news) = news(frame, state, far, width) else { return };
    let palette = frame.palette;
    let mut sentences = advice(frame, far, Some(since));
    let mut hints = vec![Hint::new(Key::Escape, Phrase::OPEN_MENU)];
    if far.has_ended() {
        sentences.extend(state.is_kept.then(|| say!(KEPT_FOR_LATER)));
        hints = vec![Hint::new(Key::Escape, Phrase::TITLE_SCREEN)];
    } else if far.wants_restart_there {
        hints.insert(0, Hint::letter(Play::RESTART, Phrase::RESTART_ROUND));
    }
    let mut lines = vec![Gap, Centred(vec![(news, bold(palette.text))])];
    for line in sentences.iter().flat_map(|sentence| frame.wrapped(sentence, width)) {
        lines.push(Centred(vec![(line.into(), palette.text.into())]));
    }
    lines.push(Gap);
    lines.extend(frame.hint_lines(&hints, width).into_iter().map(Centred));
    frame.dialog(layout.area, 50, say!(PAUSED_HEADING), lines);
}
