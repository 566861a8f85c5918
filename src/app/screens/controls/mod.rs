//! Controls: keys, buttons, handling and layout, with a well to try them in.

mod rebind;
mod rebind_pad;
mod trial;

use unicode_normalization::UnicodeNormalization;

use super::Destination;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::i18n::{Text, say};
use crate::keys::{Binding, Change, Key, KeySet, Keymap, Press};
use crate::pads::{PadBindings, PadChange, PadMotion};
use crate::rules::{Action, Micros, Named, PerPlayer, Player, PlayerSetup, Seat, Side};
use crate::settings::{Allowed, Group, Setting, SharedSetting, neighbour};
use rebind::Capture;
use rebind_pad::ButtonCapture;
use trial::Trial;

/// In characters. It is more than any allowed number has, so that a longer one is out of range.
const LONGEST_TYPED: usize = 8;

/// Whose controls show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlsTab {
    Of(Player),
    Alone,
    /// Of the pad that was used last.
    Pad,
}

/// One line that the cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlsItem {
    Tabs,
    Preset(Player),
    Binding(Binding),
    Setting(Setting),
    Buttons(Action),
    UsualButtons,
    KeyGuide,
    PadGuide,
    KeyTest,
}

/// What the keys do now.
#[derive(Clone, Debug)]
pub enum ControlsPhase {
    Choosing,
    Capturing(Capture),
    CapturingButton(ButtonCapture),
    /// What has been typed so far as a setting's new value.
    Typing(Setting, String),
    Trying(Box<Trial>),
}

/// The page, and its cursor.
#[derive(Clone, Debug)]
pub struct ControlsPage {
    pub tab: ControlsTab,
    pub cursor: usize,
    pub phase: ControlsPhase,
    /// What the last key did, where that needs saying.
    pub remark: Option<Text>,
}

impl ControlsTab {
    pub const ALL: [Self; 4] =
        [Self::Of(Player::One), Self::Of(Player::Two), Self::Alone, Self::Pad];

    pub fn key_set(self) -> KeySet {
        match self {
            Self::Of(_) | Self::Pad => KeySet::Pair,
            Self::Alone => KeySet::Solo,
        }
    }

    /// Whose handling it shows. Alone, that is the person's, on whichever side they sit.
    fn player(self, context: &Context) -> Player {
        let seats = context.settings.setup.seats;
        match (self, seats.0) {
            (Self::Of(player), _) => player,
            (Self::Pad, _) => {
                context.pads().latest().and_then(|pad| pad.player(seats)).unwrap_or(Player::One)
            }
            (Self::Alone, [Seat::Cpu(_), Seat::Human]) => Player::Two,
            (Self::Alone, _) => Player::One,
        }
    }
}

