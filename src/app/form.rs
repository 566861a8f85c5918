//! Set-up, Settings and Keys: shared rows at the top, then a column of rows for each player.

use super::context::Nav;
use super::{Capture, Context, Go, KeyTest, MatchPlan, Naming, Play, Screen, rebind};
use crate::i18n::Text;
use crate::keys::{Binding, Press};
use crate::leaderboard::listed_name;
use crate::rules::{Action, Mode, Named, Player, Seat, Side};
use crate::settings::{Field, Own, Settings, Shared, neighbour};
use crate::text::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Setup,
    Settings,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Field(Field),
    Preset(Player),
    Binding(Binding),
    OpenKeys,
    OpenKeyTest,
}

impl FormKind {
    pub fn shared_rows(self) -> Vec<Row> {
        use Shared::*;
        let (fields, links): (&[Shared], &[Row]) = match self {
            Self::Setup => (&[Difficulty, Mode, FirstTo, Skills], &[]),
            Self::Settings => (
                &[
                    Language,
                    Theme,
                    Colours,
                    AsciiBorders,
                    Animations,
                    MusicVolume,
                    EffectsVolume,
                    Tune,
                ],
                &[Row::OpenKeys, Row::OpenKeyTest],
            ),
            Self::Keys => (&[Layout, X11Keys], &[]),
        };
        let fields = fields.iter().map(|&shared| Row::Field(Field::Shared(shared)));
        fields.chain(links.iter().copied()).collect()
    }

    pub fn rows_of(self, player: Player) -> Vec<Row> {
        use Own::*;
        let fields: &[Own] = match self {
            Self::Setup => &[Name, Seat, OwnDifficulty, StartingRows, GarbagePercent, YoungPlayer],
            Self::Settings => &[RepeatDelay, RepeatInterval, SoftDropFactor],
            Self::Keys => {
                let bindings =
                    Action::ALL.iter().map(|&action| Row::Binding(Binding { player, action }));
                return [Row::Preset(player)].into_iter().chain(bindings).collect();
            }
        };
        fields.iter().map(|&own| Row::Field(Field::Own(player, own))).collect()
    }

    fn rows(self) -> Vec<Row> {
        [self.shared_rows(), self.rows_of(Player::One), self.rows_of(Player::Two)].concat()
    }
}

#[derive(Clone, Debug)]
pub struct Form {
    pub kind: FormKind,
    cursor: usize,
    /// A key is being asked for.
    pub capture: Option<Capture>,
    /// What the last key did, where that needs saying.
    pub remark: Option<Text>,
}

impl Form {
    pub const SWAP_SIDES: char = 'x';

    pub(super) fn open(kind: FormKind) -> Screen {
        Screen::Form(Self { kind, cursor: 0, capture: None, remark: None })
    }

    pub fn row(&self) -> Row {
        self.kind.rows()[self.cursor]
    }

    pub(super) fn is_on_tune(&self) -> bool {
        self.row() == Row::Field(Field::Shared(Shared::Tune))
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if let Some(capture) = self.capture {
            if !press.repeat {
                (self.capture, self.remark) = capture.key(press.key, &mut context.settings.keymap);
            }
            return Go::Stay;
        }
        self.remark = None;
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm) => return self.confirm(context),
            Some(Nav::Sideways(side)) => self.turn(side, context),
            Some(Nav::Tab) => self.cursor = self.across(),
            Some(nav) => self.cursor = nav.moved(self.cursor, self.kind.rows().len()),
            None if self.kind == FormKind::Setup && press.shortcut() == Some(Self::SWAP_SIDES) => {
                let players = &mut context.settings.players;
                if players[Player::Two].seat != Seat::Empty {
                    players.0.swap(0, 1);
                }
            }
            None => {}
        }
        Go::Stay
    }

    /// The same row in the other player's column.
    fn across(&self) -> usize {
        let (shared, each) = (self.kind.shared_rows().len(), self.kind.rows_of(Player::One).len());
        shared + self.cursor.checked_sub(shared).map_or(0, |row| (row + each) % (2 * each))
    }

    fn confirm(&mut self, context: &mut Context) -> Go {
        match self.row() {
            Row::Field(Field::Own(player, Own::Name)) => {
                return Go::Open(Naming::open(player, context));
            }
            _ if self.kind == FormKind::Setup => {
                return Go::Home(Some(Play::begin(MatchPlan::new(&context.settings), context)));
            }
            Row::OpenKeys => return Go::Open(Self::open(FormKind::Keys)),
            Row::OpenKeyTest => return Go::Open(Screen::KeyTest(KeyTest::default())),
            Row::Binding(binding) => self.capture = Some(Capture::replacing(binding)),
            Row::Field(_) | Row::Preset(_) => self.turn(Side::Right, context),
        }
        Go::Stay
    }

    fn turn(&mut self, side: Side, context: &mut Context) {
        let keymap = &mut context.settings.keymap;
        match (self.row(), side) {
            (Row::Field(Field::Own(player, Own::Name)), _) => {
                let names = known_names(player, context);
                let name = &mut context.settings.players[player].name;
                *name = neighbour(&names, name, side);
            }
            (Row::Field(Field::Shared(Shared::Tune)), _) => {
                let titles = [&[String::new()], &context.tunes[..]].concat();
                context.settings.tune = neighbour(&titles, &context.settings.tune, side);
            }
            (Row::Field(field), _) => turn_field(field, side, &mut context.settings),
            (Row::Preset(player), _) => self.remark = rebind::turn_preset(player, side, keymap),
            (Row::Binding(binding), Side::Right) => self.capture = Some(Capture::adding(binding)),
            (Row::Binding(binding), Side::Left) => rebind::drop_last_key(binding, keymap),
            (Row::OpenKeys | Row::OpenKeyTest, _) => {}
        }
    }
}

/// Turns a setting, and keeps the others in step with it.
fn turn_field(field: Field, side: Side, settings: &mut Settings) {
    if field == Field::Shared(Shared::FirstTo) {
        let rounds = settings.rounds_to_win().saturating_add_signed(side.step().into());
        return settings.first_to.put(rounds.max(1));
    }
    let mode = settings.mode;
    field.knob_mut(settings).turn(side);
    if settings.players[Player::One].seat == Seat::Empty {
        field.knob_mut(settings).turn(side);
    }
    if settings.mode.rules().attacks && settings.players[Player::Two].seat == Seat::Empty {
        match field {
            Field::Shared(Shared::Mode) => settings.players[Player::Two].seat = Seat::Human,
            _ => settings.mode = Mode::Marathon,
        }
    }
    if settings.mode != mode {
        settings.first_to.put(0);
    }
}

/// No name, and every name in the tables that the other player is not using.
fn known_names(player: Player, context: &Context) -> Vec<Name> {
    let players = &context.settings.players;
    let unnamed = Player::BOTH.map(|each| listed_name(&Default::default(), each));
    let mut names = context.leaderboard.names();
    names.retain(|&name| {
        *name != players[player.other()].name && !unnamed.contains(&Some(name.clone()))
    });
    let nobody = Name::default();
    names.extend([&nobody, &players[player].name]);
    names.into_iter().cloned().collect()
}
