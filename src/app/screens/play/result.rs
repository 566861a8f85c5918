//! After a round: what is offered, and what each key does.

use std::sync::Arc;

use super::match_state::MatchState;
use super::{stats, victory};
use crate::app::nav::{KEYS_IGNORED, Nav};
use crate::app::screens::celebration::Celebration;
use crate::app::{Context, Finished};
use crate::i18n::{Text, say};
use crate::keys::{Key, Press};
use crate::replay::PersonRef;
use crate::review::PlayerStats;
use crate::rules::{EndReason, Micros, PerPlayer, Player, Seat, Verdict};
use crate::sound::Cue;

/// Two presses this close together are meant as one.
const DOUBLE_PRESS: Micros = Micros::from_millis(300);

/// Something that the players can do after a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultChoice {
    /// To the next round, or to a new match like this one.
    GoOn,
    Review,
    Replay,
    Title,
    /// Opens the list of all the other choices.
    More,
    Stats,
    SwapSides,
    Setup,
    EnterNames,
    EvenMatch,
    /// This person takes the loser's seat.
    NextPerson(Player, PersonRef),
}

impl ResultChoice {
    pub fn key(&self) -> Key {
        match self {
            Self::GoOn => Key::Enter,
            Self::Title => Key::Escape,
            Self::More => Key::Tab,
            Self::Review => Key::Char('c'),
            Self::Replay => Key::Char('v'),
            Self::Stats => Key::Function(3),
            Self::SwapSides => Key::Char('b'),
            Self::Setup => Key::Function(2),
            Self::EnterNames => Key::Char('i'),
            Self::EvenMatch => Key::Char('='),
            Self::NextPerson(..) => Key::Char('j'),
        }
    }

    /// `name` shortens the name of the next person.
    pub fn label(&self, ends_match: bool, name: impl Fn(Text) -> Text) -> Text {
        match self {
            Self::GoOn if ends_match => say!(AGAIN),
            Self::GoOn => say!(NEXT_ROUND),
            Self::Review => say!(REVIEW),
            Self::Replay => say!(REPLAY),
            Self::Title => say!(TITLE_SCREEN),
            Self::More => say!(MORE),
            Self::Stats => say!(STATS),
            Self::SwapSides => say!(SWAP_SIDES),
            Self::Setup => say!(SETUP),
            Self::EnterNames => say!(ENTER_NAMES),
            Self::EvenMatch => say!(OFFER_EVEN_MATCH),
            Self::NextPerson(_, next) => say!(TAKES_LOSERS_SEAT, name((&next.name).into())),
        }
    }

    /// Whether it only shows something, so that a key pressed by mistake costs nothing.
    fn only_shows(&self) -> bool {
        matches!(self, Self::Review | Self::Replay | Self::Stats | Self::More | Self::EnterNames)
    }
}

/// A round's result on screen.
#[derive(Clone, Debug)]
pub struct RoundResult {
    pub round: Arc<Finished>,
    pub verdict: Verdict,
    pub ends_match: bool,
    /// Only for a round against the clock.
    pub race_stats: PerPlayer<Option<PlayerStats>>,
    pub since: Micros,
    /// No key counts before this. Each game key or button puts it off again.
    pub listens_from: Micros,
    /// The cursor in [`RoundResult::more_choices`], while that list is open.
    pub more_cursor: Option<usize>,
    /// It takes the place of the dialog until its tune ends, or a key skips it.
    pub celebration: Option<Box<Celebration>>,
    pub(super) offers_even_match: bool,
}

impl RoundResult {
    /// Of a round that `state` has entered.
    pub(super) fn new(
        round: Arc<Finished>,
        verdict: Verdict,
        state: &MatchState,
        context: &Context,
    ) -> Self {
        let could_be_even =
            state.setup.mode.has_attacks() && !state.config.is_even && !state.is_guest();
        let rivalry = context.records.leaderboard.rivalry(&state.pair());
        let occasion = victory::occasion(&round.replay.header, state);
        Self {
            celebration: occasion.map(|it| Box::new(Celebration::new(it, context.now))),
            race_stats: stats::of_race(&round.replay),
            round,
            verdict,
            ends_match: state.is_over,
            since: context.now,
            listens_from: context.now + KEYS_IGNORED,
            more_cursor: None,
            offers_even_match: could_be_even && rivalry.is_due_an_even_match(),
        }
    }

