use super::*;

fn handicapped(handicap: Handicap) -> BoardSetup {
    BoardSetup { handicap, ..setup(ModeId::Versus) }
}

fn use_skill(board: &mut Board, skill: Skill) {
    board.inventory.as_mut().expect("skills are on").ready.push_back(skill);
    board.play("skill");
}

#[test]
fn garbage_rises_eight_rows_at_a_time_with_one_hole_an_attack() {
    let mut board = board(&[], "O");
    board.receive(Transfer::Lines(10));
    let rows = board.play("hard").well.drawing();
    assert_eq!(rows.len(), 2 + 8);
    assert_eq!(board.garbage.waiting(), 2);
    assert!(rows[2..].iter().all(|row| *row == rows[2] && row.matches('.').count() == 1));
}

#[test]
fn lines_sent_cancel_waiting_lines_first() {
    let mut board = board(&[OPEN_AT_RIGHT; 5], "I");
    board.receive(Transfer::Lines(3));
    assert_eq!(board.play(I_AT_RIGHT).sent(), [Transfer::Lines(1)]);
    assert_eq!(board.garbage.waiting(), 0);
}

#[test]
fn garbage_waits_while_pieces_clear_lines() {
    let mut board = board(&["X.........", "XXX....XXX"], "I");
    board.receive(Transfer::Lines(3));
    assert_eq!(board.play("hard").well.drawing(), ["X........."]);
}

#[test]
fn garbage_that_pushes_the_stack_out_of_the_hidden_rows_tops_out() {
    for (lines, end) in [(2, None), (3, Some(EndReason::ToppedOut))] {
        let mut board = board(&["X........."; 38], "O");
        board.receive(Transfer::Lines(lines));
        assert_eq!(board.play("hard").end().map(|end| end.how), end);
    }
}

#[test]
fn a_piece_that_locks_wholly_above_row_twenty_tops_out() {
    let mut board = board(&["XXXXX....."; 20], "O");
    assert!(board.play("slide_left hard").end().is_some());
}

#[test]
fn eight_lines_earn_a_skill_unless_skills_are_off() {
    for (skills, ready) in [(true, [0, 1, 1, 2]), (false, [0; 4])] {
        let setup = BoardSetup { skills, ..setup(ModeId::Versus) };
        let mut board = arranged(setup, &[OPEN_AT_RIGHT; 16], "IIII");
        assert_eq!([(); 4].map(|()| board.play(I_AT_RIGHT).snapshot().skills_ready), ready);
    }
}

#[test]
fn sweep_removes_the_lowest_three_rows_between_pieces() {
    let mut board = board(&["X.........", "XX........", "XXX.......", "XXXX......"], "O");
    use_skill(&mut board, Skill::Sweep);
    assert_eq!(board.well.drawing().len(), 4);
    assert_eq!(board.play("hard").well.drawing(), ["X........."]);
    assert_eq!(board.stats.lines, 0);
}

#[test]
fn shield_drops_waiting_garbage_and_blocks_for_eight_seconds() {
    let mut board = board(&[], "O");
    board.receive(Transfer::Lines(4));
    use_skill(&mut board, Skill::Shield);
    board.wait(7_999).receive(Transfer::Lines(2));
    board.receive(Transfer::Skill(Skill::Fog));
    board.wait(1).receive(Transfer::Lines(1));
    assert_eq!(board.garbage.waiting(), 1);
    assert_eq!(board.status.fog, None);
}

#[test]
fn fog_hides_the_queue_and_the_ghost_and_a_repeat_restarts_it() {
    let mut board = board(&[], "O");
    board.receive(Transfer::Skill(Skill::Fog));
    board.wait(5_000).receive(Transfer::Skill(Skill::Fog));
    let fogged = board.wait(7_999).snapshot();
    assert_eq!(fogged.queue, [None; 5]);
    assert_eq!(fogged.ghost, None);
    let lifted = board.wait(1).snapshot();
    assert!(lifted.queue[2].is_some() && lifted.ghost.is_some());
}

