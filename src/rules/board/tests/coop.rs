use super::*;

const FULL_TO_THE_TOP: [&str; 20] = [OPEN_AT_RIGHT; 20];

fn partner(rows: &[&str], queue: &str) -> Board {
    arranged(setup(ModeId::Coop), rows, queue)
}

fn knocked_out() -> Board {
    let mut board = partner(&FULL_TO_THE_TOP, "OOO");
    assert_eq!(board.play("hard").sent(), [Transfer::KnockOut]);
    board
}

fn verdict(one: &Board, two: &Board) -> Option<Verdict> {
    judge(&round(ModeId::Coop), PerPlayer([Some(one), Some(two)]))
}

#[test]
fn a_single_cancels_a_line_and_with_none_waiting_it_helps_the_partner() {
    let single = || partner(&[OPEN_AT_RIGHT], "I");
    assert_eq!(single().play(I_AT_RIGHT).sent(), [Transfer::Help(1)]);
    let mut flooded = single();
    flooded.take_flood(3);
    assert_eq!(flooded.play(I_AT_RIGHT).sent(), []);
    assert_eq!(flooded.snapshot().waiting_garbage, 2);
}

#[test]
fn help_cancels_waiting_garbage_and_then_removes_rows_from_the_bottom() {
    let mut board = partner(&["XXXX.XXXXX", "X.XXXXXXXX", OPEN_AT_RIGHT], "O");
    board.take_flood(1);
    board.receive(Transfer::Help(3));
    assert_eq!(
        board.play("slide_left hard").well.drawing(),
        ["XX........", "XX........", "XXXX.XXXXX"]
    );
    board.receive(Transfer::Help(9));
    board.remove_helped_rows();
    assert_eq!(board.well.drawing(), ["XX........"; 2], "the player's own pieces stay");
}

#[test]
fn four_lines_bring_the_partner_back_with_an_empty_well() {
    let mut out = knocked_out();
    let mut rescuer = partner(&[OPEN_AT_RIGHT; 5], "I");
    rescuer.receive(Transfer::KnockOut);
    assert_eq!(rescuer.snapshot().lines_to_rescue, Some(4));
    assert_eq!(verdict(&out, &rescuer), None);
    assert_eq!(rescuer.play(I_AT_RIGHT).sent(), [Transfer::Help(8), Transfer::Rescue]);
    out.receive(Transfer::Rescue);
    assert_eq!(out.well, Well::EMPTY);
    assert!(out.active().is_some());
}

#[test]
fn a_player_whose_partner_is_out_takes_both_floods() {
    let mut out = knocked_out();
    let mut alone = partner(&[], "I");
    alone.receive(Transfer::KnockOut);
    let waiting = [&mut out, &mut alone].map(|board| {
        board.take_flood(2);
        board.snapshot().waiting_garbage
    });
    assert_eq!(waiting, [0, 4]);
}

#[test]
fn the_pair_loses_when_both_are_out() {
    let lost = Some(Verdict::Together(EndReason::ToppedOut));
    let mut second = partner(&FULL_TO_THE_TOP, "OOO");
    second.receive(Transfer::KnockOut);
    assert_eq!(verdict(&knocked_out(), second.play("hard")), lost);

    let mut at_once = knocked_out();
    at_once.receive(Transfer::KnockOut);
    assert_eq!(verdict(&at_once, &knocked_out()), lost);
}

#[test]
fn a_rescue_that_crosses_a_second_knock_out_still_counts() {
    let mut first = knocked_out();
    let mut second = partner(&FULL_TO_THE_TOP, "OOO");
    second.receive(Transfer::KnockOut);
    second.count_toward_rescue(4);
    let in_flight = second.play("hard").sent();
    assert_eq!(in_flight, [Transfer::Rescue, Transfer::KnockOut]);
    assert_eq!(verdict(&first, &second), None);
    for transfer in in_flight {
        first.receive(transfer);
    }
    assert_eq!(first.snapshot().lines_to_rescue, Some(4));
    assert_eq!(verdict(&first, &second), None);
}

#[test]
fn one_partner_who_outlasts_the_last_wave_wins_it_for_both() {
    let mut out = knocked_out();
    let mut last = partner(&[], "I");
    last.set_real_time(false);
    last.wait(239_999).set_real_time(true);
    assert_eq!(verdict(out.wait(239_999), &last), None);
    assert_eq!(verdict(out.wait(1), last.wait(1)), Some(Verdict::Together(EndReason::ReachedGoal)));
}

#[test]
fn each_wave_and_each_difficulty_sends_more() {
    let flood = ModeId::Coop.spec().flood().unwrap();
    let by_wave = |&difficulty| {
        let mut schedule = flood.schedule(Seed(1), difficulty);
        let mut lines = [0; 8];
        while let Some(due) = schedule.next_due() {
            if let Some(mode::Scheduled::Lines(burst)) = schedule.take_next() {
                lines[usize::from(flood.wave_at(due)) - 1] += u32::from(burst);
            }
        }
        assert!(lines.is_sorted() && lines[0] < lines[7], "{lines:?}");
        lines.iter().sum::<u32>()
    };
    assert!(Difficulty::ALL.iter().map(by_wave).is_sorted_by(|less, more| less < more));
}
