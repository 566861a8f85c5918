//! The guest's way in: the code, and an address if that is not enough.

use super::Destination;
use super::play::{Meeting, Opening, own_entrant, own_record_of};
use crate::app::{Context, Go, LinkPlan, LinkRequest, Question, Reply, Screen};
use crate::i18n::{Text, say};
use crate::keys::{Key, Press};
use crate::net::{Address, Code, LinkEvent, LinkFault, PeerMessage, RoundOffer};
use crate::rules::Micros;
use crate::store::SavedMatch;
use crate::text::plain;

/// In characters, with room for spaces and dashes.
const LONGEST_CODE: usize = 2 * Code::DIGITS;

/// One of the two things to type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinField {
    #[default]
    Code,
    Address,
}

/// The screen on which the code is typed.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    pub code: String,
    pub address: String,
    pub field: JoinField,
    pub is_connecting: bool,
    /// Why the last try failed.
    pub trouble: Option<Text>,
    /// The try is the command line's. If it fails, the program ends with the reason.
    is_from_command: bool,
    round_trip: Option<Micros>,
    /// The first round, while this machine's record of its match is being opened.
    offer: Option<Box<RoundOffer>>,
    has_handed_over: bool,
}

impl Joining {
    /// Connects at once, with what the command line has given.
    pub(super) fn from_command(
        code: Code,
        address: Option<Address>,
        context: &mut Context,
    ) -> Self {
        let mut joining = Self {
            code: code.to_string(),
            address: address.map(|address| address.to_string()).unwrap_or_default(),
            is_from_command: true,
            ..Self::default()
        };
        joining.connect(context);
        joining
    }

    fn typed(&mut self) -> &mut String {
        match self.field {
            JoinField::Code => &mut self.code,
            JoinField::Address => &mut self.address,
        }
    }

    fn type_in(&mut self, letter: char) {
        let longest = match self.field {
            JoinField::Code => LONGEST_CODE,
            JoinField::Address => Address::LONGEST,
        };
        if !self.is_connecting && self.typed().chars().count() < longest {
            *self.typed() += &plain(&letter.to_string());
        }
    }

    fn connect(&mut self, context: &mut Context) {
        let Some(code) = Code::parse(&self.code) else {
            return self.ask_again(JoinField::Code, say!(NOT_A_CODE));
        };
        let address = Address::parse(&self.address);
        if address.is_none() && !self.address.trim().is_empty() {
            return self.ask_again(JoinField::Address, say!(NOT_AN_ADDRESS));
        }
        self.code = code.to_string();
        self.trouble = None;
        self.is_connecting = true;
        context.on_link(LinkRequest::Open(context.screen, LinkPlan::Join { code, address }));
    }

    fn ask_again(&mut self, field: JoinField, trouble: Text) {
        self.field = field;
        self.trouble = Some(trouble);
        self.is_connecting = false;
        self.is_from_command = false;
        self.offer = None;
    }

    fn on_link_event(&mut self, event: LinkEvent, context: &mut Context) -> Go {
        match event {
            LinkEvent::Joined => {
                context.on_link(LinkRequest::Send(PeerMessage::Seated(own_entrant(context))));
            }
            LinkEvent::RoundTrip(round_trip) => self.round_trip = Some(round_trip),
            LinkEvent::Message(PeerMessage::Round(offer)) if self.offer.is_none() => {
                let own_record = own_record_of(&offer, context);
                self.offer = Some(offer);
                match own_record {
                    Some(id) => context.ask(Question::OpenMatch(id)),
                    None => return self.hand_over(None),
                }
            }
            LinkEvent::Ended(fault) => {
                let needs_address = matches!(fault, LinkFault::HostNotFound | LinkFault::NoNetwork);
                if self.is_from_command && !needs_address {
                    context.failure = Some((&fault).into());
                    return Go::Quit;
                }
                let is_about_code = matches!(fault, LinkFault::WrongCode | LinkFault::Left);
                let field = if is_about_code { JoinField::Code } else { JoinField::Address };
                self.ask_again(field, (&fault).into());
            }
            _ => {}
        }
        Go::Stay
    }

    fn hand_over(&mut self, saved: Option<Box<SavedMatch>>) -> Go {
        let Some(offer) = self.offer.take() else { return Go::Stay };
        self.has_handed_over = true;
        let meeting =
            Meeting { opening: Opening::Guest(offer), saved, round_trip: self.round_trip };
        Go::Home(Some(Destination::SharedMatch(Box::new(meeting))))
    }
}

impl Screen for Joining {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.key == Key::Escape {
            return Go::Back;
        }
        if self.is_connecting {
            return Go::Stay;
        }
        match (press.key, press.text) {
            (Key::Enter, _) if !press.repeat => self.connect(context),
            (Key::Tab | Key::Up | Key::Down, _) => {
                self.field = match self.field {
                    JoinField::Code => JoinField::Address,
                    JoinField::Address => JoinField::Code,
                };
            }
            (Key::Backspace | Key::Delete, _) => drop(self.typed().pop()),
            (_, Some(letter)) => self.type_in(letter),
            _ => {}
        }
        Go::Stay
    }

    fn text(&mut self, letter: char, _: &mut Context) -> Go {
        self.type_in(letter);
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        true
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Link(event) => self.on_link_event(event, context),
            Reply::MatchOpened(opened) => {
                // The host may have said that it is ready while there was no round to hear it.
                context.on_link(LinkRequest::Send(PeerMessage::Halt));
                self.hand_over(opened.ok())
            }
            _ => Go::Stay,
        }
    }

    fn close(&mut self, context: &mut Context) {
        if !self.has_handed_over {
            context.on_link(LinkRequest::HangUp);
        }
    }
}
