//! Seeded play between two whole games on a simulated link. Every run gives the same figures.

use twinwell::internals::{
    Conditions, Difficulty, EveningCounts, Micros, ModeId, Player, Replay, Rival, RoundPlan, Seed,
    Verdict, simulate_evening, simulate_round,
};

use super::report::Report;

const EVENINGS: u64 = 1_000;
const BAD_ROUNDS: u64 = 1_000;
const FAIR_ROUNDS: u64 = 400;

pub fn evenings(report: &mut Report) {
    println!("{EVENINGS} evenings with changes of mode, quits, kills and changes of host");
    let mut counts = EveningCounts::default();
    let mut agreed = 0;
    for seed in 0..EVENINGS {
        let folder = tempfile::tempdir().expect("a temporary folder");
        match simulate_evening(Seed(seed), folder.path(), &mut counts) {
            Ok(()) => agreed += 1,
            Err(fault) => println!("  seed {seed}: {fault:?}"),
        }
    }
    println!("  {counts:?}");
    report.check(&format!("{agreed} agree at every meeting"), "all", agreed == EVENINGS);
}

pub fn agree(report: &mut Report) {
    println!("{BAD_ROUNDS} rounds at expert, with delays up to 400 ms, stalls and cuts");
    use ModeId::{Blitz, Classic, Coop, Dig, Marathon, Race, Retro, Versus};
    let modes = [Versus, Coop, Versus, Race, Versus, Dig, Classic, Blitz, Marathon, Retro];
    let mut agreed = 0;
    let mut cuts = 0;
    for (seed, mode) in (0..BAD_ROUNDS).zip(modes.into_iter().cycle()) {
        // In the modes with no attacks, a computer that is any good would play on and on.
        let level =
            if matches!(mode, Classic | Marathon | Retro) { Rival::CPU1 } else { Rival::CPU3 };
        let conditions = Conditions {
            delay: Micros::from_millis(seed % 351),
            jitter: Micros::from_millis(50),
            stall_odds: 200,
            cut_odds: 1_000,
        };
        let plan = RoundPlan { mode, difficulty: Difficulty::Expert, level, seed: Seed(seed) };
        let Some(round) = simulate_round(plan, conditions) else {
            println!("  seed {seed}: no verdict");
            continue;
        };
        let [host, guest] = round.replays.0;
        if host == guest && Replay::from_bytes(&host.to_bytes()).as_ref() == Ok(&guest) {
            agreed += 1;
        }
        cuts += round.cuts;
    }
    let figure = format!("{agreed} agree and verify, through {cuts} cuts");
    report.check(&figure, "all", agreed == BAD_ROUNDS);
}

pub fn fair(report: &mut Report) {
    println!("cpu3 against cpu3 at a 200 ms round trip, {FAIR_ROUNDS} rounds");
    let conditions = Conditions { delay: Micros::from_millis(100), ..Conditions::default() };
    let mut host_wins = 0_u32;
    for seed in 1..=FAIR_ROUNDS {
        let plan = RoundPlan {
            mode: ModeId::Versus,
            difficulty: Difficulty::Normal,
            level: Rival::CPU3,
            seed: Seed(seed),
        };
        let round = simulate_round(plan, conditions);
        let replay = &round.expect("the link holds").replays[Player::One];
        if replay.header.outcome.verdict == Some(Verdict::Won(Player::One)) {
            host_wins += 1;
        }
    }
    let percent = f64::from(host_wins) * 100.0 / FAIR_ROUNDS as f64;
    let is_fair = (44.0..=56.0).contains(&percent);
    report.check(&format!("the host wins {percent:.1}%"), "44 to 56%", is_fair);
}
