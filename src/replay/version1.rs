//! The header of replay format 1, which named its mode and did not store its rules.

use serde::Deserialize;

use super::identity::Identity;
use super::recording::Header;
use crate::rules::{
    Aids, End, Goal, Interaction, Levelling, Micros, ModeId, ModeSpec, Outcome, PerPlayer,
    PlayerSetup, Ranking, RoundSetup, Scoring, Seed, Stats, Verdict,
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
    mode: ModeId,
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
        if self.rules != 1 {
            return None;
        }
        let setup = RoundSetup {
            version: 1,
            mode: spec_of(self.setup.mode)?,
            seed: self.setup.seed,
            skills: self.setup.skills,
            player1: self.setup.player1,
            player2: self.setup.player2,
            stacks: PerPlayer::default(),
        };
        let OutcomeV1 { verdict, at, stats, ends } = self.outcome;
        let verdict = match verdict {
            VerdictV1::Abandoned => None,
            VerdictV1::Decided(verdict) => Some(verdict),
        };
        Some(Header {
            id: None,
            conceded_by: None,
            date: self.date,
            identities: self.entrants,
            // Version 1 did not store the starting stacks, which follow from the seed.
            setup: setup.dealt(setup.seed),
            outcome: Outcome { verdict, at, stats, ends },
        })
    }
}

/// The modes as they were in rules version 1. These values never change.
fn spec_of(id: ModeId) -> Option<ModeSpec> {
    let marathon = ModeSpec {
        id: id.into(),
        goal: Goal::Lines(150),
        time_limit_secs: None,
        interaction: Interaction::None,
        ranking: Ranking::Points,
        scoring: Scoring::Modern,
        levelling: Levelling::EveryLines(10),
        aids: Aids { hold: true, ghost: true, previews: 3, previews_are_adjustable: true },
        ..ModeSpec::PLAIN
    };
    let classic = ModeSpec {
        goal: Goal::None,
        scoring: Scoring::Flat([20, 50, 100, 200]),
        aids: Aids { hold: false, ghost: true, previews: 1, previews_are_adjustable: false },
        ..marathon
    };
    Some(match id {
        ModeId::Marathon => marathon,
        ModeId::Classic => classic,
        ModeId::Versus => ModeSpec {
            goal: Goal::None,
            interaction: Interaction::Attacks { sudden_death: None },
            ..marathon
        },
        ModeId::Race => ModeSpec {
            goal: Goal::Lines(40),
            ranking: Ranking::Time,
            levelling: Levelling::Never,
            ..marathon
        },
        ModeId::Retro => ModeSpec {
            scoring: Scoring::Flat([10, 20, 30, 40]),
            levelling: Levelling::EveryPoints(50),
            aids: Aids { ghost: false, ..classic.aids },
            ..classic
        },
        _ => return None,
    })
}
