//! Reading the wells off an 80×24 screen with no colours.

use twinwell::internals::{Player, WIDTH};

pub trait Wells {
    /// The rows of a player's well in a duel.
    fn well(&self, player: Player) -> Vec<String>;

    /// The leftmost column of the ghost, counted from 0.
    fn column(&self, player: Player) -> Option<usize> {
        self.well(player).iter().filter_map(|row| row.find("::")).min().map(|x| x / 2)
    }

    fn columns(&self) -> [Option<usize>; 2] {
        Player::BOTH.map(|player| self.column(player))
    }

    /// The number beside a label in a player's panel.
    fn figure(&self, player: Player, label: &str) -> Option<u64>;
}

impl Wells for vt100::Screen {
    fn well(&self, player: Player) -> Vec<String> {
        self.rows(4 + 52 * player as u16, 2 * WIDTH as u16).skip(1).take(21).collect()
    }

    fn figure(&self, player: Player, label: &str) -> Option<u64> {
        let mut panel = self.rows(26 + 15 * player as u16, 13);
        panel.find_map(|row| row.strip_prefix(label)?.split('/').next()?.trim().parse().ok())
    }
}
