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
        let wakes_at = if current.is_some() { bot.wakes_at() } else { None };
        let first = match threads::receive(updates, controls.clock.until(wakes_at)) {
            Ok(update) => Some(update),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for update in first.into_iter().chain(updates.try_iter()) {
            match update {
                BotUpdate::Own(snapshot, commands_seen) if commands_seen == commands_sent => {
                    current = Some(*snapshot);
                }
                BotUpdate::Own(..) => current = None,
                BotUpdate::Partner(snapshot) => bot.see_partner(&snapshot),
            }
        }
        let Some(snapshot) = &current else { continue };
        let Some(now) = controls.clock.running() else { continue };
        if let Some(command) = bot.act(snapshot, now) {
            let stamp = controls.clock.now();
            controls.send(player, BoardMessage::Command { stamp, command, is_from_bot: true });
            commands_sent += 1;
            current = None;
        }
    }
}
