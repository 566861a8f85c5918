//! The list of replays, and watching one.

use super::{back, choice, hint};
use crate::app::{Replays, Watch};
use crate::i18n::{Labelled, Phrase, Text, minutes, say};
use crate::keys::Key;
use crate::replay::Header;
use crate::rules::{PerPlayer, Verdict};
use crate::store::Listing;
use crate::view::frame::{Align, Frame, Ink, bold};
use crate::view::playfield::{self, Scene};
use crate::view::rect::Rect;

pub fn list(frame: &mut Frame, replays: &Replays) {
    let palette = frame.palette;
    let pages = replays.listings.len().div_ceil(Replays::A_PAGE).max(1);
    let shown_page = replays.cursor / Replays::A_PAGE;
    let hints = [
        hint(Key::Enter, Phrase::Watch),
        ("↑↓".into(), Phrase::Choose),
        ("←→".into(), Phrase::TurnPage),
        back(),
    ];
    let page = frame.headed_page(say!(PageOf, Phrase::Replays, shown_page + 1, pages), &hints);
    let inside = frame.card(page.part(2, 2, 76, Replays::A_PAGE as i32 + 2), palette.line);
    if replays.listings.is_empty() {
        frame.write(
            inside.centred(inside.width, 1),
            Align::Centre,
            Phrase::NoReplays,
            palette.faint,
        );
    }
    let shown = replays.listings.iter().enumerate().skip(shown_page * Replays::A_PAGE);
    for (y, (index, listing)) in (0..inside.height).zip(shown) {
        let ink = choice(frame, inside.row(y).inset(-1, 0), index == replays.cursor);
        row(frame, inside.row(y), listing, ink);
    }
    match &replays.trouble {
        Some(trouble) => {
            frame.paragraph(page.part(3, 20, 74, 2), Align::Centre, trouble.brief(), palette.danger)
        }
        None => frame.write(page.row(21), Align::Centre, Phrase::AboutReplays, palette.faint),
    }
}

fn row(frame: &mut Frame, line: Rect, listing: &Listing, ink: Ink) {
    let header = match &listing.header {
        Ok(header) => header,
        Err(trouble) => {
            let about = say!(AboutFile, listing.path.as_path(), trouble.clone());
            return frame.write(line, Align::Left, about.brief(), ink);
        }
    };
    frame.write(line.columns(2, 16), Align::Left, &header.date, ink);
    frame.write(line.columns(20, 9), Align::Left, header.setup.mode.label(), ink);
    frame.write(line.columns(30, 35), Align::Left, summary(header), ink);
    frame.write(line, Align::Right, minutes(header.outcome.at), ink);
    if frame
        .context
        .leaderboard
        .placed()
        .any(|score| listing.path.file_name() == Some(score.replay.as_ref()))
    {
        frame.write(line, Align::Left, "★", ink);
    }
}

fn summary(header: &Header) -> Text {
    let titles = PerPlayer::from_fn(|player| header.entrants[player].title(player));
    let [one, two] = titles.0.clone();
    match (header.outcome.verdict, header.outcome.stats.0) {
        (Verdict::Won(winner), _) => {
            say!(Beat, titles[winner].clone(), titles[winner.other()].clone())
        }
        (_, [Some(stats), None]) => say!(Scored, one, stats.score),
        _ => say!(Against, one, two),
    }
}

pub fn watch(frame: &mut Frame, watch: &Watch) {
    let header = &watch.replay.header;
    let state = if watch.paused { say!(Paused) } else { say!(Times, watch.speed()) };
    let position = watch.playback.now();
    let scene = Scene {
        setup: &header.setup,
        entrants: &header.entrants,
        snapshots: &watch.playback.snapshots(),
        series: None,

        time: watch.game_time(frame.now),
        is_running: !watch.paused,
        verdict: watch.is_at_end().then_some((header.outcome.verdict, watch.caught_up_at)),
        is_live: false,
    };
    let layout = playfield::draw(frame, &scene);
    playfield::headline(
        frame,
        &layout,
        say!(ReplayPosition, minutes(position), minutes(watch.length()), state),
    );
    let line = layout.area.last_row();

    let bar = line.columns(2, 20);
    let played = (position.0 * bar.width as u64).checked_div(watch.length().0).unwrap_or(0);
    frame.stroke(bar, '·', frame.palette.line);
    frame.stroke(bar.columns(0, played as i32), '=', bold(frame.palette.accent));
    let toggle = match (watch.is_at_end(), watch.paused) {
        (true, _) => Phrase::Restart,
        (_, true) => Phrase::Resume,
        _ => Phrase::Pause,
    };
    let hints = [
        hint(Key::Char(' '), toggle),
        ("←→".into(), Phrase::Seek),
        ("↑↓".into(), Phrase::Speed),
        back(),
    ];
    frame.hints(line.columns(24, line.width - 24), &hints);
}
