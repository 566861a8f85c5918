//! Two machines, from the code until one hangs up. It is one screen, so that it owns the link
//! throughout. What is played is up to the [`SharedMatch`](crate::net::SharedMatch).

mod copies;
mod hosting;
mod joining;
mod lobby;
mod opening;

pub use hosting::{HostPlan, Hosting, Listening};
pub use joining::{JoinField, Joining};
pub use lobby::Lobby;

use super::{Destination, Play};
use crate::app::nav::confirms;
use crate::app::{Context, Go, Question, Reply, Request, Screen};
use crate::keys::Press;
use crate::leaderboard::ScoreEdit;
use crate::matches::SavedMatch;
use crate::net::{Invitation, LinkEvent, LinkState, News, Order, SharedStage, SharedView};
use crate::pads::PadChange;
use crate::people::Roster;
use crate::replay::{MachineId, Playback};
use crate::rules::{Micros, Player};
use crate::sound::Music;
use crate::store::SaveJob;

/// What the screen shows.
#[derive(Clone, Debug)]
pub enum NetworkPage {
    Hosting(Hosting),
    Joining(Joining),
    Lobby(Lobby),
    Match(Box<Play>),
}

/// Where a player wants to go from here.
#[derive(Clone, Copy, Debug)]
enum Exit {
    Title,
    Quit,
}

/// The screen of everything that two machines do together.
#[derive(Clone, Debug)]
pub struct NetworkGame {
    pub page: NetworkPage,
    pub view: SharedView,
    /// While the player is asked whether to hang up.
    exit: Option<Exit>,
    /// Nothing more will be heard of the link.
    is_finished: bool,
}

impl NetworkGame {
    pub(super) fn hosting(plan: HostPlan, context: &mut Context) -> Self {
        Self::new(NetworkPage::Hosting(Hosting::new(plan, context)), SharedView::new(true))
    }

    /// With an invitation from the command line, it connects at once.
    pub(super) fn joining(invitation: Option<Invitation>, context: &mut Context) -> Self {
        Self::new(NetworkPage::Joining(Joining::new(invitation, context)), SharedView::new(false))
    }

    fn new(page: NetworkPage, view: SharedView) -> Self {
        Self { page, view, exit: None, is_finished: false }
    }

    pub fn is_asking_to_leave(&self) -> bool {
        self.exit.is_some()
    }

    pub fn play(&self) -> Option<&Play> {
        if let NetworkPage::Match(play) = &self.page { Some(play) } else { None }
    }

    fn has_met(&self) -> bool {
        matches!(self.page, NetworkPage::Lobby(_) | NetworkPage::Match(_))
    }

    fn page(&self) -> Option<&dyn Screen> {
        match &self.page {
            NetworkPage::Hosting(hosting) => Some(hosting),
            NetworkPage::Joining(joining) => Some(joining),
            NetworkPage::Lobby(_) => None,
            NetworkPage::Match(play) => Some(play.as_ref()),
        }
    }

    fn tell_page(&mut self, tell: impl FnOnce(&mut dyn Screen) -> Go) -> Go {
        match &mut self.page {
            NetworkPage::Hosting(hosting) => tell(hosting),
            NetworkPage::Joining(joining) => tell(joining),
            NetworkPage::Lobby(_) => Go::Stay,
            NetworkPage::Match(play) => tell(play.as_mut()),
        }
    }

    /// Set-up is the lobby here, and a player is asked before they leave the other alone.
    fn follow(&mut self, go: Go) -> Go {
        let is_connected = self.has_met()
            && matches!(
                self.view.link,
                LinkState::Up | LinkState::Down { is_host_replaced: false, .. }
            );
        match go {
            Go::Home(Some(Destination::Setup)) => self.page = NetworkPage::Lobby(Lobby::default()),
            Go::Home(_) if is_connected => self.exit = Some(Exit::Title),
            Go::Quit if is_connected => self.exit = Some(Exit::Quit),
            go => return go,
        }
        Go::Stay
    }

    fn on_news(&mut self, news: News, context: &mut Context) -> Go {
        match news {
            News::View(view) => return self.on_view(*view, context),
            News::Waiting(event) => match (&mut self.page, event) {
                (NetworkPage::Hosting(hosting), event) => hosting.on_link_event(event),
                (NetworkPage::Joining(joining), LinkEvent::FoundBySearch) => {
                    joining.address.clear()
                }
                _ => {}
            },
            News::Met(machine) => self.on_met(machine, context),
            News::Load(id) => context.ask(Question::LoadMatch(id)),
            News::Save(copy) => {
                let copy = copies::save(*copy, context);
                if let NetworkPage::Match(play) = &mut self.page {
                    play.state.follow(copy, context);
                }
            }
            News::Close(id) => context.save(SaveJob::CloseMatch(id)),
            News::Withdraw(round) => context.edit_scores([ScoreEdit::Withdraw(round)]),
            News::Begin(copy, start) => self.begin_round(*copy, *start, context),
            News::Decided(round) => {
                if let NetworkPage::Match(play) = &mut self.page {
                    play.on_shared_verdict(&round, context);
                }
            }
            News::Finished => self.is_finished = true,
        }
        Go::Stay
    }

