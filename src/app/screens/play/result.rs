//! After a round: what is offered, and what each key does.

use std::sync::Arc;

use super::match_state::MatchState;
use crate::app::nav::{KEYS_IGNORED, Nav};
use crate::app::{Context, Finished, Request};
use crate::keys::{Key, Press};
use crate::leaderboard::ScoreEdit;
use crate::rules::{EndReason, Micros, Player, Seat, Verdict};
use crate::sound::Cue;
use crate::text::Name;

/// Something that the players can do after a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultChoice {
    NextRound,
    PlayAgain,
    Title,
    Stats,
    Review,
    Replay,
    SwapSides,
    Setup,
    EnterNames,
    EvenMatch,
    /// This person takes the loser's seat.
    NextPerson(Player, Name),
}

impl ResultChoice {
    pub fn key(&self) -> Key {
        match self {
            Self::NextRound => Key::Enter,
            Self::PlayAgain => Key::Char('y'),
            Self::Title => Key::Escape,
            Self::Stats => Key::Tab,
            Self::Review => Key::Char('c'),
            Self::Replay => Key::Char('v'),
            Self::SwapSides => Key::Char('x'),
            Self::Setup => Key::Char('u'),
            Self::EnterNames => Key::Char('i'),
            Self::EvenMatch => Key::Char('e'),
            Self::NextPerson(..) => Key::Char('j'),
        }
    }
}

/// A round's result on screen.
#[derive(Clone, Debug)]
pub struct RoundResult {
    pub round: Arc<Finished>,
    pub verdict: Verdict,
    pub ends_match: bool,
    pub since: Micros,
    /// No key counts before this. Each game key puts it off again.
    pub listens_from: Micros,
    pub(super) offers_even_match: bool,
}

impl RoundResult {
    /// Enters the round, and plays its sound.
    pub(super) fn enter(
        round: Arc<Finished>,
        verdict: Verdict,
        state: &mut MatchState,
        context: &mut Context,
    ) -> Self {
        state.enter(&round.replay, context);
        let could_be_even = state.setup.mode.has_attacks() && !state.config.is_even;
        let offers_even_match =
            could_be_even && context.leaderboard.rivalry(&state.pair()).is_due_an_even_match();
        if offers_even_match {
            context.edit_scores(vec![ScoreEdit::EvenMatchOffered { pair: state.pair() }]);
        }
        let cue = match verdict {
            Verdict::Together(EndReason::ReachedGoal) => Cue::SharedWin,
            Verdict::Won(winner) if state.config.seats()[winner] == Seat::Human => Cue::Win,
            Verdict::Alone(how) if how == EndReason::ReachedGoal || !state.records.is_empty() => {
                Cue::Win
            }
            _ => Cue::Lose,
        };
        context.request(Request::Sound(cue));
        Self {
            round,
            verdict,
            ends_match: state.is_over,
            since: context.now,
            listens_from: context.now + KEYS_IGNORED,
            offers_even_match,
        }
    }

    pub fn choices(&self, state: &MatchState, context: &Context) -> Vec<ResultChoice> {
        let when = |is_offered: bool, choice| is_offered.then_some(choice);
        let choices = [
            Some(if self.ends_match { ResultChoice::PlayAgain } else { ResultChoice::NextRound }),
            when(self.offers_even_match, ResultChoice::EvenMatch),
            when(self.ends_match && !state.unnamed_scorers().is_empty(), ResultChoice::EnterNames),
            self.next_person(state, context),
            Some(ResultChoice::Stats),
            Some(ResultChoice::Review),
            Some(ResultChoice::Replay),
            when(self.ends_match && state.setup.player2.is_some(), ResultChoice::SwapSides),
            Some(ResultChoice::Setup),
            Some(ResultChoice::Title),
        ];
        choices.into_iter().flatten().collect()
    }

    pub(super) fn key(
        &mut self,
        press: Press,
        state: &MatchState,
        context: &mut Context,
    ) -> Option<ResultChoice> {
        if context.now < self.listens_from {
            if context
                .settings
                .preferences
                .keymap_for(state.config.seats())
                .binding(press.key)
                .is_some()
            {
                self.listens_from = context.now + KEYS_IGNORED;
            }
            return None;
        }
        let key = match (press.shortcut(), Nav::of(press, &context.settings.preferences.keymap)) {
            _ if press.repeat => return None,
            (Some('r'), _) if self.ends_match => ResultChoice::PlayAgain.key(),
            (Some('n'), _) if self.ends_match => ResultChoice::Title.key(),
            (_, Some(Nav::Confirm)) => ResultChoice::NextRound.key(),
            (letter, _) => letter.map_or(press.key, Key::Char),
        };
        self.choices(state, context).into_iter().find(|choice| choice.key() == key)
    }

    /// Of the people who are not playing, the one who has waited longest.
    fn next_person(&self, state: &MatchState, context: &Context) -> Option<ResultChoice> {
        let Verdict::Won(winner) = self.verdict else { return None };
        let identities = &state.config.identities;
        let mut people = context.people();
        if !self.ends_match || people.len() < 3 || identities[winner.other()].cpu.is_some() {
            return None;
        }
        people.retain(|name| identities.0.iter().all(|seated| seated.name != *name));
        let next = people
            .into_iter()
            .min_by_key(|name| context.history.played_lately.iter().position(|it| it == name))?;
        Some(ResultChoice::NextPerson(winner.other(), next))
    }
}
