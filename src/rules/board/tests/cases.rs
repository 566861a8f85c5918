//! `RULE_CASES=FILE cargo test rule_cases` plays the cases in FILE, one JSON object a line.

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Case {
    name: String,
    board: Vec<String>,
    queue: String,
    moves: String,
    expect: Results,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Results {
    board: Vec<String>,
    locks: Vec<Lock>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Lock {
    lines: u8,
    spin: String,
    attack: u8,
}

fn results(case: &Case) -> Results {
    let mut board = arranged(setup(ModeId::Versus), &case.board, &case.queue);
    let mut locks: Vec<Lock> = Vec::new();
    for event in board.play(&case.moves).drain_events() {
        match (event.what, locks.last_mut()) {
            (Event::Locked(_, Clear { lines, spin, .. }), _) => {
                locks.push(Lock { lines, spin: format!("{spin:?}").to_lowercase(), attack: 0 });
            }
            (Event::Sent(Transfer::Lines(lines)), Some(lock)) => lock.attack = lines,
            _ => {}
        }
    }
    Results { board: board.well.drawing(), locks }
}

#[test]
fn rule_cases() {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rule-cases.jsonl");
    let path = std::env::var("RULE_CASES").unwrap_or_else(|_| own.to_owned());
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let cases: Vec<Case> = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'))
        .into_iter()
        .map(|case| case.unwrap_or_else(|error| panic!("{path}: {error}")))
        .collect();
    assert!(!cases.is_empty(), "{path} holds no case");

    let mut differing = Vec::new();
    for case in &cases {
        let got = results(case);
        if got != case.expect {
            let Case { name, expect, .. } = case;
            differing.push(format!("{name}\n  expected {expect:?}\n  got      {got:?}"));
        }
    }
    let summary = format!("{} of {} cases differ", differing.len(), cases.len());
    assert!(differing.is_empty(), "{summary}:\n{}", differing.join("\n"));
}
