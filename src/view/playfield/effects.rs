//! What shows that something happened. Each is worked out from a timestamp, so none can delay play.

use super::blocks::{self, faced_block, stamp};
use super::layout::SHOWN_ROWS;
use super::well::{cells, skill_colour};
use super::{FieldLayout, Half, Scene};
use crate::i18n::{Labelled, Text, say};
use crate::rules::{
    Attack, CLEAR_FLASH, Clear, EndReason, FLIGHT, Micros, Player, Rng, Scoring, Seed, Snapshot,
    Spin, Stream, VISIBLE_HEIGHT, Verdict, WIDTH,
};
use crate::view::frame::{Align, Frame, bold};

const TRAIL: Micros = Micros::from_millis(150);
/// Every piece leaves a trail, so its frames are most of what drawing costs.
const TRAIL_STEP: Micros = Micros::from_millis(50);
const CALL_OUT: Micros = Micros::from_millis(1_400);
const GREYING: Micros = Micros::from_millis(700);
const CELEBRATION: Micros = Micros::from_secs(4);

/// The streak that a hard drop leaves, fading from its top.
pub fn trail(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let is_shown = frame.has_animations() && frame.palette.has_shades();
    let Some(drop) = snapshot.recent.hard_drop.filter(|_| is_shown) else { return };
    let Some(age) = scene.age(frame, drop.at, TRAIL) else { return };
    scene.wake_each(frame, TRAIL_STEP, drop.at);
    let faded = (100 * (age.0 - age.0 % TRAIL_STEP.0) / TRAIL.0) as u32;
    let (colour, rows) =
        (frame.palette.piece(drop.what.to.kind), drop.what.from.y - drop.what.to.y);
    for above in (1..rows).rev() {
        let strength = 40 * (100 - faded) * (rows - above) as u32 / rows as u32 / 100;
        let free = drop
            .what
            .to
            .moved(0, above)
            .cells()
            .into_iter()
            .filter(|&cell| snapshot.well.tile(cell).is_none());
        for place in
            free.filter_map(|cell| half.place(cell)).filter(|place| place.y >= half.shaft().y)
        {
            let tint = frame.palette.well.towards(colour, strength);
            stamp(frame, place, &blocks::EMPTY, frame.palette.dots, tint);
        }
    }
}

/// Complete rows turn bright, and open from the middle.
pub fn flash(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let Some(clear) = snapshot.recent.clear.filter(|_| !snapshot.flashing.is_empty()) else {
        return;
    };
    let opened = scene.progress(frame, clear.at, CLEAR_FLASH).unwrap_or(0);
    let colour = if frame.has_animations() { frame.palette.text } else { frame.palette.line };
    for (cell, place) in
        cells(half, frame.clip()).filter(|(cell, _)| snapshot.flashing.contains(cell.y as usize))
    {
        let from_middle = (2 * i32::from(cell.x) + 1 - WIDTH as i32).unsigned_abs();
        if from_middle * 100 < opened * WIDTH as u32 {
            stamp(frame, place, &blocks::BLANK, colour, frame.palette.well);
        } else {
            faced_block(frame, place, &blocks::FLASH, colour);
        }
    }
}

pub fn call_outs(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let (palette, recent) = (frame.palette, &snapshot.recent);
    let clear = recent.clear.into_iter().flat_map(|clear| {
        praise(&clear.what, snapshot).into_iter().map(move |text| (clear.at, text, palette.accent))
    });
    let skill = recent.skill.map(|skill| {
        (skill.at, say!(SkillCall, skill.what.label()), skill_colour(frame, skill.what))
    });
    let blocked = recent.blocked.map(|at| (at, say!(Blocked), palette.good));
    let level = recent
        .level_rose
        .map(|at| (at, say!(LevelCall, snapshot.stats.level.number()), palette.text));

    // They keep off the top of the stack, where the player is looking.
    let row = if snapshot.well.grid().height() > VISIBLE_HEIGHT / 2 + 1 { 14 } else { 3 };
    let mut line = half.shaft().row(row * half.scale.height());
    for (at, text, colour) in skill.into_iter().chain(blocked).chain(clear).chain(level) {
        if scene.age(frame, at, CALL_OUT).is_some() {
            frame.fill(line.centred(frame.width(&text) + 2, 1), palette.well);
            frame.write(line, Align::Centre, text, bold(colour));
            line = line.row(1);
        }
    }
}

