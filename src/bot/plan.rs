//! Choosing where the piece in play goes.

use super::position::{Move, Position};
use super::profile::Profile;
use super::reach::Gravity;
use super::rehearsal::{Moment, Simulation};
use super::route::{Route, Routes};
use super::search::{Candidate, Search};
use super::weights::{Aim, Worth};
use crate::rules::{PieceKind, Rng, Snapshot};

const OPENING_PIECES: u32 = 4;

/// The route that this player takes from `start`. There is always one: the piece can be dropped.
pub fn choose(profile: &Profile, snapshot: &Snapshot, start: Moment, rng: &mut Rng) -> Route {
    let rehearsal = Simulation::new(snapshot, profile.pace.key_gap);
    let mut routes: Vec<Route> = Routes::new(rehearsal, start, false).collect();
    if profile.holds && snapshot.held != Some(start.active.piece.kind) {
        routes.extend(Routes::new(rehearsal, start, true));
    }
    routes.retain(|route| profile.tucks || !route.keys.iter().any(|key| key.lowers()));

    let queue = snapshot.queue.into_iter().flatten();
    let pieces: Vec<PieceKind> = std::iter::once(start.active.piece.kind).chain(queue).collect();
    let gravity = Gravity::felt(snapshot.row_time, profile.pace.key_gap);
    let aim = profile.aim.min(Aim::rewarded_by(&snapshot.setup.rules));
    let search = Search {
        pieces: &pieces[..pieces.len().min(1 + profile.lookahead)],
        may_hold: profile.holds && snapshot.setup.rules.hold,
        gravity,
        weights: profile.tastes.weights(aim, gravity),
        nodes_per_piece: profile.nodes_per_piece,
    };
    let blur = profile.blur
        + if snapshot.stats.pieces < OPENING_PIECES { profile.opening_blur } else { 0 };
    let candidate = |route: &Route| Candidate {
        first: Move { placement: route.placement, holds: route.holds() },
        bias: search.weights.of_delay(route.ready_at - start.at) + rng.below(blur) as Worth,
    };
    let candidates: Vec<Candidate> = routes.iter().map(candidate).collect();
    let best = search.best(Position::seen(snapshot), &candidates).unwrap_or_default();

    let slips = rng.below(100) < profile.slips;
    let taken = slips.then(|| one_column_off(&routes, &routes[best])).flatten().unwrap_or(best);
    routes.swap_remove(taken)
}

fn one_column_off(routes: &[Route], meant: &Route) -> Option<usize> {
    let meant = meant.placement.piece();
    routes.iter().map(|route| route.placement.piece()).position(|piece| {
        (piece.kind, piece.facing) == (meant.kind, meant.facing) && piece.x.abs_diff(meant.x) == 1
    })
}
