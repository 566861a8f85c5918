//! The title screen.

use super::context::Nav;
use super::{Context, Form, FormKind, Go, MatchPlan, Pages, Play, Request, Scores, Screen};
use crate::keys::Press;
use crate::rules::Micros;

const IDLE_BEFORE_DEMO: Micros = Micros::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleItem {
    Play,
    Scores,
    Replays,
    Settings,
    Help,
    Notices,
    Quit,
}

#[derive(Clone, Debug)]
pub struct Title {
    pub chosen: TitleItem,
    /// `None` after a demonstration, until the next key.
    pub(super) demo_at: Option<Micros>,
}

impl Title {
    pub(super) fn new(context: &Context) -> Self {
        Self { chosen: TitleItem::Play, demo_at: Some(context.now + IDLE_BEFORE_DEMO) }
    }

    pub fn items(context: &Context) -> Vec<TitleItem> {
        use TitleItem::{Help, Notices, Play, Quit, Replays, Scores, Settings};
        let notices = (!context.notices.is_empty()).then_some(Notices);
        [Play, Scores, Replays, Settings, Help].into_iter().chain(notices).chain([Quit]).collect()
    }

    pub(super) fn wake(&mut self, context: &Context) {
        self.demo_at = Some(context.now + IDLE_BEFORE_DEMO);
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Go {
        match self.demo_at.take_if(|due| *due <= context.now) {
            Some(_) if context.size.fits_the_game() => {
                Go::Open(Play::begin(MatchPlan::demonstration(), context))
            }
            _ => Go::Stay,
        }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.wake(context);
        match context.nav(press) {
            Some(Nav::Back) => return Go::Quit,
            Some(Nav::Confirm) => return self.open(context),
            Some(nav) => {
                let items = Self::items(context);
                let cursor = items.iter().position(|&item| item == self.chosen).unwrap_or(0);
                self.chosen = items[nav.moved(cursor, items.len())];
            }
            None => {}
        }
        Go::Stay
    }

    fn open(&self, context: &mut Context) -> Go {
        Go::Open(match self.chosen {
            TitleItem::Play => Form::open(FormKind::Setup),
            TitleItem::Scores => Screen::Scores(Scores::new(context)),
            TitleItem::Settings => Form::open(FormKind::Settings),
            TitleItem::Help => Screen::Help(Pages::new(Pages::HELP)),
            TitleItem::Notices => {
                Screen::Notices(Pages::new(context.notices.len().div_ceil(Pages::NOTICES_A_PAGE)))
            }
            TitleItem::Replays => {
                context.request(Request::ListReplays);
                return Go::Stay;
            }
            TitleItem::Quit => return Go::Quit,
        })
    }
}
