//! A `cpu` thread. It watches its well, and sends commands down the channel that keys use.

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::Controls;
use super::messages::{BoardMessage, BotUpdate};
use crate::bot::Bot;
use crate::rules::{Player, Snapshot};
use crate::runtime::threads;

/// Returns when the boards' workers have stopped.
pub fn think(mut bot: Bot, player: Player, updates: &Receiver<BotUpdate>, controls: &Controls) {
    let mut commands_sent = 0;
    // `None` from a command until its effect is seen.
    let mut current: Option<Snapshot> = None;
    loop {
        let first = match threads::receive(
            updates,
            controls.clock.until(current.as_ref().and(bot.wakes_at())),
        ) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        for update in first.into_iter().chain(updates.try_iter()) {
            match update {
                BotUpdate::Own(snapshot, commands_seen) => {
                    current = (commands_seen == commands_sent).then_some(*snapshot)
                }
                BotUpdate::Partner(snapshot) => bot.see_partner(&snapshot),
            }
        }
        if let (Some(snapshot), Some(now)) = (&current, controls.clock.running())
            && let Some(command) = bot.act(snapshot, now)
        {
            controls.send(
                player,
                BoardMessage::Command { stamp: controls.clock.now(), command, is_from_bot: true },
            );
            commands_sent += 1;
            current = None;
        }
    }
}
