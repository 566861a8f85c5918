//! Two whole games on a simulated link.

use super::agreement;
use super::*;
use crate::app::screens::{Lobby, MatchPhase, NetworkGame, NetworkPage, Play, ResultChoice};
use crate::app::testing::Rig;
use crate::app::{AnyScreen, Context, Input};
use crate::keys::Key;
use crate::leaderboard::Competitor;
use crate::net::{LinkState, NotContinued, SharedStage};
use crate::people::Renaming;
use crate::rules::Player::{One, Two};
use crate::rules::{Action, Handling, Help, ModeName, Stars, Verdict};
use crate::settings::Settings;
use crate::store::{Paths, Records};
use crate::testing::round_of_taps;
use crate::text::Name;

const DELAY: Micros = Micros::from_millis(100);

/// Two machines with files, whose people only press what a test says.
struct Room {
    pair: Pair,
    paths: PerPlayer<Paths>,
    starts: u64,
    folder: tempfile::TempDir,
}

impl Room {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let paths = PerPlayer(["one", "two"].map(|name| Paths::all_in(&folder.path().join(name))));
        let pair = Pair::new(Conditions { delay: DELAY, ..Conditions::default() }, Seed(1));
        Self { pair, paths, starts: 0, folder }
    }

    /// Machine one hosts, and the first round runs.
    fn playing(names: [&str; 2], change: fn(&mut Settings)) -> Self {
        let mut room = Self::new();
        room.start(One, names[0], |context| {
            context.settings.change(change);
            Destination::Host(HostPlan::default())
        });
        room.join(Two, names[1]).press(Two, "Enter").until_running();
        room
    }

    fn start(
        &mut self,
        machine: Player,
        name: &str,
        open: impl FnOnce(&mut Context) -> Destination,
    ) -> &mut Self {
        self.pair.quit(machine);
        self.starts += 1;
        let store = Store::new(Some(self.paths[machine].clone()));
        self.pair.games[machine] =
            Some(Game::start(store, Seed(self.starts << 32), self.pair.now, |context| {
                if !name.is_empty() {
                    context.seat_person(One, Name::new(name));
                }
                open(context)
            }));
        self
    }

    /// Both quit, and this machine chooses Two machines, Continue.
    fn host_continue(&mut self, machine: Player) -> &mut Self {
        self.quit()
            .start(machine, "", |_| Destination::TwoMachines)
            .press(machine, "Down Down Enter")
    }

    fn join(&mut self, machine: Player, name: &str) -> &mut Self {
        let code = self.game(machine.other()).code().unwrap();
        self.start(machine, name, |_| Destination::Join);
        self.game_mut(machine).paste(&format!("twinwell join {code}"));
        self.press(machine, "Enter").wait(3_000)
    }

    fn quit(&mut self) -> &mut Self {
        self.pair.quit(One);
        self.pair.quit(Two);
        self.wait(1_000)
    }

    fn press(&mut self, machine: Player, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.game_mut(machine).press(Key::from_name(name).unwrap());
            self.wait(800);
        }
        self
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.pair.now + Micros::from_millis(millis);
        while self.pair.now < until {
            self.pair.step(until);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let limit = self.pair.now + Micros::from_secs(300);
        while !is_so(self) {
            assert!(self.pair.now < limit, "{:?}", Player::BOTH.map(|it| &self.network(it).view));
            self.pair.step(self.pair.now + DELAY);
        }
        self
    }

    #[track_caller]
    fn until_running(&mut self) -> &mut Self {
        self.until(|room| Player::BOTH.into_iter().all(|machine| room.is_running(machine)))
    }

    fn concede(&mut self, machine: Player) -> &mut Self {
        self.press(machine, "p F8").wait(1_000)
    }

    fn next_round(&mut self) -> &mut Self {
        self.press(One, "Enter").press(Two, "Enter").until_running()
    }

    fn game(&self, machine: Player) -> &Game {
        self.pair.games[machine].as_ref().unwrap()
    }

    fn game_mut(&mut self, machine: Player) -> &mut Game {
        self.pair.games[machine].as_mut().unwrap()
    }

    fn network(&self, machine: Player) -> &NetworkGame {
        self.game(machine).network().unwrap()
    }

    fn play(&self, machine: Player) -> &Play {
        self.network(machine).play().unwrap()
    }

    fn is_running(&self, machine: Player) -> bool {
        self.network(machine)
            .play()
            .is_some_and(|play| matches!(play.phase, MatchPhase::Running { .. }))
    }

    fn records(&self, machine: Player) -> &Records {
        &self.game(machine).app.context.records
    }

    fn names(&self, machine: Player) -> [String; 2] {
        self.play(machine).state.config.identities.0.each_ref().map(|it| it.name.to_string())
    }

    /// A third machine takes this one's place. Returns the files that it had.
    fn swap_in(&mut self, machine: Player, folder: &str) -> Paths {
        std::mem::replace(&mut self.paths[machine], Paths::all_in(&self.folder.path().join(folder)))
    }

    fn is_asking(&self, machine: Player) -> bool {
        matches!(self.network(machine).view.stage, SharedStage::AskingWho(..))
    }

    #[track_caller]
    fn assert_files_agree(&self) {
        assert_eq!(agreement::check(&self.paths, &[]), Ok(()));
    }
}

