//! What stands on set-up, under its More, and on Settings.

use crate::app::Context;
use crate::rules::{PerPlayer, Player, Seat};
use crate::settings::{Group, MatchConfig, OwnSetting, Setting, Settings, SharedSetting};

/// Which form it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Setup,
    /// The rest of set-up.
    More,
    Settings,
    /// Host or join, and what this machine's player brings along.
    TwoMachines,
    /// The match that a host offers.
    Host,
}

/// One thing that the cursor can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormItem {
    Setting(Setting),
    /// A seat that the computer has. It changes only among the rivals.
    Rival(Player),
    /// A pad or the keyboard. Changing it swaps the pads, and leaves the people where they are.
    PlaysWith(Player),
    /// The keys of one person alone.
    SoloKeys,
    More,
    Controls,
    KeyGuide,
    Host,
    Join,
    HostUnfinished,
}

/// A line of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormLine {
    Shared(FormItem),
    /// With a column for each player. At least one of them has an item.
    Each(PerPlayer<Option<FormItem>>),
}

impl FormLine {
    /// Its item in that column, or else its only one.
    pub fn item(self, column: Player) -> FormItem {
        match self {
            Self::Shared(item) => item,
            Self::Each(items) => {
                items[column].or(items[column.other()]).expect("one column has an item")
            }
        }
    }

    pub fn has_two_items(self) -> bool {
        self.items().len() == 2
    }

    pub fn has_names(self) -> bool {
        matches!(self.item(Player::One), FormItem::Setting(Setting::Name(_)))
    }

    fn items(self) -> Vec<FormItem> {
        match self {
            Self::Shared(item) => vec![item],
            Self::Each(items) => items.0.into_iter().flatten().collect(),
        }
    }
}

impl FormPage {
    /// Its lines, in the sections that belong together.
    pub fn sections(self, context: &Context) -> Vec<Vec<FormLine>> {
        let mut sections = match self {
            Self::Setup => setup(context),
            Self::More => more(context),
            Self::Settings => settings(),
            Self::TwoMachines => two_machines(context),
            Self::Host => host(context),
        };
        sections.retain(|section| !section.is_empty());
        sections
    }

    pub fn lines(self, context: &Context) -> Vec<FormLine> {
        self.sections(context).concat()
    }
}

/// The settings under More that are not at their defaults, once for each line.
pub fn changed_under_more(context: &Context) -> Vec<Setting> {
    let changed_setting = |item| match item {
        // Who plays is plain to see on set-up.
        FormItem::Setting(Setting::Seat(_)) => None,
        FormItem::Setting(setting) if !setting.is_default(&context.settings) => Some(setting),
        _ => None,
    };
    let lines = FormPage::More.lines(context).into_iter();
    lines.filter_map(|line| line.items().into_iter().find_map(changed_setting)).collect()
}

fn setup(context: &Context) -> Vec<Vec<FormLine>> {
    let config = MatchConfig::new(&context.settings);
    let seats = config.seats();
    let is_versus = config.setup.mode.has_attacks();

    let mut of_match = vec![SharedSetting::Mode, SharedSetting::Difficulty];
    if is_versus {
        of_match.push(SharedSetting::EvenMatch);
    }
    let of_match = of_match.into_iter().map(Setting::Shared).map(line_of).collect();

    let for_people = |setting: fn(Player) -> Setting| {
        players_line(&config, |player| match seats[player] {
            Seat::Human => Some(FormItem::Setting(setting(player))),
            Seat::Cpu(_) | Seat::Empty => None,
        })
    };
    let rivals = players_line(&config, |player| match seats[player] {
        Seat::Cpu(_) => Some(FormItem::Rival(player)),
        Seat::Human | Seat::Empty => None,
    });
    let help = for_people(|player| Setting::Own(player, OwnSetting::Help));
    let of_players = [for_people(Setting::Name), rivals, help, input_line(&config, context)];

    let mut ways_on = vec![FormLine::Shared(FormItem::More)];
    if context.keyboard.has_unplaced_keys {
        ways_on.push(FormLine::Shared(FormItem::KeyGuide));
    }
    vec![of_match, of_players.into_iter().flatten().collect(), ways_on]
}

/// Two people are shown who has which pad, if there are any. One has every pad, and a choice of keys.
fn input_line(config: &MatchConfig, context: &Context) -> Option<FormLine> {
    let seats = config.seats();
    let has_pads = context.pads().connected().next().is_some();
    players_line(config, |player| match (seats[player], seats[player.other()]) {
        (Seat::Human, Seat::Human) => has_pads.then_some(FormItem::PlaysWith(player)),
        (Seat::Human, _) => Some(FormItem::SoloKeys),
        _ => None,
    })
}

/// All that makes a difference to the match, and is not on set-up itself.
fn more(context: &Context) -> Vec<Vec<FormLine>> {
    let config = MatchConfig::new(&context.settings);
    let on_setup: Vec<_> =
        FormPage::Setup.lines(context).into_iter().flat_map(FormLine::items).collect();
    let item_of = |setting| {
        let item = FormItem::Setting(setting);
        if config.depends_on(setting) && !on_setup.contains(&item) { Some(item) } else { None }
    };

    let of_match = Group::Match.shared().filter_map(item_of).map(FormLine::Shared).collect();
    let mut of_players = vec![players_line(&config, |player| item_of(Setting::Seat(player)))];
    for own in Group::Match.own() {
        of_players.push(players_line(&config, |player| item_of(Setting::Own(player, own))));
    }
    vec![of_match, of_players.into_iter().flatten().collect()]
}

fn settings() -> Vec<Vec<FormLine>> {
    let mut sections = vec![vec![FormLine::Shared(FormItem::Controls)]];
    for group in [Group::Display, Group::Sound, Group::Play] {
        sections.push(group.shared().map(line_of).collect());
    }
    sections
}

fn two_machines(context: &Context) -> Vec<Vec<FormLine>> {
    let mut ways = vec![FormLine::Shared(FormItem::Host), FormLine::Shared(FormItem::Join)];
    if !context.matches_to_host().is_empty() {
        ways.push(FormLine::Shared(FormItem::HostUnfinished));
    }
    let handicaps = Group::Match.own().map(|own| line_of(Setting::Own(Player::One, own)));
    vec![ways, vec![line_of(Setting::Name(Player::One))], handicaps.collect()]
}

fn host(context: &Context) -> Vec<Vec<FormLine>> {
    vec![host_settings(&context.settings).into_iter().map(line_of).collect()]
}

/// Those that a host chooses, in the mode that these settings have.
pub fn host_settings(settings: &Settings) -> Vec<Setting> {
    let config = MatchConfig::new(settings);
    Group::Match.shared().filter(|&it| config.depends_on(it)).collect()
}

fn line_of(setting: Setting) -> FormLine {
    FormLine::Shared(FormItem::Setting(setting))
}

/// `None` if neither player has the item. Alone, there are no columns.
fn players_line(
    config: &MatchConfig,
    item_of: impl Fn(Player) -> Option<FormItem>,
) -> Option<FormLine> {
    match PerPlayer::from_fn(item_of) {
        PerPlayer([None, None]) => None,
        PerPlayer([Some(item), None]) if config.setup.player2.is_none() => {
            Some(FormLine::Shared(item))
        }
        items => Some(FormLine::Each(items)),
    }
}
