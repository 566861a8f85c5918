//! The header of replay format 1, which named its mode and did not store its rules.

use serde::Deserialize;

use super::recording::{Header, Identity};
use crate::rules::{
    Contest, End, Levelling, Micros, Mode, ModeRules, Outcome, PerPlayer, PlayerSetup, RoundSetup,
    Scoring, Seed, Stats, Verdict,
};

/// The header as version 1 wrote it.
#[derive(Deserialize)]
pub struct HeaderV1 {
    rules: u32,
    date: String,
    entrants: PerPlayer<Identity>,
    setup: SetupV1,
    outcome: OutcomeV1,
}

#[derive(Deserialize)]
struct SetupV1 {
    mode: Mode,
    seed: Seed,
    skills: bool,
    player1: PlayerSetup,
    player2: Option<PlayerSetup>,
}

#[derive(Deserialize)]
struct OutcomeV1 {
    verdict: VerdictV1,
    at: Micros,
    stats: PerPlayer<Option<Stats>>,
    ends: PerPlayer<Option<End>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum VerdictV1 {
    Abandoned,
    #[serde(untagged)]
    Decided(Verdict),
}

impl HeaderV1 {
    /// `None` if version 1 could not have written it.
    pub fn upgraded(self) -> Option<Header> {
        let SetupV1 { mode, seed, skills, player1, player2 } = self.setup;
        let (rules, stacks) = (rules_of(mode).filter(|_| self.rules == 1)?, PerPlayer::default());
        let setup = RoundSetup { version: 1, mode, rules, seed, skills, player1, player2, stacks }
            .dealt(seed);
        let OutcomeV1 { verdict, at, stats, ends } = self.outcome;
        let verdict = match verdict {
            VerdictV1::Abandoned => None,
            VerdictV1::Decided(verdict) => Some(verdict),
        };
        Some(Header {
            date: self.date,
            identities: self.entrants,
            setup,
            outcome: Outcome { verdict, at, stats, ends },
        })
    }
}

/// The modes as they were in rules version 1. These values never change.
fn rules_of(mode: Mode) -> Option<ModeRules> {
    let marathon = ModeRules {
        scoring: Scoring::Modern,
        levelling: Levelling::EveryLines(10),
        contest: Contest::BothDone,
        goal: Some(150),
        dig_rows: 0,
        time_limit_secs: None,
        previews: 3,
        ghost: true,
        hold: true,
        attacks: false,
        sudden_death: None,
        flood: None,
    };
    let first_end = ModeRules { contest: Contest::FirstEnd, ..marathon };
    let chase =
        ModeRules { contest: Contest::Chase, goal: None, previews: 1, hold: false, ..marathon };
    Some(match mode {
        Mode::Marathon => marathon,
        Mode::Versus => ModeRules { goal: None, attacks: true, ..first_end },
        Mode::Race => ModeRules { levelling: Levelling::Never, goal: Some(40), ..first_end },
        Mode::Classic => ModeRules { scoring: Scoring::Flat([20, 50, 100, 200]), ..chase },
        Mode::Retro => ModeRules {
            scoring: Scoring::Flat([10, 20, 30, 40]),
            levelling: Levelling::EveryPoints(50),
            ghost: false,
            ..chase
        },
        _ => return None,
    })
}