/// At one keyboard, player 1 tops out in the round in play, and the program quits.
fn lose_and_quit(mut rig: Rig) {
    let setup = rig.play().state.setup;
    rig.finish(round_of_taps(setup, &[(One, &[Action::HardDrop; 30])])).tell(Input::Quit);
}

#[test]
fn evenings_with_quits_kills_and_changes_of_host_lose_and_double_no_round() {
    let mut counts = EveningCounts::default();
    for seed in 0..12 {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(simulate_evening(Seed(seed), folder.path(), &mut counts), Ok(()), "seed {seed}");
    }
    let EveningCounts { meetings, rounds, quits, kills, changes_of_host } = counts;
    assert!(
        [meetings, rounds, quits, kills, changes_of_host].iter().all(|&it| it > 12),
        "{counts:?}"
    );
}

#[test]
fn on_a_bad_link_both_machines_save_the_same_replay() {
    let conditions = Conditions { delay: DELAY * 3, jitter: DELAY, stall_odds: 100, cut_odds: 300 };
    let mut cuts = 0;
    for (seed, mode) in (1..).zip([ModeId::Versus, ModeId::Versus, ModeId::Coop, ModeId::Blitz]) {
        let plan = RoundPlan {
            mode,
            difficulty: Difficulty::Expert,
            level: Rival::CPU3,
            seed: Seed(seed),
        };
        let round = simulate_round(plan, conditions).unwrap();
        let [host, guest] = round.replays.0;
        assert_eq!(host.header.setup.mode.id, ModeName::from(mode));
        assert_eq!(Replay::from_bytes(&host.to_bytes()).as_ref(), Ok(&*guest));
        cuts += round.cuts;
    }
    assert!(cuts > 0);
}

#[test]
fn the_guest_brings_a_name_handling_and_a_handicap_and_rings_the_hosts_bell() {
    let handling = Handling { repeat_delay_ms: 90, ..Handling::default() };
    let mut room = Room::new();
    room.start(Two, "Ben", |context| {
        context.settings.change(|settings| {
            let ben = settings.people.named.get_mut(&Name::new("Ben")).unwrap();
            ben.handling = handling;
            ben.handicap.help = Help::only(Stars::MOST);
        });
        Destination::Title
    });
    room.start(One, "Ann", |_| Destination::Host(HostPlan::default()));
    room.join(Two, "").press(Two, "Enter").until_running();
    let guests = room.play(One).state.setup.player2.unwrap();
    assert!(guests.handling == handling && guests.handicap.help.hearts == 3);
    assert_eq!(room.play(One).state.setup, room.play(Two).state.setup);
    assert_eq!([room.names(One), room.names(Two)], [["Ann", "Ben"]; 2]);
    assert_eq!([room.game(One).bells, room.game(Two).bells], [1, 0]);
}

