//! Works out which buttons are down, and whose board each change is for.

use super::{BindingsByMake, Button, Control, PadEvent, PadId, PadList, PadReading};
use crate::rules::{Action, Command, Micros, PerPlayer, Player, Seat};

/// A stick counts from this share of its travel, which is more than a worn one drifts.
const PRESS_TRAVEL: f32 = 0.65;
/// It counts until it is back here, so one that trembles at either point does not repeat.
const RELEASE_TRAVEL: f32 = 0.5;
/// A pad has no repeat of its own. These are for the menus, and a board has each person's.
const MENU_REPEAT_DELAY: Micros = Micros::from_millis(400);
const MENU_REPEAT_INTERVAL: Micros = Micros::from_millis(100);

/// What the settings and the window's focus say about pads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadSettings {
    pub bindings: BindingsByMake,
    pub is_listening: bool,
}

/// What the pads need to know of a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadRound {
    pub seats: PerPlayer<Seat>,
    /// The buttons for skills are left to the screen, which needs some for undo and hints.
    pub is_practice: bool,
}

/// What a control did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadMotion {
    Down,
    /// Only a direction repeats, and only in a menu.
    Repeat,
    Up,
}

/// What became of one control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadChange {
    pub pad: PadId,
    pub control: Control,
    /// `None` if its place is not known.
    pub button: Option<Button>,
    /// What it does in a well, if anything.
    pub action: Option<Action>,
    /// The well that takes it while a round is running. With `None`, the screen gets it even then.
    pub player: Option<Player>,
    pub motion: PadMotion,
}

impl PadChange {
    /// Whether a person must have caused it. An axis with no place may be a trigger at rest, or a
    /// motion sensor.
    pub fn is_deliberate(&self) -> bool {
        self.button.is_some() || matches!(self.control, Control::Switch(_))
    }

    /// What it tells a board.
    pub fn commands(&self) -> Vec<Command> {
        let Some(action) = self.action else { return Vec::new() };
        match (self.motion, action.repeats()) {
            (PadMotion::Down, true) => vec![Command::Tap(action), Command::Sustain(action)],
            (PadMotion::Down, false) => vec![Command::Tap(action)],
            (PadMotion::Up, true) => vec![Command::Release(action)],
            (PadMotion::Up, false) | (PadMotion::Repeat, _) => Vec::new(),
        }
    }
}

/// The next repeat of a direction that is held in a menu.
#[derive(Clone, Copy, Debug)]
struct MenuRepeat {
    change: PadChange,
    due: Micros,
}

/// All that is known about the pads.
#[derive(Clone, Debug, Default)]
pub struct PadRouter {
    list: PadList,
    settings: PadSettings,
    /// Presses before this do nothing.
    listens_from: Micros,
    round: PadRound,
    /// Every control that is down, whether or not its press counted.
    down: Vec<(PadId, Control)>,
    /// The presses that counted, and have not been released. The oldest is first.
    held: Vec<PadChange>,
    repeat: Option<MenuRepeat>,
}

impl PadRouter {
    pub fn list(&self) -> &PadList {
        &self.list
    }

    /// Returns the releases, if it is to stop listening.
    pub fn configure(&mut self, settings: PadSettings) -> Vec<PadChange> {
        self.settings = settings;
        if self.settings.is_listening { Vec::new() } else { self.release(|_| true) }
    }

    /// Lets go of everything, and ignores the presses before `until`.
    #[cfg(any(unix, test))]
    pub fn ignore_until(&mut self, until: Micros) -> Vec<PadChange> {
        self.listens_from = until;
        self.release(|_| true)
    }

    /// Buttons that are held stay held.
    pub fn assign(&mut self, round: PadRound) {
        self.round = round;
        self.held = self.held.iter().map(|&press| self.with_player(press)).collect();
    }

    /// The presses that still act as play begins.
    pub fn held_directions(&self) -> impl Iterator<Item = &PadChange> {
        self.held.iter().filter(|press| press.action.is_some_and(Action::repeats))
    }

    pub fn swap_sides(&mut self) {
        self.list.swap_sides();
    }

    /// Takes in an event. To know what is down, it needs those between rounds too.
    pub fn hear(&mut self, event: PadEvent, now: Micros) -> Vec<PadChange> {
        match event {
            PadEvent::Connected(info) => {
                let stand_in = self.list.stand_in_for(info.id);
                self.list.connect(info);
                self.release(|press| Some(press.pad) == stand_in)
            }
            PadEvent::Disconnected(id) => {
                self.list.disconnect(id);
                self.down.retain(|&(pad, _)| pad != id);
                self.release(|press| press.pad == id)
            }
            PadEvent::Moved(id, reading) => self.read(id, reading, now),
        }
    }

