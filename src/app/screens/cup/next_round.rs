//! What a cup's next round is, and what its two players bring to it.

use crate::app::Context;
use crate::matches::{Cup, Fixture};
use crate::puzzle::Chapter;
use crate::rules::{ModeId, ModeSpec, Player, Seat};
use crate::settings::MatchConfig;

/// Their puzzles need no soft drop or spin, so that anyone can solve them.
const EASY_CHAPTERS: [Chapter; 3] = [Chapter::Lines, Chapter::Hold, Chapter::FourLines];

/// The modes take turns. A rival solves no puzzles, so it gets the mode after.
pub fn mode(cup: &Cup, fixture: Fixture, context: &Context) -> ModeSpec {
    if fixture.is_final {
        return ModeId::CUP_FINAL.spec();
    }
    let number = cup.mode_number as usize;
    let mut modes = context.settings.setup.modes.for_cups();
    modes.push(puzzle_duel(number));
    let has_rival = fixture.wells.0.iter().any(|&id| cup.who(id).cpu.is_some());
    let in_turn = modes[number % modes.len()];
    if has_rival && in_turn.puzzle.is_some() { modes[0] } else { in_turn }
}

/// Takes the cup past the mode of its next round.
pub fn pass_mode(cup: &mut Cup, fixture: Fixture, context: &Context) {
    let passed = mode(cup, fixture, context);
    cup.mode_number = cup.mode_number.wrapping_add(1);
    if mode(cup, fixture, context) == passed {
        cup.mode_number = cup.mode_number.wrapping_add(1);
    }
}

fn puzzle_duel(number: usize) -> ModeSpec {
    let puzzles: Vec<_> = EASY_CHAPTERS.into_iter().flat_map(Chapter::puzzles).collect();
    ModeSpec { has_retries: true, ..ModeSpec::of_puzzle(puzzles[number % puzzles.len()].puzzle) }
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