#[test]
fn after_a_match_the_host_changes_the_mode_and_both_say_again_that_they_are_ready() {
    let mut room = Room::playing(["Ann", "Ben"], |it| it.setup.first_to = 1);
    room.concede(Two).press(Two, "Enter Enter").press(One, "Enter Right");
    let (shown, _) = Lobby::lines(&room.network(Two).view, &room.game(Two).app.context);
    let mode = room.game(One).app.context.settings.setup.mode;
    assert!(shown.setup.mode == mode && mode != ModeName::from(ModeId::Versus));

    room.press(One, "Enter").wait(5_000);
    assert!(matches!(room.network(Two).page, NetworkPage::Lobby(_)));
    room.press(Two, "Enter").until_running();
    assert_eq!(room.play(Two).state.setup.mode.id, mode);
}

#[test]
fn no_round_starts_while_a_player_looks_at_another_window_or_at_the_replay() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.concede(Two).press(Two, "Enter v").press(One, "Enter").wait(5_000);
    assert!(room.network(Two).view.is_ready_there);
    room.game_mut(One).feed(Input::FocusLost);
    room.wait(500).press(Two, "Esc").wait(5_000);
    assert!(matches!(room.play(One).phase, MatchPhase::Over(_)));
    room.game_mut(One).feed(Input::FocusGained);
    room.until_running();
}

#[test]
fn a_restart_needs_both_and_a_concession_only_one() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    let first = room.play(One).state.setup.seed;
    room.press(Two, "p r").wait(2_000);
    assert_eq!(room.play(One).state.setup.seed, first);
    room.press(One, "r").until_running();
    assert_ne!(room.play(Two).state.setup.seed, first);

    room.concede(One);
    for machine in Player::BOTH {
        assert_eq!(room.play(machine).state.score.wins.0, [0, 1]);
        assert_eq!(room.game(machine).decided[0].header.conceded_by, Some(One));
    }
    room.assert_files_agree();
}

#[test]
fn either_stops_a_round_whose_winner_is_certain() {
    let mut room = Room::new();
    room.start(One, "Ann", |context| {
        context.settings.change(|it| it.setup.mode = ModeId::Marathon.into());
        context.settings.change(|it| it.setup.seats[One] = Seat::Cpu(Rival::CPU3));
        Destination::Host(HostPlan::default())
    });
    room.join(Two, "Ben").game_mut(Two).drop_interval = Some(DELAY);
    room.press(Two, "Enter").until(|room| room.network(Two).view.certain_winner.is_some());
    room.press(Two, "p y").wait(1_000);
    assert_eq!(room.game(One).decided[0].header.outcome.verdict, Some(Verdict::Won(One)));
    room.assert_files_agree();
}

#[test]
fn escape_asks_before_it_hangs_up_and_the_other_is_not_offered_another_round() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.concede(Two).press(Two, "Esc Esc");
    assert_eq!(room.network(One).view.link, LinkState::Up);
    room.press(Two, "Esc y");
    assert!(matches!(room.game(Two).app.screens().next(), Some(AnyScreen::Title(_))));

    let play = room.play(One);
    let MatchPhase::Over(result) = &play.phase else { panic!() };
    assert!(
        !result
            .first_choices(&play.state, &room.game(One).app.context)
            .contains(&ResultChoice::GoOn)
    );
    assert!(room.press(One, "Esc").game(One).network().is_none());
}

