//! Where an even match gets its stars, and where it leaves them. A person keeps their own, in the
//! settings. The pair's dial keeps the rest.

use crate::app::Context;
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::rules::{Dial, PerPlayer, Player, Stars};
use crate::settings::MatchConfig;

pub fn dial_of(config: &MatchConfig, context: &Context) -> Dial {
    context.records.leaderboard.rivalry(&Competitor::pair(&config.identities)).dial
}

/// For a match that is continued. One of older rules has its stars only in the dial.
pub fn restore(config: &mut MatchConfig, context: &Context) {
    if config.is_even && !config.setup.has_levels_of_help() {
        config.set_stars(dial_of(config, context).stars());
    }
}

/// Saves the stars of an even match for the next. `far` is the well that another machine plays,
/// and that machine saves its player's.
pub fn keep(config: &MatchConfig, far: Option<Player>, context: &mut Context) {
    if !config.is_even {
        return;
    }
    let stars = config.setup.stars();
    let is_in_dial =
        |player| config.identities[player].cpu.is_some() || !config.setup.has_levels_of_help();
    for player in Player::BOTH.into_iter().filter(|&it| !is_in_dial(it) && Some(it) != far) {
        let name = &config.identities[player].name;
        let seat = seat_in_settings(player, far);
        context.settings.change(|settings| settings.people.set_stars(name, seat, stars[player]));
    }
    context.save_settings();
    let rest = PerPlayer::from_fn(|it| if is_in_dial(it) { stars[it] } else { Stars::NONE });
    set_dial(Competitor::pair(&config.identities), Dial::of(rest), context);
}

/// For a well that has been given a name. `before` is the match as it was with none.
pub fn take_from_unnamed(
    before: &MatchConfig,
    player: Player,
    far: Option<Player>,
    context: &mut Context,
) {
    if !before.is_even {
        return;
    }
    set_dial(Competitor::pair(&before.identities), Dial::default(), context);
    if Some(player) != far && before.setup.has_levels_of_help() {
        let name = &before.identities[player].name;
        let seat = seat_in_settings(player, far);
        context.settings.change(|settings| settings.people.set_stars(name, seat, Stars::NONE));
    }
}

/// On each of two machines, its player has the first seat in the settings.
pub fn seat_in_settings(player: Player, far: Option<Player>) -> Player {
    if far.is_some() { Player::One } else { player }
}

pub fn set_dial(pair: [Competitor; 2], dial: Dial, context: &mut Context) {
    if context.records.leaderboard.rivalry(&pair).dial != dial {
        context.edit_scores([ScoreEdit::SetDial { pair, dial }]);
    }
}
