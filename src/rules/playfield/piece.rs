//! The seven pieces, and the Super Rotation System's shapes and kicks.

use crate::rules::{Named, named_enum};

named_enum! {
    /// One of the seven pieces.
    pub enum PieceKind {
        I = "I",
        O = "O",
        T = "T",
        S = "S",
        Z = "Z",
        J = "J",
        L = "L",
    }
}

impl PieceKind {
    /// The letter may be of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let capital = letter.to_ascii_uppercase();
        Self::ALL.iter().copied().find(|kind| kind.name().starts_with(capital))
    }
}

/// Where the top of a newly appeared piece points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    North,
    East,
    South,
    West,
}

/// A rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    Half,
}

/// A sideways direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A place in the well, or an offset. `x` counts from 0 at the left, `y` from 0 at the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

/// A piece somewhere in the well. `x` and `y` are the lower left corner of its rotation box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: PieceKind,
    pub facing: Facing,
    pub x: i8,
    pub y: i8,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

impl Side {
    /// The change in `x` of one move to this side.
    pub fn step(self) -> i8 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

impl Piece {
    /// Flat side down in the middle columns, its lowest cells in the top visible row.
    pub fn appearing(kind: PieceKind) -> Self {
        let (x, y) = match kind {
            PieceKind::I => (3, 17),
            PieceKind::O => (4, 19),
            _ => (3, 18),
        };
        Self { kind, facing: Facing::North, x, y }
    }

    /// The four cells of the well that it fills.
    pub fn cells(self) -> [Cell; 4] {
        let shape = SHAPES[self.kind as usize][self.facing as usize];
        shape.map(|(x, y)| Cell { x: self.x + x, y: self.y + y })
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i8 {
        self.cells().iter().map(|cell| cell.y).min().expect("a piece has cells")
    }

    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The places that a rotation tries, in order.
    pub fn kicks(self, turn: Turn) -> impl Iterator<Item = Self> {
        let from = self.facing as usize;
        let turned = Self { facing: self.facing.turned(turn), ..self };
        let is_i = self.kind == PieceKind::I;
        let table = if is_i { &I_KICKS } else { &KICKS };
        let (offsets, sign): (&[(i8, i8)], i8) = match turn {
            Turn::Clockwise => (&table[from], 1),
            Turn::Anticlockwise => (&table[turned.facing as usize], -1),
            Turn::Half if self.kind == PieceKind::O => (&HALF_TURN_KICKS[from][..1], 1),
            Turn::Half if is_i => (&HALF_TURN_KICKS[from][..2], 1),
            Turn::Half => (&HALF_TURN_KICKS[from], 1),
        };
        offsets.iter().map(move |&(x, y)| turned.moved(sign * x, sign * y))
    }
}

/// The index of the last kick of a quarter turn. A T-spin made with it is never a mini.
pub const LAST_KICK: usize = 4;

type Offsets<const N: usize> = [(i8, i8); N];

/// By kind, then facing.
const SHAPES: [[Offsets<4>; 4]; 7] = [
    rotations(4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
    rotations(2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    rotations(3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
    rotations(3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
    rotations(3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
    rotations(3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
    rotations(3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
];

/// A shape in its four facings, each a quarter turn clockwise from the one before.
const fn rotations(box_size: i8, north: Offsets<4>) -> [Offsets<4>; 4] {
    let east = turned_clockwise(box_size, north);
    let south = turned_clockwise(box_size, east);
    let west = turned_clockwise(box_size, south);
    [north, east, south, west]
}

const fn turned_clockwise(box_size: i8, mut shape: Offsets<4>) -> Offsets<4> {
    // A `const fn` cannot use a `for` loop.
    let mut index = 0;
    while index < shape.len() {
        let (x, y) = shape[index];
        shape[index] = (y, box_size - 1 - x);
        index += 1;
    }
    shape
}

/// For a clockwise turn from each facing. The turn back uses the same kicks, reversed.
const KICKS: [Offsets<5>; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const I_KICKS: [Offsets<5>; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// From each facing, as in TETR.IO. The I tries only the first two, and the O only the first.
const HALF_TURN_KICKS: [Offsets<6>; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