    /// Those that the dialog shows. What this result calls for takes the replay's place.
    pub fn first_choices(&self, state: &MatchState, context: &Context) -> Vec<ResultChoice> {
        let needs_names = self.ends_match && !state.unnamed_scorers().is_empty();
        let offer = if self.offers_even_match && !state.has_lost_link() {
            ResultChoice::EvenMatch
        } else if needs_names {
            ResultChoice::EnterNames
        } else {
            self.next_person(state, context).unwrap_or(ResultChoice::Replay)
        };
        let mut choices =
            vec![offer, ResultChoice::Review, ResultChoice::More, ResultChoice::Title];
        if !state.has_lost_link() {
            choices.insert(0, ResultChoice::GoOn);
        }
        choices
    }

    /// All the others. Their keys work whether or not their list is open.
    pub fn more_choices(&self, state: &MatchState, context: &Context) -> Vec<ResultChoice> {
        let mut choices = vec![ResultChoice::Stats, ResultChoice::Replay];
        if !state.unnamed_scorers().is_empty() {
            choices.push(ResultChoice::EnterNames);
        }
        choices.extend(self.next_person(state, context));
        if state.far.is_none() && state.cup.is_none() {
            if self.ends_match && state.setup.player2.is_some() {
                choices.push(ResultChoice::SwapSides);
            }
            choices.push(ResultChoice::Setup);
        }
        let first = self.first_choices(state, context);
        choices.retain(|choice| !first.contains(choice));
        choices
    }

    /// A key that was meant to skip it must not answer the dialog, so the guard begins again.
    pub(super) fn let_celebration_end(&mut self, now: Micros) {
        self.celebration = None;
        self.listens_from = now + KEYS_IGNORED;
    }

    /// A double press must not answer the dialog before it has been seen.
    pub(super) fn skip_celebration(&mut self, now: Micros) {
        if now >= self.listens_from && self.celebration.take().is_some() {
            self.listens_from = now + DOUBLE_PRESS;
        }
    }

    pub(super) fn key(
        &mut self,
        press: Press,
        state: &MatchState,
        context: &mut Context,
    ) -> Option<ResultChoice> {
        let is_game_key = state.is_game_key(press, context);
        if context.now < self.listens_from {
            if is_game_key || press.is_from_pad && !press.repeat {
                self.listens_from = context.now + KEYS_IGNORED;
            }
            return None;
        }
        if self.celebration.is_some() {
            if !press.repeat {
                self.skip_celebration(context.now);
            }
            return None;
        }
        let more = self.more_choices(state, context);
        if let Some(cursor) = self.more_cursor
            && let Some(nav) = context.nav(press)
        {
            self.more_cursor = match nav {
                Nav::Up | Nav::Down | Nav::Sideways(_) => Some(nav.moved(cursor, more.len())),
                Nav::Confirm | Nav::Back | Nav::Tab => None,
            };
            return more.get(cursor).filter(|_| nav == Nav::Confirm).cloned();
        }
        if press.repeat {
            return None;
        }

        let key = match press.letter {
            Some('y' | 'r') => ResultChoice::GoOn.key(),
            Some('n') => ResultChoice::Title.key(),
            _ => press.as_typed(),
        };
        let mut choices = self.first_choices(state, context).into_iter().chain(more);
        let choice = choices.find(|choice| choice.key() == key)?;
        // A letter that someone plays with may still be coming from the round.
        let is_slip = is_game_key && press.letter.is_some() && self.more_cursor.is_none();
        if is_slip && !choice.only_shows() {
            return None;
        }
        self.more_cursor = None;
        Some(choice)
    }

    /// Of the people who are not playing, the one who has waited longest.
    fn next_person(&self, state: &MatchState, context: &Context) -> Option<ResultChoice> {
        let Verdict::Won(winner) = self.verdict else { return None };
        let identities = &state.config.identities;
        let mut people = context.people();
        let can_change_seats = state.far.is_none() && identities[winner.other()].cpu.is_none();
        if !self.ends_match || people.len() < 3 || !can_change_seats {
            return None;
        }
        people.retain(|person| identities.0.iter().all(|seated| seated.person != Some(person.id)));
        let played_lately = &context.history.played_lately;
        let last_turn = |person: &PersonRef| played_lately.iter().position(|&it| it == person.id);
        let next = people.into_iter().min_by_key(last_turn)?;
        Some(ResultChoice::NextPerson(winner.other(), next))
    }
}

pub(super) fn cue_for(verdict: Verdict, state: &MatchState) -> Cue {
    match verdict {
        Verdict::Together(EndReason::ReachedGoal) => Cue::SharedWin,
        Verdict::Won(winner) if state.local_seats()[winner] == Seat::Human => Cue::Win,
        Verdict::Alone(EndReason::ReachedGoal) => Cue::Win,
        Verdict::Alone(_) if !state.records.is_empty() => Cue::Win,
        _ => Cue::Lose,
    }
}
