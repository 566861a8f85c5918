//! What `twinwell replay --list` prints.

use serde_json::json;

use super::table::{line, table};
use crate::i18n::{Labelled, RoundSummary, Text, minutes, say, title_of};
use crate::replay::Header;
use crate::rules::Player;
use crate::settings::Language;
use crate::store::Listing;

/// The latest first. A file that has no number goes by its name.
pub fn replay_list(listings: &[Listing], language: Language) -> String {
    if listings.is_empty() {
        return line(&say!(NO_REPLAYS), language);
    }
    let row = |listing: &Listing| {
        let number = listing.number.map_or(Text::from(listing.path.as_path()).brief(), Text::from);
        match &listing.header {
            Ok(round) => {
                let length = minutes(round.outcome.at).into();
                vec![number, (&round.date).into(), round.setup.mode.label(), length, summary(round)]
            }
            Err(error) => vec![number, "".into(), "".into(), "".into(), Text::from(error).brief()],
        }
    };
    table(listings.iter().map(row), 4, language)
}

/// The latest first. A file that cannot be read has `error` in place of the round's fields.
pub fn replay_list_json(listings: &[Listing], language: Language) -> String {
    let entry = |listing: &Listing| {
        let file = listing.path.file_name().unwrap_or_default().to_string_lossy();
        let round = match &listing.header {
            Ok(round) => round,
            Err(error) => {
                let error = Text::from(error).brief();
                return json!({ "number": listing.number, "file": file, "error": error.render(language) });
            }
        };
        let name =
            |(player, _)| title_of(&round.identities[player], player).render(language).into();
        let players: Vec<String> = round.outcome.stats.present().map(name).collect();
        let winner = round.outcome.winner().map(Player::number);
        json!({
            "number": listing.number,
            "file": file,
            "date": round.date,
            "mode": round.setup.mode.id.name(),
            "millis": round.outcome.at.millis(),
            "players": players,
            "winner": winner,
            "finished": round.outcome.verdict.is_some(),
        })
    };
    format!("{}\n", json!({ "replays": listings.iter().map(entry).collect::<Vec<_>>() }))
}

fn summary(round: &Header) -> Text {
    let summary = RoundSummary::of(round);
    let [first, second] = summary.names.clone();
    summary.with_names(first, second)
}
