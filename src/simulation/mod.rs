//! Two games and a bad network on one thread and on simulated time, for tests and the benchmark.

mod agreement;
mod boards;
mod evening;
mod game;
mod pair;
mod wire;

#[cfg(test)]
mod tests;

pub use evening::{EveningCounts, simulate_evening};
pub use wire::Conditions;

use std::sync::Arc;

use crate::app::screens::HostPlan;
use crate::app::{Destination, MatchOverrides};
use crate::net::Invitation;
use crate::replay::Replay;
use crate::rules::{Difficulty, Micros, ModeId, PerPlayer, Player, Rival, Seat, Seed};
use crate::store::Store;
use game::Game;
use pair::Pair;

/// A round that is not decided on both machines by then is given up.
const LONGEST_RUN: Micros = Micros::from_secs(60 * 60);

/// A round for two computers of one level. Its seed decides the network too.
#[derive(Clone, Copy, Debug)]
pub struct RoundPlan {
    pub mode: ModeId,
    pub difficulty: Difficulty,
    pub level: Rival,
    pub seed: Seed,
}

/// How a simulated round went. The host is player 1.
#[derive(Clone, Debug)]
pub struct SimulatedRound {
    /// The round as each machine saves it.
    pub replays: PerPlayer<Arc<Replay>>,
    /// How often a connection was cut.
    pub cuts: u32,
}

/// Each computer plays on a machine of its own, which has no files. `None` if the link has ended.
pub fn simulate_round(plan: RoundPlan, conditions: Conditions) -> Option<SimulatedRound> {
    let overrides = MatchOverrides {
        mode: plan.mode.into(),
        seats: PerPlayer([Seat::Cpu(plan.level), Seat::Human]),
        difficulty: Some(plan.difficulty),
        first_to: Some(1),
        seed: Some(plan.seed),
        ..MatchOverrides::default()
    };
    let start = |random, destination| {
        Game::start(Store::default(), random, Micros::ZERO, |context| {
            overrides.apply_to(context);
            destination
        })
    };
    let host = start(plan.seed, Destination::Host(HostPlan::default()));
    let invitation = Invitation { code: host.code()?, address: None };
    let guest = start(plan.seed.next(), Destination::JoinWith(invitation));

    let mut pair = Pair::new(conditions, plan.seed);
    pair.games = PerPlayer([Some(host), Some(guest)]);
    while pair.now < LONGEST_RUN {
        pair.step(LONGEST_RUN);
        let [host, guest] = Player::BOTH.map(|machine| pair.games[machine].as_ref());
        if let (Some(hosts), Some(guests)) = (host?.decided.first(), guest?.decided.first()) {
            let replays = PerPlayer([Arc::clone(hosts), Arc::clone(guests)]);
            return Some(SimulatedRound { replays, cuts: pair.wire.cuts });
        }
    }
    None
}
