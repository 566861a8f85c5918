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

/// The placements that a player can reach from one instant, and the search that judges them.
pub struct Choices<'a> {
    pub paths: Vec<KeyPath>,
    profile: &'a Profile,
    snapshot: &'a Snapshot,
    /// The piece in play, then as much of the queue as this player plans for.
    pieces: Vec<PieceKind>,
}

impl<'a> Choices<'a> {
    /// There is always a path: the piece can be dropped.
    pub fn new(profile: &'a Profile, snapshot: &'a Snapshot, start: TimedPiece) -> Self {
        let simulation = Simulation::new(snapshot, profile.pace.key_gap);
        let mut paths: Vec<KeyPath> = KeyPaths::new(simulation, start, false).collect();
        if profile.holds && snapshot.held != Some(start.active.piece.kind) {
            paths.extend(KeyPaths::new(simulation, start, true));
        }
        paths.retain(|path| profile.tucks || !path.keys.iter().any(|key| key.lowers()));
        let queue = snapshot.queue.into_iter().flatten().take(profile.lookahead);
        let pieces = std::iter::once(start.active.piece.kind).chain(queue).collect();
        Self { paths, profile, snapshot, pieces }
    }

    pub fn search(&self) -> Search<'_> {
        let (profile, mode) = (self.profile, &self.snapshot.setup.mode);
        let gravity = Gravity::relative_to_keys(self.snapshot.row_time, profile.pace.key_gap);
        Search {
            pieces: &self.pieces,
            may_hold: profile.holds && mode.aids.hold,
            gravity,
            weights: profile
                .weights
                .weights(profile.style.min(PlayStyle::rewarded_by(mode)), gravity),
            nodes_per_piece: profile.nodes_per_piece,
        }
    }
}

/// The path that this player takes from `start`.
pub fn choose(profile: &Profile, snapshot: &Snapshot, start: TimedPiece, rng: &mut Rng) -> KeyPath {
    let choices = Choices::new(profile, snapshot, start);
    let (search, paths) = (choices.search(), &choices.paths);
    let noise = profile.noise
        + if snapshot.stats.pieces < OPENING_PIECES { profile.opening_noise } else { 0 };
    let candidate = |path: &KeyPath| Candidate {
        first: Move { placement: path.placement, holds: path.holds() },
        bias: search.weights.of_delay(path.ready_at - start.at) + rng.below(noise) as Eval,
    };
    let candidates: Vec<Candidate> = paths.iter().map(candidate).collect();
    let best = search.best(Position::of(snapshot), &candidates).map_or(0, |best| best.candidate);

    let misdrops = rng.below(100) < profile.misdrop_percent;
    paths[misdrops.then(|| one_column_off(paths, &paths[best])).flatten().unwrap_or(best)].clone()
}

fn one_column_off(paths: &[KeyPath], meant: &KeyPath) -> Option<usize> {
    let meant = meant.placement.piece();
    paths.iter().map(|path| path.placement.piece()).position(|piece| {
        (piece.kind, piece.facing) == (meant.kind, meant.facing) && piece.x.abs_diff(meant.x) == 1
    })
}
