//! The themes. Each paints its own backdrop, so it reads the same on any terminal's background.

use super::colour::Colour;
use crate::app::Context;
use crate::environment::ColourDepth;
use crate::rules::{Named, PerPlayer, PieceKind, Tile};
use crate::settings::Theme;

/// The colours of one theme at one depth.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub backdrop: Colour,
    /// Behind dialogs and cards.
    pub card: Colour,
    pub well: Colour,
    /// The marks in the empty cells of a well.
    pub dots: Colour,
    pub line: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub danger: Colour,
    pub good: Colour,
    pub skill: Colour,
    /// Behind the name of a key.
    pub key: Colour,
    pub garbage: Colour,
    pub players: PerPlayer<Colour>,
    /// In the order of [`PieceKind::ALL`].
    pub pieces: [Colour; PieceKind::ALL.len()],
    pub depth: ColourDepth,
    /// Blocks are drawn with characters, not as coloured spaces.
    pub lettered_blocks: bool,
    /// Each kind of piece has a pattern of its own, since its colour is not enough.
    pub patterned_pieces: bool,
    /// Lines and arrows are drawn with ASCII characters.
    pub ascii: bool,
}

const fn rgb(hex: u32) -> Colour {
    Colour::rgb(hex)
}

const MIDNIGHT: Palette = Palette {
    backdrop: rgb(0x141728),
    card: rgb(0x232842),
    well: rgb(0x080916),
    dots: rgb(0x303552),
    line: rgb(0x59618c),
    text: rgb(0xe8eaf6),
    faint: rgb(0x949bc0),
    accent: rgb(0xffd45e),
    danger: rgb(0xff5560),
    good: rgb(0x62e08a),
    skill: rgb(0xc9a2ff),
    key: rgb(0x3b4268),
    garbage: rgb(0x666d88),
    players: PerPlayer([rgb(0x55c8ff), rgb(0xff8fb8)]),
    pieces: [
        rgb(0x2ed5e6),
        rgb(0xf7d338),
        rgb(0xb45cf0),
        rgb(0x4fd65a),
        rgb(0xf4505a),
        rgb(0x4b7bf7),
        rgb(0xfa9228),
    ],
    depth: ColourDepth::True,
    lettered_blocks: false,
    patterned_pieces: false,
    ascii: false,
};

const DAYLIGHT: Palette = Palette {
    backdrop: rgb(0xeceae2),
    card: rgb(0xfffefa),
    well: rgb(0xfffefa),
    dots: rgb(0xc4c2ba),
    line: rgb(0x8a8fa3),
    text: rgb(0x20243a),
    faint: rgb(0x5c6279),
    accent: rgb(0xa85400),
    danger: rgb(0xd01f33),
    good: rgb(0x177a3a),
    skill: rgb(0x7433b8),
    key: rgb(0xd0cec6),
    garbage: rgb(0x8d92a3),
    players: PerPlayer([rgb(0x0a66b8), rgb(0xbb2468)]),
    pieces: [
        rgb(0x008ea0),
        rgb(0xb08600),
        rgb(0x9340d6),
        rgb(0x23912f),
        rgb(0xdd3340),
        rgb(0x2f5ee0),
        rgb(0xd96408),
    ],
    ..MIDNIGHT
};

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
const COLOUR_BLIND: Palette = Palette {
    danger: rgb(0xff7a1a),
    good: rgb(0x56b4e9),
    garbage: rgb(0x565b70),
    players: PerPlayer([rgb(0x56b4e9), rgb(0xe69f00)]),
    pieces: [
        rgb(0x56b4e9),
        rgb(0xf0e442),
        rgb(0xcc79a7),
        rgb(0x009e73),
        rgb(0xd55e00),
        rgb(0x0072b2),
        rgb(0xe69f00),
    ],
    ..MIDNIGHT
};

impl Palette {
    /// The one that the settings and the terminal call for.
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let depth = context.colour_depth();
        let colours = match (depth, settings.preferences.theme) {
            (ColourDepth::None, _) => Self::of_sixteen(|_| Colour::Default),
            (ColourDepth::Basic, Theme::Daylight) => Self {
                accent: Colour::Basic(4),
                ..Self::of_sixteen(|index| Colour::Basic(on_white(index)))
            },
            (ColourDepth::Basic, Theme::ColourBlind) => Self {
                // Cyan, since green would be taken for the red of danger.
                good: Colour::Basic(14),
                patterned_pieces: true,
                ..Self::of_sixteen(Colour::Basic)
            },
            (ColourDepth::Basic, _) => Self::of_sixteen(Colour::Basic),
            (_, Theme::Midnight | Theme::Ascii) => MIDNIGHT,
            (_, Theme::Daylight) => DAYLIGHT,
            (_, Theme::ColourBlind) => COLOUR_BLIND,
        };
        // Among 256, the nearest to a tinted grey is a purple.
        let garbage = if depth == ColourDepth::Indexed { rgb(0x707070) } else { colours.garbage };
        let lettered_blocks =
            settings.preferences.theme == Theme::Ascii || depth == ColourDepth::None;
        Self { depth, garbage, lettered_blocks, ascii: context.is_ascii(), ..colours }
    }

    pub fn piece(&self, kind: PieceKind) -> Colour {
        self.pieces[kind as usize]
    }

    pub fn tile(&self, tile: Tile) -> Colour {
        match tile {
            Tile::Piece(kind) => self.piece(kind),
            Tile::Garbage | Tile::Handicap => self.garbage,
        }
    }

    /// Whether colours can be mixed.
    pub fn has_shades(&self) -> bool {
        matches!(self.depth, ColourDepth::True | ColourDepth::Indexed)
    }

    /// Whether a gradient looks smooth.
    pub fn has_fine_shades(&self) -> bool {
        self.depth == ColourDepth::True
    }

    /// For the edge of a block, or for every second one.
    pub fn shaded(&self, colour: Colour, percent: u32) -> Colour {
        colour.other_shade(percent, self.depth)
    }

    /// `colour` gives what stands for each of the sixteen, as numbered on a black background.
    fn of_sixteen(colour: impl Fn(u8) -> Colour) -> Self {
        Self {
            backdrop: colour(0),
            card: colour(0),
            well: colour(0),
            dots: colour(8),
            line: colour(7),
            text: colour(15),
            faint: colour(7),
            accent: colour(11),
            danger: colour(9),
            good: colour(10),
            skill: colour(13),
            key: colour(0),
            garbage: colour(7),
            players: PerPlayer([14, 13].map(&colour)),
            // The Linux console shows a bright background as the plain one, so no two are twins.
            pieces: [14, 11, 13, 10, 9, 12, 15].map(&colour),
            ..MIDNIGHT
        }
    }
}

/// What plays a colour's part when black and white change places.
fn on_white(index: u8) -> u8 {
    match index {
        0 => 15,
        15 => 0,
        7 => 8,
        8 => 7,
        bright => bright % 8,
    }
}
