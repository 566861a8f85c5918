use super::*;

fn versus_with(change: impl FnOnce(&mut ModeSpec)) -> BoardSetup {
    let mut setup = setup(ModeId::Versus);
    change(&mut setup.mode);
    setup
}

#[test]
fn random_pieces_repeat_within_seven_and_come_about_equally_often() {
    let mut board = Board::new(versus_with(|mode| mode.pieces = Randomizer::Random), Seed(1));
    let dealt: Vec<_> = (0..7_000).map(|_| board.deal().unwrap()).collect();
    assert!(dealt.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]));
    for kind in PieceKind::ALL {
        assert!((900..1_100).contains(&dealt.iter().filter(|&it| it == kind).count()));
    }
}

#[test]
fn a_landed_piece_waits_for_the_lock_delay_of_the_mode() {
    let setup = versus_with(|mode| mode.lock_delay = Micros::from_millis(2_000));
    let mut board = arranged(setup, &[OPEN_AT_RIGHT], "OO");
    assert_eq!(board.play("hold sonic").wait(1_999).stats().pieces, 0);
    assert_eq!(board.wait(1).stats().pieces, 1);
}

#[test]
fn a_clear_sends_what_the_mode_says() {
    let setup = versus_with(|mode| mode.lines_sent = LinesSent([3, 5, 7, 9]));
    let mut board = arranged(setup, &[OPEN_AT_RIGHT; 2], "I");
    assert_eq!(board.play(I_AT_RIGHT).sent(), [Transfer::Lines(5)]);
}

#[test]
fn the_hole_moves_between_the_rows_of_an_attack_as_often_as_the_mode_says() {
    let moves_of_700 = |percent| {
        let mut moves = 0;
        for seed in 0..100 {
            let setup = versus_with(|mode| mode.hole_changes_percent = percent);
            let mut board = Board::new(setup, Seed(seed));
            board.receive(Transfer::Lines(8));
            let rows = board.play("hard").well.grid().0;
            moves += rows[..8].windows(2).filter(|pair| pair[0] != pair[1]).count();
        }
        moves
    };
    assert_eq!(moves_of_700(0), 0);
    assert!((170..250).contains(&moves_of_700(30)));
    assert_eq!(moves_of_700(100), 700);
}

#[test]
fn with_no_next_pieces_the_queue_shows_none() {
    let board = Board::new(versus_with(|mode| mode.aids.previews = 0), Seed(1));
    assert_eq!(board.snapshot().queue, [None; QUEUE_LENGTH]);
}

/// Player 2 clears two lines and player 1 none. Then the time is up.
fn at_the_time_limit(mode: ModeId) -> (EndReason, Option<Verdict>) {
    let mut round = round(mode);
    round.mode.time_limit_secs = Some(5);
    let setup = round.board_setup(&round.player1);
    let mut one = arranged(setup, &["XXXXXXXX..", OPEN_AT_RIGHT, OPEN_AT_RIGHT], "I");
    let mut two = one.clone();
    one.wait(6_000);
    two.play(I_AT_RIGHT).wait(6_000);
    (two.end().unwrap().how, judge(&round, PerPlayer([Some(&one), Some(&two)])))
}

#[test]
fn when_time_is_up_the_player_who_is_ahead_wins_and_a_race_is_not_finished() {
    let won = Some(Verdict::Won(Player::Two));
    assert_eq!(at_the_time_limit(ModeId::Race), (EndReason::OutOfTime, won));
    assert_eq!(at_the_time_limit(ModeId::Dig), (EndReason::OutOfTime, won));
    assert_eq!(at_the_time_limit(ModeId::Versus), (EndReason::ReachedGoal, won));
}
