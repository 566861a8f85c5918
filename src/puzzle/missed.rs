//! The puzzles in a recorded round: where the pieces in sight allowed a great clear, by moves
//! that the player has shown, and they let it go.

use super::fumen::FumenQueue;
use super::solver::{Interruption, Problem, SolutionStep, Solver};
use crate::replay::Replay;
use crate::review::{BestMoment, PlacedPiece, Repertoire, placed_pieces};
use crate::rules::{Action, Clear, FixedQueue, Player, Puzzle, PuzzleGoal, Snapshot, Width};

/// The most puzzles that one player gets from a round.
const MOST_KEPT: usize = 3;
/// A player who makes the clear within so many pieces has not missed it. Two puzzles are at
/// least as far apart.
const SOON: usize = 10;
/// The best first.
const GOALS: [PuzzleGoal; 4] =
    [PuzzleGoal::AllClear, PuzzleGoal::TSpinTriple, PuzzleGoal::TSpinDouble, PuzzleGoal::FourLines];
/// A chance that takes more pieces is not a clear one.
const MOST_PIECES: usize = 3;
/// Longer chances are looked for only if there are too few of this length.
const SHORT: usize = 2;
/// An all clear is rare, and its search is narrow.
const MOST_PIECES_FOR_ALL_CLEAR: usize = 5;
/// The positions of one search. The likeliest moves are tried first, so a chance shows early.
const LIMIT_TO_FIND: u64 = 300;
/// Enough to prove that a chance has gone.
const LIMIT_TO_RULE_OUT: u64 = 20_000;

/// A position that the solver has solved, and the player did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedChance {
    pub player: Player,
    /// The piece that let it go, counted from 1.
    pub piece: u32,
    pub puzzle: Puzzle,
}

/// The board as one piece appeared, and what that piece cleared.
struct SeenPiece {
    before: Snapshot,
    clear: Clear,
    is_best_moment: bool,
}

/// A chance among one player's pieces.
struct Found {
    index: usize,
    /// How many clearer ones have the same goal.
    rank: usize,
    puzzle: Puzzle,
}

/// The clearest few of each person in the round, in the order in which they came. The computer
/// gets none, and nor does a narrow well: a puzzle has ten columns.
pub fn missed_chances(replay: &Replay) -> Vec<MissedChance> {
    let mut chances = Vec::new();
    let mode = &replay.header.setup.mode;
    if mode.puzzle.is_some() || mode.width != Width::FULL {
        return chances;
    }
    for player in Player::BOTH {
        if replay.header.identities[player].cpu.is_some() {
            continue;
        }
        let placed: Vec<PlacedPiece> = placed_pieces(replay, player).collect();
        let best_step = BestMoment::of(&placed).map(|best| best.step);
        let seen = |it: &PlacedPiece| SeenPiece {
            before: it.step.before,
            clear: it.clear,
            is_best_moment: best_step == Some(it.step),
        };
        let pieces: Vec<SeenPiece> = placed.iter().map(seen).collect();
        for Found { index, puzzle, .. } in clearest(&pieces, Repertoire::of(&placed)) {
            let piece = pieces[index].before.stats.pieces + 1;
            chances.push(MissedChance { player, piece, puzzle });
        }
    }
    chances
}

/// The fewer pieces a chance takes, the clearer it is. But of the short ones, each goal gets one
/// before any gets a second.
fn clearest(pieces: &[SeenPiece], shown: Repertoire) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for length in 1..=MOST_PIECES_FOR_ALL_CLEAR {
        for goal in GOALS {
            let is_needless =
                goal != PuzzleGoal::AllClear && length > SHORT && found.len() >= MOST_KEPT;
            if length > most_pieces(goal) || is_needless || !is_within_reach(goal, shown) {
                continue;
            }
            for index in 0..pieces.len() {
                let rank = found.iter().filter(|other| other.puzzle.goal == goal).count();
                if rank >= MOST_KEPT {
                    break;
                }
                if found.iter().all(|other| other.index.abs_diff(index) >= SOON)
                    && let Some(puzzle) = missed(&pieces[index..], goal, length, shown)
                {
                    found.push(Found { index, rank, puzzle });
                }
            }
        }
    }
    found.sort_by_key(|each| each.rank);
    found.truncate(MOST_KEPT);
    found.sort_by_key(|each| each.index);
    found
}

