//! What a cup's next round is, and what its two players bring to it.

use crate::app::Context;
use crate::matches::{Cup, Fixture};
use crate::puzzle::Chapter;
use crate::rules::{ModeId, ModeSpec, Player, Seat, Side};
use crate::settings::MatchConfig;

/// A puzzle duel has one of the first few puzzles of these chapters. None needs a tuck or a spin.
const EASY_CHAPTERS: [Chapter; 3] = [Chapter::Lines, Chapter::Hold, Chapter::FourLines];
const EASY_PUZZLES: usize = 4;
/// If neither has solved it by then, the round is a draw.
const PUZZLE_SECONDS: u32 = 120;

/// The modes take turns. A rival solves no puzzles, so it gets the mode after.
pub fn mode(cup: &Cup, fixture: Fixture, context: &Context) -> ModeSpec {
    if fixture.is_final {
        return ModeId::CUP_FINAL.spec();
    }
    let number = cup.mode_number as usize;
    let mut modes = context.settings.setup.modes.for_cups();
    let turn = number / (modes.len() + 1);
    modes.push(puzzle_duel(turn));
    let has_rival = fixture.wells.0.iter().any(|&id| cup.who(id).cpu.is_some());
    let in_turn = modes[number % modes.len()];
    if has_rival && in_turn.puzzle.is_some() { modes[0] } else { in_turn }
}

/// Takes the cup to the mode before or after that of its next round.
pub fn step_mode(cup: &mut Cup, fixture: Fixture, side: Side, context: &Context) {
    let passed = mode(cup, fixture, context);
    while mode(cup, fixture, context) == passed {
        cup.mode_number = cup.mode_number.wrapping_add_signed(side.step().into());
    }
}

/// If a rival has passed over the puzzle duel, takes the cup on to the mode that it got instead.
pub fn settle_mode(cup: &mut Cup, fixture: Fixture, context: &Context) {
    step_mode(cup, fixture, Side::Right, context);
    cup.mode_number = cup.mode_number.wrapping_sub(1);
}

fn puzzle_duel(number: usize) -> ModeSpec {
    let easy = |chapter: Chapter| chapter.puzzles().iter().take(EASY_PUZZLES);
    let puzzles: Vec<_> = EASY_CHAPTERS.into_iter().flat_map(easy).collect();
    let mode = ModeSpec::of_puzzle(puzzles[number % puzzles.len()].puzzle);
    ModeSpec { has_retries: true, time_limit_secs: Some(PUZZLE_SECONDS), ..mode }
}

/// One round of an even match, with each person's help and handling.
pub fn config(cup: &Cup, fixture: Fixture, context: &Context) -> MatchConfig {
    let identities = fixture.wells.map(|&id| cup.who(id).clone());
    let mut settings = (*context.settings).clone();
    let setup = &mut settings.setup;
    setup.choose_mode(mode(cup, fixture, context));
    setup.first_to = 1;
    setup.sudden_death = true;
    for player in Player::BOTH {
        setup.seats[player] = identities[player].cpu.map_or(Seat::Human, Seat::Cpu);
        setup.names[player] = identities[player].name.clone();
    }
    MatchConfig { identities, is_even: true, ..MatchConfig::new(&settings) }
}
