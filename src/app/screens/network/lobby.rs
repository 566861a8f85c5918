//! Set-up on two machines: the host chooses, the guest sees it, and each says when they are ready.

use crate::app::nav::{Nav, confirms};
use crate::app::screens::form::{Form, FormItem, host_settings, step};
use crate::app::{Context, Go};
use crate::keys::Press;
use crate::net::{Order, SharedStage, SharedView};
use crate::rules::PerPlayer;
use crate::rules::Seat;
use crate::settings::{Setting, Settings};

/// The host's cursor in [`Lobby::lines`].
#[derive(Clone, Debug, Default)]
pub struct Lobby {
    pub cursor: usize,
}

impl Lobby {
    /// A host gives up a continued match with it.
    pub const NEW_MATCH: char = 'n';

    /// Whether this machine's player can change the match that is offered.
    pub fn can_change(view: &SharedView) -> bool {
        let is_new = view.offer.as_ref().is_some_and(|offer| offer.score.is_none());
        view.is_host && is_new && !view.has_ended()
    }

    /// Settings that describe the offer, and those of them that make a difference to it.
    pub fn lines(view: &SharedView, context: &Context) -> (Settings, Vec<Setting>) {
        let mut settings = Settings::clone(&context.settings);
        let Some(offer) = &view.offer else { return (settings, Vec::new()) };
        if !Self::can_change(view) {
            settings.setup.seats = PerPlayer([Seat::Human; 2]);
            offer.rules.describe_in(&mut settings.setup);
        }
        let lines = host_settings(&settings);
        (settings, lines)
    }

    pub(super) fn key(&mut self, press: Press, view: &SharedView, context: &mut Context) -> Go {
        let is_asking = matches!(view.stage, SharedStage::AskingWho(..));
        if is_asking && confirms(press) {
            context.order(Order::SamePlayers);
            return Go::Stay;
        }
        if is_asking && press.shortcut() == Some(Form::SWAP_SIDES) {
            context.order(Order::OtherWell);
            return Go::Stay;
        }
        if press.shortcut() == Some(Self::NEW_MATCH) && !Self::can_change(view) {
            context.order(Order::NewMatch);
            return Go::Stay;
        }
        let (_, lines) = Self::lines(view, context);
        let chosen = lines.get(self.cursor).filter(|_| Self::can_change(view));
        match (context.nav(press), chosen) {
            (Some(Nav::Back), _) => return Go::Home(None),
            (Some(Nav::Confirm), _) if view.offer.is_some() => {
                context.order(Order::Ready(!view.is_ready_here));
            }
            (Some(Nav::Sideways(side)), Some(&setting)) => {
                step(FormItem::Setting(setting), side, context)
            }
            (Some(nav), _) => self.cursor = nav.moved(self.cursor, lines.len()),
            (None, _) => {}
        }
        Go::Stay
    }
}
