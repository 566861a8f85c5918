//! How far one person has come on the ladder of rivals.

use std::collections::BTreeMap;

use super::competitor::Competitor;
use super::rivalry::Rivalry;
use crate::rules::{Named, Rival};

/// The best that someone has done against a rival. One round won is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beaten {
    NotYet,
    /// With help, or before the game kept track of that.
    Somehow,
    WithoutHelp,
}

/// One person's rounds against each rival that they have met.
#[derive(Clone, Debug)]
pub struct LadderRecord(BTreeMap<Rival, Rivalry>);

impl LadderRecord {
    /// The person comes first in each rivalry.
    pub(super) fn new(rivalries: impl Iterator<Item = Rivalry>) -> Self {
        let with_rival = |rivalry: Rivalry| match rivalry.names[1] {
            Competitor::Cpu(rival) => Some((rival, rivalry)),
            _ => None,
        };
        Self(rivalries.filter_map(with_rival).collect())
    }

    /// The rounds that the person has won, and those that the rival has.
    pub fn wins(&self, rival: Rival) -> [u32; 2] {
        self.0.get(&rival).map_or([0; 2], |rivalry| rivalry.wins)
    }

    pub fn beaten(&self, rival: Rival) -> Beaten {
        match self.0.get(&rival) {
            Some(Rivalry { wins: [0, _], .. }) | None => Beaten::NotYet,
            Some(rivalry) if rivalry.won_without_help.is_empty() => Beaten::Somehow,
            Some(_) => Beaten::WithoutHelp,
        }
    }

    pub fn beaten_count(&self) -> usize {
        Rival::ALL.iter().filter(|&&rival| self.beaten(rival) != Beaten::NotYet).count()
    }

    /// The one above the highest that they have beaten. After the top, it is the lowest that
    /// they have skipped, then the lowest that took help, and then the top again.
    pub fn next_rival(&self) -> Rival {
        let rivals = || Rival::ALL.iter().copied();
        let lowest = |wanted| rivals().find(|&rival| self.beaten(rival) == wanted);
        let above_all_beaten = rivals().rev().take_while(|&it| self.beaten(it) == Beaten::NotYet);
        let next = above_all_beaten.last().or(lowest(Beaten::NotYet)).or(lowest(Beaten::Somehow));
        next.unwrap_or(Rival::TOP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::leaderboard::{Leaderboard, RoundResults, ScoreEdit};
    use crate::replay::{Header, Identity, MatchId, RoundId};
    use crate::rules::{PerPlayer, Player};
    use crate::testing::{fixture, named, person};

    fn round_id(number: u64) -> RoundId {
        RoundId { of_match: MatchId(number), number: 1 }
    }

    /// Won by the person, who is player 2.
    fn win(number: u64, name: &str, rival: Rival) -> Header {
        let mut round = fixture("v1-versus-people").header;
        round.id = Some(round_id(number));
        round.identities = PerPlayer([Identity::computer(rival), person(name)]);
        round.setup.player1 = round.setup.player2.unwrap();
        assert_eq!(round.outcome.winner(), Some(Player::Two));
        round
    }

    fn entered(rounds: &[Header]) -> Leaderboard {
        let mut leaderboard = Leaderboard::default();
        for round in rounds {
            leaderboard.apply(&[ScoreEdit::Enter(RoundResults::of(round, None).unwrap())]);
        }
        leaderboard
    }

    fn beaten(leaderboard: &Leaderboard, name: &str) -> Beaten {
        leaderboard.ladder_record(&named(name)).beaten(Rival::Mole)
    }

    #[test]
    fn only_a_win_on_equal_terms_is_one_without_help() {
        let plain = win(1, "Ada", Rival::Mole);
        let mut helped = plain.clone();
        helped.setup.player2.as_mut().unwrap().handicap.help.hearts = 1;
        let mut rival_burdened = plain.clone();
        rival_burdened.setup.player1.handicap.starting_rows += 4;
        assert_eq!(beaten(&entered(&[plain]), "Ada"), Beaten::WithoutHelp);
        assert_eq!(beaten(&entered(&[helped]), "Ada"), Beaten::Somehow);
        assert_eq!(beaten(&entered(&[rival_burdened]), "Ada"), Beaten::Somehow);
    }

    #[test]
    fn the_mark_goes_with_its_round_to_another_name_and_is_withdrawn_with_it() {
        let mut helped = win(2, "Ada", Rival::Mole);
        helped.setup.player2.as_mut().unwrap().handicap.help.hearts = 1;
        let rounds = [helped, win(1, "Ada", Rival::Mole), win(1, "Bo", Rival::Mole)];
        let mut leaderboard = entered(&rounds);
        assert_eq!(beaten(&leaderboard, "Ada"), Beaten::Somehow);
        assert_eq!(beaten(&leaderboard, "Bo"), Beaten::WithoutHelp);

        let mut joined = leaderboard.clone();
        joined.update_people(|who| *who = named("Ada").person().unwrap().clone());
        assert_eq!(beaten(&joined, "Ada"), Beaten::WithoutHelp);

        leaderboard.apply(&[ScoreEdit::Withdraw(round_id(1))]);
        assert_eq!(beaten(&leaderboard, "Bo"), Beaten::NotYet);
    }

    #[test]
    fn the_next_rival_is_above_the_highest_beaten_and_then_the_lowest_skipped() {
        let next = |rivals: &[Rival]| {
            let wins: Vec<_> = (1..).zip(rivals).map(|(id, &it)| win(id, "Ada", it)).collect();
            entered(&wins).ladder_record(&named("Ada")).next_rival()
        };
        assert_eq!(next(&[]), Rival::Dozy);
        assert_eq!(next(&[Rival::Dozy, Rival::Button]), Rival::Mole);
        assert_eq!(next(&[Rival::Dozy, Rival::TOP]), Rival::Sprout);
        assert_eq!(next(Rival::ALL), Rival::TOP);
    }
}
