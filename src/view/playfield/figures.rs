//! Which numbers stand beside a well.

use super::scene::Scene;
use crate::i18n::{Phrase, Text, attack_a_minute, pieces_a_second, say};
use crate::rules::{Goal, Micros, Player, PuzzleGoal, Snapshot, score_to_reach};
use crate::view::frame::Frame;

/// A number and its label.
pub struct Figure {
    pub label: Phrase,
    pub value: Text,
    pub is_highlighted: bool,
}

impl Figure {
    fn plain(label: Phrase, value: impl Into<Text>) -> Self {
        Self { label, value: value.into(), is_highlighted: false }
    }

    fn highlighted(label: Phrase, value: impl Into<Text>) -> Self {
        Self { label, value: value.into(), is_highlighted: true }
    }
}

/// From the top down.
pub fn figures(
    frame: &mut Frame,
    scene: &Scene,
    player: Player,
    snapshot: &Snapshot,
) -> Vec<Figure> {
    let stats = &snapshot.stats;
    let mode = &snapshot.setup.mode;
    let mut figures = Vec::new();
    if let Some(puzzle) = &mode.puzzle {
        if let PuzzleGoal::Lines(goal) = puzzle.goal {
            figures.push(Figure::highlighted(Phrase::LINES_LEFT, goal.saturating_sub(stats.lines)));
        }
        return figures;
    }
    let clock = scene.clock(frame);

    if let Some(flood) = mode.flood() {
        let shared_score: u64 = scene.snapshots.present().map(|(_, each)| each.stats.score).sum();
        figures.push(Figure::plain(Phrase::SCORE, shared_score));
        figures
            .push(Figure::plain(Phrase::WAVE, format!("{}/{}", flood.wave_at(clock), flood.waves)));
        figures.push(Figure::plain(Phrase::FLOOD, next_flood(snapshot, clock)));
    } else if mode.is_timed() {
        figures.push(progress_to_goal(snapshot));
    } else {
        figures.push(Figure::plain(Phrase::SCORE, stats.score));
        figures.push(Figure::plain(Phrase::LEVEL, stats.level.number()));
        figures.push(progress_to_goal(snapshot));
    }
    if let Some(lines) = snapshot.lines_to_rescue {
        figures.push(Figure::highlighted(Phrase::RESCUE, lines));
    }
    if scene.setup.compares_plain_scores() {
        figures.push(Figure::highlighted(Phrase::PLAIN_SCORE, stats.plain_score));
    }
    if snapshot.end.is_none()
        && let Some(other) = &scene.snapshots[player.other()]
        && let Some(score) = score_to_reach(mode, &other.stats, other.end)
    {
        figures.push(Figure::highlighted(Phrase::TO_REACH, score));
    }
    if frame.context.settings.preferences.live_rates {
        let time = snapshot.end.map_or(clock, |end| end.at);
        figures.push(Figure::plain(
            Phrase::PIECES_A_SECOND_BRIEF,
            pieces_a_second(stats.pieces, time),
        ));
        if mode.has_attacks() {
            figures.push(Figure::plain(
                Phrase::ATTACK_A_MINUTE_BRIEF,
                attack_a_minute(stats.attack, time),
            ));
        }
    }
    figures
}

fn next_flood(snapshot: &Snapshot, clock: Micros) -> Text {
    let Some(next) = snapshot.next_flood else { return "-".into() };
    let seconds = (next.at.secs() + 1).saturating_sub(clock.secs());
    say!(LINES_IN_SECONDS, next.what, seconds)
}

/// The lines or the rows of garbage that are still to be cleared, in a mode that counts them.
pub fn left_to_goal(snapshot: &Snapshot) -> Option<u32> {
    match snapshot.setup.mode.goal {
        Goal::Lines(goal) => Some(goal.saturating_sub(snapshot.stats.lines)),
        Goal::Dig { .. } => Some(snapshot.rows_to_dig()),
        _ => None,
    }
}

fn progress_to_goal(snapshot: &Snapshot) -> Figure {
    let mode = &snapshot.setup.mode;
    let lines = snapshot.stats.lines;
    match (mode.goal, left_to_goal(snapshot)) {
        (Goal::Lines(goal), _) if !mode.is_timed() => {
            Figure::plain(Phrase::LINES, format!("{lines}/{goal}"))
        }
        (Goal::Lines(_), Some(left)) => Figure::highlighted(Phrase::LINES_LEFT, left),
        (_, Some(left)) => Figure::highlighted(Phrase::ROWS_LEFT, left),
        (_, None) => Figure::plain(Phrase::LINES, lines),
    }
}
