//! Choosing where the piece in play goes.

use super::key_path::{KeyPath, KeyPaths};
use super::position::SearchPosition;
use super::profile::Profile;
use super::search::{Candidate, Search};
use super::simulation::{Simulation, TimedPiece};
use super::weights::{Eval, PlayStyle};
use crate::moves::Gravity;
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
        if !profile.tucks {
            paths.retain(|path| !path.keys.iter().any(|key| key.lowers()));
        }
        let queue = snapshot.queue.into_iter().flatten().take(profile.lookahead);
        let pieces = std::iter::once(start.active.piece.kind).chain(queue).collect();
        Self { paths, profile, snapshot, pieces }
    }

    /// The search that this player runs in this mode, at this gravity.
    pub fn search(&self) -> Search<'_> {
        let profile = self.profile;
        let mode = &self.snapshot.setup.mode;
        let style = profile.style.min(PlayStyle::rewarded_by(mode));
        let gravity = Gravity::relative_to_keys(self.snapshot.row_time, profile.pace.key_gap);
        Search {
            pieces: &self.pieces,
            may_hold: profile.holds && mode.aids.hold,
            gravity,
            weights: profile.weights.weights(style, gravity),
            nodes_per_piece: profile.nodes_per_piece,
        }
    }
}

/// The path that this player takes from `start`.
pub fn choose(profile: &Profile, snapshot: &Snapshot, start: TimedPiece, rng: &mut Rng) -> KeyPath {
    let choices = Choices::new(profile, snapshot, start);
    let search = choices.search();
    let paths = &choices.paths;

    let mut noise = profile.noise;
    if snapshot.stats.pieces < OPENING_PIECES {
        noise += profile.opening_noise;
    }
    let candidate = |path: &KeyPath| Candidate {
        first: path.to_move(),
        bias: search.weights.of_delay(path.ready_at - start.at) + rng.below(noise) as Eval,
    };
    let candidates: Vec<Candidate> = paths.iter().map(candidate).collect();
    // If every path tops out, any will do.
    let best =
        search.best(SearchPosition::of(snapshot), &candidates).map_or(0, |best| best.candidate);
    let meant = &paths[best];

    let misdrops = rng.below(100) < profile.misdrop_percent;
    if misdrops && let Some(misdrop) = one_column_off(paths, meant) {
        return misdrop.clone();
    }
    meant.clone()
}

fn one_column_off<'a>(paths: &'a [KeyPath], meant: &KeyPath) -> Option<&'a KeyPath> {
    let meant = meant.placement.piece();
    paths.iter().find(|path| {
        let piece = path.placement.piece();
        piece.kind == meant.kind && piece.facing == meant.facing && piece.x.abs_diff(meant.x) == 1
    })
}
