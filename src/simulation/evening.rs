//! Two people play several matches, change modes, quit, are killed, and take turns to host.

use std::path::Path;
use std::sync::Arc;

use super::agreement::{self, Disagreement};
use super::game::Game;
use super::pair::Pair;
use super::wire::Conditions;
use crate::app::screens::{HostPlan, MatchPhase, NetworkPage};
use crate::app::{AnyScreen, Destination};
use crate::keys::Key;
use crate::net::{LinkFault, LinkState, SharedStage};
use crate::replay::Replay;
use crate::rules::{Micros, PerPlayer, Player, Rng, Seed, Stream};
use crate::store::{Paths, Store};
use crate::text::Name;

const PLAY_TIME: Micros = Micros::from_secs(150);
/// After that they meet once more, which may take so long.
const LAST_MEETING_LIMIT: Micros = Micros::from_secs(120);
/// A person waits this long for a link to come back.
const PATIENCE: Micros = Micros::from_secs(16);
/// Two who are connected see a round begin or end at least this often, pauses included.
const LONGEST_LULL: Micros = Micros::from_secs(60);
const NAMES: PerPlayer<&str> = PerPlayer(["Ann", "Ben"]);

/// What has happened in some evenings.
#[derive(Clone, Copy, Debug, Default)]
pub struct EveningCounts {
    /// After each of these, the files were compared.
    pub meetings: u32,
    pub rounds: u32,
    pub quits: u32,
    pub kills: u32,
    pub changes_of_host: u32,
}

/// Why an evening has failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EveningFault {
    Files(Disagreement),
    /// Two honest games have refused each other.
    Link(LinkFault),
    /// They could not meet again, or are connected and wait for each other.
    Stuck,
}

struct Evening<'a> {
    pair: Pair,
    paths: PerPlayer<Paths>,
    rng: Rng,
    /// When each person next does something.
    acts_at: PerPlayer<Micros>,
    /// Since when each has been without the other.
    alone_since: PerPlayer<Micros>,
    /// The machine that hosts or last did.
    host: Option<Player>,
    /// When they were last apart, or a round began or ended.
    last_news: Micros,
    stages_seen: PerPlayer<Option<SharedStage>>,
    /// Nobody is ready for a match until the files have been compared.
    is_checked: bool,
    meetings_seen: PerPlayer<u32>,
    results_seen: PerPlayer<usize>,
    saved: Vec<Arc<Replay>>,
    counts: &'a mut EveningCounts,
}

/// Plays one evening on files in `folder`, which is empty, and adds to `counts`.
pub fn simulate_evening(
    seed: Seed,
    folder: &Path,
    counts: &mut EveningCounts,
) -> Result<(), EveningFault> {
    let mut rng = Rng::new(seed, Stream::Holes);
    let delay = Micros::from_millis(rng.below(300).into());
    let conditions =
        Conditions { delay, jitter: Micros::from_millis(50), stall_odds: 300, cut_odds: 1_000 };
    let mut evening = Evening {
        pair: Pair::new(conditions, seed),
        paths: NAMES.map(|name| Paths::all_in(&folder.join(name))),
        rng,
        acts_at: PerPlayer::default(),
        alone_since: PerPlayer::default(),
        host: None,
        last_news: Micros::ZERO,
        stages_seen: PerPlayer::default(),
        is_checked: false,
        meetings_seen: PerPlayer::default(),
        results_seen: PerPlayer::default(),
        saved: Vec::new(),
        counts,
    };
    while evening.pair.now < PLAY_TIME {
        evening.step()?;
        evening.maybe_end_a_game();
    }
    for machine in Player::BOTH {
        evening.end_game(machine, false);
    }
    while !evening.is_checked {
        evening.step()?;
        if evening.pair.now > PLAY_TIME + LAST_MEETING_LIMIT {
            return Err(EveningFault::Stuck);
        }
    }
    evening.saved.sort_by_key(|round| round.header.id);
    evening.saved.dedup_by_key(|round| round.header.id);
    evening.counts.rounds += evening.saved.len() as u32;
    Ok(())
}

