//! Where an even match gets its stars, and where it leaves them. A person keeps their own, in the
//! settings. The pair's dial keeps the rest.

use crate::app::Context;
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::rules::{Dial, Help, PerPlayer, Player};
use crate::settings::MatchConfig;

pub fn dial_of(config: &MatchConfig, context: &Context) -> Dial {
    context.records.leaderboard.rivalry(&Competitor::pair(&config.identities)).dial
}

/// For a match that goes on at one keyboard, once its people have their seats in the settings.
/// `far` is the well of a guest, whose stars only the match and their own machine know.
pub fn bring(config: &mut MatchConfig, far: Option<Player>, context: &Context) {
    for player in Player::BOTH.into_iter().filter(|&it| Some(it) != far) {
        config.bring_stars(player, context.settings.stars(player));
    }
    config.take_dial(dial_of(config, context));
}

/// Saves the stars of an even match for the next. `far` is the well that another machine plays,
/// and that machine saves its player's.
pub fn keep(config: &MatchConfig, far: Option<Player>, context: &mut Context) {
    if !config.is_even {
        return;
    }
    let mut for_dial = PerPlayer::default();
    for player in Player::BOTH {
        let stars = config.setup.stars()[player];
        if config.identities[player].cpu.is_some() {
            for_dial[player] = stars;
        } else if Some(player) != far {
            let seat = seat_in_settings(player, far);
            context.settings.change(|settings| settings.set_stars(seat, stars));
        }
    }
    context.save_settings();
    set_dial(Competitor::pair(&config.identities), Dial::of(for_dial), context);
}

/// For a well that had no name in `before`, once its person has their seat in the settings. What
/// an even match gave that well goes to them, unless they have more of their own.
pub fn follow_name(
    before: &MatchConfig,
    named: &MatchConfig,
    player: Player,
    far: Option<Player>,
    context: &mut Context,
) {
    if !before.is_even {
        return;
    }
    let dial = dial_of(before, context);
    set_dial(Competitor::pair(&before.identities), Dial::default(), context);
    set_dial(Competitor::pair(&named.identities), dial, context);
    if Some(player) != far {
        let seat = seat_in_settings(player, far);
        context.settings.change(|settings| {
            settings.people.unnamed[seat].handicap.help = Help::NONE;
            settings.set_stars(seat, settings.stars(seat).max(named.setup.stars()[player]));
        });
        context.save_settings();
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
