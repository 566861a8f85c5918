use super::finesse::{fewest_keys, is_fault};
use super::*;
use crate::bot::{self, Move, Placement, PlayStyle, Profile};
use crate::rules::{
    Action, Board, Command, CpuLevel, Entry, Facing, ModeId, Piece, PieceKind, Player, Seed,
    Snapshot, Spin, Transfer, Turn, Well,
};
use crate::testing::{fixture, round_setup};
use Action::{HardDrop, Hold, Left, Right, Rotate, RotateBack, SlideLeft, SlideRight, SoftDrop};

fn board(rows: &[&str], kind: PieceKind) -> Board {
    let round = round_setup(ModeId::Versus, 1);
    Board::arranged(round.board_setup(&round.player1), Seed(1), Well::drawn(rows), &[kind])
}

fn tap(board: &mut Board, keys: &[Action]) {
    for &key in keys {
        board.apply(Command::Tap(key));
    }
}

fn reason(rows: &[&str], kind: PieceKind, keys: &[Action], style: PlayStyle) -> Reason {
    let mut board = board(rows, kind);
    let before = board.snapshot();
    tap(&mut board, keys);
    let played = Move {
        placement: Placement::new(board.snapshot().ghost.unwrap(), Spin::None),
        holds: false,
    };
    let profile = Profile { style, holds: false, ..CpuLevel::Four.into() };
    let comparison = bot::compare(&profile, &before, played).unwrap();
    assert!(comparison.cost > 0);
    Reason::of(before.well.grid(), played, comparison.advice, style)
}

#[test]
fn each_drawn_mistake_gets_its_reason() {
    use PieceKind::{I, O, T};
    use PlayStyle::{Fours, Lines, Spins};
    let notch = ["XXXXX.XX..", "XXXXX.XXX."];
    assert_eq!(reason(&notch, O, &[], Lines), Reason::CoversHoles(2));
    assert_eq!(reason(&["XXXXXXXXX."; 4], O, &[SlideRight], Fours), Reason::BlocksFourLines);
    assert_eq!(reason(&["XXXXXXXX.."; 2], O, &[SlideLeft], Lines), Reason::MissesLines(2));
    assert_eq!(
        reason(&["XXXXXX...."], I, &[Rotate, Left, Left, Left], Lines),
        Reason::MissesLines(1)
    );
    assert_eq!(reason(&[], I, &[Rotate, Left, Left, Left, Left], Lines), Reason::RaisesStack);
    assert_eq!(reason(&["XX.XXXXX.."], O, &[Left, Left], Lines), Reason::CoversHoles(1));
    let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    assert_eq!(reason(&slot, T, &[SlideRight], Spins), Reason::MissesSpin);
    assert_ne!(reason(&slot, T, &[SlideRight], Lines), Reason::MissesSpin);
}

/// Whether taps of these keys can bring the piece over `target`, with no time passing.
fn can_reach(snapshot: &Snapshot, target: Move) -> bool {
    let grid = snapshot.well.grid();
    let goal = target.placement.piece();
    let mut reached = Vec::from_iter(grid.entry(goal.kind));
    if !target.holds {
        reached.extend(snapshot.piece());
    }
    let mut next = 0;
    while let Some(&piece) = reached.get(next) {
        let turns =
            [Turn::Clockwise, Turn::Anticlockwise].map(|turn| Some(grid.rotated(piece, turn)?.0));
        let steps = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| grid.shifted(piece, dx, dy));
        let new: Vec<_> =
            turns.into_iter().chain(steps).flatten().filter(|it| !reached.contains(it)).collect();
        reached.extend(new);
        next += 1;
    }
    let dealt = if target.holds {
        snapshot.held.or(snapshot.queue[0])
    } else {
        snapshot.piece().map(|it| it.kind)
    };
    dealt == Some(goal.kind)
        && grid.supports(goal)
        && reached.iter().any(|&it| Placement::new(it, Spin::None).piece() == goal)
}