#[test]
fn each_keeps_their_well_and_their_stars_whoever_hosts() {
    for names in [["", ""], ["Ann", "Ben"], ["Ann", "Ann"]] {
        let mut room = Room::playing(names, |it| it.setup.even_match = true);
        room.concede(Two).host_continue(Two).join(One, "").press(One, "Enter").until_running();
        for machine in Player::BOTH {
            let state = &room.play(machine).state;
            assert_eq!(
                (state.score.wins.0, state.far_player()),
                ([1, 0], Some(machine.other())),
                "{names:?}"
            );
            assert_eq!(state.setup.stars().0.map(Stars::count), [0, 1]);
            assert_eq!(room.names(machine)[machine as usize], names[machine as usize]);
        }
    }
}

#[test]
fn each_machine_keeps_its_own_players_stars_once_the_host_has_made_the_match_even() {
    let mut room = Room::playing(["Ann", "Ben"], |it| it.setup.first_to = 3);
    room.concede(Two).next_round().concede(Two).next_round().concede(Two).press(One, "=");
    let kept = |machine| {
        let people = &room.game(machine).app.context.settings.people.named;
        let stars = people.iter().map(|(name, it)| (name.to_string(), it.handicap.help.stars));
        stars.map(|(name, stars)| (name, stars.count())).collect::<Vec<_>>()
    };
    assert_eq!(Player::BOTH.map(kept), [[("Ann".into(), 0)], [("Ben".into(), 1)]]);
    room.press(One, "Enter").press(Two, "Enter").next_round();
    assert_eq!(room.play(One).state.setup.stars().0.map(Stars::count), [0, 1]);
}

#[test]
fn a_guest_who_comes_back_without_their_name_has_their_stars_and_keeps_them() {
    let mut room = Room::playing(["Ann", "Ben"], |it| it.setup.even_match = true);
    room.concede(Two).host_continue(One);
    let code = room.game(One).code().unwrap();
    room.start(Two, "", |context| {
        context.settings.override_with(|it| it.setup.names[One] = Name::default());
        Destination::Join
    });
    room.game_mut(Two).paste(&format!("twinwell join {code}"));
    room.press(Two, "Enter").wait(3_000).press(Two, "Enter").until_running();
    assert_eq!(room.play(Two).state.setup.stars().0.map(Stars::count), [0, 1]);

    let people = &room.concede(Two).game(Two).app.context.settings.people;
    assert_eq!(["Ben", ""].map(|name| people.stars(&Name::new(name), One).count()), [2, 0]);
}

#[test]
fn the_host_chooses_among_the_pairs_matches_and_not_the_computers() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.concede(Two).quit().start(One, "", |_| Destination::Host(HostPlan::default()));
    room.join(Two, "").press(Two, "Enter").until_running().concede(One).quit();
    let mut rig = Rig::on_files(&room.paths[One], 9);
    rig.press("Down Enter Enter");
    assert!(rig.play().state.config.identities[Two].cpu.is_some());
    lose_and_quit(rig);

    assert_eq!(room.host_continue(One).records(One).unfinished.len(), 3);
    let [_, second] = room.game(One).app.context.matches_to_host()[..] else { panic!() };
    let second = second.score;
    room.press(One, "Down Enter").join(Two, "");
    assert_eq!(room.network(Two).view.offer.as_ref().unwrap().score, Some(second));
}

#[test]
fn a_round_that_only_one_machine_saw_end_reaches_the_other_when_they_meet() {
    let mut room = Room::new();
    room.start(One, "Ann", |context| {
        context.settings.change(|it| it.setup.first_to = 1);
        Destination::Host(HostPlan::default())
    });
    room.join(Two, "Ben").game_mut(Two).drop_interval = Some(DELAY);
    room.press(Two, "Enter").until(|room| !room.game(One).decided.is_empty());
    assert!(room.game(Two).decided.is_empty());
    room.pair.quit(Two);
    room.wait(1_000).host_continue(Two).join(One, "");
    assert!(matches!(room.network(Two).view.not_continued, Some(NotContinued::EndedAt(_))));
    assert!(room.records(Two).unfinished.is_empty());
    room.assert_files_agree();
}

