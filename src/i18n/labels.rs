//! What things are called on screen.

use super::{Language, Phrase, Text, say};
use crate::environment::ColourDepth;
use crate::keys::{Binding, Key, Layout, Preset};
use crate::rules::{Action, Difficulty, Mode, Named, Player, Seat, Skill};
use crate::settings::Theme;
use crate::sound::{SkippedTune, TuneFault};

pub trait Labelled: Copy {
    fn label(self) -> Text;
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
    Mode { Versus => Versus, Classic => Classic, Marathon => Marathon, Race => Race, Retro => Retro }
    Difficulty { Easy => Easy, Normal => Normal, Hard => Hard, Expert => Expert }
    Skill { Sweep => Sweep, Shield => Shield, Fog => Fog, Rush => Rush, Mirror => Mirror }
    Language { English => English, Chinese => Chinese }
    Theme { Midnight => Midnight, Daylight => Daylight, ColourBlind => ColourBlind, Ascii => Ascii }
    ColourDepth { True => TrueColour, Indexed => Colours256, Basic => Colours16, None => NoColour }
    Preset { Wasd => Wasd, Arrows => Arrows, NumberPad => NumberPad, Vi => ViKeys }
    Action {
        Left => MoveLeft, Right => MoveRight, SoftDrop => SoftDrop, Rotate => Rotate,
        RotateBack => RotateBack, HardDrop => HardDrop, Hold => Hold, Skill => Skill,
        SlideLeft => SlideLeft, SlideRight => SlideRight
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
            Self::Empty => say!(Nobody),
        }
    }
}

impl Labelled for Layout {
    fn label(self) -> Text {
        self.name().to_uppercase().into()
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

impl From<&TuneFault> for Text {
    fn from(fault: &TuneFault) -> Self {
        match fault {
            TuneFault::Unreadable => say!(NotAFile),
            TuneFault::TooLarge { limit_kib } => say!(FileTooLarge, *limit_kib),
            TuneFault::NotAudio => say!(MusicNotAudio),
            TuneFault::UnsupportedCodec { codec } => say!(MusicCodec, codec),
            TuneFault::TooShort => say!(MusicTooShort),
            TuneFault::DamagedHeader => say!(MusicDamaged),
            TuneFault::NotUnicode => say!(NotUnicode),
            TuneFault::UnknownWord { word } => say!(MusicUnknownWord, word),
            TuneFault::OutOfRange { word, min, max } => say!(MusicOutOfRange, word, *min, *max),
            TuneFault::BarLength { steps, expected } => say!(MusicBarLength, *steps, *expected),
            TuneFault::UnknownSection { name } => say!(MusicUnknownSection, name),
            TuneFault::Misplaced { word } => say!(MusicMisplaced, word),
            TuneFault::TooMany { limit } => say!(MusicTooMany, *limit),
            TuneFault::NoNotes => say!(MusicNoNotes),
        }
    }
}

impl From<&SkippedTune> for Text {
    fn from(skipped: &SkippedTune) -> Self {
        let fault = Self::from(&skipped.fault);
        let located = skipped.line.map_or(fault.clone(), |line| say!(AtLine, line, fault));
        say!(MusicSkipped, &skipped.file, located)
    }
}
