//! Rounds and matches: the set-up, the two journals, and who wins.

mod dial;
mod even_match;
mod headless;
mod in_flight;
mod journal;
mod match_score;
mod outcome;
mod recorded_board;
mod referee;
mod setup;
pub(super) mod verdict;

pub use dial::Dial;
pub use even_match::stars_after;
pub use headless::HeadlessRound;
pub use in_flight::{InFlight, SentTransfer};
pub use journal::{Entry, Journal, JournalCursor};
pub use match_score::MatchScore;
pub use outcome::Outcome;
pub use recorded_board::RecordedBoard;
pub use referee::{Foul, Referee};
pub use setup::{PlayerSetup, RULES_VERSION, RoundSetup};
pub use verdict::{Verdict, score_to_reach};