impl Evening<'_> {
    fn step(&mut self) -> Result<(), EveningFault> {
        self.pair.step(self.acts_at[Player::One].min(self.acts_at[Player::Two]));
        for machine in Player::BOTH {
            self.watch(machine)?;
        }
        self.check_if_met()?;
        self.check_for_deadlock()?;
        for machine in Player::BOTH {
            if self.pair.now >= self.acts_at[machine] {
                self.acts_at[machine] = self.pair.now + self.millis_up_to(1_200);
                self.act(machine);
            }
        }
        Ok(())
    }

    fn watch(&mut self, machine: Player) -> Result<(), EveningFault> {
        let Some(game) = &mut self.pair.games[machine] else { return Ok(()) };
        self.saved.append(&mut game.saved);
        if std::mem::replace(&mut self.meetings_seen[machine], game.meetings) < game.meetings {
            self.is_checked = false;
        }
        match game.network().map(|network| &network.view.link) {
            Some(LinkState::Ended(fault @ LinkFault::Breach(_))) => {
                return Err(EveningFault::Link(fault.clone()));
            }
            Some(LinkState::Up) => self.alone_since[machine] = self.pair.now,
            _ => {}
        }
        Ok(())
    }

    fn check_for_deadlock(&mut self) -> Result<(), EveningFault> {
        let stages = self.pair.games.map(|game| {
            let view = &game.as_ref()?.network()?.view;
            (view.link == LinkState::Up).then(|| view.stage.clone())
        });
        if stages.0.contains(&None) || stages != self.stages_seen {
            self.last_news = self.pair.now;
            self.stages_seen = stages;
        }
        if self.pair.now > self.last_news + LONGEST_LULL {
            Err(EveningFault::Stuck)
        } else {
            Ok(())
        }
    }

    fn check_if_met(&mut self) -> Result<(), EveningFault> {
        let is_at_set_up = |game: &Option<Game>| {
            let Some(game) = game else { return false };
            let view = game.network().map(|network| &network.view);
            game.has_saved_all()
                && view.is_some_and(|it| it.offer.is_some() && it.link == LinkState::Up)
        };
        if !self.is_checked && self.pair.games.0.iter().all(is_at_set_up) {
            self.is_checked = true;
            self.counts.meetings += 1;
            agreement::check(&self.paths, &self.saved).map_err(EveningFault::Files)?;
        }
        Ok(())
    }

    /// At any instant, and above all while only one machine knows a round's result.
    fn maybe_end_a_game(&mut self) {
        for machine in Player::BOTH {
            let results = self.pair.games[machine].as_ref().map_or(0, |game| game.decided.len());
            let has_new_result =
                std::mem::replace(&mut self.results_seen[machine], results) < results;
            let odds = match (has_new_result, self.is_checked) {
                (true, _) => 8,
                (false, true) => 5_000,
                (false, false) => 300,
            };
            if self.happens(odds) {
                let victim = if self.happens(2) { machine } else { machine.other() };
                let is_killed = self.happens(2);
                self.end_game(victim, is_killed);
            }
        }
    }

    fn end_game(&mut self, machine: Player, is_killed: bool) {
        let is_told = !self.happens(3);
        let ended =
            if is_killed { self.pair.kill(machine, is_told) } else { self.pair.quit(machine) };
        let Some(game) = ended else { return };
        *if is_killed { &mut self.counts.kills } else { &mut self.counts.quits } += 1;
        self.saved.extend(game.saved);
        self.is_checked = false;
        self.meetings_seen[machine] = 0;
        self.acts_at[machine] = self.pair.now + self.millis_up_to(4_000);
    }

    fn act(&mut self, machine: Player) {
        let Some(game) = &self.pair.games[machine] else { return self.start_game(machine) };
        let has_ended = game.network().is_none_or(|network| network.view.has_ended());
        let is_out_of_patience = self.pair.now > self.alone_since[machine] + PATIENCE;
        if is_out_of_patience || (has_ended && self.happens(3)) {
            return self.end_game(machine, false);
        }
        let keys = self.keys(machine);
        let Some(game) = &mut self.pair.games[machine] else { return };
        if matches!(game.app.screens().next(), Some(AnyScreen::Naming(_))) {
            game.paste(NAMES[machine]);
            return game.press(Key::Enter);
        }
        for key in keys {
            game.press(key);
        }
    }

    /// They join if the other shows a code, and else they host.
    fn start_game(&mut self, machine: Player) {
        let code = self.pair.games[machine.other()].as_ref().and_then(Game::code);
        let store = Store::new(Some(self.paths[machine].clone()));
        let random = Seed(self.rng.below(u32::MAX).into());
        let (has_name, continues, place) =
            (self.happens(3), !self.happens(4), self.rng.below(2) as usize);
        let mut game = Game::start(store, random, self.pair.now, |context| {
            if has_name {
                context.seat_person(Player::One, Name::new(NAMES[machine]));
            }
            if code.is_some() {
                return Destination::Join;
            }
            let matches = context.matches_to_host();
            let continued =
                matches.get(place).or(matches.first()).filter(|_| continues).map(|it| it.id);
            Destination::Host(HostPlan { continues: continued, ..HostPlan::default() })
        });
        game.drop_interval = Some(Micros::from_millis(100) + self.millis_up_to(400));
        if let Some(code) = code {
            game.paste(&code.to_string());
            game.press(Key::Enter);
        } else if self.host.replace(machine).is_some_and(|earlier| earlier != machine) {
            self.counts.changes_of_host += 1;
        }
        self.alone_since[machine] = self.pair.now;
        self.pair.games[machine] = Some(game);
    }

    /// What a person presses, with that screen in front of them.
    fn keys(&mut self, machine: Player) -> Vec<Key> {
        let roll = self.rng.below(12);
        let Some(network) = self.pair.games[machine].as_ref().and_then(Game::network) else {
            return Vec::new();
        };
        let view = &network.view;
        let letter = |letter| vec![Key::Char(letter)];
        match (&network.page, roll) {
            (NetworkPage::Joining(joining), _) if !joining.is_connecting => vec![Key::Enter],
            (NetworkPage::Lobby(_), _) if matches!(view.stage, SharedStage::AskingWho(..)) => {
                letter('y')
            }
            (NetworkPage::Lobby(_), _) if !self.is_checked => Vec::new(),
            (NetworkPage::Lobby(_), 0 | 1) => vec![Key::Right],
            (NetworkPage::Lobby(_), 2) => vec![Key::Down, Key::Right],
            (NetworkPage::Lobby(_), 3) if view.is_host => vec![Key::Up, Key::Right],
            (NetworkPage::Lobby(_), _) if !view.is_ready_here => vec![Key::Enter],
            (NetworkPage::Match(play), _) => match (&play.phase, roll) {
                (MatchPhase::Running { .. }, 0) => letter('p'),
                (MatchPhase::Paused(_), 0..=2) => letter('r'),
                (MatchPhase::Paused(_), 3..=4) => vec![Key::Function(8), Key::Char('y')],
                (MatchPhase::Paused(_), 5..=8) => letter('p'),
                (MatchPhase::Waiting { .. }, _) => letter('r'),
                (MatchPhase::Over(_), 0..=2) => letter('i'),
                (MatchPhase::Over(_), 3) => letter('='),
                (MatchPhase::Over(_), _) => vec![Key::Enter],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn happens(&mut self, odds: u32) -> bool {
        self.rng.below(odds) == 0
    }

    fn millis_up_to(&mut self, most: u32) -> Micros {
        Micros::from_millis(self.rng.below(most).into())
    }
}