impl ControlsPage {
    /// On the pad that opened it, or else on the keys that the match which is set up would use.
    pub(super) fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let people = settings.setup.seats.0.iter().filter(|&&seat| seat == Seat::Human).count();
        let has_solo_keys = settings.preferences.solo_keys && people == 1;
        let tab = match context.pads().last_used() {
            Some(_) => ControlsTab::Pad,
            None if has_solo_keys => ControlsTab::Alone,
            None => ControlsTab::Of(Player::One),
        };
        Self { tab, cursor: 0, phase: ControlsPhase::Choosing, remark: None }
    }

    pub fn items(&self, context: &Context) -> Vec<ControlsItem> {
        let mut items = vec![ControlsItem::Tabs];
        let key_owner = match self.tab {
            ControlsTab::Of(player) => {
                items.push(ControlsItem::Preset(player));
                player
            }
            ControlsTab::Alone => {
                items.extend(Group::Solo.shared().map(ControlsItem::Setting));
                Player::One
            }
            ControlsTab::Pad => return [items, pad_items(context)].concat(),
        };
        for &action in Action::ALL {
            items.push(ControlsItem::Binding(Binding { player: key_owner, action }));
        }
        let player = self.tab.player(context);
        for own in Group::Handling.own() {
            items.push(ControlsItem::Setting(Setting::Own(player, own)));
        }
        items.extend(Group::Keyboard.shared().map(ControlsItem::Setting));
        items.extend([ControlsItem::KeyGuide, ControlsItem::KeyTest]);
        items
    }

    pub fn item(&self, context: &Context) -> ControlsItem {
        self.items(context)[self.cursor]
    }

    /// The setting under the cursor, if its value can be typed.
    pub fn number(&self, context: &Context) -> Option<Setting> {
        let ControlsItem::Setting(setting) = self.item(context) else { return None };
        if matches!(setting.allowed(), Allowed::Number { .. }) { Some(setting) } else { None }
    }

    /// A fresh well, under the keys, handling and speed that a round would have.
    pub fn trial(&self, context: &Context) -> Trial {
        let settings = &context.settings;
        let personal = settings.personal(self.tab.player(context));
        let own = PlayerSetup {
            difficulty: personal.difficulty.unwrap_or(settings.setup.played_difficulty()),
            handling: personal.handling,
            ..PlayerSetup::default()
        };
        let (seats, player) = match self.tab {
            ControlsTab::Of(player) => (PerPlayer([Seat::Human; 2]), player),
            ControlsTab::Alone | ControlsTab::Pad => {
                (PerPlayer([Seat::Human, Seat::Empty]), Player::One)
            }
        };
        Trial::new(own, settings.preferences.keymap_for(seats), seats, player, context.now)
    }

    fn choose(&mut self, press: Press, context: &mut Context) -> Go {
        let nav = context.nav(press);
        // A pad that switched pads off could not switch them on again.
        let switch = ControlsItem::Setting(Setting::Shared(SharedSetting::Gamepads));
        let is_locked = press.is_from_pad && self.item(context) == switch;
        match nav {
            Some(Nav::Confirm | Nav::Sideways(_)) if is_locked => {}
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return self.confirm(context),
            Some(Nav::Sideways(side)) => self.step(side, context),
            Some(Nav::Tab) => self.phase = ControlsPhase::Trying(self.trial(context).into()),
            Some(nav) => self.cursor = nav.moved(self.cursor, self.items(context).len()),
            None => {
                if let Some(letter) = press.text.filter(|letter| !letter.is_alphabetic()) {
                    self.type_in(letter, context);
                }
            }
        }
        Go::Stay
    }

    fn confirm(&mut self, context: &mut Context) -> Go {
        if let Some(setting) = self.number(context) {
            self.phase = ControlsPhase::Typing(setting, String::new());
            return Go::Stay;
        }
        match self.item(context) {
            ControlsItem::KeyGuide => return Go::Open(Destination::KeyGuide),
            ControlsItem::KeyTest => return Go::Open(Destination::KeyTest),
            ControlsItem::PadGuide => {
                if let Some(pad) = context.pads().latest() {
                    return Go::Open(Destination::PadGuide(pad.info.clone()));
                }
            }
            ControlsItem::Tabs => self.cursor += 1,
            ControlsItem::Buttons(action) => {
                self.phase = ControlsPhase::CapturingButton(ButtonCapture::replacing(action));
            }
            ControlsItem::UsualButtons => {
                change_buttons(context, PadBindings::reset_actions);
            }
            ControlsItem::Binding(binding) => {
                self.phase =
                    ControlsPhase::Capturing(Capture::replacing(self.tab.key_set(), binding));
            }
            ControlsItem::Setting(_) | ControlsItem::Preset(_) => self.step(Side::Right, context),
        }
        Go::Stay
    }

    fn step(&mut self, side: Side, context: &mut Context) {
        match (self.item(context), side) {
            (ControlsItem::Tabs, _) => self.tab = neighbour(&ControlsTab::ALL, &self.tab, side),
            (item @ ControlsItem::Setting(setting), _) => {
                context.settings.change(|settings| setting.step(settings, side));
                // Switching pads on or off changes the lines above that switch.
                self.cursor = self.items(context).iter().position(|&it| it == item).unwrap_or(0);
            }
            (ControlsItem::Preset(player), _) => {
                self.remark =
                    self.change_keys(context, |keymap| rebind::step_preset(player, side, keymap));
            }
            (ControlsItem::Binding(binding), Side::Right) => {
                self.phase = ControlsPhase::Capturing(Capture::adding(self.tab.key_set(), binding));
            }
            (ControlsItem::Binding(binding), Side::Left) => {
                self.change_keys(context, |keymap| rebind::drop_last_key(binding, keymap));
            }
            (ControlsItem::Buttons(action), Side::Right) => {
                self.phase = ControlsPhase::CapturingButton(ButtonCapture::adding(action));
            }
            (ControlsItem::Buttons(action), Side::Left) => {
                change_buttons(context, |bindings| rebind_pad::drop_last_button(action, bindings));
            }
            (
                ControlsItem::UsualButtons
                | ControlsItem::KeyGuide
                | ControlsItem::PadGuide
                | ControlsItem::KeyTest,
                _,
            ) => {}
        }
    }

    /// Whoever changes the keys for playing alone means to use them, so that switches them on.
    fn change_keys<T>(&self, context: &mut Context, change: impl FnOnce(&mut Keymap) -> T) -> T {
        context.settings.change(|settings| {
            let preferences = &mut settings.preferences;
            let before = preferences.keymap.clone();
            let result = preferences.keymap.change_set(self.tab.key_set(), change);
            if self.tab == ControlsTab::Alone && preferences.keymap != before {
                preferences.solo_keys = true;
            }
            result
        })
    }

    fn capture(&mut self, capture: Capture, key: Key, context: &mut Context) {
        let (going_on, remark) = self.change_keys(context, |keymap| capture.key(key, keymap));
        self.phase = going_on.map_or(ControlsPhase::Choosing, ControlsPhase::Capturing);
        self.remark = remark;
    }

    /// Adds to the number under the cursor, if there is one. Any character goes in: were the point
    /// of 1.5 left out, that would be taken as 15.
    fn type_in(&mut self, letter: char, context: &Context) {
        let number = self.number(context);
        match (&mut self.phase, number) {
            (ControlsPhase::Choosing, Some(setting)) if !letter.is_whitespace() => {
                self.phase = ControlsPhase::Typing(setting, letter.into());
            }
            (ControlsPhase::Typing(_, typed), _) if typed.chars().count() < LONGEST_TYPED => {
                typed.push(letter);
            }
            _ => {}
        }
    }

    /// Enter takes the number, and so does a key that leaves its line.
    fn type_number(&mut self, press: Press, context: &mut Context) -> Go {
        let ControlsPhase::Typing(setting, typed) = &mut self.phase else { return Go::Stay };
        if press.key == Key::Backspace {
            typed.pop();
            return Go::Stay;
        }
        let nav = Nav::of(press, &context.settings.preferences.keymap);
        let leaving = nav.filter(|nav| !matches!(nav, Nav::Sideways(_)));
        // A player's letters and the space bar still work the menu.
        let types = |it: &char| leaving.is_none() || !(it.is_alphabetic() || it.is_whitespace());
        if let Some(letter) = press.text.filter(types) {
            self.type_in(letter, context);
            return Go::Stay;
        }
        let Some(nav) = leaving else { return Go::Stay };
        if nav != Nav::Back && !typed.is_empty() {
            // An input method may type full-width digits.
            let written: String = typed.nfkc().collect();
            let is_allowed = context.settings.change(|it| setting.set_written(it, &written));
            if !is_allowed && let Allowed::Number { range, .. } = setting.allowed() {
                self.remark = Some(say!(NUMBER_OUT_OF_RANGE, *range.start(), *range.end()));
                return Go::Stay;
            }
        }
        self.phase = ControlsPhase::Choosing;
        match nav {
            Nav::Back | Nav::Confirm => Go::Stay,
            _ => self.choose(press, context),
        }
    }
}

