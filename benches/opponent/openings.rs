//! Standard openings, played as the books draw them.

use twinwell::internals::{
    CLEAR_FLASH, Cell, Facing, Micros, ModeId, Move, Named, Piece, PieceKind, Placement, Player,
    PlayerSetup, RecordedBoard, Replay, RoundSetup, Seed, Spin, WIDTH, keys_for,
};

use super::games::{make_move, replay_alone};

/// The pieces of one stage, top row first, in the well as it is when the stage begins. They go down
/// in any order, but none before one that it rests on. A letter is a piece, `t` is a T that spins in, and `#` is there already.
type Stage = &'static [&'static str];

/// An opening, up to the clear that it is built for.
pub struct Opening {
    pub name: &'static str,
    pub stages: &'static [Stage],
}

#[rustfmt::skip]
pub const TKI: Opening = Opening { name: "TKI", stages: &[
    &["...JJJ....",
      "L..ZZJS...",
      "L...ZZSSOO",
      "LL.IIIISOO"],
    &["#ttt######",
      "##t#######"],
]};

#[rustfmt::skip]
const DT_CANNON: Opening = Opening { name: "DT cannon", stages: &[
    &["...TTT.S..",
      "....TZZSSJ",
      "OO.LLLZZSJ",
      "OO.LIIIIJJ"],
    &["....I.....",
      "..LLI...Z.",
      "...LIS.ZZ.",
      "JJ.LISSZOO",
      "J..###S#OO",
      "J...######",
      "##.#######",
      "##.#######"],
    &["#ttt######",
      "##t#######",
      "##.#######"],
    &["##t#######",
      "#tt#######",
      "##t#######"],
]};

#[rustfmt::skip]
const ALL_CLEAR: Opening = Opening { name: "the all-clear opener", stages: &[
    &["LLLI....SS",
      "LOOI...SST",
      "JOOI..ZZTT",
      "JJJI...ZZT"],
    &["####J.####",
      "####JJJ###"],
    &["####TTT###",
      "#####T####"],
    &["####IIII##"],
]};

#[rustfmt::skip]
const NINE_ZERO: Opening = Opening { name: "9-0 stacking", stages: &[
    &["....L..T..",
      "J.LLLSTTT.",
      "JJJZZSSOO.",
      "IIIIZZSOO."],
    &["LLL.JJJS..",
      "LTOOZZJSS.",
      "TTOO#ZZ#S.",
      "#T#######.",
      "#########.",
      "#########."],
    &["#########I"; 4],
]};

#[rustfmt::skip]
const SIX_THREE: Opening = Opening { name: "6-3 stacking", stages: &[
    &["I...S.....",
      "IJJZSS.OO.",
      "IJZZTS.OOL",
      "IJZTTT.LLL"],
    &["OOZZLL.JJ.",
      "OOTZZL.JS.",
      "#TTT#L.JSS",
      "######.##S",
      "######.###",
      "######.###"],
    &["######I###"; 4],
]};

pub const OPENINGS: [Opening; 5] = [TKI, DT_CANNON, ALL_CLEAR, NINE_ZERO, SIX_THREE];

impl Opening {
    /// A marathon that is left when the opening is done. `None` if the seed's pieces come in an
    /// order in which it cannot be built.
    pub fn played(&self, seed: Seed) -> Option<Replay> {
        let setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
        let start = RecordedBoard::new(setup.boards()[Player::One].take()?);
        Some(replay_alone(setup, &built(&start, &[], self.stages)?))
    }
}

/// Tries each order of the placements `left` of a stage, and then goes on to the `later` stages.
fn built(recorded: &RecordedBoard, left: &[Placement], later: &[Stage]) -> Option<RecordedBoard> {
    if left.is_empty() {
        let Some((stage, later)) = later.split_first() else { return Some(recorded.clone()) };
        return built(recorded, &placements_in(stage), later);
    }
    let snapshot = recorded.board().snapshot();
    let in_play = snapshot.piece()?.kind;
    for &placement in left {
        let kind = placement.piece().kind;
        let wanted = Move { placement, holds: kind != in_play };
        let is_at_hand = kind == in_play || snapshot.held.or(snapshot.queue[0]) == Some(kind);
        let is_early = left.iter().any(|&other| other != placement && is_above(placement, other));
        if !is_at_hand || is_early || keys_for(&snapshot, wanted).is_none() {
            continue;
        }
        let mut next = recorded.clone();
        make_move(&mut next, wanted);
        next.advance_to(next.board().now() + CLEAR_FLASH + Micros::from_millis(300));
        let rest: Vec<_> = left.iter().copied().filter(|&other| other != placement).collect();
        if let Some(done) = built(&next, &rest, later) {
            return Some(done);
        }
    }
    None
}

fn is_above(upper: Placement, lower: Placement) -> bool {
    let lower = lower.piece().cells();
    upper.piece().moved(0, -1).cells().iter().any(|cell| lower.contains(cell))
}

fn placements_in(stage: Stage) -> Vec<Placement> {
    let mut placements = Vec::new();
    for &kind in PieceKind::ALL {
        placements
            .extend(piece_drawn(stage, kind, kind.name()).map(|it| Placement::new(it, Spin::None)));
    }
    placements
        .extend(piece_drawn(stage, PieceKind::T, "t").map(|it| Placement::new(it, Spin::Full)));
    placements
}

/// The piece whose four cells all have this letter.
fn piece_drawn(stage: Stage, kind: PieceKind, letter: &str) -> Option<Piece> {
    let has_letter = |Cell { x, y }| {
        let row = stage.iter().rev().nth(y as usize);
        x >= 0 && row.is_some_and(|row| row.get(x as usize..=x as usize) == Some(letter))
    };
    for facing in Facing::ALL {
        for y in -2..stage.len() as i8 {
            for x in -2..WIDTH as i8 {
                let piece = Piece { kind, facing, x, y };
                if piece.cells().into_iter().all(has_letter) {
                    return Some(piece);
                }
            }
        }
    }
    None
}
