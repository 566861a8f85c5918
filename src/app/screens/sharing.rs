//! A position as a fumen, on a screen of its own, where it can be selected and copied.

use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::i18n::{Text, title_of};
use crate::keys::{Key, Press};
use crate::puzzle::{Fumen, FumenQueue};
use crate::replay::Identity;
use crate::rules::{PerPlayer, Snapshot, Well};

/// The fumens of one instant: one for each well.
#[derive(Clone, Debug)]
pub struct Sharing {
    /// Whose each well is, if there are two.
    pub names: Vec<Text>,
    fumens: Vec<String>,
    pub chosen: usize,
}

impl Sharing {
    /// It opens this screen from a replay, from practice and from a puzzle. No letter is free.
    pub const KEY: Key = Key::Function(4);

    pub(super) fn of_stack(stack: &Well, queue: &FumenQueue) -> Self {
        Self { names: Vec::new(), fumens: vec![Fumen::new(stack, queue).write()], chosen: 0 }
    }

    /// Each well with the pieces that its player could see.
    pub(super) fn of_wells(
        snapshots: &PerPlayer<Option<Snapshot>>,
        identities: &PerPlayer<Identity>,
    ) -> Self {
        let mut sharing = Self { names: Vec::new(), fumens: Vec::new(), chosen: 0 };
        for (player, snapshot) in snapshots.present() {
            sharing.names.push(title_of(&identities[player], player));
            sharing
                .fumens
                .push(Fumen::new(&snapshot.well, &FumenQueue::shown_in(snapshot)).write());
        }
        if sharing.names.len() == 1 {
            sharing.names.clear();
        }
        sharing
    }

    /// The text of the chosen well.
    pub fn fumen(&self) -> &str {
        &self.fumens[self.chosen]
    }
}

impl Screen for Sharing {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match context.nav(press) {
            Some(Nav::Back | Nav::Confirm) => return Go::Back,
            Some(Nav::Sideways(_) | Nav::Tab) => {
                self.chosen = (self.chosen + 1) % self.fumens.len()
            }
            Some(Nav::Up | Nav::Down) | None => {}
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut Context) {
        context.history.fumens.push(self.fumen().to_owned());
    }
}
