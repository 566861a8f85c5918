//! Two games at once do random things, and the files are compared with a model.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::replay::MatchId;
use crate::testing::seeded;

/// The first is no name.
const NAMES: [&str; 5] = ["", "Ann", "Bob", "Cy", "Di"];

#[derive(Clone, Copy, Debug)]
enum Step {
    Seat(Player, &'static str),
    /// Each of these three begins a match first, unless one is in play.
    Win(Player),
    WinAndName(Player, &'static str),
    Leave,
    Continue(usize),
    Rename {
        from: usize,
        to: &'static str,
        joins: bool,
    },
    Remove(usize),
    Solve(&'static str, usize),
    Kill,
}

fn step() -> impl Strategy<Value = Step> {
    let player = || prop::sample::select(&Player::BOTH[..]);
    let name = |first: usize| prop::sample::select(&NAMES[first..]);
    prop_oneof![
        3 => (player(), name(0)).prop_map(|(player, name)| Step::Seat(player, name)),
        4 => player().prop_map(Step::Win),
        2 => (player(), name(1)).prop_map(|(player, name)| Step::WinAndName(player, name)),
        2 => Just(Step::Leave),
        3 => (0..4_usize).prop_map(Step::Continue),
        3 => (0..4_usize, name(1), any::<bool>()).prop_map(|(from, to, joins)| Step::Rename { from, to, joins }),
        1 => (0..4_usize).prop_map(Step::Remove),
        2 => (name(0), 0..8_usize).prop_map(|(name, index)| Step::Solve(name, index)),
        1 => Just(Step::Kill),
    ]
}

/// People are numbers here. 0 and 1 are the unnamed players.
type Who = usize;
type Names = BTreeMap<String, Who>;

#[derive(Default)]
struct Model {
    names: Names,
    /// What each game knew when it last saved.
    known: [Names; 2],
    newcomers: usize,
    removed: BTreeSet<Who>,
    solved: BTreeSet<(Who, usize)>,
    matches: BTreeMap<MatchId, ModelMatch>,
}

#[derive(Default)]
struct ModelMatch {
    players: [Who; 2],
    winners: Vec<Player>,
    best: [u64; 2],
}

impl Model {
    /// Whom a name stands for in one game.
    fn person(&mut self, game: usize, name: &str) -> Who {
        if name.is_empty() {
            return 0;
        }
        let known = self.known[game].get(name).or(self.names.get(name)).copied();
        known.unwrap_or_else(|| {
            self.newcomers += 1;
            self.names.insert(name.into(), 1 + self.newcomers);
            1 + self.newcomers
        })
    }

    fn type_name(&mut self, game: usize, name: &str, is_first_unnamed: bool) -> Who {
        let is_newcomer = !name.is_empty() && !self.known[game].contains_key(name);
        let who = self.person(game, name);
        self.removed.remove(&who);
        if is_newcomer && is_first_unnamed {
            self.move_puzzles(0, who);
        }
        who
    }

    fn move_puzzles(&mut self, from: Who, to: Who) {
        let moved = self.solved.iter().map(|&(who, it)| (if who == from { to } else { who }, it));
        self.solved = moved.collect();
    }

    fn rename(&mut self, who: Who, to: &str, joins: bool) {
        if let Some(&other) = self.names.get(to).filter(|&&other| other != who) {
            if !joins {
                return;
            }
            self.move_puzzles(other, who);
            if !self.removed.remove(&other) {
                self.removed.remove(&who);
            }
            let players = self.matches.values_mut().flat_map(|it| &mut it.players);
            let known = self.known.iter_mut().flat_map(Names::values_mut);
            players.chain(known).filter(|it| **it == other).for_each(|it| *it = who);
        }
        self.names.retain(|_, it| *it != who);
        self.names.insert(to.into(), who);
    }

    fn wins(&self, who: Who, against: Who) -> u32 {
        let rounds =
            self.matches.values().flat_map(|it| it.winners.iter().map(move |&winner| (it, winner)));
        let is_theirs = |(it, winner): &(&ModelMatch, Player)| {
            [*winner, winner.other()].map(|seat| it.players[seat as usize]) == [who, against]
        };
        rounds.filter(is_theirs).count() as u32
    }

    fn best(&self, who: Who) -> Option<u64> {
        let results = self.matches.values().flat_map(|it| it.players.into_iter().zip(it.best));
        results.filter(|&(player, points)| player == who && points > 0).map(|(_, it)| it).max()
    }
}

/// One of the two games, with the model that both share.
struct Game<'a> {
    number: usize,
    rig: &'a mut Rig,
    model: &'a mut Model,
}

impl Game<'_> {
    fn take(&mut self, step: Step, folder: &Folder) {
        let listed = self.rig.names_listed();
        let nth_listed = |place: usize| listed.get(place % listed.len().max(1));
        match step {
            Step::Seat(player, name) => {
                self.go_home();
                self.model.type_name(self.number, name, self.is_first_unnamed(player));
                self.rig.seat(player, name);
            }
            Step::Win(winner) => _ = self.win(winner),
            Step::WinAndName(winner, name) => self.win_and_name(winner, name),
            Step::Leave => {
                self.make_round_run();
                let round = self.rig.round_after([2, 2]);
                self.rig.leave_after([2, 2]);
                self.note(&round);
            }
            Step::Continue(place) => {
                let count = self.rig.app.context.records.unfinished.len();
                self.rig.continue_match(place % count.max(1));
            }
            Step::Rename { from, to, joins } => {
                self.go_home();
                let listed = self.rig.names_listed();
                let Some(from) = listed.get(from).filter(|from| *from != to) else { return };
                self.model.rename(self.model.known[self.number][from], to, joins);
                if let AnyScreen::Naming(_) = self.rig.rename(from, to).screen() {
                    self.rig.press(if joins { "y" } else { "n Esc" });
                }
            }
            Step::Remove(place) if !self.is_in_match() => {
                let Some(name) = nth_listed(place) else { return };
                self.model.removed.insert(self.model.known[self.number][name]);
                self.rig.remove(name);
            }
            Step::Remove(_) => {}
            Step::Solve(name, index) => {
                let who = self.model.person(self.number, name);
                self.model.solved.insert((who, index));
                self.rig.solve(name, index);
            }
            Step::Kill => {
                *self.rig = Rig::at_title(Settings::default(), Leaderboard::default());
                *self.rig = folder.start();
            }
        }
    }

    fn is_in_match(&self) -> bool {
        matches!(self.rig.screen(), AnyScreen::Play(_))
    }

    fn is_first_unnamed(&self, player: Player) -> bool {
        let names = &self.rig.app.context.settings.setup.names;
        names[player].is_empty() && (player == One || !names[One].is_empty())
    }

    /// Leaving a match saves it, and so the game learns what the other has done.
    fn go_home(&mut self) {
        if self.is_in_match() {
            self.rig.open(Destination::Title);
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        self.rig.save();
        self.model.known[self.number] = self.model.names.clone();
    }

    fn make_round_run(&mut self) {
        if !self.is_in_match() {
            self.rig.open(Destination::Match);
        } else if self.rig.is_over() {
            self.rig.press("Enter");
        }
    }

    fn win(&mut self, winner: Player) -> MatchId {
        self.make_round_run();
        let MatchPhase::Over(result) = &self.rig.win(winner).play().phase else { panic!("over") };
        let round = result.round.replay.clone();
        let id = self.note(&round);
        self.model.matches.entry(id).or_default().winners.push(winner);
        id
    }

    fn win_and_name(&mut self, player: Player, name: &str) {
        let id = self.win(player);
        self.catch_up();
        let state = &self.rig.play().state;
        let is_free = state.config.identities[player.other()].name.as_str() != name;
        if is_free && state.unnamed_scorers().contains(&player) {
            let who = self.model.type_name(self.number, name, self.is_first_unnamed(player));
            self.model.matches.entry(id).or_default().players[player as usize] = who;
            self.rig.report_name(player, name);
        }
    }

    /// Takes in the scores of the round that was saved last, and its match if that is new.
    fn note(&mut self, round: &Replay) -> MatchId {
        let summary = self.rig.saved_matches().last().unwrap().summary.clone();
        if !self.model.matches.contains_key(&summary.id) {
            let players =
                Player::BOTH.map(|player| match summary.config.identities[player].name.as_str() {
                    "" => player as usize,
                    name => self.model.known[self.number][name],
                });
            self.model.matches.entry(summary.id).or_default().players = players;
        }
        let best = &mut self.model.matches.entry(summary.id).or_default().best;
        for (player, stats) in round.header.outcome.stats.present() {
            best[player as usize] = best[player as usize].max(stats.score);
        }
        summary.id
    }
}

impl Rig {
    /// Gives this name to one unnamed player of the result on screen, and none to the other.
    fn report_name(&mut self, player: Player, name: &str) {
        self.press("i");
        while let AnyScreen::Naming(naming) = self.screen() {
            let is_theirs =
                matches!(naming.purpose, NameFor::Results { player: it, .. } if it == player);
            self.fill_in(if is_theirs { name } else { "" });
        }
    }
}

fn compare(model: &Model, folder: &Folder) {
    let rig = folder.start();
    let listed = model.names.iter().filter(|(_, who)| !model.removed.contains(who));
    assert_eq!(rig.names_listed(), listed.map(|(name, _)| name.clone()).collect::<Vec<_>>());

    let mut everyone = vec![(0, Competitor::Unnamed(One)), (1, Competitor::Unnamed(Two))];
    everyone.extend(model.names.iter().map(|(name, &who)| (who, rig.who(name))));
    for (who, competitor) in &everyone {
        assert_eq!(rig.best_of(competitor), model.best(*who), "{competitor:?}");
        for (other, rival) in everyone.iter().filter(|(other, _)| other != who) {
            let tally = rig.leaderboard().rivalry(&[competitor.clone(), rival.clone()]).wins;
            assert_eq!(tally, [model.wins(*who, *other), model.wins(*other, *who)]);
        }
    }
    for (name, &who) in model.names.iter().chain([(&String::new(), &0)]) {
        let solved = model.solved.iter().filter(|it| it.0 == who).map(|it| it.1);
        assert_eq!(rig.solved_by(name), solved.collect::<Vec<_>>(), "{name}");
    }
    for (name, &who) in &model.names {
        let page = folder.page(&rig, name);
        let theirs = model.matches.values().filter(|it| it.players.contains(&who));
        assert_eq!(page.rounds, theirs.map(|it| it.winners.len()).sum::<usize>(), "{name}");
        let others = everyone.iter().filter(|(other, _)| *other != who);
        let wins: u32 = others.map(|(other, _)| model.wins(who, *other)).sum();
        assert_eq!(page.rivals.iter().map(|rival| rival.wins).sum::<u32>(), wins, "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn tables_tallies_pages_and_puzzles_agree_with_the_model(
        steps in prop::collection::vec((0..2_usize, step()), 1..40),
    ) {
        let folder = Folder::new();
        let mut rigs = [folder.start(), folder.start()];
        let mut model = Model::default();
        for (number, step) in steps {
            let mut game = Game { number, rig: &mut rigs[number], model: &mut model };
            game.take(step, &folder);
            game.catch_up();
        }
        drop(rigs);
        compare(&model, &folder);
    }
}