#[test]
fn a_review_lists_up_to_three_separate_mistakes_each_with_advice_that_can_be_reached() {
    let mut count = 0;
    for name in ["v1-versus-duel", "v1-versus-people", "v1-classic-duel", "v2-coop", "v2-dig"] {
        let mistakes = review(&fixture(name), |_| true).unwrap().mistakes;
        assert!(mistakes.is_sorted_by(|one, next| one.cost >= next.cost));
        for player in Player::BOTH {
            let mut pieces: Vec<_> =
                mistakes.iter().filter(|it| it.player == player).map(Mistake::piece).collect();
            pieces.sort_unstable();
            assert!(pieces.len() <= 3, "{name}");
            assert!(pieces.is_sorted_by(|one, next| one + 3 < *next), "{name}");
        }
        for mistake in &mistakes {
            assert!(can_reach(&mistake.before, mistake.advice), "{name}");
            assert_ne!(mistake.advice, mistake.played, "{name}");
        }
        count += mistakes.len();
    }
    assert!(count > 10);
}

#[test]
fn the_advice_uses_only_what_the_player_has_shown() {
    let shown = |name, player| {
        let profile = mistakes::profile_of(&fixture(name), player);
        (profile.style, profile.holds)
    };
    assert_eq!(shown("v2-sudden-death", Player::One), (PlayStyle::Lines, false));
    assert_eq!(shown("v1-versus-expert", Player::One), (PlayStyle::Spins, true));
}

#[test]
fn a_review_reports_its_progress_and_can_be_left() {
    let replay = fixture("v1-versus-duel");
    let mut reported = Vec::new();
    let left = review(&replay, |percent| {
        reported.push(percent);
        percent < 50
    });
    assert_eq!(left, None);
    assert!(reported.is_sorted());
    assert!(reported.last() < Some(&55));
}

#[test]
fn finesse_knows_the_shortest_keys() {
    let placed = |kind, keys: &[Action]| {
        let mut board = board(&[], kind);
        tap(&mut board, keys);
        board.snapshot().ghost.unwrap()
    };
    for (kind, shortest) in [
        (PieceKind::O, &[][..]),
        (PieceKind::O, &[SlideLeft, Right]),
        (PieceKind::I, &[RotateBack, SlideLeft]),
        (PieceKind::S, &[RotateBack]),
        (PieceKind::T, &[Rotate, Rotate, Left, Left]),
        (PieceKind::J, &[SlideRight]),
    ] {
        assert_eq!(fewest_keys(placed(kind, shortest)), shortest.len(), "{kind:?} {shortest:?}");
    }
    let turned = Piece { facing: Facing::West, ..placed(PieceKind::T, &[]) }.moved(0, 3);
    assert!(is_fault(turned, &[Rotate, Rotate, Rotate, HardDrop]));
    assert!(!is_fault(turned, &[Left, Right, Hold, RotateBack, HardDrop]));
    assert!(!is_fault(turned, &[Left, SoftDrop, Right, RotateBack]));
}

#[test]
fn stats_count_what_the_replay_does_not_store() {
    let replay = fixture("v1-versus-duel");
    let round = RoundStats::of(&replay);
    for (player, stats) in round.players.present() {
        assert!(stats.keys > stats.pieces && stats.finesse_faults < stats.pieces);
        assert!(stats.garbage_received <= round.players[player.other()].unwrap().attack);
    }
    assert!(round.players.present().any(|(_, stats)| stats.garbage_received > 0));
    let twice = RoundStats::total(&[round.clone(), round.clone()]);
    assert_eq!(
        twice.players.map_present(|it| it.keys),
        round.players.map_present(|it| 2 * it.keys)
    );

    let race = fixture("v1-race-alone");
    let splits = splits(&race, Player::One);
    assert_eq!(splits.iter().map(|split| split.what).collect::<Vec<_>>(), [10, 20, 30, 40]);
    assert_eq!(splits[3].at, race.header.outcome.at);
}

#[test]
fn stats_count_the_help_and_the_rescues_that_the_partner_gets() {
    let replay = fixture("v2-coop");
    let round = RoundStats::of(&replay);
    for (player, stats) in round.players.present() {
        let mut help = 0;
        let mut rescues = 0;
        for entry in replay.recording.journals[player.other()].iter() {
            match entry.what {
                Entry::Arrival(Transfer::Help(lines)) => help += u32::from(lines),
                Entry::Arrival(Transfer::Rescue) => rescues += 1,
                _ => {}
            }
        }
        assert_eq!(stats.help_sent, help);
        assert_eq!(stats.rescues, rescues);
    }
    assert!(round.players.present().any(|(_, stats)| stats.help_sent > 0));
    assert!(round.players.present().any(|(_, stats)| stats.rescues > 0));
}
