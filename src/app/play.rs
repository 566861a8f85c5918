//! A match, from its first countdown to the end dialog.

use std::sync::Arc;

use super::context::Nav;
use super::{
    Context, Figures, Finished, Form, FormKind, Go, MatchPlan, Naming, Request, Screen, Watch,
};
use crate::keys::{Key, Press};
use crate::leaderboard::{Leaderboard, Score, Table, Update};
use crate::replay::{Header, Replay};
use crate::rules::{self, MatchScore, Micros, PerPlayer, Player, Verdict};
use crate::sound::Cue;
use crate::text::Name;

const COUNT_FROM: u8 = 3;
const COUNT_INTERVAL: Micros = Micros::from_secs(1);
/// Both players are still hammering when play is interrupted.
const DEAF_TIME: Micros = Micros::from_millis(700);
const DEMO_LINGERS: Micros = Micros::from_secs(4);

#[derive(Clone, Debug)]
pub enum MatchPhase {
    Countdown { count: u8, until: Micros },
    Running,
    Paused { since: Micros, cursor: usize },
    Over(RoundResult),
}

#[derive(Clone, Debug)]
pub struct RoundResult {
    pub since: Micros,
    pub round: Arc<Finished>,
    pub ends_match: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseItem {
    Resume,
    Restart,
    Setup,
    Title,
    Quit,
}

impl PauseItem {
    pub const ALL: [Self; 5] = [Self::Resume, Self::Restart, Self::Setup, Self::Title, Self::Quit];

