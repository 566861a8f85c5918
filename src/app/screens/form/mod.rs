//! Set-up and Settings: lines for both players, then lines with a column for each.

mod rebind;

use super::Destination;
use super::naming::NameFor;
use crate::app::nav::Nav;
use crate::app::{Context, Go, Screen};
use crate::i18n::Text;
use crate::keys::{Binding, Press};
use crate::rules::{Action, Named, PerPlayer, Player, Side};
use crate::settings::{OwnSetting, Setting, Settings, SharedSetting, neighbour};
use crate::sound::Music;
use crate::text::Name;
use rebind::Capture;

/// Set-up, or one tab of Settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Setup,
    Display,
    Sound,
    Play,
    Keyboard,
    Keys,
}

/// One thing that the cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormItem {
    Tabs,
    Setting(Setting),
    Preset(Player),
    Binding(Binding),
    KeyGuide,
    KeyTest,
}

/// A line of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormLine {
    Shared(FormItem),
    Each(PerPlayer<FormItem>),
}

impl FormPage {
    pub const SETTINGS: [Self; 5] =
        [Self::Display, Self::Sound, Self::Play, Self::Keyboard, Self::Keys];

    fn lines(self, context: &Context) -> Vec<FormLine> {
        use OwnSetting as Own;
        use SharedSetting::*;
        let (shared, own): (&[SharedSetting], &[OwnSetting]) = match self {
            Self::Setup => (
                &[Difficulty, Mode, FirstTo, EvenMatch, Skills, SuddenDeath],
                &[Own::Difficulty, Own::StartingRows, Own::GarbagePercent, Own::YoungPlayer],
            ),
            Self::Display => (&[Language, Theme, Colours, AsciiBorders, Animations], &[]),
            Self::Sound => (&[MusicVolume, EffectsVolume, Tune], &[]),
            Self::Play => (
                &[Countdown, NextPieces, LiveRates],
                &[Own::RepeatDelay, Own::RepeatInterval, Own::SoftDropFactor],
            ),
            Self::Keyboard => (&[Layout, SoloKeys, X11Keys], &[]),
            Self::Keys => (&[], &[]),
        };
        let each = |item: &dyn Fn(Player) -> FormItem| FormLine::Each(PerPlayer::from_fn(item));
        let mut lines =
            Vec::from_iter((self != Self::Setup).then_some(FormLine::Shared(FormItem::Tabs)));
        lines.extend(
            shared.iter().map(|&it| FormLine::Shared(FormItem::Setting(Setting::Shared(it)))),
        );
        match self {
            Self::Setup if context.keyboard.has_unplaced_keys => {
                lines.push(FormLine::Shared(FormItem::KeyGuide))
            }
            Self::Keyboard => {
                lines.extend([FormItem::KeyGuide, FormItem::KeyTest].map(FormLine::Shared))
            }
            Self::Keys => {
                lines.push(each(&FormItem::Preset));
                lines.extend(
                    Action::ALL.iter().map(|&action| {
                        each(&|player| FormItem::Binding(Binding { player, action }))
                    }),
                );
            }
            _ => {}
        }
        if self == Self::Setup {
            lines.push(each(&|player| FormItem::Setting(Setting::Name(player))));
            lines.push(each(&|player| FormItem::Setting(Setting::Seat(player))));
        }
        lines.extend(
            own.iter().map(|&it| each(&|player| FormItem::Setting(Setting::Own(player, it)))),
        );
        lines
    }
}

/// A form, and its cursor.
#[derive(Clone, Debug)]
pub struct Form {
    pub page: FormPage,
    pub cursor: usize,
    /// The column that the cursor is in, on a line that has two.
    pub column: Player,
    /// A key is being asked for.
    pub capture: Option<Capture>,
    /// What the last key did, where that needs saying.
    pub remark: Option<Text>,
}

impl Form {
    pub const SWAP_SIDES: char = 'x';

    pub(super) fn new(page: FormPage) -> Self {
        Self { page, cursor: 0, column: Player::One, capture: None, remark: None }
    }

    pub fn lines(&self, context: &Context) -> Vec<FormLine> {
        self.page.lines(context)
    }

