//! Very many people and replays, as release 0.2.0 kept them, through the binary alone.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::replays::{MANY, home_with_replays, quit, title};
use super::report::Report;
use super::response::median;
use super::support::{Home, RIGHT};

const PEOPLE: usize = 600;
const TURNS: usize = 11;
const FIRST_START_LIMIT: Duration = Duration::from_millis(200);
const RENAME_LIMIT: Duration = Duration::from_millis(600);

pub fn many_people(report: &mut Report) {
    println!("{PEOPLE} people and {MANY} replays, in the files of 0.2.0");
    let home = home_with_replays(MANY);
    write_people(&home);

    let started = Instant::now();
    let mut game = title(&home);
    let first_start = started.elapsed();
    let figure = format!("the first start: {first_start:.0?}");
    report.check_time(&figure, first_start, FIRST_START_LIMIT);

    // Tab goes to High scores, and People is to its right. Each turn adds a letter to the first name.
    game.send("\t").send(RIGHT).send("\r").expect("Rename");
    let mut times = Vec::new();
    for turn in 1..=TURNS {
        let name = format!("P000{}", "x".repeat(turn));
        game.send("n").expect("New name for").send("x").expect(&format!("{name}_"));
        let pressed_at = Instant::now();
        game.send("\r").expect("Rename").expect(&name);
        times.push(pressed_at.elapsed());
    }
    quit(&mut game);
    let slowest = times.iter().copied().max().unwrap_or_default();
    let figure =
        format!("a rename: median {:.0?}, the slowest of {TURNS} {slowest:.0?}", median(times));
    report.check_time(&figure, slowest, RENAME_LIMIT);
}

/// Each has settings, a best in two tables, a rival, lessons and 40 solved puzzles.
fn write_people(home: &Home) {
    let names: Vec<String> = (0..PEOPLE).map(|number| format!("P{number:03}")).collect();
    let score = |(number, name): (usize, &String), mode| {
        json!({
            "mode": mode, "difficulty": "normal", "name": name, "score": 100 + number,
            "lines": 4, "level": 3, "millis": 60_000, "date": "2026-12-25",
        })
    };
    let numbered = names.iter().enumerate();
    let scores: Vec<Value> =
        numbered.flat_map(|it| [score(it, "versus"), score(it, "marathon")]).collect();
    let rivalries: Vec<Value> =
        names.windows(2).map(|pair| json!({ "names": pair, "wins": [3, 2] })).collect();
    home.write(
        "scores.json",
        json!({ "version": 3, "scores": scores, "rivalries": rivalries }).to_string(),
    );

    let tables = names.iter().map(|name| format!("[people.{name}]\nstarting_rows = 1\n"));
    home.write("settings.toml", tables.collect::<String>());
    let players: Vec<Value> = names.iter().map(|name| json!([name, ["move", "drop"]])).collect();
    home.write("learnt.json", json!({ "version": 1, "players": players }).to_string());
    let solved: Vec<u32> = (0..40).map(|number| 4_000_000_000 + number).collect();
    let puzzles = |name| json!({ "name": name, "solved": solved, "from_games": [] });
    let people: Vec<Value> = names.iter().map(puzzles).collect();
    home.write(
        "puzzles.json",
        json!({ "version": 1, "chosen": null, "people": people }).to_string(),
    );
}
