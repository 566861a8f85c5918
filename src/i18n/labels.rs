//! What things are called on screen.

use super::modes::about_mode;
use super::rivals::introduction;
use super::{Phrase, Text, say};
use crate::environment::{ColourDepth, Remedy};
use crate::keys::{Binding, Key, Layout, Preset};
use crate::leaderboard::{Competitor, Score, Table};
use crate::replay::Identity;
use crate::review::Reason;
use crate::rules::{
    Action, Catalogue, Difficulty, ModeId, ModeName, ModeSpec, Named, Player, Rival, Seat, Skill,
};
use crate::settings::{Language, Theme};
use crate::text::ShortText;

/// Something that has a name on screen.
pub trait Labelled: Copy {
    fn label(self) -> Text;
}

/// Something that has a sentence or two of help.
pub trait Explained: Copy {
    fn explanation(self) -> Text;
}

/// For enums whose every variant has a phrase.
macro_rules! labelled {
    ($($kind:ident { $($variant:ident => $phrase:ident),+ })+) => {$(
        impl Labelled for $kind {
            fn label(self) -> Text {
                match self { $(Self::$variant => Phrase::$phrase),+ }.into()
            }
        }
    )+};
}

labelled! {
    ModeId { Versus => VERSUS, Classic => CLASSIC, Marathon => MARATHON, Race => RACE, Retro => RETRO,
        Dig => DIG, Blitz => BLITZ, Coop => COOP, CupVersus => SHORT_VERSUS, CupRace => SHORT_RACE,
        CupDig => SHORT_DIG, CupBlitz => SHORT_BLITZ, CupFade => FADING_STACK,
        CupNarrow => NARROW_WELL, CupInstant => INSTANT_GRAVITY }
    Difficulty { Easy => EASY, Normal => NORMAL, Hard => HARD, Expert => EXPERT }
    Skill { Sweep => SWEEP, Shield => SHIELD, Fog => FOG, Rush => RUSH, Mirror => MIRROR }
    Language { English => ENGLISH, Chinese => CHINESE }
    Theme { Midnight => MIDNIGHT, Daylight => DAYLIGHT, ColourBlind => COLOUR_BLIND, Ascii => ASCII }
    ColourDepth { True => TRUE_COLOUR, Indexed => COLOURS_256, Basic => COLOURS_16, None => NO_COLOUR }
    Preset { Wasd => WASD, Arrows => ARROWS, NumberPad => NUMBER_PAD, Vi => VI_KEYS }
    Action {
        Left => MOVE_LEFT, Right => MOVE_RIGHT, SoftDrop => SOFT_DROP, Rotate => ROTATE,
        RotateBack => ROTATE_BACK, HardDrop => HARD_DROP, Hold => HOLD, Skill => SKILL,
        SlideLeft => SLIDE_LEFT, SlideRight => SLIDE_RIGHT, RotateHalf => ROTATE_HALF
    }
    Remedy {
        LeaveTmux => REMEDY_TMUX, LeaveScreen => REMEDY_SCREEN, UseX11Backend => REMEDY_X11,
        UpdateAlacritty => REMEDY_ALACRITTY, ConfigureWezTerm => REMEDY_WEZ_TERM,
        OtherTerminalForSsh => REMEDY_SSH, OtherTerminal => REMEDY_OTHER
    }
}

impl Labelled for Player {
    fn label(self) -> Text {
        say!(PLAYER_NUMBER, self.number())
    }
}

impl Labelled for Rival {
    fn label(self) -> Text {
        introduction(self).name.into()
    }
}

impl Explained for Rival {
    fn explanation(self) -> Text {
        introduction(self).about.into()
    }
}

impl Labelled for Seat {
    fn label(self) -> Text {
        match self {
            Self::Human => say!(HUMAN),
            Self::Cpu(rival) => rival.label(),
            Self::Empty => say!(ALONE),
        }
    }
}

impl Labelled for Layout {
    fn label(self) -> Text {
        match self {
            Self::Russian => say!(RUSSIAN),
            Self::Greek => say!(GREEK),
            Self::Hebrew => say!(HEBREW),
            Self::Arabic => say!(ARABIC),
            Self::Korean => say!(KOREAN),
            Self::Thai => say!(THAI),
            latin => latin.name().to_uppercase().into(),
        }
    }
}