    fn on_view(&mut self, view: SharedView, context: &mut Context) -> Go {
        self.view = view;
        match (&mut self.page, self.view.fault()) {
            (NetworkPage::Hosting(hosting), Some(fault)) => return hosting.fail(fault, context),
            (NetworkPage::Joining(joining), Some(fault)) => return joining.fail(fault, context),
            (NetworkPage::Match(_), _) if self.view.stage == SharedStage::Meeting => {
                self.page = NetworkPage::Lobby(Lobby::default());
            }
            (NetworkPage::Match(play), _) => play.on_shared_view(self.view.clone(), context),
            _ => {}
        }
        Go::Stay
    }

    /// A host may have waited for long, and looks at another window.
    fn on_met(&mut self, machine: MachineId, context: &mut Context) {
        if let NetworkPage::Joining(joining) = &self.page {
            joining.remember_address(context);
        }
        if self.view.is_host {
            context.request(Request::Bell);
        }
        self.page = NetworkPage::Lobby(Lobby::default());
        let summaries = context.records.matches().cloned().collect();
        let last_well = context.records.roster.wells.get(&machine).copied();
        context.order(Order::Matches { summaries, last_well });
    }

    fn begin_round(&mut self, copy: SavedMatch, start: Playback, context: &mut Context) {
        let copy = copies::with_local_people(copy, context);
        copies::note_well(&copy, context);
        self.exit = None;
        let earlier = self.play().filter(|play| play.state.id == copy.summary.id);
        let records = earlier.map(|play| play.state.records.clone()).unwrap_or_default();
        let mut play = Play::shared(copy, start, self.view.clone(), context);
        play.state.records = records;
        self.page = NetworkPage::Match(Box::new(play));
    }
}

impl Screen for NetworkGame {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match self.exit.take() {
            exit @ Some(_) if press.repeat => self.exit = exit,
            Some(Exit::Title) if confirms(press) => return Go::Home(None),
            Some(Exit::Quit) if confirms(press) => return Go::Quit,
            Some(_) => {}
            None => {
                let go = match &mut self.page {
                    NetworkPage::Lobby(lobby) => lobby.key(press, &self.view, context),
                    _ => self.tell_page(|page| page.key(press, context)),
                };
                return self.follow(go);
            }
        }
        Go::Stay
    }

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        self.tell_page(|page| page.pad(change, context))
    }

    fn text(&mut self, letter: char, context: &mut Context) -> Go {
        self.tell_page(|page| page.text(letter, context))
    }

    fn takes_every_key(&self, context: &Context) -> bool {
        self.page().is_some_and(|page| page.takes_every_key(context))
    }

    fn deadline(&self) -> Option<Micros> {
        self.page()?.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.tell_page(|page| page.tick(context))
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        self.tell_page(|page| page.interrupt(context))
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Shared(news) => return self.on_news(news, context),
            Reply::MatchOpened(Err(error)) if error.may_pass() || error.is_busy() => {
                context.notify((&error).into());
                context.order(Order::LoadFailed);
            }
            Reply::MatchOpened(opened) => {
                let copy = opened.ok().map(|saved| Box::new(copies::loaded(*saved, context)));
                context.order(Order::Loaded(copy));
            }
            // The other game has come back while the name was typed.
            Reply::Named(_, name) if self.play().is_none() && !name.is_empty() => {
                if let Some(person) = context.seat_person(Player::One, name) {
                    context.order(Order::Name(person.into()));
                }
            }
            reply => return self.tell_page(|page| page.reply(reply, context)),
        }
        Go::Stay
    }

    /// The player had asked for this round, and has opened something just as it was dealt.
    fn comes_forward_for(&self, reply: &Reply) -> bool {
        matches!(reply, Reply::Shared(News::Begin(..)))
    }

    fn after_input(&mut self, context: &mut Context) {
        let mut choices = opening::choices(&self.view, context);
        choices.is_present &= !self.is_asking_to_leave();
        context.order(Order::Choices(Box::new(choices)));
    }

    fn music(&self, context: &Context) -> Option<Music> {
        self.page()?.music(context)
    }

    fn is_match(&self) -> bool {
        self.has_met()
    }

    fn update_people(&mut self, roster: &Roster) {
        if let NetworkPage::Match(play) = &mut self.page {
            play.update_people(roster);
        }
    }

    fn close(&mut self, context: &mut Context) {
        context.order(Order::HangUp);
    }

    /// The round in play has yet to be saved.
    fn awaits_reply(&self) -> bool {
        self.has_met() && !self.is_finished
    }
}