    /// No board has taken this change. A direction then repeats.
    pub fn note_in_menu(&mut self, change: PadChange, now: Micros) {
        let wait = match change.motion {
            PadMotion::Down => MENU_REPEAT_DELAY,
            PadMotion::Repeat => MENU_REPEAT_INTERVAL,
            PadMotion::Up => return,
        };
        if !change.is_deliberate() {
            return;
        }
        self.list.note_press_in_menu(change.pad);
        let is_held = self.held.iter().any(|press| is_same_control(press, &change));
        let change = PadChange { motion: PadMotion::Repeat, ..change };
        let repeats = is_held && change.button.is_some_and(Button::is_direction);
        self.repeat = repeats.then_some(MenuRepeat { change, due: now + wait });
    }

    /// When [`Self::take_repeat`] next has something.
    pub fn next_repeat(&self) -> Option<Micros> {
        self.repeat.map(|repeat| repeat.due)
    }

    pub fn take_repeat(&mut self, now: Micros) -> Option<PadChange> {
        self.repeat.take_if(|repeat| repeat.due <= now).map(|repeat| repeat.change)
    }

    /// A key has gone down, in a menu or for this player's well.
    pub fn note_key(&mut self, well: Option<Player>) {
        match well {
            Some(player) => self.list.note_key_in_play(player, self.round.seats),
            None => self.list.note_key_in_menu(),
        }
    }

    fn read(&mut self, pad: PadId, reading: PadReading, now: Micros) -> Vec<PadChange> {
        let control = reading.control;
        let was_down = self.down.contains(&(pad, control));
        if was_down && reading.travel < RELEASE_TRAVEL {
            self.down.retain(|&other| other != (pad, control));
            return self.release(|press| (press.pad, press.control) == (pad, control));
        }
        if !was_down && reading.travel >= PRESS_TRAVEL {
            self.down.push((pad, control));
            if self.settings.is_listening && now >= self.listens_from {
                return Vec::from_iter(self.press(pad, reading));
            }
        }
        Vec::new()
    }

    fn press(&mut self, pad: PadId, reading: PadReading) -> Option<PadChange> {
        let control = reading.control;
        let bindings = self.settings.bindings.of(self.list.get(pad)?.info.make);
        let button = bindings.place(control).or(reading.standard);
        let mut action = button.and_then(|button| bindings.action(button));
        // A thumb that rolls from the side to the top does not mean to drop the piece.
        let drops_by_up = (button, action) == (Some(Button::Up), Some(Action::HardDrop));
        if drops_by_up && self.is_held_sideways(pad) {
            action = None;
        }
        let press =
            PadChange { pad, control, button, action, player: None, motion: PadMotion::Down };
        if press.is_deliberate() {
            self.list.note_press(pad, self.round.seats);
        }
        let press = self.with_player(press);
        self.held.push(press);
        Some(press)
    }

    fn with_player(&self, press: PadChange) -> PadChange {
        let is_for_a_board = match press.action {
            Some(Action::Skill) => !self.round.is_practice,
            action => action.is_some(),
        };
        let player = self.list.get(press.pad).and_then(|pad| pad.player(self.round.seats));
        PadChange { player: player.filter(|_| is_for_a_board), ..press }
    }

    fn is_held_sideways(&self, pad: PadId) -> bool {
        let mut own = self.held.iter().filter(|press| press.pad == pad);
        own.any(|press| matches!(press.button, Some(Button::Left | Button::Right)))
    }

    /// An action that another control still holds goes on.
    fn release(&mut self, is_released: impl Fn(&PadChange) -> bool) -> Vec<PadChange> {
        self.repeat.take_if(|repeat| is_released(&repeat.change));
        let released: Vec<_> = self.held.extract_if(.., |press| is_released(press)).collect();
        let release = |press: PadChange| {
            let is_same = |it: &PadChange| (it.player, it.action) == (press.player, press.action);
            let action = if self.held.iter().any(is_same) { None } else { press.action };
            PadChange { action, motion: PadMotion::Up, ..press }
        };
        released.into_iter().map(release).collect()
    }
}

fn is_same_control(one: &PadChange, other: &PadChange) -> bool {
    (one.pad, one.control) == (other.pad, other.control)
}
