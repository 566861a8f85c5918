//! Set-up and Settings: lines for both players, and lines with a column for each.

mod lines;

pub(super) use lines::host_settings;
pub use lines::{FormItem, FormLine, FormPage, changed_under_more};

use super::naming::NameFor;
use super::{Destination, HostPlan, Unfinished};
use crate::app::nav::Nav;
use crate::app::{Context, Go, Request, Screen};
use crate::keys::Press;
use crate::rules::{Difficulty, Named, Player, Rival, Seat, Side};
use crate::settings::{Setting, SharedSetting, neighbour};
use crate::sound::Music;
use crate::text::Name;

/// A form, and its cursor.
#[derive(Clone, Debug)]
pub struct Form {
    pub page: FormPage,
    pub cursor: usize,
    /// The column that the cursor is in, on a line that has two.
    pub column: Player,
}

impl Form {
    pub const SWAP_SIDES: char = 'x';

    pub(super) fn new(page: FormPage, context: &mut Context) -> Self {
        let form = Self { page, cursor: 0, column: Player::One };
        form.follow_players(context);
        form
    }

    pub fn line(&self, context: &Context) -> FormLine {
        let lines = self.page.lines(context);
        lines[self.cursor.min(lines.len() - 1)]
    }

    pub fn item(&self, context: &Context) -> FormItem {
        self.line(context).item(self.column)
    }

    /// To be called whenever other people may have sat down.
    fn follow_players(&self, context: &mut Context) {
        if self.page != FormPage::Settings {
            context.ease_first_coop();
        }
    }

    /// The player whose name the cursor is on.
    fn named_player(&self, context: &Context) -> Option<Player> {
        match self.item(context) {
            FormItem::Setting(Setting::Name(player)) => Some(player),
            _ => None,
        }
    }

    fn confirm(&self, context: &mut Context) -> Go {
        match self.item(context) {
            FormItem::Setting(Setting::Name(player)) => {
                Go::Open(Destination::Naming(NameFor::Seat(player)))
            }
            FormItem::More => Go::Open(Destination::MoreSetup),
            FormItem::Controls => Go::Open(Destination::Controls),
            FormItem::KeyGuide => Go::Open(Destination::KeyGuide),
            FormItem::Host => Go::Open(Destination::HostSetup),
            FormItem::Join => Go::Open(Destination::Join),
            FormItem::HostUnfinished => Go::Open(match context.matches_to_host()[..] {
                [only] => Destination::Host(HostPlan::continuing(only.id)),
                _ => Destination::Unfinished(Unfinished::to_host()),
            }),
            _ if self.page == FormPage::Host => Go::Open(Destination::Host(HostPlan::default())),
            item if matches!(self.page, FormPage::Settings | FormPage::TwoMachines) => {
                step(item, Side::Right, context);
                Go::Stay
            }
            _ => Go::Home(Some(Destination::Match)),
        }
    }

    /// A key that types, such as W or S, passes over the names. There it would start a name, and
    /// could not move on.
    fn move_cursor(&mut self, nav: Nav, press: Press, context: &Context) {
        let lines = self.page.lines(context);
        self.cursor = nav.moved(self.cursor.min(lines.len() - 1), lines.len());
        if press.text.is_some() && lines[self.cursor].has_names() {
            self.cursor = nav.moved(self.cursor, lines.len());
        }
    }

    /// To the other player's column, or else to the first of the players' lines.
    fn tab(&mut self, context: &Context) {
        let lines = self.page.lines(context);
        let is_players = |line: &FormLine| matches!(line, FormLine::Each(_)) || line.has_names();
        if self.line(context).has_two_items() {
            self.column = self.column.other();
        } else if let Some(first) = lines.iter().position(is_players) {
            self.cursor = first;
        }
    }
}

/// Moves an item to its next value on that side.
pub(super) fn step(item: FormItem, side: Side, context: &mut Context) {
    if let FormItem::PlaysWith(_) = item {
        return context.request(Request::SwapPads);
    }
    let people = context.people();
    let tunes = [&[String::new()], &context.sound.tunes[..]].concat();
    context.settings.change(|settings| match item {
        FormItem::Setting(Setting::Name(player)) => {
            let setup = &mut settings.setup;
            let mut names = vec![Name::default()];
            names.extend(people.into_iter().map(|person| person.name));
            names.retain(|name| name.is_empty() || *name != setup.names[player.other()]);
            setup.sit(player, neighbour(&names, &setup.names[player], side));
        }
        FormItem::Setting(Setting::Shared(SharedSetting::Tune)) => {
            settings.preferences.tune = neighbour(&tunes, &settings.preferences.tune, side);
        }
        FormItem::Setting(setting @ Setting::Shared(SharedSetting::Mode)) => {
            // Alone, it steps from the mode that is shown, and past those that need two.
            settings.setup.mode = settings.setup.playable_mode();
            setting.step(settings, side);
            while settings.setup.mode != settings.setup.playable_mode() {
                setting.step(settings, side);
            }
        }
        FormItem::Setting(Setting::Shared(SharedSetting::Difficulty)) => {
            let next = neighbour(Difficulty::ALL, &settings.setup.played_difficulty(), side);
            settings.setup.set_played_difficulty(next);
        }
        FormItem::Setting(setting @ Setting::Seat(player)) => {
            // An empty seat would take away the column that the cursor is in.
            setting.step(settings, side);
            if settings.setup.seats[player] == Seat::Empty {
                setting.step(settings, side);
            }
        }
        FormItem::Setting(setting) => setting.step(settings, side),
        FormItem::Rival(player) => {
            if let Seat::Cpu(rival) = &mut settings.setup.seats[player] {
                *rival = neighbour(Rival::ALL, rival, side);
            }
        }
        FormItem::SoloKeys => Setting::Shared(SharedSetting::SoloKeys).step(settings, side),
        FormItem::PlaysWith(_)
        | FormItem::More
        | FormItem::Controls
        | FormItem::KeyGuide
        | FormItem::Host
        | FormItem::Join
        | FormItem::HostUnfinished => {}
    });
}

impl Screen for Form {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if self.named_player(context).is_some() {
            if let Some(letter) = press.text {
                return self.text(letter, context);
            }
            if press.key.is_modifier() {
                return Go::Stay;
            }
        }
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return self.confirm(context),
            Some(Nav::Sideways(side)) => step(self.item(context), side, context),
            Some(Nav::Tab) => self.tab(context),
            Some(nav) => self.move_cursor(nav, press, context),
            None if self.page == FormPage::Setup && press.shortcut() == Some(Self::SWAP_SIDES) => {
                context.swap_sides()
            }
            None => {}
        }
        self.follow_players(context);
        Go::Stay
    }

    fn text(&mut self, letter: char, context: &mut Context) -> Go {
        match self.named_player(context) {
            Some(player) => Go::Open(Destination::NameBegun(player, letter)),
            None => Go::Stay,
        }
    }

    fn takes_every_key(&self, context: &Context) -> bool {
        self.named_player(context).is_some()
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

    /// Under More, the seats may have changed.
    fn uncover(&mut self, context: &mut Context) {
        self.follow_players(context);
    }

    /// Lines come and go with the seats and the pads.
    fn after_input(&mut self, context: &mut Context) {
        let lines = self.page.lines(context);
        self.cursor = self.cursor.min(lines.len() - 1);
    }
}
