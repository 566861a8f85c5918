use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

const STEERING: [Action; 6] = [
    Action::Left,
    Action::Right,
    Action::SlideLeft,
    Action::SlideRight,
    Action::Rotate,
    Action::RotateBack,
];

fn command(actions: &[Action]) -> impl Strategy<Value = Command> + use<> {
    let action = || select(actions.to_vec());
    prop_oneof![
        6 => action().prop_map(Command::Tap),
        1 => action().prop_map(Command::Sustain),
        2 => action().prop_map(Command::Release),
    ]
}

/// Entries, each with the time since the one before.
fn script() -> impl Strategy<Value = Vec<(u64, Entry)>> {
    let entry = prop_oneof![
        30 => command(Action::ALL).prop_map(Entry::Command),
        1 => (1..4_u8).prop_map(|lines| Entry::Arrival(Transfer::Lines(lines))),
        1 => select(Skill::ALL).prop_map(|skill| Entry::Arrival(Transfer::Skill(skill))),
    ];
    prop::collection::vec((prop_oneof![Just(0), 0..400_000_u64], entry), 1..200)
}

/// A stack that random play can clear lines from.
fn nearly_full(seed: u64, level: u32) -> Board {
    let mut board =
        Board::arranged(setup(ModeId::Versus), Seed(seed), Well::drawn(&["XXX...XXXX"; 6]), &[]);
    board.stats.level = Level::from(level);
    board
}

fn cells(board: &Board) -> u32 {
    board.well.grid().cell_count()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_big_step_equals_many_small_ones(
        seed: u64, level in 1..=20_u32, script in script(), step in 3_000..90_000_u64,
    ) {
        let mut big = nearly_full(seed, level);
        let mut small = big.clone();
        let mut now = 0;
        for (wait, what) in script {
            for time in (now..now + wait).step_by(step as usize) {
                small.advance_to(Micros(time));
            }
            now += wait;
            let entry = Timed { at: Micros(now), what };
            entry.apply_to(&mut big);
            entry.apply_to(&mut small);
        }
        prop_assert_eq!(big, small);
    }

    #[test]
    fn cells_are_conserved(seed: u64, commands in prop::collection::vec(command(Action::ALL), 1..300)) {
        let mut board = nearly_full(seed, 5);
        let before = cells(&board);
        for command in commands {
            board.apply(command);
            let snapshot = board.wait(70).snapshot();
            let removed = snapshot.stats.lines - u32::from(snapshot.flashing.count());
            prop_assert_eq!(cells(&board) + 10 * removed, before + 4 * snapshot.stats.pieces);
        }
    }

    #[test]
    fn whatever_the_keys_a_piece_locks(
        seed: u64,
        rows in prop::collection::vec("[.X][.][.X][.]{4}[.X][.][.X]", 0..16),
        pattern in prop::collection::vec(command(&STEERING), 1..8),
        millis in 20..499_u64,
    ) {
        // Each of 21 rows may see every reset, and a reset a kick of two rows up and the fall back.
        let longest_reset = LOCK_DELAY + Level::FIRST.row_time() * 3;
        let bound = longest_reset * (u64::from(LOCK_RESETS) + 1) * 21;
        let mut board = Board::arranged(setup(ModeId::Versus), Seed(seed), Well::drawn(&rows), &[]);
        for &command in pattern.iter().cycle() {
            if board.stats.pieces > 0 {
                break;
            }
            board.wait(millis).apply(command);
            prop_assert!(board.now < bound);
        }
    }

    #[test]
    fn the_same_seed_and_commands_give_both_players_the_same_game(seed: u64, script in script()) {
        let mut round = HeadlessRound::new(RoundSetup { seed: Seed(seed), ..round(ModeId::Versus) });
        for (wait, entry) in script {
            round.advance_to(round.now() + Micros(wait));
            if let Entry::Command(command) = entry {
                for player in Player::BOTH {
                    round.apply(player, command.into());
                }
            }
        }
        prop_assert_eq!(round.boards()[Player::One], round.boards()[Player::Two]);
    }
}
