//! A match: the playfield, with the countdown, the pause menu or the result over it.

use super::{choice, ending, hint};
use crate::app::{MatchPhase, PauseItem, Play};
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::{Binding, Key, Source};
use crate::rules::{Action, Micros, PerPlayer, Player, Seat, Snapshot};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{self, FieldLayout, Half, Scene, block};
use crate::view::rect::Rect;
use crate::view::{Live, lettering};

const NOTICE_SHOWN: Micros = Micros::from_secs(8);

pub fn draw(frame: &mut Frame, play: &Play, live: &Live) {
    let (round, scene) = (&play.plan.round, scene(frame, play, live));
    let layout = playfield::draw(frame, &scene);
    let headline = if round.demonstration {
        say!(Demonstration)
    } else {
        say!(HighScoreIs, frame.context.leaderboard.to_beat(play.table()))
    };
    playfield::headline(frame, &layout, headline);
    if round.demonstration {
        return frame.write(
            layout.area.last_row(),
            Align::Centre,
            Phrase::PressAnyKey,
            frame.palette.faint,
        );
    }
    match &play.phase {
        MatchPhase::Over(over) => ending::draw(frame, play, over, &layout),
        _ => keys(frame, play, &layout),
    }
    match play.phase {
        MatchPhase::Countdown { count, .. } => {
            scene
                .snapshots
                .present()
                .for_each(|(player, _)| countdown(frame, &layout.half(player), count));
        }
        MatchPhase::Paused { cursor, .. } => pause_menu(frame, cursor),
        _ => {}
    }
    notice(frame, play, &layout);
}

pub fn draw_moves(
    frame: &mut Frame,
    play: &Play,
    live: &Live,
    before: &PerPlayer<Option<Snapshot>>,
) -> Vec<Rect> {
    playfield::draw_moves(frame, &scene(frame, play, live), before)
}

fn scene<'a>(frame: &Frame, play: &'a Play, live: &'a Live) -> Scene<'a> {
    let round = &play.plan.round;
    let mut scene = Scene {
        setup: &round.setup,
        entrants: &round.entrants,
        snapshots: &live.snapshots,
        series: (!round.demonstration).then_some(&play.series),
        time: live.game_time,
        is_running: matches!(play.phase, MatchPhase::Running | MatchPhase::Over(_)),
        verdict: None,
        is_live: true,
    };
    if let MatchPhase::Over(ending) = &play.phase {
        let outcome = &ending.round.replay.header.outcome;
        scene.snapshots = &ending.round.snapshots;
        scene.time = outcome.at + (frame.now - ending.since);
        scene.verdict = Some((outcome.verdict, ending.since));
    }
    scene
}

/// A fresh notice takes the bottom row for a while. After a round it stays.
fn notice(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let until = frame.context.notified_at + NOTICE_SHOWN;
    let Some(notice) = frame.context.notices.last() else { return };
    let line = match &play.phase {
        MatchPhase::Over(ending) if ending.since < until => layout.area.row(layout.area.height - 2),
        MatchPhase::Countdown { .. } | MatchPhase::Running if frame.now < until => {
            frame.wake_in(until - frame.now);
            layout.area.last_row()
        }
        _ => return,
    };
    frame.fill(line, frame.palette.backdrop);
    frame.write(line, Align::Centre, notice.brief(), frame.palette.danger);
}

fn keys(frame: &mut Frame, play: &Play, layout: &FieldLayout) {
    let seats = play.plan.round.seats();
    let pause = hint(Key::Char(Key::PAUSE), Phrase::HintPause);
    for player in Player::BOTH {
        let hints = match seats[player] {
            Seat::Human => key_hints(frame, play, player, pause.clone()),
            Seat::Cpu(_) => vec![pause.clone()],
            Seat::Empty => continue,
        };
        frame.hints(layout.half(player).keys.inset(1, 0), &hints);
    }
}

/// The most needed first, since those that do not fit are left out.
fn key_hints(frame: &Frame, play: &Play, player: Player, pause: Hint) -> Vec<Hint> {
    let keymap = &frame.context.settings.keymap;
    let caps = |actions: &[Action]| -> Text {
        let keys =
            actions.iter().filter_map(|&action| keymap.keys(Binding { player, action }).first());
        let caps: Vec<String> = keys.map(|key| key.cap()).collect();
        caps.join(if caps.iter().all(|cap| cap.chars().count() == 1) { "" } else { " " }).into()
    };
    let mut hints = vec![
        (caps(&[Action::Rotate, Action::Left, Action::SoftDrop, Action::Right]), Phrase::HintMove),
        (caps(&[Action::HardDrop]), Phrase::HintDrop),
    ];
    hints.extend(
        play.plan.round.setup.mode.rules().hold.then(|| (caps(&[Action::Hold]), Phrase::HintHold)),
    );
    let mut others = [pause, (caps(&[Action::SlideLeft, Action::SlideRight]), Phrase::HintWall)];
    if frame.context.key_source == Some(Source::Presses) {
        others.reverse();
    }
    let back = (caps(&[Action::RotateBack]), Phrase::HintBack);
    hints.into_iter().chain(others).chain([back]).collect()
}

fn countdown(frame: &mut Frame, half: &Half, count: u8) {
    let (dots, width) = lettering::spell(&count.to_string());
    let (across, down) = (half.scale.width(), half.scale.height());
    let digit = half.shaft().centred(width * across, lettering::HEIGHT * down);
    frame.fill(digit.inset(-across, -down), frame.palette.well);
    for dot in dots {
        block(
            frame,
            digit.part(dot.x * across, dot.y * down, across, down),
            frame.palette.players[half.player],
        );
    }
}

fn pause_menu(frame: &mut Frame, cursor: usize) {
    frame.dim();
    let area = frame.page().centred(28, PauseItem::ALL.len() as i32 + 4);
    let inside = frame.card(area, frame.palette.accent);
    frame.caption(area.row(0), Phrase::PausedHeading, bold(frame.palette.accent));
    for (place, item) in PauseItem::ALL.into_iter().enumerate() {
        let label = match item {
            PauseItem::Resume => Phrase::Resume,
            PauseItem::Restart => Phrase::Restart,
            PauseItem::Setup => Phrase::Setup,
            PauseItem::Title => Phrase::TitleScreen,
            PauseItem::Quit => Phrase::Quit,
        };
        let line = inside.row(place as i32 + 1);
        let ink = choice(frame, line, place == cursor);
        frame.write(line.inset(1, 0), Align::Left, label, ink);
        frame.write(line.inset(1, 0), Align::Right, item.key().label(), ink);
    }
}
