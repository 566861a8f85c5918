//! What pads and their buttons are called, and why there may be none.

use super::labels::Labelled;
use super::{Phrase, Text, say};
use crate::pads::{Button, Pad, PadObstacle};

/// Where it is on the pad, in words.
impl Labelled for Button {
    fn label(self) -> Text {
        Text::from(match self {
            Self::Left => Phrase::D_PAD_LEFT,
            Self::Right => Phrase::D_PAD_RIGHT,
            Self::Down => Phrase::D_PAD_DOWN,
            Self::Up => Phrase::D_PAD_UP,
            Self::South => Phrase::FACE_SOUTH,
            Self::East => Phrase::FACE_EAST,
            Self::West => Phrase::FACE_WEST,
            Self::North => Phrase::FACE_NORTH,
            Self::Start => Phrase::START_BUTTON,
            Self::Select => Phrase::SELECT_BUTTON,
            Self::LeftShoulder => Phrase::LEFT_SHOULDER,
            Self::RightShoulder => Phrase::RIGHT_SHOULDER,
            Self::LeftTrigger => Phrase::LEFT_TRIGGER,
            Self::RightTrigger => Phrase::RIGHT_TRIGGER,
            Self::StickUp => Phrase::STICK_UP,
        })
    }
}

impl From<&Pad> for Text {
    fn from(pad: &Pad) -> Self {
        say!(NAMED_PAD, pad.number(), &pad.info.name)
    }
}

impl From<&PadObstacle> for Text {
    fn from(obstacle: &PadObstacle) -> Self {
        match obstacle {
            PadObstacle::NotBuilt => say!(PADS_NOT_BUILT),
            PadObstacle::Failed(reason) => say!(PADS_FAILED, reason),
            PadObstacle::NoFolder(path) => say!(PADS_HAVE_NO_FOLDER, path.as_path()),
            PadObstacle::NoPermission(path) => say!(PAD_NOT_PERMITTED, path.as_path()),
        }
    }
}

/// An action's buttons, side by side.
pub fn button_list(buttons: &[Button]) -> Text {
    let caps: Vec<_> = buttons.iter().map(|button| button.cap()).collect();
    if caps.is_empty() { say!(NO_BUTTON) } else { caps.join(" ").into() }
}
