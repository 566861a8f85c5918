//! Two machines and a bad network on one thread and on simulated time, for tests and the benchmark.

mod machine;
mod wire;

pub use wire::Conditions;

use super::code::Code;
use super::event::LinkFault;
use super::link::{Link, LinkOutput};
use crate::replay::Replay;
use crate::rules::{CpuLevel, Micros, PerPlayer, Player, RoundSetup};
use machine::Machine;
use wire::{Arrival, Wire};

/// A round that is not decided on both machines by then is given up.
const LONGEST_RUN: Micros = Micros::from_secs(60 * 60);

/// How a simulated round went. The host is player 1.
#[derive(Clone, Debug)]
pub struct SimulatedRound {
    /// The round as each machine saves it.
    pub replays: PerPlayer<Replay>,
    /// How often a connection was cut.
    pub cuts: u32,
}

/// Two computers play a round, each on its own machine. The round's seed decides the network too.
pub fn simulate(
    setup: RoundSetup,
    levels: PerPlayer<CpuLevel>,
    conditions: Conditions,
) -> Result<SimulatedRound, LinkFault> {
    let code = Code::from_random(setup.seed.0);
    let mut wire = Wire::new(conditions, setup.seed);
    let mut machines = PerPlayer([
        Machine::new(Link::host(code), Player::One, setup, levels[Player::One]),
        Machine::new(Link::guest(code), Player::Two, setup, levels[Player::Two]),
    ]);
    let mut now = Micros::ZERO;
    while !machines.0.iter().all(Machine::has_both_verdicts) {
        if machines.0.iter().all(|machine| machine.link.wants_connection()) {
            let id = wire.connect(now);
            for machine in &mut machines.0 {
                machine.link.opened(id, now);
            }
        }
        for player in Player::BOTH {
            let machine = &mut machines[player];
            while let Some(arrival) = wire.next_arrival(player, now) {
                match arrival {
                    Arrival::Bytes(id, bytes) => machine.link.receive(id, &bytes, now),
                    Arrival::Closed(id) => machine.link.closed(id),
                }
            }
            for output in machine.step(now)? {
                match output {
                    LinkOutput::Write(id, bytes) => wire.write(player, id, bytes, now),
                    LinkOutput::Close(id) => wire.close(player, id, now),
                    LinkOutput::Event(_) => {}
                }
            }
        }
        let deadlines = machines.0.iter().map(|machine| machine.next_deadline(now));
        let next = Micros::earliest(deadlines.chain([wire.next_deadline()]));
        // With no deadline, both wait for the next connection.
        now = next.unwrap_or(now).max(now + Micros(1));
        if now > LONGEST_RUN {
            return Err(LinkFault::NoAnswer);
        }
    }
    let replays = machines.map(Machine::replay);
    Ok(SimulatedRound { replays, cuts: wire.cuts })
}
