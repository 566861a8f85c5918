//! `twinwell puzzle` and `twinwell solve`.

use serde_json::{Value, json};
use twinwell::internals::Fumen;

use crate::commands::{assert_refused, printed};
use crate::support::Home;
#[cfg(unix)]
use crate::support::{CTRL_C, RIGHT};

const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const GUIDE: &str = include_str!("../../docs/puzzles.md");
const SOLVER_GUIDE: &str = include_str!("../../docs/solver.md");

fn solved(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&printed(home, &format!("solve {arguments} --json"))).unwrap()
}

/// The guide's example of a puzzle file, saved as `slot.toml`.
fn with_example() -> Home {
    let mut examples = GUIDE.split("```toml\n").filter_map(|rest| rest.split("```").next());
    let home = Home::new();
    home.write("slot.toml", examples.find(|text| text.contains("\nstack = ")).unwrap());
    home
}

#[test]
fn the_commands_of_the_guide_print_what_it_shows() {
    let home = with_example();
    let sessions: Vec<_> = SOLVER_GUIDE.split("$ twinwell solve ").skip(1).collect();
    assert!(!sessions.is_empty());
    for session in sessions {
        let (arguments, rest) = session.split_once('\n').unwrap();
        let shown = rest.split("```").next().unwrap();
        assert_eq!(printed(&home, &format!("solve {}", arguments.replace('\'', ""))), shown);
    }
}

#[test]
fn json_has_a_solution_only_for_a_single_queue_and_flags_change_the_search() {
    let home = with_example();
    let stack = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"];
    let many = solved(&home, &format!("{OPENER} --queue *p4 --no-180"));
    assert_eq!(many, json!({"queues": 840, "solved": 514, "stack": stack}));
    let none = solved(&home, &format!("{OPENER} --queue OOO"));
    assert_eq!(none, json!({"queues": 1, "solved": 0, "stack": stack, "solution": null}));

    assert_eq!(solved(&home, "slot.toml")["solution"][1]["t_spin"], true);
    assert_eq!(solved(&home, "slot.toml --no-hold")["solved"], 0);
    assert_eq!(solved(&home, "slot.toml --goal four-lines")["solved"], 0);
    assert_eq!(solved(&home, "slot.toml --queue I --lines 1")["solved"], 1);
}

#[test]
fn the_queues_that_fail_are_listed_on_request() {
    let home = with_example();
    let arguments = "slot.toml --queue [ST]!;OO;IO --failed";
    assert_eq!(solved(&home, arguments)["failed"], json!(["IO", "OO"]));
    assert!(printed(&home, &format!("solve {arguments}")).ends_with("These cannot:\nIO\nOO\n"));
}

#[test]
fn a_comment_gives_the_pattern_and_the_most_lines() {
    let home = Home::new();
    let stack = Fumen::read("v115@vhAAgH").unwrap().stack;
    let fumen = |comment: &str| Fumen { stack, comment: comment.into() }.write();
    assert_eq!(solved(&home, &fumen("2 -p [IO]OOOO"))["queues"], 2);
    assert_eq!(solved(&home, &fumen("4 -p IIIIIIIIII"))["solved"], 1);
    assert_eq!(solved(&home, &fumen("2 -p IIIIIIIIII"))["solved"], 0);
    assert_eq!(solved(&home, &fumen("2 -p TOOOOO"))["solved"], 1);
    assert_eq!(solved(&home, &fumen("2 -p TOOOOO -H avoid"))["solved"], 0);
    assert_refused(&home, &format!("solve {}", fumen("2 -p T -d tspin")), 2, "-d tspin");
}

#[test]
fn what_cannot_be_solved_or_opened_gets_one_line() {
    let home = Home::new();
    home.write("wrong.toml", "queue = 'T'\ngoal = 'win'");
    for (arguments, code, cause) in [
        ("solve gone.toml", 1, "gone.toml"),
        ("solve wrong.toml", 1, "line 2"),
        ("puzzle wrong.toml", 1, "all-clear"),
        ("puzzle v115@9g", 1, "cut short"),
        ("solve v115@\x1b[2J", 1, "damaged"),
        ("solve v115@vhAAgH", 2, "--queue"),
        ("solve v115@vhAAgH --queue *p9", 2, "*p1 to *p7"),
        ("solve v115@vhAAgH --queue *p7,*p7", 2, "at most"),
        ("solve v115@vhAAgH --queue T --goal lines", 2, "--lines"),
        ("solve v115@vhAAgH --queue T --limit 0", 2, "whole number"),
        ("solve v115@vhAAgH --queue SZSZSZSZSZ --limit 50 --json", 1, "limit of 50"),
    ] {
        assert_refused(&home, arguments, code, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_solved_puzzle_is_still_solved_in_the_next_run() {
    let home = Home::new();
    let mut game = home.start("puzzle");
    game.expect("0 of").send("\r").expect("Restart").send("h").expect("The O goes");
    game.send(RIGHT).send(RIGHT).send(" ").expect("Solved!");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    home.start("puzzle").expect("1 of").expect("Clear a line.");
}

#[cfg(unix)]
#[test]
fn a_file_opens_and_so_does_a_pasted_fumen() {
    let home = with_example();
    let mut game = home.start("puzzle slot.toml");
    game.expect("Under the eaves").send(format!("\x1b[200~{OPENER}\x1b[201~")).expect("Practice");
    game.send("\x1bOS").expect("v115@9gE8DeG8CeH8BeG8CeA8JeAgW");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
}