    pub fn item(&self, context: &Context) -> FormItem {
        let lines = self.lines(context);
        match lines[self.cursor.min(lines.len() - 1)] {
            FormLine::Shared(item) => item,
            FormLine::Each(items) => items[self.column],
        }
    }

    fn confirm(&mut self, context: &mut Context) -> Go {
        match self.item(context) {
            FormItem::Setting(Setting::Name(player)) => {
                return Go::Open(Destination::Naming(NameFor::Seat(player)));
            }
            FormItem::KeyGuide => return Go::Open(Destination::KeyGuide),
            FormItem::KeyTest => return Go::Open(Destination::KeyTest),
            _ if self.page == FormPage::Setup => return Go::Home(Some(Destination::Match)),
            FormItem::Tabs => self.cursor += 1,
            FormItem::Binding(binding) => self.capture = Some(Capture::replacing(binding)),
            FormItem::Setting(_) | FormItem::Preset(_) => self.step(Side::Right, context),
        }
        Go::Stay
    }

    fn step(&mut self, side: Side, context: &mut Context) {
        let item = self.item(context);
        let people = context.people();
        let tunes = [&[String::new()], &context.sound.tunes[..]].concat();
        context.settings.change(|settings| match (item, side) {
            (FormItem::Tabs, _) => self.page = neighbour(&FormPage::SETTINGS, &self.page, side),
            (FormItem::Setting(Setting::Name(player)), _) => {
                let setup = &mut settings.setup;
                let mut names = vec![Name::default()];
                names
                    .extend(people.into_iter().filter(|name| *name != setup.names[player.other()]));
                setup.sit(player, neighbour(&names, &setup.names[player], side));
            }
            (FormItem::Setting(Setting::Shared(SharedSetting::Tune)), _) => {
                settings.preferences.tune = neighbour(&tunes, &settings.preferences.tune, side);
            }
            (FormItem::Setting(setting @ Setting::Shared(SharedSetting::Mode)), _) => {
                // Alone, it steps from the mode that is shown, and past those that need two.
                settings.setup.mode = settings.setup.playable_mode();
                setting.step(settings, side);
                while settings.setup.mode != settings.setup.playable_mode() {
                    setting.step(settings, side);
                }
            }
            (FormItem::Setting(setting), _) => setting.step(settings, side),
            (FormItem::Preset(player), _) => {
                self.remark = rebind::step_preset(player, side, &mut settings.preferences.keymap);
            }
            (FormItem::Binding(binding), Side::Right) => {
                self.capture = Some(Capture::adding(binding))
            }
            (FormItem::Binding(binding), Side::Left) => {
                rebind::drop_last_key(binding, &mut settings.preferences.keymap);
            }
            (FormItem::KeyGuide | FormItem::KeyTest, _) => {}
        });
    }
}

impl Screen for Form {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if let Some(capture) = self.capture {
            if !press.repeat {
                (self.capture, self.remark) = context
                    .settings
                    .change(|it| capture.key(press.key, &mut it.preferences.keymap));
            }
            return Go::Stay;
        }
        self.remark = None;
        let lines = self.lines(context);
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return self.confirm(context),
            Some(Nav::Sideways(side)) => self.step(side, context),
            Some(Nav::Tab) => match lines.iter().position(|line| matches!(line, FormLine::Each(_)))
            {
                Some(first) if self.cursor < first => self.cursor = first,
                Some(_) => self.column = self.column.other(),
                None => {}
            },
            Some(nav) => self.cursor = nav.moved(self.cursor, lines.len()),
            None if self.page == FormPage::Setup && press.shortcut() == Some(Self::SWAP_SIDES) => {
                context.settings.reseat(Settings::swap_sides)
            }
            None => {}
        }
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        self.capture.is_some()
    }

    /// A tune or a volume is heard while it is being chosen.
    fn music(&self, context: &Context) -> Option<Music> {
        let FormItem::Setting(Setting::Shared(setting)) = self.item(context) else { return None };
        match setting {
            SharedSetting::Tune if !context.settings.preferences.tune.is_empty() => {
                Some(context.sound.round_music())
            }
            SharedSetting::MusicVolume | SharedSetting::EffectsVolume => Some(Music::Menu),
            _ => None,
        }
    }
}
