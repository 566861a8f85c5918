//! The guest's way in: the code, and an address if that is not enough.

use super::opening::open_link;
use crate::app::{Context, Go, JoinPlan, LinkPlan, Screen};
use crate::i18n::Text;
use crate::keys::{Key, Press};
use crate::net::{Address, Invitation, InvitationFault, LinkFault};
use crate::text::plain;

/// One of the two things to type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinField {
    #[default]
    Code,
    Address,
}

/// The page on which the code is typed.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    /// It may hold a whole command.
    pub code: String,
    /// It starts as the one that was last used.
    pub address: String,
    pub field: JoinField,
    pub is_connecting: bool,
    /// Why the last try failed.
    pub trouble: Option<Text>,
    /// The try is the command line's. If it fails, the program ends with the reason.
    is_from_command: bool,
    /// `twinwell join` goes straight to the first match, even at a later try.
    is_ready: bool,
    /// The player has not typed the address this time, so the host may be elsewhere.
    is_address_remembered: bool,
}

impl Joining {
    pub(super) fn new(from_command: Option<Invitation>, context: &mut Context) -> Self {
        let remembered = Address::parse(&context.settings.preferences.host_address);
        let mut joining = Self {
            address: remembered.map(|address| address.to_string()).unwrap_or_default(),
            is_address_remembered: true,
            is_from_command: from_command.is_some(),
            is_ready: from_command.is_some(),
            ..Self::default()
        };
        if let Some(invitation) = from_command {
            joining.connect(invitation, context);
        }
        joining
    }

    pub(super) fn remember_address(&self, context: &mut Context) {
        let address = self.address.trim().to_owned();
        context.settings.change(|settings| settings.preferences.host_address = address);
        context.save_settings();
    }

    fn edit(&mut self) -> &mut String {
        match self.field {
            JoinField::Code => &mut self.code,
            JoinField::Address => {
                self.is_address_remembered = false;
                &mut self.address
            }
        }
    }

    /// The first letter replaces a remembered address.
    fn type_in(&mut self, letter: char) {
        if self.is_connecting {
            return;
        }
        if self.field == JoinField::Address && self.is_address_remembered {
            self.address.clear();
        }
        if self.edit().chars().count() < Invitation::LONGEST {
            *self.edit() += &plain(&letter.to_string());
        }
    }

    fn submit(&mut self, context: &mut Context) {
        match Invitation::parse(&self.code) {
            Ok(invitation) => self.connect(invitation, context),
            Err(fault) => self.ask_again(JoinField::Code, fault.into()),
        }
    }

    fn connect(&mut self, Invitation { code, address }: Invitation, context: &mut Context) {
        self.code = code.to_string();
        if let Some(address) = address {
            self.address = address.to_string();
            self.is_address_remembered = false;
        }
        let address = Address::parse(&self.address);
        if address.is_none() && !self.address.trim().is_empty() {
            return self.ask_again(JoinField::Address, InvitationFault::Address.into());
        }
        self.trouble = None;
        self.is_connecting = true;
        let searches = address.is_none() || self.is_address_remembered;
        let plan = LinkPlan::Join(JoinPlan { code, address, searches });
        open_link(plan, None, self.is_ready, context);
    }

    fn ask_again(&mut self, field: JoinField, trouble: Text) {
        self.field = field;
        self.trouble = Some(trouble);
        self.is_connecting = false;
        self.is_from_command = false;
    }

    pub(super) fn fail(&mut self, fault: &LinkFault, context: &mut Context) -> Go {
        let needs_address = matches!(fault, LinkFault::HostNotFound | LinkFault::NoNetwork);
        if self.is_from_command && !needs_address {
            context.failure = Some(fault.into());
            return Go::Quit;
        }
        let is_about_code =
            matches!(fault, LinkFault::WrongCode | LinkFault::OtherDigits | LinkFault::Left);
        self.ask_again(
            if is_about_code { JoinField::Code } else { JoinField::Address },
            fault.into(),
        );
        Go::Stay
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
            (Key::Enter, _) if !press.repeat => self.submit(context),
            (Key::Tab | Key::Up | Key::Down, _) => {
                self.field = match self.field {
                    JoinField::Code => JoinField::Address,
                    JoinField::Address => JoinField::Code,
                };
            }
            (Key::Backspace | Key::Delete, _) => drop(self.edit().pop()),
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
}
