//! How a round went, in the terms of its mode.

use super::labels::title_of;
use super::numbers::exact_time;
use super::{Text, say};
use crate::replay::Header;
use crate::rules::{Flood, Micros, Player, Verdict};

/// `3/8`, or that all of them were outlasted, for a round that lasted so long.
pub fn wave_reached(flood: &Flood, lasted: Micros) -> Text {
    if lasted >= flood.length() {
        say!(ALL_WAVES, flood.waves)
    } else {
        format!("{}/{}", flood.wave_at(lasted), flood.waves).into()
    }
}

/// One line about a round, with room for its players' names.
pub struct RoundSummary<'a> {
    round: &'a Header,
    /// The winner's first. The second is empty for a round of one.
    pub names: [Text; 2],
}

impl<'a> RoundSummary<'a> {
    pub fn of(round: &'a Header) -> Self {
        let first = match round.outcome.verdict {
            Some(Verdict::Won(winner)) => winner,
            _ => Player::One,
        };
        let name = |player| match round.outcome.stats[player] {
            Some(_) => title_of(&round.identities[player], player),
            None => "".into(),
        };
        Self { round, names: [name(first), name(first.other())] }
    }

    /// The names may have been shortened.
    pub fn with_names(&self, first: Text, second: Text) -> Text {
        let Header { setup, outcome, .. } = self.round;
        let mode = &setup.mode;
        if let Some(flood) = mode.flood() {
            let wave = say!(WAVE_REACHED, wave_reached(&flood, outcome.at));
            let who = if setup.is_for_a_pair() { say!(PAIR, first, second) } else { first };
            return say!(TABLE_NAME, who, wave);
        }
        match (outcome.verdict, outcome.stats.0) {
            (Some(Verdict::Won(_)), _) => say!(BEAT, first, second),
            (_, [Some(stats), None]) if !mode.is_timed() => say!(SCORED, first, stats.score),
            (_, [Some(_), None]) if outcome.reached_goal(Player::One) => {
                say!(TABLE_NAME, first, exact_time(outcome.at))
            }
            (_, [Some(_), None]) => say!(TABLE_NAME, first, say!(NOT_FINISHED)),
            (Some(Verdict::Draw), _) => say!(TABLE_NAME, say!(PAIR, first, second), say!(DREW)),
            _ => say!(TABLE_NAME, say!(PAIR, first, second), say!(NOT_FINISHED)),
        }
    }
}
