//! Watching a replay.

use super::back;
use crate::app::Watch;
use crate::i18n::{Phrase, minutes, say};
use crate::keys::Key;
use crate::rules::Action;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{self, Half, Scene, ShownVerdict};

/// Each symbol, and the actions that light it.
const SHOWN_KEYS: [(Phrase, &[Action]); 6] = [
    (Phrase::KeyLeft, &[Action::Left, Action::SlideLeft]),
    (Phrase::KeyDown, &[Action::SoftDrop]),
    (Phrase::KeyRight, &[Action::Right, Action::SlideRight]),
    (Phrase::HintRotate, &[Action::Rotate, Action::RotateBack, Action::RotateHalf]),
    (Phrase::HintHold, &[Action::Hold]),
    (Phrase::HintDrop, &[Action::HardDrop]),
];

pub fn draw(frame: &mut Frame, watch: &Watch) {
    let (header, snapshots) = (&watch.timeline.replay.header, watch.playback.snapshots());
    let verdict = header.outcome.verdict.filter(|_| watch.is_at_end());
    let scene = Scene {
        verdict: verdict.map(|verdict| ShownVerdict {
            verdict,
            since: watch.caught_up_at,
            has_banners: true,
        }),
        ..Scene::new(
            &header.setup,
            &header.identities,
            &snapshots,
            watch.game_time(frame.now),
            !watch.paused,
        )
    };
    let layout = playfield::draw(frame, &scene);
    let position = format!("{}/{}", minutes(watch.playback.now()), minutes(watch.length()));
    let state = if watch.paused { say!(Paused) } else { say!(Times, watch.speed()) };
    playfield::headline(
        frame,
        &layout,
        &[(position.into(), bold(frame.palette.text)), (state, frame.palette.accent.into())],
    );
    scene.clock(frame);
    for (player, _) in snapshots.present().filter(|_| watch.shows_keys) {
        pressed_keys(frame, watch, &layout.half(player));
    }
    let footer = frame.whole().row(layout.area.last_row().y);
    frame.first_hints(footer, &hints(watch));
}

fn pressed_keys(frame: &mut Frame, watch: &Watch, half: &Half) {
    let line = half.area.row(half.area.height - 2);
    frame.fill(line, frame.palette.backdrop);
    let mut key = line
        .centred(SHOWN_KEYS.iter().map(|&(label, _)| frame.width(&label.into()) + 2).sum(), 1)
        .columns(0, 0);
    for (label, actions) in SHOWN_KEYS {
        key = key.columns(key.width, frame.width(&label.into()) + 2);
        let ink = frame.choice(
            key,
            actions.iter().any(|&action| watch.playback.is_key_down(half.player, action)),
        );
        frame.write(key, Align::Centre, label, ink);
    }
}

fn hints(watch: &Watch) -> Vec<Hint> {
    let toggle = match (watch.is_at_end(), watch.paused) {
        (true, _) => Phrase::Restart,
        (_, true) => Phrase::Resume,
        _ => Phrase::Pause,
    };
    let wells = if watch.timeline.replay.header.setup.player2.is_some() { "1 2" } else { "1" };
    let more = Hint::new(Key::Tab, Phrase::More);
    match watch.shows_more_hints {
        false => vec![
            Hint::letter(' ', toggle),
            Hint::sideways(Phrase::Seek),
            Hint::up_down(Phrase::Speed),
            more,
            back(),
        ],
        true => vec![
            Hint::of_caps(vec![", .".into()], Phrase::Step),
            Hint::letter(Watch::SHOW_KEYS, Phrase::Keys),
            Hint::letter(Watch::REVIEW, Phrase::Review),
            Hint::of_caps(vec![wells.into()], Phrase::TakeOver),
            more,
        ],
    }
}
