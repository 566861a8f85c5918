//! Choosing where the piece in play goes.

use super::key_path::{KeyPath, KeyPaths};
use super::movegen::Gravity;
use super::position::{Move, Position};
use super::profile::Profile;
use super::search::{Candidate, Search};
use super::simulation::{Simulation, TimedPiece};
use super::weights::{Eval, PlayStyle};
use crate::rules::{PieceKind, Rng, Snapshot};

const OPENING_PIECES: u32 = 4;

/// The path that this player takes from `start`. There is always one: the piece can be dropped.
pub fn choose(profile: &Profile, snapshot: &Snapshot, start: TimedPiece, rng: &mut Rng) -> KeyPath {
    let simulation = Simulation::new(snapshot, profile.pace.key_gap);
    let mut paths: Vec<KeyPath> = KeyPaths::new(simulation, start, false).collect();
    if profile.holds && snapshot.held != Some(start.active.piece.kind) {
        paths.extend(KeyPaths::new(simulation, start, true));
    }
    paths.retain(|path| profile.tucks || !path.keys.iter().any(|key| key.lowers()));

    let queue = snapshot.queue.into_iter().flatten();
    let pieces: Vec<PieceKind> = std::iter::once(start.active.piece.kind).chain(queue).collect();
    let gravity = Gravity::relative_to_keys(snapshot.row_time, profile.pace.key_gap);
    let style = profile.style.min(PlayStyle::rewarded_by(&snapshot.setup.rules));
    let search = Search {
        pieces: &pieces[..pieces.len().min(1 + profile.lookahead)],
        may_hold: profile.holds && snapshot.setup.rules.hold,
        gravity,
        weights: profile.weights.weights(style, gravity),
        nodes_per_piece: profile.nodes_per_piece,
    };
    let noise = profile.noise
        + if snapshot.stats.pieces < OPENING_PIECES { profile.opening_noise } else { 0 };
    let candidate = |path: &KeyPath| Candidate {
        first: Move { placement: path.placement, holds: path.holds() },
        bias: search.weights.of_delay(path.ready_at - start.at) + rng.below(noise) as Eval,
    };
    let candidates: Vec<Candidate> = paths.iter().map(candidate).collect();
    let best = search.best(Position::of(snapshot), &candidates).unwrap_or_default();

    let misdrops = rng.below(100) < profile.misdrop_percent;
    let taken = misdrops.then(|| one_column_off(&paths, &paths[best])).flatten().unwrap_or(best);
    paths.swap_remove(taken)
}

fn one_column_off(paths: &[KeyPath], meant: &KeyPath) -> Option<usize> {
    let meant = meant.placement.piece();
    paths.iter().map(|path| path.placement.piece()).position(|piece| {
        (piece.kind, piece.facing) == (meant.kind, meant.facing) && piece.x.abs_diff(meant.x) == 1
    })
}