fn praise(clear: &Clear, snapshot: &Snapshot) -> Vec<Text> {
    let lines = match clear.lines {
        0 => Text::from(""),
        1 => say!(Single),
        2 => say!(Double),
        3 => say!(Triple),
        _ => say!(Quad),
    };
    if snapshot.setup.rules.scoring != Scoring::Modern {
        return (clear.lines == 4).then_some(lines).into_iter().collect();
    }
    let kind = match clear.spin {
        Spin::None => (clear.lines == 4).then_some(lines),
        Spin::Mini => Some(say!(MiniSpinCall, lines)),
        Spin::Full => Some(say!(SpinCall, lines)),
    };
    let back_to_back = clear.back_to_back.then(|| say!(BackToBack));
    let combo = (clear.combo > 1).then(|| say!(ComboCall, clear.combo));
    [back_to_back, kind, combo, clear.all_clear.then(|| say!(AllClear))]
        .into_iter()
        .flatten()
        .collect()
}

/// A strike flies in an arc from its sender's well to the foot of the other's meter.
pub fn attack_in_flight(
    frame: &mut Frame,
    scene: &Scene,
    layout: &FieldLayout,
    sender: Player,
    snapshot: &Snapshot,
) {
    let Some(strike) = snapshot.recent.sent.filter(|_| scene.verdict.is_none()) else { return };
    let Some(flown) = scene.progress(frame, strike.at, FLIGHT) else { return };
    let target = layout.half(sender.other());
    let (from, to) = (layout.half(sender).well.centred(1, 1), target.meter().last_row());
    let at = |percent: i32| {
        let lift = target.well.height * percent * (100 - percent) / 10_000;
        from.part((to.x - from.x) * percent / 100, (to.y - from.y) * percent / 100 - lift, 1, 1)
    };
    let colour = frame.palette.players[sender];
    for behind in (0..flown as i32).rev().step_by(3).take(8) {
        frame.stroke(at(behind), '•', colour);
    }
    let label = match strike.what {
        Attack::Lines(lines) => format!("+{lines}").into(),
        Attack::Skill(skill) => skill.label(),
    };
    let head = at(flown as i32).centred(frame.width(&label) + 2, 1);
    frame.highlight(head, colour);
    frame.write(head, Align::Centre, label, bold(frame.palette.well));
}

/// The lowest row that has turned grey. A beaten well greys from the top down.
pub fn greyed_from_row(
    frame: &mut Frame,
    scene: &Scene,
    snapshot: &Snapshot,
    player: Player,
) -> i8 {
    let topped_out = snapshot.end.filter(|end| end.how == EndReason::ToppedOut);
    let since = match scene.verdict {
        Some((Verdict::Won(winner), _)) if winner == player => None,
        _ if topped_out.is_some() => topped_out.map(|end| end.at),
        Some((Verdict::Won(_), _)) => Some(snapshot.now),
        _ => None,
    };
    since.map_or(i8::MAX, |since| {
        let done = scene.progress(frame, since, GREYING).unwrap_or(100);
        (SHOWN_ROWS as u32 * (100 - done) / 100) as i8
    })
}

/// The word on a well whose game is over, and the winner's confetti.
pub fn verdict(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let palette = frame.palette;
    let (word, colour, celebrates) =
        match (scene.verdict.map(|(verdict, _)| verdict), snapshot.end.map(|end| end.how)) {
            (Some(Verdict::Won(winner)), _) if winner == half.player => {
                (say!(Win), palette.good, true)
            }
            (Some(Verdict::Won(_)), _) => (say!(Lose), palette.danger, false),
            (Some(Verdict::Draw), _) => (say!(DrawWord), palette.accent, false),
            (_, Some(EndReason::ReachedGoal)) => (say!(Finished), palette.good, true),
            (_, Some(EndReason::ToppedOut)) => (say!(ToppedOut), palette.danger, false),
            _ => return,
        };
    if let Some((_, since)) = scene.verdict.filter(|_| celebrates && frame.has_animations()) {
        confetti(frame, half, frame.now - since);
    }
    let banner = half.shaft().part(0, half.scale.height() - 1, half.well.width, 3);
    frame.highlight(banner, colour);
    frame.write(banner.row(1), Align::Centre, word, bold(palette.well));
}

fn confetti(frame: &mut Frame, half: &Half, age: Micros) {
    if age >= CELEBRATION {
        return;
    }
    frame.wake_for_next_frame();
    let area = half.shaft();
    // The same pieces in every frame, each with its own start and speed.
    let mut rng = Rng::new(Seed(half.player.number().into()), Stream::Pieces);
    for number in 0..(area.width * 5) as usize {
        let x = rng.below(area.width as u32) as i32;
        let start = Micros::from_millis(rng.below(2_200).into());
        let fall = Micros::from_millis((900 + rng.below(900)).into());
        let y = ((age - start).0 * area.height as u64 / fall.0) as i32;
        let colour = frame.palette.pieces[number % frame.palette.pieces.len()];
        if age > start && y < area.height {
            frame.stroke(area.part(x, y, 1, 1), ['*', '•', '+'][number % 3], bold(colour));
        }
    }
}