fn pad_items(context: &Context) -> Vec<ControlsItem> {
    let mut items = Vec::new();
    if context.pads().latest().is_some() {
        items.extend(Action::ALL.iter().copied().map(ControlsItem::Buttons));
        items.extend([ControlsItem::UsualButtons, ControlsItem::PadGuide]);
    }
    items.extend(Group::Pad.shared().map(ControlsItem::Setting));
    items.push(ControlsItem::KeyTest);
    items
}

/// Changes the bindings of the pad that shows. `None` if there is no pad.
fn change_buttons<T>(
    context: &mut Context,
    change: impl FnOnce(&mut PadBindings) -> T,
) -> Option<T> {
    let make = context.pads().latest()?.info.make;
    Some(context.settings.change(|it| it.preferences.pad_bindings.change(make, change)))
}

impl Screen for ControlsPage {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if !press.repeat {
            self.remark = None;
        }
        match &mut self.phase {
            ControlsPhase::Choosing => return self.choose(press, context),
            ControlsPhase::Typing(..) => return self.type_number(press, context),
            _ if press.repeat => {}
            ControlsPhase::Capturing(capture) => {
                let capture = *capture;
                self.capture(capture, press.key, context);
            }
            ControlsPhase::CapturingButton(_) if press.key == Key::Escape => {
                self.phase = ControlsPhase::Choosing;
            }
            ControlsPhase::CapturingButton(_) => {}
            ControlsPhase::Trying(trial) => {
                let is_spare_tab = press.key == Key::Tab && !trial.is_bound(Key::Tab);
                if press.key == Key::Escape || is_spare_tab {
                    self.phase = ControlsPhase::Choosing;
                } else if press.shortcut() == Some(Key::MUTE) {
                    context.sound.muted = !context.sound.muted;
                } else {
                    trial.hear(Change::Down(press.key), context.now);
                }
            }
        }
        Go::Stay
    }

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        match (&mut self.phase, change.button) {
            (ControlsPhase::Trying(trial), _) => trial.apply(change.commands(), context.now),
            (ControlsPhase::CapturingButton(capture), Some(button))
                if change.motion == PadMotion::Down =>
            {
                self.remark = change_buttons(context, |it| capture.bind(button, it)).flatten();
                self.phase = ControlsPhase::Choosing;
            }
            _ => {}
        }
        Go::Stay
    }

    /// A pad's lines go when it is unplugged.
    fn after_input(&mut self, context: &mut Context) {
        self.cursor = self.cursor.min(self.items(context).len() - 1);
        let is_capturing = matches!(self.phase, ControlsPhase::CapturingButton(_));
        if is_capturing && context.pads().latest().is_none() {
            self.phase = ControlsPhase::Choosing;
        }
    }

    fn text(&mut self, letter: char, context: &mut Context) -> Go {
        self.type_in(letter, context);
        Go::Stay
    }

    fn key_held(&mut self, key: Key, is_down: bool, now: Micros) {
        if let ControlsPhase::Trying(trial) = &mut self.phase {
            let change = if is_down { Change::Sustained(key) } else { Change::Up(key) };
            trial.hear(change, now);
        }
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        !matches!(self.phase, ControlsPhase::Choosing)
    }

    fn deadline(&self) -> Option<Micros> {
        let ControlsPhase::Trying(trial) = &self.phase else { return None };
        trial.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if let ControlsPhase::Trying(trial) = &mut self.phase {
            trial.advance_to(context.now);
        }
        Go::Stay
    }

    fn interrupt(&mut self, _: &mut Context) -> Go {
        if matches!(self.phase, ControlsPhase::Trying(_)) {
            self.phase = ControlsPhase::Choosing;
        }
        Go::Stay
    }
}