#[test]
fn rush_is_five_levels_faster_for_eight_seconds() {
    let mut board = board(&[], "O");
    board.receive(Transfer::Skill(Skill::Rush));
    assert_eq!(board.next_deadline(), Some(Level::from(6).row_time()));
    assert_eq!(board.wait(8_000).gravity(), Level::FIRST.row_time());
}

#[test]
fn mirror_flips_the_stack_between_pieces() {
    let mut board = board(&["XXX......."], "O");
    board.receive(Transfer::Skill(Skill::Mirror));
    assert_eq!(board.well.drawing(), ["XXX......."]);
    assert_eq!(board.play("right hard").well.drawing(), ["...XX.....", "...XX..XXX"]);
}

#[test]
fn a_skill_for_the_opponent_is_sent_and_leaves_its_user_alone() {
    let mut board = board(&[], "O");
    use_skill(&mut board, Skill::Fog);
    assert_eq!(board.sent(), vec![Transfer::Skill(Skill::Fog)]);
    assert_eq!(board.status.fog, None);
}

#[test]
fn an_attack_lands_250_ms_after_it_was_sent_and_before_a_command_of_that_instant() {
    let mut sender = board(&[OPEN_AT_RIGHT; 5], "I");
    let arrival = sender.play(I_AT_RIGHT).drain_events().find_map(|event| event.arrival());
    for (millis, height) in [(249, 2), (250, 6)] {
        let mut recorded = RecordedBoard::new(board(&[], "O"));
        recorded.expect(arrival.expect("an attack"));
        recorded.apply(Micros::from_millis(millis), Command::Tap(Action::HardDrop).into());
        assert_eq!(recorded.board().well.grid().height(), height);
    }
}

#[test]
fn fractions_of_reduced_garbage_carry_over() {
    let setup = handicapped(Handicap { garbage_percent: 40, ..Handicap::default() });
    let mut board = Board::new(setup, Seed(1));
    let waiting = [(); 5].map(|()| {
        board.receive(Transfer::Lines(1));
        board.garbage.waiting()
    });
    assert_eq!(waiting, [0, 0, 1, 1, 2]);
}

#[test]
fn the_hole_of_starting_garbage_moves_in_every_row() {
    let mut setup = round(ModeId::Versus);
    setup.player1.handicap.starting_rows = 10;
    for seed in 0..50 {
        let rows = setup.dealt(Seed(seed)).starting_well(Player::One).drawing();
        assert_eq!(rows.len(), 10);
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn starting_garbage_counts_toward_no_goal_or_skill() {
    let mut board = board(&[OPEN_AT_RIGHT], "I");
    board.well.raise(Tile::Handicap, 9);
    let snapshot = board.play(I_AT_RIGHT).snapshot();
    assert_eq!(snapshot.well.drawing(), [".........X"; 2]);
    assert_eq!(snapshot.stats.lines, 1);
    assert_eq!(snapshot.lines_to_skill, Some(7));
}

#[test]
fn the_young_player_aid_of_older_rounds() {
    let setup = handicapped(Handicap { young_player: true, ..Handicap::default() });
    let mut board = arranged(setup, &[OPEN_AT_RIGHT; 13], "III");
    board.receive(Transfer::Skill(Skill::Rush));
    board.receive(Transfer::Skill(Skill::Mirror));
    assert_eq!(board.play(I_AT_RIGHT).sent(), [Transfer::Lines(5)]);
    let snapshot = board.play(I_AT_RIGHT).play(I_AT_RIGHT).snapshot();
    assert_eq!(snapshot.well.drawing(), [OPEN_AT_RIGHT]);
    assert_eq!(snapshot.stats.level, Level::FIRST);
    assert_eq!(snapshot.skills_ready, 3);
    assert_eq!(snapshot.status.rush, None);
}
