//! A cup's table, and the places at its end.

use std::cmp::Reverse;

use super::{Cup, EntrantId};
use crate::replay::Identity;

/// How one round went for one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundMark {
    Won,
    Lost,
    Drawn,
}

/// One entrant's line of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupRow {
    pub id: EntrantId,
    pub has_left: bool,
    /// Their rounds before the final, in order.
    pub marks: Vec<RoundMark>,
}

impl CupRow {
    pub fn count(&self, mark: RoundMark) -> usize {
        self.marks.iter().filter(|&&other| other == mark).count()
    }
}

impl Cup {
    /// The best first: by the final, then by more wins, fewer losses, and wins over those who have
    /// as many of both. Those who have left come last, and only if they played.
    pub fn table(&self) -> Vec<CupRow> {
        let rows: Vec<_> = (0..self.entrants.len()).map(|it| self.row(EntrantId(it))).collect();
        let record =
            |row: &CupRow| (Reverse(row.count(RoundMark::Won)), row.count(RoundMark::Lost));
        let wins_over_equals = |row: &CupRow| {
            let decisions = self.results.iter().filter_map(|result| result.decision());
            let beaten = decisions.filter(|&(winner, _)| winner == row.id);
            beaten.filter(|(_, loser)| record(&rows[loser.0]) == record(row)).count()
        };
        let finalists = self.final_result.and_then(|result| result.decision());
        let place_by_final = |row: &CupRow| match finalists {
            Some((winner, _)) if winner == row.id => 1,
            Some((_, loser)) if loser == row.id => 2,
            _ => 3,
        };

        let mut table = rows.clone();
        table.retain(|row| !row.has_left || !row.marks.is_empty());
        table.sort_by_key(|row| {
            (place_by_final(row), row.has_left, record(row), Reverse(wins_over_equals(row)))
        });
        table
    }

    /// Everyone in the table, in its order.
    pub fn places(&self) -> Vec<Identity> {
        self.table().into_iter().map(|row| self.who(row.id).clone()).collect()
    }

    fn row(&self, id: EntrantId) -> CupRow {
        let own = self.results.iter().filter(|result| result.wells().0.contains(&id));
        let marks = own.map(|result| match result.decision() {
            Some((winner, _)) if winner == id => RoundMark::Won,
            Some(_) => RoundMark::Lost,
            None => RoundMark::Drawn,
        });
        CupRow { id, has_left: self.entrants[id.0].has_left, marks: marks.collect() }
    }
}
