//! Two people at the same puzzle. The first to solve it takes the round.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::app::nav::KEYS_IGNORED;
use crate::app::{Context, Finished, Go, Reply, Request, RoundEnd, RoundSpec, Screen};
use crate::i18n::Text;
use crate::keys::{Key, Press};
use crate::rules::{
    MatchScore, Micros, ModeSpec, PerPlayer, Player, PlayerSetup, Puzzle, Seat, Verdict,
};
use crate::settings::MatchConfig;
use crate::sound::{Cue, Music};

/// The puzzles that win a duel.
const FIRST_TO: u16 = 3;

/// A run of rounds, each with the next puzzle. It enters no score, and is not saved.
#[derive(Clone, Debug)]
pub struct PuzzleDuel {
    pub config: MatchConfig,
    pub phase: DuelPhase,
    pub score: MatchScore,
    puzzles: Vec<DuelPuzzle>,
    current: usize,
}

/// The puzzle of one round.
#[derive(Clone, Debug)]
pub struct DuelPuzzle {
    pub title: Text,
    pub puzzle: Puzzle,
}

/// Where a round of a duel stands.
#[derive(Clone, Debug)]
pub enum DuelPhase {
    /// The wells are hidden, so that neither player can think ahead.
    Waiting {
        /// After a pause, someone may still be turning a piece with the buttons that confirm.
        hears_pads_from: Micros,
    },
    Running,
    Over {
        round: Arc<Finished>,
        since: Micros,
    },
}

impl PuzzleDuel {
    /// In the list of puzzles, it starts a duel.
    pub const KEY: char = '2';
    pub const SKIP: Key = Key::Tab;

    /// `None` if there is no puzzle.
    pub(in crate::app) fn new(puzzles: Vec<DuelPuzzle>, context: &mut Context) -> Option<Self> {
        let config = config_for(puzzles.first()?.puzzle, context);
        let score = MatchScore::first_to(FIRST_TO);
        let phase = DuelPhase::Waiting { hears_pads_from: context.now };
        let duel = Self { config, phase, score, puzzles, current: 0 };
        duel.prepare_round(context);
        Some(duel)
    }

    pub fn current(&self) -> &DuelPuzzle {
        &self.puzzles[self.current]
    }

    pub fn has_next(&self) -> bool {
        self.current + 1 < self.puzzles.len()
    }

    /// Once someone has won enough rounds, or the last puzzle has been played.
    pub fn verdict(&self) -> Option<Verdict> {
        let [left, right] = self.score.wins.0;
        let is_last = left.max(right) >= FIRST_TO || !self.has_next();
        let is_over = is_last && matches!(self.phase, DuelPhase::Over { .. });
        is_over.then_some(match left.cmp(&right) {
            Ordering::Greater => Verdict::Won(Player::One),
            Ordering::Less => Verdict::Won(Player::Two),
            Ordering::Equal => Verdict::Draw,
        })
    }

    fn prepare_round(&self, context: &mut Context) {
        let spec = RoundSpec::new(context.screen, &self.config, self.config.setup);
        context.request(Request::PrepareRound(spec.into()));
    }

    fn run(&mut self, context: &mut Context) {
        if context.fits_wells() {
            self.phase = DuelPhase::Running;
            context.request(Request::Resume);
        }
    }

    fn wait(&mut self, context: &mut Context) {
        if let DuelPhase::Running = self.phase {
            self.phase = DuelPhase::Waiting { hears_pads_from: context.now + KEYS_IGNORED };
            context.request(Request::Pause);
        }
    }

    /// Afterwards it is waiting.
    fn turn_to_next(&mut self, context: &mut Context) {
        self.current += 1;
        self.config = config_for(self.current().puzzle, context);
        self.phase = DuelPhase::Waiting { hears_pads_from: context.now };
        self.prepare_round(context);
    }
}

/// Two people, with the names, the handling and the stars that they have in set-up.
fn config_for(puzzle: Puzzle, context: &Context) -> MatchConfig {
    let mut settings = (*context.settings).clone();
    settings.setup.seats = PerPlayer([Seat::Human; 2]);
    let mut config = context.match_of(&settings);
    let stars = config.setup.stars();
    config.setup.mode = ModeSpec { has_retries: true, ..ModeSpec::of_puzzle(puzzle) };
    let player = |player| PlayerSetup {
        handling: settings.personal(player).handling,
        ..PlayerSetup::default()
    };
    config.setup.player1 = player(Player::One);
    config.setup.player2 = Some(player(Player::Two));
    config.set_stars(stars);
    config
}

impl Screen for PuzzleDuel {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.repeat {
            return Go::Stay;
        }
        match (&self.phase, press.key) {
            (DuelPhase::Running, _) if press.pauses() => self.wait(context),
            (DuelPhase::Waiting { hears_pads_from }, _)
                if press.is_from_pad && context.now < *hears_pads_from => {}
            (DuelPhase::Over { since, .. }, _) if context.now < *since + KEYS_IGNORED => {}
            (_, Key::Escape) => return Go::Back,
            (DuelPhase::Waiting { .. }, Key::Enter) => self.run(context),
            (DuelPhase::Waiting { .. }, Self::SKIP) if self.has_next() => {
                self.turn_to_next(context)
            }
            (DuelPhase::Over { .. }, Key::Enter) if !self.has_next() => return Go::Back,
            (DuelPhase::Over { .. }, Key::Enter) if self.verdict().is_some() => {
                self.score = MatchScore::first_to(FIRST_TO);
                self.turn_to_next(context);
            }
            (DuelPhase::Over { .. }, Key::Enter) => {
                self.turn_to_next(context);
                self.run(context);
            }
            _ => {}
        }
        Go::Stay
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        self.wait(context);
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        let Reply::RoundEnded(_, round) = reply else { return Go::Stay };
        let Some(verdict) = round.replay.header.outcome.verdict else { return Go::Stay };
        self.score.record(verdict);
        context.request(Request::Sound(Cue::Win));
        self.phase = DuelPhase::Over { round, since: context.now };
        Go::Stay
    }

    fn music(&self, _: &Context) -> Option<Music> {
        Some(Music::Menu)
    }

    fn is_match(&self) -> bool {
        true
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::EndRound(RoundEnd::Left));
    }
}
