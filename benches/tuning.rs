//! Searches for better weights: `cargo bench --bench tuning -- spins 100`.
//!
//! An evolution strategy. Each generation plays pairs of opposite random changes on the same
//! pieces and garbage, steps toward the better of each pair, and prints the weights so far.

use std::error::Error;

use serde_json::Value;
use twinwell::internals::{
    Board, BoardSetup, Bot, Handicap, Handling, Level, Levelling, ModeId, ModeSpec, Player,
    Profile, RecordedBoard, Rival, Rng, Seed, Skill, Stream, Timed, Transfer, WeightSets, Weights,
    play_alone,
};

/// The benchmark draws its seeds from another chain.
const SEED: Seed = Seed(1);
const PAIRS: usize = 8;
const PIECES: u32 = 300;
/// A weight is tried this share of itself higher and lower.
const SPREAD: f64 = 0.25;
/// Added to that, so that a weight can change sign.
const LEAST_SPREAD: f64 = 1.5;
const STEP: f64 = 0.7;
/// What a top-out costs, in lines sent.
const TOP_OUT: f64 = 15.0;
/// What a row of height costs for each piece, in lines sent.
const ROW: f64 = 0.012;

/// The conditions that one set of weights is for.
struct Scenario {
    name: &'static str,
    weights: fn(&mut WeightSets) -> &mut Weights,
    level: u32,
    player: Rival,
}

const SCENARIOS: [Scenario; 3] = [
    Scenario { name: "fours", weights: |all| &mut all.fours, level: 5, player: Rival::CPU3 },
    Scenario { name: "spins", weights: |all| &mut all.spins, level: 6, player: Rival::CPU5 },
    Scenario { name: "heavy", weights: |all| &mut all.heavy, level: 19, player: Rival::CPU5 },
];

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "give fours, spins or heavy, then a number of generations";
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    let name = args.next().ok_or(USAGE)?;
    let scenario = SCENARIOS.iter().find(|scenario| scenario.name == name).ok_or(USAGE)?;
    let generations: u32 = args.next().ok_or(USAGE)?.parse()?;

    let start = *(scenario.weights)(&mut Profile::from(scenario.player).weights);
    let mut mean: Vec<f64> =
        numbers(&mut serde_json::to_value(start)?).iter().filter_map(|n| n.as_f64()).collect();
    let mut rng = Rng::new(SEED, Stream::Rounds);
    let mut seed = SEED;
    for generation in 1..=generations {
        let mut trials = Vec::new();
        let mut total = 0.0;
        for _ in 0..PAIRS {
            seed = seed.next();
            let change: Vec<f64> = mean.iter().map(|&now| random_change(now, &mut rng)).collect();
            let more = with_numbers(start, &moved(&mean, &change, 1.0))?;
            let less = with_numbers(start, &moved(&mean, &change, -1.0))?;
            let more = scenario.fitness(more, seed);
            let less = scenario.fitness(less, seed);
            total += more + less;
            trials.push((change, more - less));
        }
        let gains: f64 = trials.iter().map(|(_, gain)| gain.abs()).sum();
        // The steps shrink, so that the last generations average out the luck of the games.
        let step = STEP * f64::from(generations + 1 - generation) / f64::from(generations);
        for (change, gain) in &trials {
            mean = moved(&mean, change, step * gain / gains.max(1.0));
        }
        let weights = serde_json::to_string(&with_numbers(start, &mean)?)?;
        println!("{generation} {:.1} {weights}", total / (2 * PAIRS) as f64);
    }
    Ok(())
}

impl Scenario {
    /// Lines sent, less the costs of height and top-outs, first unopposed and then under attack.
    fn fitness(&self, weights: Weights, seed: Seed) -> f64 {
        // A narrow search plays many more games in the time, and finds much the same weights.
        let mut profile =
            Profile { nodes_per_piece: 300, misdrop_percent: 0, ..self.player.into() };
        *(self.weights)(&mut profile.weights) = weights;
        let new_board = |seed| RecordedBoard::new(Board::new(self.setup(), seed));
        let new_bot = |seed| Bot::with_profile(profile, seed, Player::One);
        let mut recorded = new_board(seed);
        let mut bot = new_bot(seed);
        let mut opponent = Rng::new(seed, Stream::Cpu(Player::Two));
        let mut fitness = 0.0;
        for piece in 0..PIECES {
            let before = *recorded.board().stats();
            if let Some(what) = attack(piece, &mut opponent) {
                recorded.expect(Timed { at: recorded.board().now(), what });
            }
            play_alone(&mut recorded, &mut bot, before.pieces + 1);
            let snapshot = recorded.board().snapshot();
            fitness += f64::from(snapshot.stats.attack - before.attack);
            fitness -= ROW * snapshot.well.grid().height() as f64;
            if snapshot.end.is_some() {
                fitness -= TOP_OUT;
                let next_seed = Seed(seed.0 ^ u64::from(piece));
                recorded = new_board(next_seed);
                bot = new_bot(next_seed);
            }
        }
        fitness
    }

    fn setup(&self) -> BoardSetup {
        BoardSetup {
            mode: ModeSpec {
                levelling: Levelling::Never,
                ..ModeId::Versus.spec().without_sudden_death()
            },
            difficulty: Default::default(),
            starting_level: Level::from(self.level),
            skills: false,
            handling: Handling::default(),
            handicap: Handicap::default(),
        }
    }
}

/// Nothing for the first third of a game, then about 0.6 lines a piece and the odd skill.
fn attack(piece: u32, rng: &mut Rng) -> Option<Transfer> {
    let roll = rng.below(100);
    if piece < PIECES / 3 {
        return None;
    }
    match roll {
        0 => Some(Transfer::Skill(Skill::Fog)),
        1 => Some(Transfer::Skill(Skill::Mirror)),
        2..22 => Some(Transfer::Lines(1 + rng.below(5) as u8)),
        _ => None,
    }
}

fn random_change(weight: f64, rng: &mut Rng) -> f64 {
    let size = SPREAD * weight.abs() + LEAST_SPREAD;
    if rng.below(2) == 0 { size } else { -size }
}

fn moved(weights: &[f64], change: &[f64], times: f64) -> Vec<f64> {
    weights.iter().zip(change).map(|(weight, change)| weight + change * times).collect()
}

/// Going through serde reaches every weight, so a new one needs no line here.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        number => vec![number],
    }
}

/// A weight that is zero in `template` is switched off, and stays so.
fn with_numbers(template: Weights, values: &[f64]) -> serde_json::Result<Weights> {
    let mut weights = serde_json::to_value(template)?;
    for (number, value) in numbers(&mut weights).into_iter().zip(values) {
        if *number != 0 {
            *number = Value::from(value.round() as i32);
        }
    }
    serde_json::from_value(weights)
}
