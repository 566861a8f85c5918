//! A rival's face during a round.

use super::scene::Scene;
use crate::rules::{EndReason, Micros, Player, Snapshot, Verdict};
use crate::view::faces::{Mood, RivalFace};
use crate::view::frame::Frame;

/// How long a rival smiles at a clear or an attack of its own.
const SMILE: Micros = Micros::from_millis(1200);

/// `None` if a person plays this well.
pub fn face_of(frame: &mut Frame, scene: &Scene, player: Player) -> Option<RivalFace> {
    let rival = scene.identities[player].cpu?;
    let snapshot = scene.snapshots[player].as_ref()?;
    let mood = match scene.verdict {
        Some(shown) => mood_at_end(shown.verdict, player),
        None => mood_in_play(frame, scene, snapshot),
    };
    Some(RivalFace::of(rival, mood))
}

fn mood_at_end(verdict: Verdict, player: Player) -> Mood {
    match verdict {
        Verdict::Won(winner) if winner == player => Mood::Happy,
        Verdict::Draw => Mood::Startled,
        Verdict::Alone(how) | Verdict::Together(how) if how == EndReason::ReachedGoal => {
            Mood::Happy
        }
        _ => Mood::Sad,
    }
}

fn mood_in_play(frame: &mut Frame, scene: &Scene, snapshot: &Snapshot) -> Mood {
    let recent = &snapshot.recent;
    let cleared = recent.clear.filter(|it| it.what.lines > 1).map(|it| it.at);
    let last_success = cleared.max(recent.sent.map(|it| it.at));
    let has_topped_out = snapshot.end.is_some_and(|end| end.how == EndReason::ToppedOut);
    if has_topped_out || snapshot.is_knocked_out {
        Mood::Sad
    } else if snapshot.in_danger() {
        Mood::Worried
    } else if snapshot.status.fog.or(snapshot.status.rush).is_some() {
        Mood::Dizzy
    } else if snapshot.waiting_garbage > 0 {
        Mood::Startled
    } else if last_success.is_some_and(|at| scene.age(frame, at, SMILE).is_some()) {
        Mood::Happy
    } else {
        Mood::Calm
    }
}
