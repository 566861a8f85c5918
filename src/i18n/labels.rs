//! What things are called on screen.

use super::{Phrase, Text, say};
use crate::environment::{ColourDepth, Remedy};
use crate::keys::{Binding, Key, Layout, Preset};
use crate::leaderboard::{Competitor, Score, Table};
use crate::replay::Identity;
use crate::review::Reason;
use crate::rules::{Action, Difficulty, Mode, Named, Player, Seat, Skill};
use crate::settings::{Language, Theme};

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
    Mode { Versus => Versus, Classic => Classic, Marathon => Marathon, Race => Race, Retro => Retro,
        Dig => Dig, Blitz => Blitz, Coop => Coop }
    Difficulty { Easy => Easy, Normal => Normal, Hard => Hard, Expert => Expert }
    Skill { Sweep => Sweep, Shield => Shield, Fog => Fog, Rush => Rush, Mirror => Mirror }
    Language { English => English, Chinese => Chinese }
    Theme { Midnight => Midnight, Daylight => Daylight, ColourBlind => ColourBlind, Ascii => Ascii }
    ColourDepth { True => TrueColour, Indexed => Colours256, Basic => Colours16, None => NoColour }
    Preset { Wasd => Wasd, Arrows => Arrows, NumberPad => NumberPad, Vi => ViKeys }
    Action {
        Left => MoveLeft, Right => MoveRight, SoftDrop => SoftDrop, Rotate => Rotate,
        RotateBack => RotateBack, HardDrop => HardDrop, Hold => Hold, Skill => Skill,
        SlideLeft => SlideLeft, SlideRight => SlideRight, RotateHalf => RotateHalf
    }
    Remedy {
        LeaveTmux => RemedyTmux, LeaveScreen => RemedyScreen, UseX11Backend => RemedyX11,
        UpdateAlacritty => RemedyAlacritty, ConfigureWezTerm => RemedyWezTerm,
        OtherTerminalForSsh => RemedySsh, OtherTerminal => RemedyOther
    }
}

impl Labelled for Player {
    fn label(self) -> Text {
        say!(PlayerNumber, self.number())
    }
}

impl Labelled for Seat {
    fn label(self) -> Text {
        match self {
            Self::Human => say!(Human),
            Self::Cpu(level) => say!(Cpu, level.number()),
            Self::Empty => say!(Alone),
        }
    }
}

impl Labelled for Layout {
    fn label(self) -> Text {
        match self {
            Self::Russian => say!(Russian),
            Self::Greek => say!(Greek),
            Self::Hebrew => say!(Hebrew),
            Self::Arabic => say!(Arabic),
            Self::Korean => say!(Korean),
            Self::Thai => say!(Thai),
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
        say!(PlayersAction, self.player.label(), self.action.label())
    }
}

impl Labelled for Reason {
    fn label(self) -> Text {
        match self {
            Self::TopsOut => say!(ReasonTopsOut),
            Self::CoversHoles(1) => say!(ReasonCoversHole),
            Self::CoversHoles(2) => say!(ReasonCoversTwoHoles),
            Self::CoversHoles(holes) => say!(ReasonCoversHoles, holes),
            Self::BlocksFourLines => say!(ReasonBlocksFourLines),
            Self::MissesSpin => say!(ReasonMissesSpin),
            Self::SpoilsSpin => say!(ReasonSpoilsSpin),
            Self::MissesLines(1) => say!(ReasonMissesLine),
            Self::MissesLines(lines) => say!(ReasonMissesLines, lines),
            Self::BuriesHoles => say!(ReasonBuriesHoles),
            Self::LeavesDeepGap => say!(ReasonDeepGap),
            Self::RaisesStack => say!(ReasonRaisesStack),
            Self::LeavesBumps => say!(ReasonBumps),
            Self::SuitsQueueLess => say!(ReasonQueue),
        }
    }
}

impl Explained for Mode {
    fn explanation(self) -> Text {
        match self {
            Self::Versus => say!(AboutVersus),
            Self::Classic => say!(AboutClassic),
            Self::Marathon => say!(AboutMarathon),
            Self::Race => say!(AboutRace),
            Self::Retro => say!(AboutRetro),
            Self::Dig => say!(AboutDig),
            Self::Blitz => say!(AboutBlitz),
            Self::Coop => say!(AboutCoop),
        }
    }
}

impl Explained for Skill {
    fn explanation(self) -> Text {
        match self {
            Self::Sweep => say!(AboutSweep),
            Self::Shield => say!(AboutShield),
            Self::Fog => say!(AboutFog),
            Self::Rush => say!(AboutRush),
            Self::Mirror => say!(AboutMirror),
        }
    }
}

impl From<&Competitor> for Text {
    fn from(competitor: &Competitor) -> Self {
        match competitor {
            Competitor::Named(name) => name.into(),
            Competitor::Unnamed(player) => player.label(),
            Competitor::Cpu(level) => Seat::Cpu(*level).label(),
        }
    }
}

impl From<Table> for Text {
    fn from(table: Table) -> Self {
        say!(TableName, table.mode.label(), table.difficulty.label())
    }
}

/// What the player of a well is called.
pub fn title_of(identity: &Identity, player: Player) -> Text {
    (&Competitor::of(identity, player)).into()
}

/// The person or the pair that made a score.
pub fn holders_of(score: &Score) -> Text {
    score.partner.as_ref().map_or((&score.name).into(), |partner| say!(Pair, &score.name, partner))
}

/// All the keys of one action.
pub fn key_list(caps: &[String]) -> Text {
    if caps.is_empty() { say!(NoKey) } else { caps.join(" ").into() }
}
