//! Where an even match gets its stars, and where it leaves them. A person keeps their own, in the
//! settings. The pair's dial keeps the rest.

use crate::app::Context;
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::matches::MatchSummary;
use crate::rules::{Dial, PerPlayer, Player, Stars};
use crate::settings::MatchConfig;
use crate::text::Name;

pub fn dial_of(config: &MatchConfig, context: &Context) -> Dial {
    context.records.leaderboard.rivalry(&Competitor::pair(&config.identities)).dial
}

/// Gives a match at one keyboard the stars that its players have now. A guest's are known only to
/// the match and to their own machine, and a Young player of older rules has that aid and no stars.
pub fn bring(summary: &mut MatchSummary, context: &Context) {
    let far = far_well(summary);
    let config = &mut summary.config;
    if !config.uses_stars() {
        return;
    }
    let mut stars = config.setup.stars();
    for (player, own) in config.setup.players().present() {
        let who = &config.identities[player];
        if who.cpu.is_some() {
            stars[player] = Stars::NONE;
        } else if Some(player) != far && !own.handicap.young_player {
            stars[player] = context.settings.people.stars(&who.name, seat_in_settings(player, far));
        }
    }
    config.set_stars(stars);
    config.take_dial(dial_of(config, context));
}

/// Saves how an even match has moved its stars from `before`. Each person gains or loses that many,
/// since the match may not know their total. Another machine saves its own player's.
pub fn keep(summary: &MatchSummary, before: PerPlayer<Stars>, context: &mut Context) {
    let config = &summary.config;
    if !config.is_even {
        return;
    }
    let far = far_well(summary);
    let in_dial = dial_of(config, context).stars();
    let mut for_dial = PerPlayer::default();
    for player in Player::BOTH {
        let who = &config.identities[player];
        let after = config.setup.stars()[player];
        if who.cpu.is_some() {
            for_dial[player] = after;
        } else if Some(player) != far {
            let seat = seat_in_settings(player, far);
            let own = context.settings.people.stars(&who.name, seat).max(in_dial[player]);
            let gained = after.above(before[player]).count();
            let moved = own.plus(gained).minus(before[player].above(after).count());
            context.settings.change(|settings| settings.people.set_stars(&who.name, seat, moved));
        }
    }
    context.save_settings();
    set_dial(Competitor::pair(&config.identities), Dial::of(for_dial), context);
}

/// For a well that had no name in `before`. What an even match gave that well goes to its person,
/// unless they have more of their own.
pub fn follow_name(
    before: &MatchConfig,
    named: &MatchSummary,
    player: Player,
    context: &mut Context,
) {
    if !before.is_even {
        return;
    }
    if dial_of(&named.config, context) == Dial::default() {
        set_dial(Competitor::pair(&named.config.identities), dial_of(before, context), context);
    }
    set_dial(Competitor::pair(&before.identities), Dial::default(), context);
    let far = far_well(named);
    if Some(player) != far {
        let name = &named.config.identities[player].name;
        let seat = seat_in_settings(player, far);
        context.settings.change(|settings| {
            let people = &mut settings.people;
            let stars = people.stars(name, seat).max(named.config.setup.stars()[player]);
            people.set_stars(&Name::default(), seat, Stars::NONE);
            people.set_stars(name, seat, stars);
        });
        context.save_settings();
    }
}

/// The well that another machine plays, or played.
fn far_well(summary: &MatchSummary) -> Option<Player> {
    summary.other_machine.map(|other| other.well)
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
