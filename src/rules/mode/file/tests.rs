use crate::rules::*;
use crate::testing::house_rules;
use crate::text::ShortText;

const PUZZLE: &str = r#"title = "The first T-spin"
goal = "t-spin-double"
queue = "OT"
stack = """
XX........
X...XXXXXX
XX.XXXXXXX
"""
"#;

fn puzzle_faults(text: &str) -> Vec<(usize, ModeProblem)> {
    let faults = PuzzleFile::read(text.as_bytes()).unwrap_err();
    faults.into_iter().map(|fault| (fault.line, fault.problem)).collect()
}

#[test]
fn a_puzzle_is_written_as_it_is_read() {
    let file = PuzzleFile::read(PUZZLE.as_bytes()).unwrap();
    assert_eq!(file.puzzle.goal, PuzzleGoal::TSpinDouble);
    assert_eq!(file.to_toml(), PUZZLE);
}

#[test]
fn a_puzzle_as_people_type_it_reads_like_a_clean_one() {
    let typed = "\u{feff}Title='The first T-spin'\r\nGOAL = 'T-spin double'\r\nqueue = ['o', 't']\r\n\
        hold = True\r\nstack = '''\r\n\r\n  xx…….. \r\n  x _ _ _ x x x x x x\r\n  XX.XXXXXXX'''";
    assert_eq!(PuzzleFile::read(typed.as_bytes()), PuzzleFile::read(PUZZLE.as_bytes()));
}

#[test]
fn a_mistake_in_a_puzzle_is_named_with_its_line() {
    use ModeProblem::{Missing, StackTooHigh, WrongRow};
    let too_high = "XX........\n".repeat(22);
    for (right, wrong, line, problem) in [
        ("X...XXXXXX", "X...XXXXX", 6, WrongRow(RowFault::WrongWidth(9))),
        ("XX.XXXXXXX", "XX.XXXXXX#", 7, WrongRow(RowFault::UnknownLetter('#'))),
        ("XX........", "XXXXXXXXXX", 5, WrongRow(RowFault::Full)),
        ("XX........\n", &too_high, 4, StackTooHigh),
        ("queue = \"OT\"", "", 1, Missing(ModeKey::Queue)),
        ("t-spin-double", "lines", 2, Missing(ModeKey::Lines)),
    ] {
        assert_eq!(puzzle_faults(&PUZZLE.replace(right, wrong)), [(line, problem)]);
    }
}

const QUICK: &str = "title = 'Quick race'\nbased_on = 'race'\nlines = 20\nhold = false\n";

fn mode_faults(text: &str) -> Vec<(usize, ModeProblem)> {
    let id = ShortText::new("mine").unwrap();
    let faults = ModeSpec::read_house_rules(id, text.as_bytes()).unwrap_err();
    faults.into_iter().map(|fault| (fault.line, fault.problem)).collect()
}

fn edition(text: &str) -> u32 {
    house_rules("mine", text).house_rules.unwrap().edition
}

#[test]
fn a_file_changes_what_it_names_and_nothing_else() {
    let quick = house_rules("quick", QUICK);
    let race = ModeId::Race.spec();
    let aids = Aids { hold: false, ..race.aids };
    assert_eq!(quick.house_rules.unwrap().title.as_str(), "Quick race");
    assert_eq!(
        ModeSpec { id: race.id, house_rules: None, ..quick },
        ModeSpec { goal: Goal::Lines(20), aids, ..race }
    );
    assert_eq!(house_rules("empty", "").values(), ModeId::Versus.spec().values());
}

#[test]
fn a_goal_takes_the_place_of_the_last_and_without_one_points_count() {
    let ending = |text| {
        let mode = house_rules("mine", text);
        (mode.goal, mode.ranking)
    };
    assert_eq!(ending("based_on = 'race'\ndig_rows = 4"), (Goal::Dig { rows: 4 }, Ranking::Time));
    assert_eq!(ending("based_on = 'dig'\nlines = 0"), (Goal::Dig { rows: 10 }, Ranking::Time));
    assert_eq!(ending("based_on = 'race'\nlines = 0\nseconds = 60"), (Goal::None, Ranking::Points));
}

#[test]
fn a_mode_as_people_type_it_reads_like_a_clean_one() {
    let clean = "based_on = 'coop'\nlock_delay_ms = 300\nghost = false\npoints = [1, 2, 3, 4]";
    let typed = "\u{feff}Based-On='Co-op'\r\n'Lock delay ms' = '300 ms'\r\n\r\nGHOST = 'Off' # hard\r\n\
        points = '1, 2,3 , 4.0'\r\n";
    assert_eq!(house_rules("mine", typed), house_rules("mine", clean));
}

#[test]
fn the_edition_changes_with_the_rules_alone_and_is_pinned() {
    assert_eq!(edition(QUICK), 950_376_698);
    assert_eq!(edition("# Ours\nhold = false\nlines = 20\nbased_on = 'race'"), edition(QUICK));
    assert_ne!(edition(&QUICK.replace("20", "21")), edition(QUICK));
}

