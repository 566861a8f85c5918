use super::*;
use crate::puzzle::{Chapter, Fumen, FumenQueue, PuzzleHint, PuzzleId};
use crate::rules::Action::{self, HardDrop, Right, SlideLeft};
use crate::rules::{PieceKind, PuzzleGoal, Seed, Well};
use crate::testing::round_of_taps;

const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const INTO_THE_GAP: &[Action] = &[Right, Right, HardDrop];

fn in_list() -> Rig {
    let mut settings = Settings::default();
    settings.name_seat(Player::One, Name::new("Ada"));
    settings.name_seat(Player::Two, Name::new("Bo"));
    Rig::at(Destination::Puzzles, Context::new(settings, Leaderboard::default(), Seed(1)))
}

/// In a puzzle of the first chapter that takes more than three pieces.
fn in_the_valley() -> Rig {
    let mut puzzles = Chapter::Lines.puzzles().iter();
    let place = puzzles.position(|file| file.title.as_str() == "The valley").unwrap();
    let mut rig = in_list();
    rig.press(&"Down ".repeat(place)).press("Enter");
    rig
}

fn place_in_list(rig: &Rig) -> (PuzzleSection, usize) {
    let AnyScreen::PuzzleList(list) = rig.screen() else { panic!("{:?}", rig.screen()) };
    (list.section, list.cursor)
}

fn solving(rig: &Rig) -> &Solving {
    let AnyScreen::Solving(solving) = rig.screen() else { panic!("{:?}", rig.screen()) };
    solving
}

/// How many pieces had locked on the board that was last put in play.
fn pieces_locked(rig: &Rig) -> u32 {
    let spec = rig.rounds_prepared().pop().unwrap();
    spec.boards[Player::One].as_ref().unwrap().board().stats().pieces
}

fn paste(rig: &mut Rig, text: &str) {
    for letter in text.chars() {
        rig.tell(Input::Text(letter));
    }
    rig.wait(1_000);
}

#[test]
fn a_solved_puzzle_counts_for_one_person_and_enter_opens_the_next() {
    let mut rig = in_list();
    rig.press("Enter").play_piece(INTO_THE_GAP).press("Enter");
    assert!(matches!(solving(&rig).phase, SolvingPhase::Over { is_solved: true, .. }));
    rig.wait(1_000).press("Enter");
    assert_eq!(solving(&rig).task.origin, PuzzleOrigin::Chapter(Chapter::Lines, 1));

    let lines = PuzzleSection::Chapter(Chapter::Lines);
    let context = rig.app.context.clone();
    assert_eq!(place_in_list(&Rig::at(Destination::Puzzles, context)), (lines, 1));
    assert_eq!(place_in_list(rig.press("Esc Tab")), (lines, 0));
    assert_eq!(rig.app.context.puzzle_player().unwrap().name, Name::new("Bo"));
}

#[test]
fn the_end_of_a_chapter_shows_the_next_chapter_and_progress_follows_a_new_name() {
    let mut rig = in_list();
    let ada = rig.app.context.puzzle_player().unwrap();
    for file in &Chapter::Lines.puzzles()[1..] {
        let edit = crate::puzzle::PuzzleEdit::Solve(PuzzleId::of(&file.puzzle));
        rig.app.context.edit_puzzles(Some(ada.clone()), edit);
    }
    rig.open(Destination::Naming(NameFor::Person(ada))).type_in("m").press("Enter");
    assert_eq!(rig.app.context.puzzle_player().unwrap().name.as_str(), "Adam");
    rig.open(Destination::Puzzles);
    rig.press("Enter").play_piece(INTO_THE_GAP).wait(6_000).press("Enter");
    assert_eq!(place_in_list(&rig), (PuzzleSection::Chapter(Chapter::Hold), 0));
}

