//! A `cpu` thread. It watches its well, and sends orders down the channel that keys use.

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::Controls;
use super::worker::Note;
use crate::bot::Pilot;
use crate::rules::{Order, Player, Sight};
use crate::runtime::threads;

pub struct Glimpse {
    pub sight: Sight,
    /// How many of the computer's orders the sight reflects.
    pub orders_seen: u64,
}

/// Returns when the board's worker has stopped.
pub fn think(mut pilot: Pilot, player: Player, glimpses: &Receiver<Glimpse>, controls: &Controls) {
    let mut orders_sent = 0;
    // `None` from an order until its effect is seen.
    let mut current: Option<Sight> = None;
    loop {
        let limit = controls.clock.until(current.as_ref().and(pilot.wakes_at()));
        match threads::receive(glimpses, limit) {
            Ok(first) => {
                let latest = glimpses.try_iter().last().unwrap_or(first);
                current = (latest.orders_seen == orders_sent).then_some(latest.sight);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        threads::panic_if_asked();
        if let (Some(sight), Some(now)) = (&current, controls.clock.running())
            && let Some(order) = pilot.act(sight, now)
        {
            let order = Order { for_piece: order.for_piece.or(Some(sight.stats.pieces)), ..order };
            controls.note(player, Note::Order { stamp: controls.clock.now(), order });
            orders_sent += 1;
            current = None;
        }
    }
}