/// A T-spin may clear one line more than the player's best.
fn is_within_reach(goal: PuzzleGoal, shown: Repertoire) -> bool {
    match goal {
        PuzzleGoal::TSpinTriple => shown.spin_lines >= 2,
        PuzzleGoal::TSpinDouble => shown.spin_lines >= 1,
        _ => true,
    }
}

fn most_pieces(goal: PuzzleGoal) -> usize {
    if goal == PuzzleGoal::AllClear { MOST_PIECES_FOR_ALL_CLEAR } else { MOST_PIECES }
}

/// The puzzle of the first of these pieces, if `length` pieces could reach the goal from there,
/// the chance was gone once it had locked, and the player did not reach it soon after.
fn missed(
    pieces: &[SeenPiece],
    goal: PuzzleGoal,
    length: usize,
    shown: Repertoire,
) -> Option<Puzzle> {
    let [this, next, ..] = pieces else { return None };
    let was_reached = pieces.iter().take(SOON).any(|it| goal.is_reached(&it.clear, 0, false));
    // Garbage rises after a piece that clears nothing, and might have spoilt the solution.
    let is_under_attack = this.before.waiting_garbage > 0 && length > 1;
    if this.is_best_moment || was_reached || is_under_attack {
        return None;
    }
    let puzzle = puzzle_of(&this.before, goal, shown)?;
    let steps = solution(&puzzle, length, LIMIT_TO_FIND).ok()??;
    let needs_tuck = steps.iter().any(|step| step.keys.contains(&Action::SoftDrop));
    if needs_tuck && !shown.tucks {
        return None;
    }
    let after = puzzle_of(&next.before, goal, shown)?;
    let is_gone = solution(&after, most_pieces(goal), LIMIT_TO_RULE_OUT) == Ok(None);
    if is_gone { Some(puzzle) } else { None }
}

fn puzzle_of(snapshot: &Snapshot, goal: PuzzleGoal, shown: Repertoire) -> Option<Puzzle> {
    let in_sight = FumenQueue::shown_in(snapshot);
    let puzzle = Puzzle {
        goal,
        stack: snapshot.well,
        queue: FixedQueue::new(&in_sight.pieces)?,
        held: in_sight.held,
        has_hold: shown.holds,
    };
    if puzzle.is_valid() { Some(puzzle) } else { None }
}