#[test]
fn undo_takes_back_one_piece_and_restart_all() {
    let mut rig = in_the_valley();
    rig.play_piece(&[HardDrop]).play_piece(&[HardDrop]).play_piece(&[HardDrop]);
    assert_eq!(pieces_locked(rig.press("u")), 2);
    assert_eq!(pieces_locked(rig.press("Backspace")), 1);
    assert_eq!(pieces_locked(rig.press("r")), 0);
    assert!(!solving(rig.press("u")).can_undo());
}

#[test]
fn a_failed_try_is_not_saved_and_enter_starts_again() {
    let mut rig = in_list();
    rig.press("Enter").play_piece(&[SlideLeft, HardDrop]);
    assert!(matches!(solving(&rig).phase, SolvingPhase::Over { is_solved: false, .. }));
    assert_eq!(solving(rig.wait(1_000).press("Enter")).phase, SolvingPhase::Playing);
    assert!(!rig.saved().any(|job| matches!(job, SaveJob::People(_))));
}

#[test]
fn a_hint_is_asked_of_another_thread_and_one_for_an_earlier_piece_is_dropped() {
    let mut rig = in_the_valley();
    rig.press("h");
    assert_eq!(solving(&rig).hint, HintState::Searching);
    rig.play_piece(&[SlideLeft, HardDrop]).answer_hint();
    assert_eq!(solving(&rig).hint, HintState::NotAsked);
    assert!(rig.requests.iter().any(|request| matches!(request, Request::StopHint)));

    rig.press("h").answer_hint();
    assert_eq!(solving(&rig).hint, HintState::Found(PuzzleHint::NoSolution));
    rig.press("u h").answer_hint();
    assert!(matches!(solving(&rig).hint, HintState::Found(PuzzleHint::Play(_))));
}

#[test]
fn a_pasted_fumen_opens_as_a_puzzle_or_as_practice_or_gets_a_message() {
    let stack = Fumen::read(OPENER).unwrap().stack;
    let queue = FumenQueue { held: None, pieces: vec![PieceKind::T, PieceKind::I] };
    let mut rig = in_list();
    paste(&mut rig, &format!("https://example.org/?{}", Fumen::new(&stack, &queue).write()));
    assert_eq!(solving(&rig).task.puzzle.stack, stack);
    assert_eq!(solving(rig.press("g")).task.puzzle.goal, PuzzleGoal::TSpinSingle);

    paste(&mut rig, OPENER);
    assert!(matches!(rig.screen(), AnyScreen::Practice(_)));
    paste(rig.press("Esc"), &OPENER[..12]);
    assert!(solving(&rig).paste.fault.is_some());
    assert_eq!(rig.rounds_prepared().pop().unwrap().setup, solving(&rig).setup);
}

#[test]
fn a_stack_that_leaves_no_room_opens_as_a_puzzle_that_is_over() {
    let queue = FumenQueue { held: None, pieces: vec![PieceKind::T] };
    let mut rig = in_list();
    paste(&mut rig, &Fumen::new(&Well::drawn(&["....X"; 23]), &queue).write());
    for keys in ["h", "u", "r", "g", "F4 Esc"] {
        let solving = solving(rig.press(keys));
        assert!(matches!(solving.phase, SolvingPhase::Over { is_solved: false, .. }), "{keys}");
        assert_eq!(solving.hint, HintState::NotAsked);
    }
}

#[test]
fn a_fumen_that_comes_as_keys_opens_too() {
    let mut rig = in_list();
    rig.type_in("v115@vhAAgH").wait(1_000);
    assert!(matches!(rig.screen(), AnyScreen::Practice(_)));
}

