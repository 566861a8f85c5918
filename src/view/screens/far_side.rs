//! What a match shows of the other machine.

use crate::app::screens::{FarSide, LinkState, MatchPhase, MatchState, Play};
use crate::i18n::{Phrase, Text, say, title_of};
use crate::keys::Key;
use crate::net::{ClockStatus, LinkFault};
use crate::rules::Micros;
use crate::view::frame::DialogLine::{Centred, Gap};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::FieldLayout;

/// A shorter wait is the usual one before a countdown, and is not worth a dialog.
const WAIT_SHOWN_AFTER: Micros = Micros::from_millis(600);

/// Draws over the rest of the match's screen.
pub fn draw(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let state = &play.state;
    let Some(far) = &state.far else { return };
    match play.phase {
        MatchPhase::Waiting { since } => waiting(frame, state, far, since, layout),
        MatchPhase::Paused(_) | MatchPhase::Over(_) => {
            let line = layout.area.last_row();
            if let Some(news) = news(frame, state, far, line.width) {
                frame.fill(line, frame.palette.backdrop);
                frame.write(line, Align::Centre, news, bold(frame.palette.accent));
            }
        }
        MatchPhase::Countdown { .. } | MatchPhase::Running { .. } | MatchPhase::Leaving => {}
    }
}

/// Labels the floors: which well is this machine's, and how far away the other is.
pub fn label_wells(frame: &mut Frame, state: &MatchState, layout: &FieldLayout) {
    let Some(far) = &state.far else { return };
    let floor = |player| {
        let well = layout.of(player).well;
        well.row(well.height)
    };
    let own = far.player.other();
    frame.caption(floor(own), Phrase::YOUR_WELL, bold(frame.palette.players[own]));
    if let Some(round_trip) = far.round_trip
        && far.link == LinkState::Up
    {
        let millis = round_trip.millis().clamp(1, 9_999);
        frame.caption(floor(far.player), say!(MILLISECONDS, millis), frame.palette.faint);
    }
}

/// What there is to say about the other player, if anything.
fn news(frame: &Frame, state: &MatchState, far: &FarSide, columns: i32) -> Option<Text> {
    let name = title_of(&state.config.identities[far.player], far.player);
    let sentence: fn(Text) -> Text = match &far.link {
        LinkState::Ended(LinkFault::Left) => |name| say!(HAS_LEFT, name),
        LinkState::Ended(fault) => return Some(fault.into()),
        LinkState::Down => |name| say!(LINK_DOWN, name),
        LinkState::Up if far.is_seated_here || far.clock_status == ClockStatus::Waiting => {
            |name| say!(WAITING_FOR, name)
        }
        LinkState::Up if far.seated_there.is_some() => |name| say!(IS_READY, name),
        LinkState::Up if far.clock_status == ClockStatus::PausedThere => {
            |name| say!(HAS_PAUSED, name)
        }
        LinkState::Up => return None,
    };
    Some(frame.naming(&name, columns, sentence))
}

fn waiting(
    frame: &mut Frame,
    state: &MatchState,
    far: &FarSide,
    since: Micros,
    layout: &FieldLayout,
) {
    let shown_from = since + WAIT_SHOWN_AFTER;
    if far.link == LinkState::Up
        && far.clock_status == ClockStatus::Waiting
        && frame.now < shown_from
    {
        return frame.wake_in(shown_from - frame.now);
    }
    let Some(news) = news(frame, state, far, Frame::DIALOG_TEXT_WIDTH) else { return };
    let palette = frame.palette;
    let mut lines = vec![Gap, Centred(vec![(news, bold(palette.text))])];
    let mut hint = Hint::new(Key::Escape, Phrase::OPEN_MENU);
    match far.link {
        LinkState::Up => {}
        LinkState::Down => {
            lines.push(Centred(vec![(say!(GOES_ON_BY_ITSELF), palette.text.into())]))
        }
        LinkState::Ended(_) => {
            if state.is_kept() {
                lines.push(Centred(vec![(say!(KEPT_FOR_LATER), palette.text.into())]));
            }
            hint = Hint::new(Key::Escape, Phrase::TITLE_SCREEN);
        }
    }
    lines.extend([Gap, Centred(frame.hint_spans(&hint))]);
    frame.dialog(layout.area, 50, say!(PAUSED_HEADING), lines);
}
