//! Stars: who keeps them, and how an even match moves them.

use crate::app::testing::Rig;
use crate::app::{Destination, MatchOverrides};
use crate::rules::{Action, ModeId, PerPlayer, Player, RULES_VERSION, Rival, Seat, Stars};
use crate::settings::Settings;
use crate::store::Paths;
use crate::testing::round_of_taps;
use crate::text::Name;

fn even(names: [&str; 2]) -> MatchOverrides {
    let names = PerPlayer(names.map(|name| Some(Name::new(name))));
    MatchOverrides { names, even: true, first_to: Some(1), ..MatchOverrides::default() }
}

/// They drop every piece where it appears, while the other does nothing.
fn lose(rig: &mut Rig, player: Player) -> &mut Rig {
    let runs = [(player, &[Action::HardDrop; 30][..]); 40];
    let round = round_of_taps(rig.play().state.setup, &runs);
    assert_eq!(round.header.outcome.winner(), Some(player.other()));
    rig.finish(round).wait_for_dialog()
}

fn start(rig: &mut Rig, overrides: MatchOverrides) -> &mut Rig {
    rig.open(Destination::Title);
    overrides.apply_to(&mut rig.app.context);
    rig.open(Destination::Match)
}

fn stars_in_play(rig: &Rig) -> [u8; 2] {
    rig.play().state.setup.stars().0.map(Stars::count)
}

#[test]
fn a_person_takes_their_stars_to_tomorrow_to_another_rival_and_to_another_mode() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::all_in(folder.path());
    let mut rig = Rig::on_files(&paths, 1);
    lose(start(&mut rig, even(["Dad", "Mia"])), Player::Two);
    assert_eq!(stars_in_play(rig.press("Enter")), [0, 4]);
    drop(rig);

    let mut rig = Rig::on_files(&paths, 2);
    assert_eq!(stars_in_play(start(&mut rig, even(["mia", "Mum"]))), [4, 0]);
    let coop = MatchOverrides { mode: ModeId::Coop.into(), ..even(["Mum", "Mia"]) };
    assert_eq!(stars_in_play(start(&mut rig, coop)), [0, 4]);
}

#[test]
fn a_plain_match_leaves_the_stars_as_they_are() {
    let plain = MatchOverrides { even: false, ..even(["Dad", "Mia"]) };
    let mut rig = Rig::in_match(Settings::default(), &plain);
    assert_eq!(stars_in_play(lose(&mut rig, Player::Two).press("Enter")), [0, 0]);
}

#[test]
fn the_computer_has_stars_only_against_whoever_beat_it_and_only_in_an_even_match() {
    let seats = PerPlayer([Seat::Human, Seat::Cpu(Rival::CPU2)]);
    let against_cpu = |name| MatchOverrides { seats, ..even([name, ""]) };
    let mut settings = Settings::default();
    settings.set_stars(Player::Two, Stars::MOST);
    let mut rig = Rig::in_match(settings, &against_cpu("Dad"));
    assert_eq!(stars_in_play(&rig), [0, 0]);

    lose(&mut rig, Player::Two);
    assert_eq!(stars_in_play(start(&mut rig, against_cpu("Mia"))), [0, 0]);
    assert_eq!(stars_in_play(start(&mut rig, against_cpu("Dad"))), [0, 4]);
    rig.app.context.settings.override_with(|it| it.setup.even_match = false);
    assert_eq!(stars_in_play(rig.open(Destination::Match)), [0, 0]);
}

#[test]
fn stars_go_with_a_name_that_is_given_after_the_match() {
    for name in ["M i a", "N e w"] {
        let mut settings = Settings::default();
        settings.people.add(Name::new("mia"));
        let mut rig = Rig::in_match(settings, &even(["Dad", ""]));
        lose(&mut rig, Player::Two).press("i").press(name).press("Enter");
        assert_eq!(stars_in_play(start(&mut rig, even(["Dad", &name.replace(' ', "")]))), [0, 4]);
        assert_eq!(stars_in_play(start(&mut rig, even(["Dad", ""]))), [0, 0]);
    }
}

#[test]
fn someone_who_is_named_in_mid_match_loses_none_of_their_own_stars() {
    let mut settings = Settings::default();
    settings.name_seat(Player::One, Name::new("Mia"));
    settings.set_stars(Player::One, Stars::from(8));
    let longer = MatchOverrides { first_to: Some(5), ..even(["Dad", ""]) };
    let mut rig = Rig::in_match(settings, &longer);
    lose(&mut rig, Player::Two).press("i M i a Enter");
    assert_eq!(stars_in_play(rig.press("Enter")), [0, 8]);
    assert_eq!(stars_in_play(start(&mut rig, even(["Dad", "Mia"]))), [0, 8]);
}

#[test]
fn a_match_is_continued_with_the_stars_that_its_people_have_now() {
    for rules_version in [3, RULES_VERSION] {
        let longer = MatchOverrides { first_to: Some(5), ..even(["Dad", "Mia"]) };
        let mut rig = Rig::in_match(Settings::default(), &longer);
        let mut saved = lose(&mut rig, Player::Two).saved_matches().last().unwrap().clone();
        saved.summary.config.setup.version = rules_version;
        rig.app.context.settings.change(|it| it.set_stars(Player::Two, Stars::from(7)));

        let setup = rig.open(Destination::Continue(saved.into())).play().state.setup;
        assert_eq!((setup.version, stars_in_play(&rig)), (rules_version, [0, 7]));
        let settings = &lose(rig.press("Enter"), Player::One).app.context.settings;
        assert_eq!(Player::BOTH.map(|player| settings.stars(player).count()), [2, 7]);
    }
}

#[test]
fn a_match_of_older_rules_that_is_made_even_only_adds_to_the_losers_own_stars() {
    let plain = MatchOverrides { even: false, first_to: Some(5), ..even(["Dad", "Mia"]) };
    let mut rig = Rig::in_match(Settings::default(), &plain);
    let mut saved = lose(&mut rig, Player::Two).saved_matches().last().unwrap().clone();
    saved.summary.config.setup.version = 3;
    rig.app.context.settings.change(|it| it.set_stars(Player::One, Stars::from(3)));
    rig.app.context.settings.change(|it| it.set_stars(Player::Two, Stars::from(4)));

    rig.open(Destination::Continue(saved.into())).press("Enter");
    lose(lose(&mut rig, Player::Two).press("Enter"), Player::Two).press("=");
    assert_eq!(Player::BOTH.map(|player| rig.app.context.settings.stars(player).count()), [3, 8]);
}

#[test]
fn a_puzzle_duel_gives_three_seconds_ahead_for_each_star() {
    let mut settings = Settings::default();
    settings.set_stars(Player::One, Stars::from(1));
    settings.set_stars(Player::Two, Stars::from(5));
    let mut rig = Rig::at_title(settings, Default::default());
    rig.open(Destination::Puzzles).press("2 Enter");
    let boards = rig.rounds_prepared().last().unwrap().setup.boards();
    let [Some(mut waiting), Some(ahead)] = boards.0 else { panic!("two play") };
    assert!(ahead.snapshot().active.is_some() && !ahead.setup().handicap.help.has_effect());
    assert_eq!(waiting.next_deadline().map(|due| due.secs()), Some(12));
    assert_eq!(waiting.snapshot().active, None);
    waiting.advance_to(waiting.next_deadline().unwrap());
    assert_eq!(waiting.snapshot().piece(), ahead.snapshot().piece());
}
