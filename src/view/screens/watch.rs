//! Watching a replay.

use super::back;
use crate::app::screens::{Sharing, Watch};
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
    let header = &watch.timeline.replay.header;
    let snapshots = watch.playback.snapshots();
    let time = watch.game_time(frame.now);
    let mut scene = Scene::new(&header.setup, &header.identities, &snapshots, time, !watch.paused);
    if watch.is_at_end()
        && let Some(verdict) = header.outcome.verdict
    {
        scene.verdict =
            Some(ShownVerdict { verdict, since: watch.caught_up_at, has_banners: true });
    }
    let layout = playfield::draw(frame, &scene);
    let position = format!("{}/{}", minutes(watch.playback.now()), minutes(watch.length()));
    let state = if watch.paused { say!(PAUSED) } else { say!(TIMES, watch.speed()) };
    playfield::headline(
        frame,
        &layout,
        &[(position.into(), bold(frame.palette.text)), (state, frame.palette.accent.into())],
    );
    if watch.shows_keys {
        for (player, _) in snapshots.present() {
            pressed_keys(frame, watch, &layout.of(player));
        }
    }
    let footer = frame.whole().row(layout.area.last_row().y);
    frame.first_hints(footer, &hints(watch));
}

fn pressed_keys(frame: &mut Frame, watch: &Watch, side: &PlayerLayout) {
    let line = side.area.row(side.area.height - 2);
    frame.fill(line, frame.palette.backdrop);
    let widths = SHOWN_KEYS.map(|(label, _)| frame.width(&label.into()) + 2);
    let strip = line.centred(widths.iter().sum(), 1);
    let mut x = 0;
    for ((label, actions), width) in SHOWN_KEYS.into_iter().zip(widths) {
        let key = strip.columns(x, width);
        let is_down = actions.iter().any(|&action| watch.playback.is_key_down(side.player, action));
        let ink = frame.choice(key, is_down);
        frame.write(key, Align::Centre, label, ink);
        x += width;
    }
}

fn hints(watch: &Watch) -> Vec<Hint> {
    if watch.shows_more_hints {
        let wells = if watch.timeline.replay.header.setup.player2.is_some() { "1 2" } else { "1" };
        return vec![
            Hint::of_caps(vec![", .".into()], Phrase::STEP),
            Hint::letter(Watch::SHOW_KEYS, Phrase::KEYS),
            Hint::letter(Watch::REVIEW, Phrase::REVIEW),
            Hint::of_caps(vec![wells.into()], Phrase::TAKE_OVER),
            Hint::new(Sharing::KEY, Phrase::FUMEN),
        ];
    }
    let toggle = if watch.is_at_end() {
        Phrase::RESTART
    } else if watch.paused {
        Phrase::RESUME
    } else {
        Phrase::PAUSE
    };
    vec![
        Hint::letter(' ', toggle),
        Hint::sideways(Phrase::SEEK),
        Hint::up_down(Phrase::SPEED),
        Hint::new(Key::Tab, Phrase::MORE),
        back(),
    ]
}