    pub fn key(self) -> Key {
        match self {
            Self::Resume => Key::Char(Key::PAUSE),
            Self::Restart => Key::Char('r'),
            Self::Setup => Key::Char(Play::SETUP),
            Self::Title => Key::Char('t'),
            Self::Quit => Key::Escape,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Play {
    pub plan: MatchPlan,
    pub series: MatchScore,
    pub phase: MatchPhase,
    /// In which round of this match each player set a high score that still stands.
    pub records: PerPlayer<Option<u32>>,
    /// This match's rounds, so that a name given afterwards reaches their scores.
    rounds: Vec<Arc<Finished>>,
}

impl Play {
    pub const SETUP: char = 'u';
    pub const REPLAY: char = 'r';
    pub const SIGN: char = 'i';

    pub(super) fn begin(plan: MatchPlan, context: &mut Context) -> Screen {
        let series = MatchScore::first_to(plan.first_to);
        let mut play = Self {
            plan,
            series,
            phase: MatchPhase::Running,
            records: PerPlayer::default(),
            rounds: Vec::new(),
        };
        play.next_round(context);
        Screen::Play(Box::new(play))
    }

    /// The table whose high score is shown: the first person's.
    pub fn table(&self) -> Table {
        let round = &self.plan.round;
        let players = round.setup.players();
        let person = players.present().find(|&(player, _)| round.entrants[player].cpu.is_none());
        let player_setup = person.map_or(&round.setup.player1, |(_, player_setup)| player_setup);
        Table { mode: round.setup.mode, difficulty: player_setup.difficulty }
    }

    /// A player with no name who has made a score in this match. A record holder comes first.
    pub fn unsigned(&self) -> Option<Player> {
        let scored = |player| {
            self.rounds
                .iter()
                .any(|round| Score::of_round(&round.replay.header, player, "").is_some())
        };
        let unsigned =
            |&player: &Player| self.plan.round.entrants[player].name.is_empty() && scored(player);
        Player::BOTH
            .into_iter()
            .filter(unsigned)
            .min_by_key(|&player| self.records[player].is_none())
    }

    /// Whether a game for one went well: it reached its goal or, having none, a high score.
    pub fn is_success(&self, ending: rules::EndReason) -> bool {
        match self.plan.round.setup.mode.rules().goal {
            Some(_) => ending == rules::EndReason::ReachedGoal,
            None => self.records[Player::One].is_some(),
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        match &self.phase {
            MatchPhase::Countdown { until, .. } => Some(*until),
            MatchPhase::Over(ending) if self.plan.round.demonstration => {
                Some(ending.since + DEMO_LINGERS)
            }
            _ => None,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Go {
        match self.phase {
            _ if self.next_deadline().is_none_or(|due| due > context.now) => {}
            MatchPhase::Countdown { count, .. } => self.count(count - 1, context),
            _ => return Go::Back,
        }
        Go::Stay
    }

    pub(super) fn pause(&mut self, context: &mut Context) -> Go {
        if self.plan.round.demonstration {
            context.request(Request::AbandonRound);
            return Go::Back;
        }
        if matches!(self.phase, MatchPhase::Countdown { .. } | MatchPhase::Running) {
            context.request(Request::Pause);
            self.phase = MatchPhase::Paused { since: context.now, cursor: 0 };
        }
        Go::Stay
    }

    pub(super) fn finish(&mut self, round: Arc<Finished>, context: &mut Context) {
        let header = &round.replay.header;
        self.note_records(header, &context.leaderboard);
        context.enter(Update::of_round(header, &round.file));
        let verdict = header.outcome.verdict;
        if !self.plan.round.demonstration {
            let is_happy = match verdict {
                Verdict::Won(winner) => header.entrants[winner].cpu.is_none(),
                Verdict::Alone(ending) => self.is_success(ending),
                Verdict::Draw | Verdict::Abandoned => false,
            };
            context.request(Request::Sound(if is_happy { Cue::Win } else { Cue::Lose }));
        }
        self.rounds.push(Arc::clone(&round));
        self.phase = MatchPhase::Over(RoundResult {
            since: context.now,
            round,
            ends_match: self.series.record(verdict),
        });
    }

    pub(super) fn rename(&mut self, player: Player, name: Name, context: &mut Context) {
        let entered = |play: &Self| -> Vec<Update> {
            let updates =
                |round: &Arc<Finished>| Update::of_round(&play.header_of(round), &round.file);
            play.rounds.iter().flat_map(updates).collect()
        };
        let withdrawn = entered(self).into_iter().map(Update::reversed);
        self.plan.round.entrants[player].name = name;
        context.enter(withdrawn.chain(entered(self)).collect());
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let is_pause_key =
            !press.repeat && (press.key == Key::Escape || press.letter == Some(Key::PAUSE));
        let deaf = |since: Micros| context.now < since + DEAF_TIME;
        match self.phase.clone() {
            _ if self.plan.round.demonstration => {
                context.request(Request::AbandonRound);
                Go::Home(None)
            }
            MatchPhase::Countdown { .. } | MatchPhase::Running if is_pause_key => {
                self.pause(context)
            }
            MatchPhase::Paused { since, cursor } if is_pause_key || !deaf(since) => {
                self.key_in_pause(press, cursor, context)
            }
            MatchPhase::Over(ending) if !deaf(ending.since) => {
                self.key_after_round(press, &ending, context)
            }
            _ => Go::Stay,
        }
    }

    fn key_in_pause(&mut self, press: Press, cursor: usize, context: &mut Context) -> Go {
        let key = press.shortcut().map_or(press.key, Key::Char);
        let by_key = PauseItem::ALL.into_iter().find(|item| item.key() == key && !press.repeat);
        let item = by_key.or_else(|| {
            let nav = context.nav(press)?;
            if let MatchPhase::Paused { cursor, .. } = &mut self.phase {
                *cursor = nav.moved(*cursor, PauseItem::ALL.len());
            }
            (nav == Nav::Confirm).then_some(PauseItem::ALL[cursor])
        });
        match item {
            Some(PauseItem::Resume) => self.start_clock(context),
            Some(PauseItem::Restart) => return self.rematch(context),
            Some(PauseItem::Setup) => return leave(Some(Form::open(FormKind::Setup)), context),
            Some(PauseItem::Title) => return leave(None, context),
            Some(PauseItem::Quit) => return Go::Quit,
            None => {}
        }
        Go::Stay
    }

    fn key_after_round(&mut self, press: Press, ending: &RoundResult, context: &mut Context) -> Go {
        let Finished { replay, .. } = &*ending.round;
        match (press.shortcut(), press.key) {
            (Some('y'), _) if ending.ends_match => self.rematch(context),
            (Some('n'), _) if ending.ends_match => Go::Home(None),
            (_, Key::Escape) if !press.repeat => Go::Home(None),
            (Some(Self::SETUP), _) => Go::Home(Some(Form::open(FormKind::Setup))),
            (Some(Self::SIGN), _) => {
                self.unsigned().map_or(Go::Stay, |player| Go::Open(Naming::open(player, context)))
            }
            (Some(Self::REPLAY), _) => {
                let named =
                    Replay { header: self.header_of(&ending.round), ..Replay::clone(replay) };
                Go::Open(Watch::open(Arc::new(named), context.now))
            }
            (_, Key::Tab) if !press.repeat => {
                Go::Open(Screen::Figures(Figures::new(&self.header_of(&ending.round), replay)))
            }
            _ => {
                if !ending.ends_match && context.nav(press) == Some(Nav::Confirm) {
                    self.next_round(context);
                }
                Go::Stay
            }
        }
    }

    /// Of two scores in one table, only the better can be its record.
    fn note_records(&mut self, round: &Header, before: &Leaderboard) {
        let scores = PerPlayer::from_fn(|player| Score::of_round(round, player, ""));
        for (player, score) in scores.present() {
            let rival =
                scores[player.other()].as_ref().filter(|rival| rival.table() == score.table());
            if before.best(score.table()).is_none_or(|best| score.beats(best))
                && !rival.is_some_and(|rival| rival.beats(score))
            {
                self.records[player] = Some(self.series.rounds_played + 1);
                let shares_table = round.setup.players()[player.other()]
                    .is_some_and(|other| other.difficulty == score.difficulty);
                if shares_table && rival.is_none_or(|rival| score.beats(rival)) {
                    self.records[player.other()] = None;
                }
            }
        }
    }

    /// A round's header, with the names as they are now.
    fn header_of(&self, round: &Finished) -> Header {
        Header { entrants: self.plan.round.entrants.clone(), ..round.replay.header.clone() }
    }

    fn rematch(&self, context: &mut Context) -> Go {
        context.request(Request::AbandonRound);
        Go::Home(Some(Self::begin(self.plan.clone(), context)))
    }

    fn next_round(&mut self, context: &mut Context) {
        self.plan.round.setup.seed = context.seed;
        context.seed = context.seed.next();
        context.rounds_begun += u32::from(!self.plan.round.demonstration);
        context.request(Request::PrepareRound(self.plan.round.clone().into()));
        self.start_clock(context);
    }

    fn start_clock(&mut self, context: &mut Context) {
        if context.size.fits_the_game() {
            self.count(if self.plan.countdown { COUNT_FROM } else { 0 }, context);
        } else {
            self.phase = MatchPhase::Paused { since: context.now, cursor: 0 };
        }
    }

    fn count(&mut self, count: u8, context: &mut Context) {
        if self.plan.countdown {
            context.request(Request::Sound(if count == 0 { Cue::Go } else { Cue::Count }));
        }
        if count == 0 {
            context.request(Request::Resume);
            self.phase = MatchPhase::Running;
        } else {
            self.phase = MatchPhase::Countdown { count, until: context.now + COUNT_INTERVAL };
        }
    }
}

fn leave(next: Option<Screen>, context: &mut Context) -> Go {
    context.request(Request::AbandonRound);
    Go::Home(next)
}
