//! The screens, and how each is opened.

use std::sync::Arc;

use super::context::Context;
use super::document::Document;
use super::form::{Form, FormPage};
use super::key_guide::KeyGuide;
use super::key_test::KeyTest;
use super::message::Request;
use super::naming::Naming;
use super::people::People;
use super::play::Play;
use super::practice::Practice;
use super::replays::Replays;
use super::review::ReviewScreen;
use super::scores::Scores;
use super::title::Title;
use super::watch::Watch;
use super::{Destination, Go, help};
use crate::keys::Press;

/// One screen, with its state.
#[derive(Clone, Debug)]
pub enum Screen {
    Title(Title),
    Form(Form),
    Naming(Naming),
    Play(Box<Play>),
    Scores(Scores),
    People(People),
    Replays(Replays),
    Watch(Box<Watch>),
    Review(ReviewScreen),
    Practice(Practice),
    KeyTest(KeyTest),
    KeyGuide(Box<KeyGuide>),
    Document(Document),
}

impl Screen {
    /// `None` if there is nothing there to open.
    pub(super) fn open(destination: Destination, context: &mut Context) -> Option<Self> {
        Some(match destination {
            Destination::Setup => Self::Form(Form::new(FormPage::Setup)),
            Destination::Settings => Self::Form(Form::new(FormPage::SETTINGS[0])),
            Destination::Match => Self::Play(Play::begin(context).into()),
            Destination::Continue => {
                Self::Play(Play::continued(&*context.saved_match.clone()?, context).into())
            }
            Destination::Demonstration => Self::Play(Play::demonstration(context).into()),
            Destination::Naming(purpose) => Self::Naming(Naming::new(purpose, context)),
            Destination::Scores => Self::Scores(Scores::new(context)),
            Destination::People => Self::People(People::default()),
            Destination::Help => Self::Document(help::document(context)),
            Destination::Document(document) => Self::Document(document),
            Destination::KeyTest => Self::KeyTest(KeyTest::default()),
            Destination::KeyGuide => Self::KeyGuide(KeyGuide::new(context).into()),
            Destination::Replays => {
                context.request(Request::ListReplays);
                Self::Replays(Replays::default())
            }
            Destination::Watch(timeline) => Self::Watch(Watch::new(timeline, context.now).into()),
            Destination::Review(timeline) => {
                context.request(Request::Review(Arc::clone(&timeline)));
                Self::Review(ReviewScreen::new(timeline))
            }
            Destination::Practice { timeline, player, at } => {
                Self::Practice(Practice::new(timeline, player, at, context)?)
            }
        })
    }

    pub fn shows_wells(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Watch(_) | Self::Review(_) | Self::Practice(_))
    }

    /// Whether even M is this screen's.
    pub(super) fn takes_every_key(&self) -> bool {
        matches!(
            self,
            Self::Naming(_) | Self::KeyGuide(_) | Self::Form(Form { capture: Some(_), .. })
        )
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match self {
            Self::Title(title) => title.key(press, context),
            Self::Form(form) => form.key(press, context),
            Self::Naming(naming) => naming.key(press, context),
            Self::Play(play) => play.key(press, context),
            Self::Scores(scores) => scores.key(press, context),
            Self::People(people) => people.key(press, context),
            Self::Replays(replays) => replays.key(press, context),
            Self::Watch(watch) => watch.key(press, context),
            Self::Review(review) => review.key(press, context),
            Self::Practice(practice) => practice.key(press, context),
            Self::KeyTest(test) => test.key(press, context),
            Self::KeyGuide(guide) => guide.key(press, context),
            Self::Document(document) => document.key(press, context),
        }
    }
}
