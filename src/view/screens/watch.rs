//! Watching a replay.

use super::back;
use crate::app::Watch;
use crate::i18n::{Phrase, minutes, say};
use crate::keys::Key;
use crate::rules::Action;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{self, PlayerLayout, Scene, ShownVerdict};

/// Each symbol, and the actions that light it.
const SHOWN_KEYS: [(Phrase, &[Action]); 6] = [
    (Phrase::KEY_LEFT, &[Action::Left, Action::SlideLeft]),
    (Phrase::KEY_DOWN, &[Action::SoftDrop]),
    (Phrase::KEY_RIGHT, &[Action::Right, Action::SlideRight]),
    (Phrase::HINT_ROTATE, &[Action::Rotate, Action::RotateBack, Action::RotateHalf]),
    (Phrase::HINT_HOLD, &[Action::Hold]),
    (Phrase::HINT_DROP, &[Action::HardDrop]),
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
    let state = if watch.paused { say!(PAUSED) } else { say!(TIMES, watch.speed()) };
    playfield::headline(
        frame,
        &layout,
        &[(position.into(), bold(frame.palette.text)), (state, frame.palette.accent.into())],
    );
    scene.clock(frame);
    for (player, _) in snapshots.present().filter(|_| watch.shows_keys) {
        pressed_keys(frame, watch, &layout.of(player));
    }
    let footer = frame.whole().row(layout.area.last_row().y);
    frame.first_hints(footer, &hints(watch));
}

fn pressed_keys(frame: &mut Frame, watch: &Watch, side: &PlayerLayout) {
    let line = side.area.row(side.area.height - 2);
    frame.fill(line, frame.palette.backdrop);
    let mut key = line
        .centred(SHOWN_KEYS.iter().map(|&(label, _)| frame.width(&label.into()) + 2).sum(), 1)
        .columns(0, 0);
    for (label, actions) in SHOWN_KEYS {
        key = key.columns(key.width, frame.width(&label.into()) + 2);
        let ink = frame.choice(
            key,
            actions.iter().any(|&action| watch.playback.is_key_down(side.player, action)),
        );
        frame.write(key, Align::Centre, label, ink);
    }
}

fn hints(watch: &Watch) -> Vec<Hint> {
    let toggle = match (watch.is_at_end(), watch.paused) {
        (true, _) => Phrase::RESTART,
        (_, true) => Phrase::RESUME,
        _ => Phrase::PAUSE,
    };
    let wells = if watch.timeline.replay.header.setup.player2.is_some() { "1 2" } else { "1" };
    let more = Hint::new(Key::Tab, Phrase::MORE);
    match watch.shows_more_hints {
        false => vec![
            Hint::letter(' ', toggle),
            Hint::sideways(Phrase::SEEK),
            Hint::up_down(Phrase::SPEED),
            more,
            back(),
        ],
        true => vec![
            Hint::of_caps(vec![", .".into()], Phrase::STEP),
            Hint::letter(Watch::SHOW_KEYS, Phrase::KEYS),
            Hint::letter(Watch::REVIEW, Phrase::REVIEW),
            Hint::of_caps(vec![wells.into()], Phrase::TAKE_OVER),
            more,
        ],
    }
}