#[test]
fn a_name_that_is_entered_between_rounds_shows_on_both_machines() {
    let mut room = Room::new();
    room.start(One, "Ann", |_| Destination::Host(HostPlan::default()));
    room.join(Two, "").game_mut(Two).drop_interval = Some(DELAY);
    room.press(Two, "Enter").until(|room| !room.game(Two).decided.is_empty()).wait(1_000);
    room.press(Two, "i").game_mut(Two).paste("Ben");
    room.press(Two, "Enter");
    assert_eq!([room.names(One), room.names(Two)], [["Ann", "Ben"]; 2]);
    room.host_continue(One).join(Two, "").assert_files_agree();
    assert_eq!(room.records(Two).leaderboard.all().len(), 1);
}

#[test]
fn a_guest_that_was_killed_gets_back_in_with_the_code_at_that_score() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.concede(One).next_round().wait(2_000).pair.kill(Two, true);
    room.wait(20_000).join(Two, "").press(Two, "Enter").until_running();
    assert_eq!(room.play(Two).state.score.wins.0, [0, 1]);
    room.concede(One).assert_files_agree();
}

#[test]
fn a_guest_whose_host_was_replaced_is_told_so() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.pair.kill(One, true);
    room.start(One, "", |_| Destination::Host(HostPlan::default())).wait(5_000);
    assert!(matches!(room.network(Two).view.link, LinkState::Down { is_host_replaced: true, .. }));
}

#[test]
fn the_host_is_asked_before_a_third_person_takes_a_well() {
    for names in [["Ann", "Ben", "Cy"], ["", "", ""]] {
        let mut room = Room::playing([names[0], names[1]], |_| {});
        room.concede(Two).host_continue(One).swap_in(Two, "third");
        room.join(Two, names[2]);
        assert!(room.is_asking(One));
        room.press(One, "n Enter").press(Two, "Enter").until_running();
        assert_eq!(room.play(Two).state.score.wins.0, [0, 0]);
        assert_eq!(room.records(One).unfinished[0].score.wins.0, [1, 0]);
    }
}

#[test]
fn a_round_that_both_finish_at_their_own_keyboards_counts_twice_on_both() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    room.wait(25_000).quit();
    for machine in Player::BOTH {
        let mut rig = Rig::on_files(&room.paths[machine], machine as u64);
        rig.press("Up Enter");
        let drops = [Action::HardDrop; 30];
        let round = round_of_taps(
            rig.play().state.setup,
            &[(machine.other(), &drops[..20 + machine as usize])],
        );
        rig.finish(round).tell(Input::Quit);
    }
    room.host_continue(One).join(Two, "").assert_files_agree();
    for machine in Player::BOTH {
        let pair = Competitor::pair(&room.records(machine).unfinished[0].config.identities);
        assert_eq!(room.records(machine).leaderboard.rivalry(&pair).wins, [1, 1]);
    }
}

#[test]
fn a_match_that_went_on_with_a_third_machine_is_not_set_back_by_the_first() {
    let mut room = Room::playing(["Ann", "Ben"], |it| it.setup.first_to = 5);
    let bens = room.concede(Two).host_continue(One).swap_in(Two, "laptop");
    room.join(Two, "Ben").press(Two, "Enter").until_running().concede(Two).quit();
    room.paths[Two] = bens;
    room.host_continue(Two).join(One, "").press(One, "Enter").until_running();
    assert_eq!(room.play(One).state.score.wins.0, [2, 0]);
    room.concede(One).assert_files_agree();
}

#[test]
fn two_with_no_names_keep_their_wells_when_their_last_match_has_no_file_any_more() {
    let mut room = Room::playing(["", ""], |it| it.setup.first_to = 1);
    room.concede(Two);
    for host in [One, Two] {
        room.quit()
            .start(host, "", |_| Destination::Host(HostPlan::default()))
            .join(host.other(), "");
    }
    assert_eq!(room.records(Two).matches().count(), 0);
    assert_eq!(room.network(Two).view.own, Two);
}

