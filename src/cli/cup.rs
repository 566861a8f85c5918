//! The arguments of `twinwell cup`.

use clap::Args;

use crate::i18n::{Labelled, Text, say};
use crate::leaderboard::Competitor;
use crate::matches::CupPlan;
use crate::people::Roster;
use crate::replay::Identity;
use crate::rules::{Named, Rival, Seat};
use crate::settings::Language;
use crate::text::Name;

/// The arguments of `twinwell cup`.
#[derive(Debug, Args)]
pub struct CupFlags {
    #[arg(value_name = "NAME | SEAT")]
    entrants: Vec<String>,
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    #[arg(long = "continue", conflicts_with_all = ["entrants", "rounds"])]
    pub continues: bool,
}

impl CupFlags {
    /// It is checked here, because the arena's flag of the same name has another range.
    fn rounds(&self) -> Result<Option<u8>, Text> {
        let Some(written) = &self.rounds else { return Ok(None) };
        let (fewest, most) = CupPlan::ROUNDS.into_inner();
        match written.parse() {
            Ok(rounds) if CupPlan::ROUNDS.contains(&rounds) => Ok(Some(rounds)),
            _ => Err(say!(WRONG_VALUE, "--rounds", written, say!(WHOLE_NUMBER, fewest, most))),
        }
    }

    /// Its people have names, and no ids yet. It has nobody if nobody is named.
    pub fn plan(&self, roster: &Roster) -> Result<CupPlan, Text> {
        if !self.entrants.is_empty() && !CupPlan::ENTRANTS.contains(&self.entrants.len()) {
            let (fewest, most) = CupPlan::ENTRANTS.into_inner();
            return Err(say!(CUP_SIZE, fewest, most, self.entrants.len()));
        }
        let mut entrants = Vec::new();
        for word in &self.entrants {
            let who = entrant(word, roster)?;
            if entrants.contains(&who) {
                return Err(say!(TWICE_IN_CUP, word));
            }
            entrants.push(who);
        }
        Ok(CupPlan { entrants, rounds: self.rounds()? })
    }
}

/// A name is a known person's, or else a rival's, or else a new person's.
fn entrant(word: &str, roster: &Roster) -> Result<Identity, Text> {
    if let Some(Seat::Cpu(rival)) = Seat::from_name(word) {
        return Ok(Identity::computer(rival));
    }
    let name = Name::typed(word)?;
    // A mistyped seat must not become a person.
    let is_like_a_seat = Seat::from_name(word).is_some()
        || matches!(word.to_lowercase().trim_end_matches(char::is_numeric), "rival" | "cpu");
    if name.is_empty() || Competitor::is_reserved(&name) || is_like_a_seat {
        return Err(say!(NOT_AN_ENTRANT, word));
    }
    match rival_called(&name) {
        Some(rival) if roster.with_name(&name).is_none() => Ok(Identity::computer(rival)),
        _ => Ok(Identity::named(name)),
    }
}

fn rival_called(name: &Name) -> Option<Rival> {
    let is_called_so = |rival: &Rival| {
        Language::ALL.iter().any(|&language| Name::new(&rival.label().render(language)) == *name)
    };
    Rival::ALL.iter().copied().find(is_called_so)
}
