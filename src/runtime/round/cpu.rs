//! A `cpu` thread. It watches its well, and sends orders down the channel that keys use.

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::Controls;
use super::worker::BoardMessage;
use crate::bot::Bot;
use crate::rules::{PieceCommand, Player, Snapshot};
use crate::runtime::threads;

pub struct BotUpdate {
    pub snapshot: Snapshot,
    /// How many of the computer's orders the snapshot reflects.
    pub orders_seen: u64,
}

/// Returns when the board's worker has stopped.
pub fn think(mut bot: Bot, player: Player, updates: &Receiver<BotUpdate>, controls: &Controls) {
    let mut orders_sent = 0;
    // `None` from an order until its effect is seen.
    let mut current: Option<Snapshot> = None;
    loop {
        let limit = controls.clock.until(current.as_ref().and(bot.wakes_at()));
        match threads::receive(updates, limit) {
            Ok(first) => {
                let latest = updates.try_iter().last().unwrap_or(first);
                current = (latest.orders_seen == orders_sent).then_some(latest.snapshot);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }

        if let (Some(snapshot), Some(now)) = (&current, controls.clock.running())
            && let Some(order) = bot.act(snapshot, now)
        {
            let order = PieceCommand {
                for_piece: order.for_piece.or(Some(snapshot.stats.pieces)),
                ..order
            };
            controls
                .note(player, BoardMessage::PieceCommand { stamp: controls.clock.now(), order });
            orders_sent += 1;
            current = None;
        }
    }
}
