//! Which key each of a pad's buttons stands for outside a well. The screens hear those keys, and
//! hints show the buttons in their place, so the two cannot disagree.

use super::Context;
use super::screens::{
    AnyScreen, ControlsPhase, CupEntry, DuelPhase, Form, FormPage, Lobby, MatchPhase, NetworkPage,
    PeopleList, Play, Practice, PuzzleDuel, PuzzleOffer, ResultChoice, Solving, SolvingPhase,
    Watch,
};
use crate::keys::Key;
use crate::pads::Button::{
    self, Down, East, Left, LeftTrigger, North, Right, RightTrigger, Select, South, Start, StickUp,
    Up, West,
};

const PAUSE: Key = Key::Char(Key::PAUSE);
const YES: Key = Key::Char('y');

const MENU: [(Button, Key); 10] = [
    (Left, Key::Left),
    (Right, Key::Right),
    (Down, Key::Down),
    (Up, Key::Up),
    (StickUp, Key::Up),
    (South, Key::Enter),
    (Start, Key::Enter),
    (East, Key::Escape),
    (West, Key::Tab),
    (North, YES),
];

/// The buttons that do something on one screen, each with its key.
#[derive(Clone, Debug)]
pub struct PadKeys(Vec<(Button, Key)>);

impl PadKeys {
    pub fn on(screen: &AnyScreen, context: &Context) -> Self {
        let letter = Key::Char;
        match screen {
            // One press too many would quit, and no pad can start the game again.
            AnyScreen::Title(_) => Self::menu().without(East),
            AnyScreen::Form(form) if form.page == FormPage::Setup => {
                Self::menu().with(North, letter(Form::SWAP_SIDES))
            }
            AnyScreen::Play(play) => Self::in_match(play, context),
            AnyScreen::NetworkGame(game) if game.is_asking_to_leave() => Self::menu(),
            AnyScreen::NetworkGame(game) => match &game.page {
                NetworkPage::Match(play) => Self::in_match(play, context),
                NetworkPage::Lobby(_) => Self::menu()
                    .with(West, letter(Form::SWAP_SIDES))
                    .with(Select, letter(Lobby::NEW_MATCH)),
                NetworkPage::Hosting(_) | NetworkPage::Joining(_) => Self::menu(),
            },
            AnyScreen::CupEntry(_) => Self::menu().with(South, letter(CupEntry::PICK)),
            AnyScreen::PuzzleList(_) => Self::menu().with(North, letter(PuzzleDuel::KEY)),
            AnyScreen::PuzzleDuel(duel) if matches!(duel.phase, DuelPhase::Running) => {
                Self::only(Start, PAUSE)
            }
            AnyScreen::PuzzleDuel(_) => Self::menu().without(East).with(Select, Key::Escape),
            AnyScreen::Solving(solving) => Self::in_puzzle(solving),
            AnyScreen::Practice(practice) => Self::in_practice(practice),
            AnyScreen::ReviewScreen(_) => Self::menu().with(North, letter(PuzzleOffer::KEY)),
            AnyScreen::Watch(_) => {
                Self::menu().with(South, letter(' ')).with(North, letter(Watch::REVIEW))
            }
            AnyScreen::PeopleList(_) => Self::menu().with(North, letter(PeopleList::RENAME)),
            // These wait for a key to bind, which no button may stand for.
            AnyScreen::KeyGuide(_) => Self::only(East, Key::Escape),
            AnyScreen::ControlsPage(page) => match page.phase {
                ControlsPhase::Choosing | ControlsPhase::Typing(..) => Self::menu(),
                ControlsPhase::Capturing(_) => Self::only(East, Key::Escape),
                ControlsPhase::CapturingButton(_) | ControlsPhase::Trying(_) => {
                    Self::only(Start, Key::Escape)
                }
            },
            AnyScreen::KeyTest(_) | AnyScreen::PadGuide(_) => Self(Vec::new()),
            _ => Self::menu(),
        }
    }

    pub fn key(&self, button: Button) -> Option<Key> {
        self.0.iter().find(|&&(other, _)| other == button).map(|&(_, key)| key)
    }

    /// The first that stands for this key.
    pub fn button(&self, key: Key) -> Option<Button> {
        self.0.iter().find(|&&(_, other)| other == key).map(|&(button, _)| button)
    }

    fn in_match(play: &Play, context: &Context) -> Self {
        match &play.phase {
            // East may still be turning a piece, and later it must not be Esc, which quits.
            MatchPhase::Paused(menu) if context.now < menu.listens_from => Self::only(Start, PAUSE),
            MatchPhase::Paused(_) => Self::menu().with(East, PAUSE).with(Start, PAUSE),
            MatchPhase::Over(result) => {
                let keys = Self::menu().without(North).with(Select, ResultChoice::Review.key());
                let mut choices = result.first_choices(&play.state, context).into_iter();
                match choices.find(|choice| keys.button(choice.key()).is_none()) {
                    Some(offer) => keys.with(North, offer.key()),
                    None => keys,
                }
            }
            MatchPhase::Waiting { .. } => {
                Self::only(Start, Key::Escape).with(North, Key::Char(Play::RESTART))
            }
            _ => Self::only(Start, PAUSE),
        }
    }

    /// Start leaves, since every pad has it and no action can. The triggers and Select are usually
    /// free here, since there are no skills. East is not Esc once the
    /// puzzle is over, because it may still be turning the last piece.
    fn in_puzzle(solving: &Solving) -> Self {
        let keys = Self::only(Start, Key::Escape)
            .with(Select, Key::Char(Solving::RESTART))
            .with(LeftTrigger, Key::Char(Solving::UNDO))
            .with(RightTrigger, Key::Char(Solving::HINT));
        if solving.phase == SolvingPhase::Playing { keys } else { keys.with(South, Key::Enter) }
    }

    fn in_practice(practice: &Practice) -> Self {
        let keys = Self::only(Select, Key::Escape)
            .with(Start, PAUSE)
            .with(LeftTrigger, Key::Char(Practice::UNDO))
            .with(RightTrigger, Key::Char(Practice::HINT));
        if !practice.is_waiting {
            return keys;
        }
        // Any key plays. East leaves too, since Select may be missing or have an action.
        let keys = keys.with(East, Key::Escape);
        let others = [Left, Right, Down, Up, South, West, North];
        others.into_iter().fold(keys, |keys, button| keys.with(button, Key::Enter))
    }

    fn menu() -> Self {
        Self(MENU.to_vec())
    }

    fn only(button: Button, key: Key) -> Self {
        Self(vec![(button, key)])
    }

    /// It comes before any other button for that key.
    fn with(self, button: Button, key: Key) -> Self {
        let mut keys = self.without(button);
        keys.0.insert(0, (button, key));
        keys
    }

    fn without(mut self, button: Button) -> Self {
        self.0.retain(|&(other, _)| other != button);
        self
    }
}
