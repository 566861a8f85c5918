//! The rivals' faces. They are ASCII, so that every theme and terminal shows the same ones.

use super::colour::Colour;
use super::palette::Palette;
use crate::rules::{PieceKind, Rival};

/// How a rival feels about the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// It has attacked, or won.
    Happy,
    /// Garbage is on its way.
    Startled,
    /// A skill is working against it.
    Dizzy,
    /// Its stack is near the top.
    Worried,
    /// It has lost.
    Sad,
}

/// A rival's face in one mood. Each row is five columns wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalFace {
    /// The row above the eyes, for where there is room.
    pub hat: &'static str,
    /// The eyes and mouth, such as `(^v^)`.
    pub features: String,
    /// It has this piece's colour.
    piece: PieceKind,
}

impl RivalFace {
    pub fn of(rival: Rival, mood: Mood) -> Self {
        let Looks { hat, outline: [left, right], eye, mouth, piece } = looks(rival);
        let middle = match mood {
            Mood::Calm => &format!("{eye}{mouth}{eye}"),
            Mood::Happy => "^v^",
            Mood::Startled => "O_O",
            Mood::Dizzy => "@~@",
            Mood::Worried => ">_<",
            Mood::Sad => "T_T",
        };
        Self { hat, features: format!("{left}{middle}{right}"), piece }
    }

    pub fn colour(&self, palette: &Palette) -> Colour {
        palette.piece(self.piece)
    }
}

/// What sets one rival's face apart. The eye and the mouth are those of a calm one.
struct Looks {
    hat: &'static str,
    outline: [char; 2],
    eye: char,
    mouth: char,
    piece: PieceKind,
}

fn looks(rival: Rival) -> Looks {
    use PieceKind::{I, J, L, O, S, T, Z};
    let (hat, [left, eye, mouth, right], piece) = match rival {
        Rival::Dozy => ("   zZ", ['(', '-', '.', ')'], J),
        Rival::Sprout => (r" \|/ ", ['(', '.', '_', ')'], S),
        Rival::Wobble => (" ~~~ ", ['{', 'o', '~', '}'], O),
        Rival::Fizz => ("o . o", ['!', 'O', 'o', '!'], I),
        Rival::Button => (" .-. ", ['(', 'o', '.', ')'], L),
        Rival::Mole => (" _n_ ", ['<', '=', 'w', '>'], L),
        Rival::Jinx => (r"/\ /\", ['(', '\'', 'w', ')'], T),
        Rival::Domino => (" ___ ", ['[', ':', '|', ']'], J),
        Rival::Tower => ("|_|_|", ['|', 'o', '_', '|'], I),
        Rival::Twirl => (" _|_ ", ['\\', 'e', '.', '/'], T),
        Rival::Hornet => (r" \ / ", ['<', '0', 'v', '>'], O),
        Rival::Anvil => ("=====", ['[', '=', '_', ']'], J),
        Rival::Vortex => (" (@) ", ['(', '6', '_', ')'], T),
        Rival::Ripple => (".~.~.", ['{', '~', '.', '}'], I),
        Rival::Comet => ("--==*", ['(', '>', '-', ')'], Z),
        Rival::Zenith => (r"\^^^/", ['[', '*', '_', ']'], O),
    };
    Looks { hat, outline: [left, right], eye, mouth, piece }
}