#[test]
fn a_rule_at_its_usual_value_and_a_place_in_cups_keep_the_edition() {
    let usual = "gravity = 'levels'\nstart_level = 'difficulty'\nwidth = 10\nskills = false\n\
        stack_fades_seconds = 'never'\nclear_delay_ms = 100\nin_cups = true";
    assert_eq!(edition(&format!("{QUICK}{usual}")), edition(QUICK));
    for rule in ["gravity = 1", "start_level = 3", "width = 9", "stack_fades_seconds = '9 s'"] {
        assert_ne!(edition(&format!("{QUICK}{rule}")), edition(QUICK), "{rule}");
    }
}

#[test]
fn gravity_is_read_as_people_write_it_and_within_its_limits() {
    let gravity = |value: &str| house_rules("mine", &format!("gravity = {value}")).gravity;
    for value in ["'None'", "0", "0.0", "false", "'off'"] {
        assert_eq!(gravity(value), FallSpeed::None, "{value}");
    }
    assert_eq!(gravity("'2.50'"), gravity("2.5"));
    for value in ["0.09", "1001", "-1", "nan", "inf", "true", "'fast'"] {
        let faults = mode_faults(&format!("gravity = {value}"));
        assert!(matches!(faults[..], [(1, ModeProblem::WrongValue { .. })]), "{value}");
    }
}

#[test]
fn a_cup_draws_its_own_modes_and_the_duels_that_ask_for_it() {
    let mut catalogue = Catalogue::default();
    let own = catalogue.for_cups();
    assert!(own.iter().all(|mode| mode.time_limit().is_some() || mode.sudden_death().is_some()));
    assert!(catalogue.all().all(|mode| !own.contains(mode)));

    let narrow = house_rules("narrow", "based_on = 'cup-narrow'\nin_cups = true");
    catalogue.add(narrow);
    catalogue.add(house_rules("fade", "based_on = 'cup-fade'"));
    catalogue.add(house_rules("wet", "based_on = 'coop'\nin_cups = true"));
    assert_eq!(catalogue.for_cups(), [own, vec![narrow]].concat());
}

#[test]
fn each_mistake_is_named_with_its_line() {
    use ModeKey::{DigRows, Lines, LockDelay, Seconds, Waves};
    use ModeProblem::*;
    let wrong_delay =
        WrongValue { key: LockDelay, written: "1s".into(), expected: Expected::Number(0..=5_000) };
    for (text, line, problem) in [
        ("\nlock_delay_ms = '1s'", 2, wrong_delay),
        ("lines = 5\ndig_rows = 5", 2, Conflict(DigRows, Lines)),
        ("lines = 5\nLines = 6", 2, Twice(Lines)),
        ("waves = 3", 1, Needs { key: Waves, other: ModeKey::BetweenWells, value: "flood" }),
        ("based_on = 'coop'\nseconds = 60", 2, NotWithFlood(Seconds)),
        (
            "based_on = 'race'\nskills = true",
            2,
            Needs { key: ModeKey::Skills, other: ModeKey::BetweenWells, value: "attacks" },
        ),
        ("gravity = 'instant'\nlock_delay_ms = 0", 2, NoTimeToSteer),
        ("ranking = 'time'", 1, TimeWithoutGoal),
        ("gravity = 3\nversion = 2", 2, Newer),
    ] {
        assert_eq!(mode_faults(text), [(line, problem)]);
    }
    let lines: Vec<_> =
        mode_faults("linse = 1\nhold = \n\npoints = [1]").into_iter().map(|it| it.0).collect();
    assert_eq!(lines, [1, 2, 4]);
}

/// Lines that are each allowed, with the ends of each range.
const LINES_OF_FILES: &str = "based_on = 'coop'|based_on = 'race'|based_on = 'dig'|based_on = 'retro'|\
    lines = 0|lines = 1|seconds = 0|seconds = 1|dig_rows = 0|dig_rows = 10|ranking = 'time'|\
    ranking = 'points'|hold = false|hold = true|next_pieces = 0|next_pieces = 'setting'|\
    pieces = 'random'|lock_delay_ms = 0|lock_delay_ms = 5000|points = [0, 0, 0, 1000000]|\
    lines_sent = [20, 20, 20, 20]|hole_changes_percent = 100|level_every_lines = 1|\
    level_every_points = 1|between_wells = 'flood'|between_wells = 'attacks'|\
    between_wells = 'nothing'|sudden_death_seconds = 0|sudden_death_seconds = 1|waves = 50|\
    gravity = 'none'|gravity = 'instant'|gravity = 0.1|gravity = 1000|start_level = 20|width = 4|\
    stack_fades_seconds = 0|stack_fades_seconds = 60|dig_rows = 1000|skills = true|skills = false|\
    clear_delay_ms = 0|clear_delay_ms = 1000|in_cups = true|based_on = 'cup-fade'";

proptest::proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn whatever_a_file_may_say_a_replay_can_hold(
        lines in proptest::sample::subsequence(LINES_OF_FILES.split('|').collect::<Vec<_>>(), 0..6)
    ) {
        let id = ShortText::new("mine").unwrap();
        if let Ok(mode) = ModeSpec::read_house_rules(id, lines.join("\n").as_bytes()) {
            let stored = serde_json::to_value(mode).unwrap();
            assert_eq!(serde_json::from_value::<ModeSpec>(stored).unwrap(), mode);
        }
    }
}