#[test]
fn a_position_of_a_replay_or_of_practice_is_given_out_and_printed_at_the_end() {
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-duel")));
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    let mut rig = Rig::at(Destination::Watch(Arc::clone(&timeline)), context);
    let shown = |rig: &Rig| {
        let AnyScreen::Sharing(sharing) = rig.screen() else { panic!("{:?}", rig.screen()) };
        sharing.fumen().to_owned()
    };
    let from_replay = shown(rig.press("Right Right F4 Right"));
    let snapshot =
        timeline.at(crate::rules::Micros::from_secs(10)).snapshots()[Player::Two].unwrap();
    let fumen = Fumen::read(&from_replay).unwrap();
    assert_eq!(fumen.stack.letters(), snapshot.well.letters());
    assert_eq!(
        fumen.task().unwrap().unwrap().pieces.pattern.only_queue().unwrap()[0],
        snapshot.piece().unwrap().kind
    );

    assert_eq!(shown(rig.press("Esc 2 F4")), from_replay);
    let last_words = rig.press("Esc").app.context.last_words();
    assert!(format!("{last_words:?}").contains(&from_replay));
}

fn duel(rig: &Rig) -> &PuzzleDuel {
    let AnyScreen::PuzzleDuel(duel) = rig.screen() else { panic!("{:?}", rig.screen()) };
    duel
}

#[test]
fn in_a_duel_the_first_to_solve_it_takes_the_round_however_many_tries_have_failed() {
    let mut rig = in_list();
    let setup = duel(rig.press("2 Enter")).config.setup;
    let tries: [(Player, &[Action]); 3] = [
        (Player::One, &[SlideLeft, HardDrop]),
        (Player::Two, &[SlideLeft, HardDrop]),
        (Player::Two, INTO_THE_GAP),
    ];
    rig.finish(round_of_taps(setup, &tries));
    assert_eq!(duel(&rig).score.wins.0, [0, 1]);

    let next = duel(rig.wait(1_000).press("Enter"));
    assert!(matches!(next.phase, DuelPhase::Running));
    assert_eq!(next.current().puzzle, Chapter::Lines.puzzles()[1].puzzle);
    assert_eq!(duel(rig.press("p Tab")).current().puzzle, Chapter::Lines.puzzles()[2].puzzle);
    assert_eq!(place_in_list(rig.press("Esc")).1, 0);
    assert_eq!(rig.saved().count(), 0);
}

#[test]
fn three_puzzles_win_a_duel_and_the_next_begins_at_nothing() {
    let mut rig = in_list();
    let setup = duel(rig.press("2")).config.setup;
    let verdicts = [Player::One, Player::Two, Player::One, Player::One].map(|solver| {
        rig.wait(1_000).press("Enter").finish(round_of_taps(setup, &[(solver, INTO_THE_GAP)]));
        duel(&rig).verdict()
    });
    assert_eq!(verdicts, [None, None, None, Some(crate::rules::Verdict::Won(Player::One))]);
    let next = duel(rig.wait(1_000).press("Enter"));
    assert!(next.score.wins.0 == [0, 0] && matches!(next.phase, DuelPhase::Waiting { .. }));
}

#[test]
fn a_review_offers_its_puzzles_and_keeps_them_once_for_their_player() {
    let people = PerPlayer(["Ada", "Bo"].map(crate::testing::person));
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-people").with_identities(people)));
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    let mut rig = Rig::at(Destination::Review(timeline), context);
    let puzzle = Chapter::Lines.puzzles()[0].puzzle;
    let chance = crate::puzzle::MissedChance { player: Player::Two, piece: 9, puzzle };
    rig.reply(Reply::ChancesFound(vec![chance])).reply(Reply::ChancesFound(vec![chance]));
    assert_eq!(solving(rig.press("z")).task.puzzle, puzzle);

    rig.play_piece(INTO_THE_GAP).wait(1_000).press("Enter");
    assert!(matches!(rig.screen(), AnyScreen::ReviewScreen(_)));
    let puzzles_of = |name| rig.app.context.puzzles_of(rig.who(name).person());
    assert!(puzzles_of("Bo").has_solved(PuzzleId::of(&puzzle)));
    assert_eq!(puzzles_of("Bo").kept().len(), 1);
    assert_eq!(puzzles_of("Ada").kept(), []);
}
