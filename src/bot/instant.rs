//! Making a chosen move with no time passing, for lines that are played out in a review.

use super::key_path::KeyPaths;
use super::position::Move;
use super::simulation::{Simulation, TimedPiece};
use crate::rules::{Action, Command, Handling, Micros, Snapshot};

/// With rows this slow, the quickest keys never wait for gravity or hold soft drop.
const ROW_TIME: Micros = Micros::from_secs(3_600);

/// Taps that make the move if they all come at the snapshot's instant. The last is the hard drop.
/// `None` if no keys lead there.
pub fn keys_for(snapshot: &Snapshot, wanted: Move) -> Option<Vec<Command>> {
    let start = TimedPiece { active: snapshot.active?, at: snapshot.now };
    let mut slowed = Snapshot { row_time: ROW_TIME, ..*snapshot };
    slowed.setup.handling = Handling::default();
    let simulation = Simulation::new(&slowed, Micros(1));
    let mut paths = KeyPaths::new(simulation, start, wanted.holds);
    let path = paths.find(|path| path.placement == wanted.placement)?;

    let mut taps: Vec<Command> = path.keys.iter().map(|key| key.command()).collect();
    taps.push(Command::Tap(Action::HardDrop));
    Some(taps)
}