#[test]
fn names_decide_who_has_which_well_and_the_host_is_asked_about_a_new_one() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    let id = room.concede(Two).records(One).unfinished[0].id;
    let host = |_: &mut Context| Destination::Host(HostPlan::continuing(id));
    assert!(room.quit().start(One, "Cat", host).join(Two, "").is_asking(One));

    room.quit().start(One, "Ben", host).join(Two, "Ann").press(Two, "Enter").until_running();
    for (machine, well) in [(One, Two), (Two, One)] {
        assert_eq!(room.network(machine).view.own, well);
        assert_eq!(room.names(machine), ["Ann", "Ben"]);
    }
}

#[test]
fn a_guest_who_was_renamed_here_is_known_again() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    let who = room.concede(Two).records(One).roster.with_name(&Name::new("Ben")).unwrap().to_ref();
    let renaming = Renaming { who, to: Name::new("Dad"), same_as: None };
    Store::new(Some(room.quit().paths[One].clone())).rename(&renaming).unwrap();
    room.host_continue(One).join(Two, "").press(Two, "Enter").until_running();
    assert_eq!([room.names(One), room.names(Two)], [["Ann", "Dad"], ["Ann", "Ben"]]);
}

#[test]
fn the_host_says_which_well_was_theirs_in_a_match_from_one_keyboard_with_no_names() {
    let mut room = Room::new();
    let mut rig = Rig::on_files(&room.paths[One], 9);
    rig.press("Enter Enter");
    lose_and_quit(rig);
    assert!(room.host_continue(One).join(Two, "").is_asking(One));
    room.press(One, "x y").press(Two, "Enter").until_running();
    assert_eq!((room.network(One).view.own, room.play(Two).state.score.wins.0), (Two, [0, 1]));
}

#[test]
fn the_host_is_asked_before_a_computer_takes_a_persons_well() {
    let mut room = Room::playing(["Ann", "Ben"], |_| {});
    let code = room.concede(Two).host_continue(One).game(One).code().unwrap();
    room.start(Two, "", |context| {
        context.settings.override_with(|it| it.setup.seats[One] = Seat::Cpu(Rival::CPU1));
        Destination::JoinWith(Invitation { code, address: None })
    });
    assert!(room.wait(3_000).is_asking(One));
}

#[test]
fn a_new_match_in_place_of_a_continued_one_has_each_machine_on_a_well_of_its_own() {
    let mut room = Room::new();
    let mut rig = Rig::on_files(&room.paths[One], 9);
    rig.app.context.seat_person(Two, Name::new("Ben"));
    rig.press("Enter Enter");
    lose_and_quit(rig);
    room.start(One, "Ben", |context| {
        Destination::Host(HostPlan::continuing(context.matches_to_host()[0].id))
    });
    let wells = |room: &Room| Player::BOTH.map(|machine| room.network(machine).view.own);
    assert_eq!(wells(room.join(Two, "")), [Two, One]);
    assert_eq!(wells(room.press(One, "n")), [One, Two]);
}

#[test]
fn a_guest_with_the_hosts_former_name_is_someone_else() {
    let mut room = Room::new();
    let who =
        room.start(One, "Eve", |_| Destination::Title).records(One).roster.people()[0].to_ref();
    let renaming = Renaming { who, to: Name::new("Zoe"), same_as: None };
    Store::new(Some(room.quit().paths[One].clone())).rename(&renaming).unwrap();
    room.start(One, "Zoe", |_| Destination::Host(HostPlan::default()));
    room.join(Two, "Eve").press(Two, "Enter").until_running();
    assert_eq!([room.names(One), room.names(Two)], [["Zoe", "Eve"]; 2]);
}