impl Labelled for Key {
    fn label(self) -> Text {
        self.cap().into()
    }
}

impl Labelled for Binding {
    fn label(self) -> Text {
        say!(PLAYERS_ACTION, self.player.label(), self.action.label())
    }
}

impl Labelled for Reason {
    fn label(self) -> Text {
        match self {
            Self::TopsOut => say!(REASON_TOPS_OUT),
            Self::CoversHoles(1) => say!(REASON_COVERS_HOLE),
            Self::CoversHoles(2) => say!(REASON_COVERS_TWO_HOLES),
            Self::CoversHoles(holes) => say!(REASON_COVERS_HOLES, holes),
            Self::BlocksFourLines => say!(REASON_BLOCKS_FOUR_LINES),
            Self::MissesSpin => say!(REASON_MISSES_SPIN),
            Self::SpoilsSpin => say!(REASON_SPOILS_SPIN),
            Self::MissesLines(1) => say!(REASON_MISSES_LINE),
            Self::MissesLines(lines) => say!(REASON_MISSES_LINES, lines),
            Self::BuriesHoles => say!(REASON_BURIES_HOLES),
            Self::LeavesDeepGap => say!(REASON_DEEP_GAP),
            Self::RaisesStack => say!(REASON_RAISES_STACK),
            Self::LeavesBumps => say!(REASON_BUMPS),
            Self::SuitsQueueLess => say!(REASON_QUEUE),
        }
    }
}

impl Explained for ModeId {
    fn explanation(self) -> Text {
        about_mode(&self.spec())
    }
}

impl Explained for Skill {
    fn explanation(self) -> Text {
        match self {
            Self::Sweep => say!(ABOUT_SWEEP),
            Self::Shield => say!(ABOUT_SHIELD),
            Self::Fog => say!(ABOUT_FOG),
            Self::Rush => say!(ABOUT_RUSH),
            Self::Mirror => say!(ABOUT_MIRROR),
        }
    }
}

impl From<&Competitor> for Text {
    fn from(competitor: &Competitor) -> Self {
        match competitor {
            Competitor::Named(person) => (&person.name).into(),
            Competitor::Unnamed(player) => player.label(),
            Competitor::Cpu(rival) => rival.label(),
        }
    }
}

impl Labelled for ModeSpec {
    fn label(self) -> Text {
        title_of_mode(self.id, self.house_rules.map(|rules| rules.title))
    }
}

fn title_of_mode(id: ModeName, own_title: Option<ShortText>) -> Text {
    match (id, own_title) {
        (ModeName::BuiltIn(id), _) => id.label(),
        (ModeName::House(id), title) => title.unwrap_or(id).as_str().into(),
        (ModeName::Puzzle, _) => say!(PUZZLE_DUEL),
    }
}

/// The title of a table's mode, with a mark if its rules have been changed or deleted.
pub fn mode_of_table(table: &Table, modes: &Catalogue) -> Text {
    match table.current_mode(modes) {
        Some(mode) => mode.label(),
        None => say!(
            EARLIER_RULES,
            title_of_mode(table.mode, table.house_rules.map(|rules| rules.title))
        ),
    }
}

impl From<Table> for Text {
    fn from(table: Table) -> Self {
        say!(
            TABLE_NAME,
            title_of_mode(table.mode, table.house_rules.map(|rules| rules.title)),
            table.difficulty.label()
        )
    }
}

/// What the player of a well is called.
pub fn title_of(identity: &Identity, player: Player) -> Text {
    (&Competitor::of(identity, player)).into()
}

/// The person or the pair that made a score.
pub fn holders_of(score: &Score) -> Text {
    score.partner.as_ref().map_or((&score.name).into(), |partner| say!(PAIR, &score.name, partner))
}

/// All the keys of one action.
pub fn key_list(caps: &[String]) -> Text {
    if caps.is_empty() { say!(NO_KEY) } else { caps.join(" ").into() }
}