/// Without the half turn, for which the player may have had no key.
fn solution(
    puzzle: &Puzzle,
    most_pieces: usize,
    limit: u64,
) -> Result<Option<Vec<SolutionStep>>, Interruption> {
    let problem = Problem {
        has_hold: puzzle.has_hold,
        has_half_turn: false,
        ..Problem::new(puzzle.stack.grid(), puzzle.goal)
    };
    let mut solver = Solver::new(&problem, limit);
    let moves = solver.moves(puzzle.held, puzzle.queue.pieces(), most_pieces, &mut |_| true)?;
    Ok(moves.and_then(|moves| solver.steps(&moves)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{press, proven_solution};
    use crate::rules::{Board, Event, ModeId, PerPlayer, PieceKind, Seed, Well};
    use crate::testing::{fixture, person, round_setup};

    const WELL: [&str; 5] = ["XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", ".XXXXXXXXX"];
    const INTO_THE_WELL: &[Action] = &[Action::Rotate, Action::SlideRight, Action::HardDrop];
    const ACROSS_THE_WELL: &[Action] = &[Action::SlideRight, Action::HardDrop];
    const OUT_OF_THE_WAY: &[Action] = &[Action::SlideLeft, Action::HardDrop];

    const SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    const ALL_MOVES: Repertoire = Repertoire { holds: true, tucks: true, spin_lines: 3 };

    /// The index and the goal of each chance in a game on a stack that is ready for four lines.
    fn chances(queue: &str, keys: &[&[Action]]) -> Vec<(usize, PuzzleGoal)> {
        found_in(&played(&WELL, queue, keys), ALL_MOVES)
    }

    fn found_in(pieces: &[SeenPiece], shown: Repertoire) -> Vec<(usize, PuzzleGoal)> {
        clearest(pieces, shown).into_iter().map(|found| (found.index, found.puzzle.goal)).collect()
    }

    fn played(stack: &[&str], queue: &str, keys: &[&[Action]]) -> Vec<SeenPiece> {
        let round = round_setup(ModeId::Marathon, 1);
        let queue: Vec<_> = queue.chars().filter_map(PieceKind::from_letter).collect();
        let setup = round.board_setup(&round.player1);
        let mut board = Board::arranged(setup, Seed(1), Well::drawn(stack), &queue);
        let mut pieces = Vec::new();
        for keys in keys {
            let before = board.snapshot();
            press(&mut board, keys);
            for event in board.drain_events() {
                if let Event::Locked(_, clear) = event.what {
                    pieces.push(SeenPiece { before, clear, is_best_moment: false });
                }
            }
        }
        pieces
    }

    #[test]
    fn the_piece_that_let_a_chance_go_gives_the_puzzle() {
        let keys = [OUT_OF_THE_WAY, ACROSS_THE_WELL, OUT_OF_THE_WAY];
        assert_eq!(chances("OIOOOOO", &keys), [(1, PuzzleGoal::FourLines)]);
    }

    #[test]
    fn a_chance_that_was_taken_soon_after_or_was_still_open_at_the_end_is_not_missed() {
        let mut keys = vec![OUT_OF_THE_WAY; 6];
        keys.extend([INTO_THE_WELL, OUT_OF_THE_WAY]);
        assert_eq!(chances("IOOOOOIOOOOO", &keys), []);
        assert_eq!(chances("OOIOOO", &[OUT_OF_THE_WAY, OUT_OF_THE_WAY]), []);
    }

    #[test]
    fn a_puzzle_wants_a_hold_or_a_spin_only_from_one_who_has_shown_it() {
        let pieces = played(&SLOT, "OTOOOO", &[&[Action::HardDrop], OUT_OF_THE_WAY]);
        assert_eq!(found_in(&pieces, ALL_MOVES), [(0, PuzzleGoal::TSpinDouble)]);
        assert_eq!(found_in(&pieces, Repertoire { spin_lines: 0, ..ALL_MOVES }), []);

        // Only by a hold is the I the third piece.
        let pieces = played(&WELL, "OOOIOO", &[ACROSS_THE_WELL, OUT_OF_THE_WAY]);
        assert_eq!(found_in(&pieces, ALL_MOVES), [(0, PuzzleGoal::FourLines)]);
        assert_eq!(found_in(&pieces, Repertoire::default()), []);
    }

    #[test]
    fn a_players_best_moment_is_no_missed_chance() {
        let mut pieces = played(&WELL, "IOOOOO", &[ACROSS_THE_WELL, OUT_OF_THE_WAY]);
        assert_eq!(found_in(&pieces, ALL_MOVES).len(), 1);
        pieces[0].is_best_moment = true;
        assert_eq!(found_in(&pieces, ALL_MOVES), []);
    }

    #[test]
    fn a_real_round_gives_people_a_few_puzzles_that_a_real_board_solves() {
        let replay = fixture("v1-marathon-alone");
        assert_eq!(missed_chances(&replay), [], "the computer played it");
        let computer = replay.header.identities[Player::Two].clone();
        let chances = missed_chances(&replay.with_identities(PerPlayer([person("Ada"), computer])));
        assert!((1..=MOST_KEPT).contains(&chances.len()), "{chances:?}");
        for chance in chances {
            assert_eq!(chance.player, Player::One);
            assert!(proven_solution(&chance.puzzle, false).is_some());
        }
    }
}
