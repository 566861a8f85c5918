//! What a guest types or pastes to find its host.

use super::address::Address;
use super::code::Code;

/// A code, and the address that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub address: Option<Address>,
}

/// The part of an invitation that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationFault {
    Code,
    Address,
}

impl Invitation {
    /// In characters, with room for a whole command.
    pub const LONGEST: usize = Address::LONGEST + 100;

    /// A code, however it is spaced, and perhaps an address. It may be a whole `twinwell join`
    /// command, whose flags are left out.
    pub fn parse(text: &str) -> Result<Self, InvitationFault> {
        let words = text.split_whitespace().map(|word| word.trim_matches(['`', '"', '\'']));
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if let Some(place) = words.iter().position(|word| word.eq_ignore_ascii_case("join")) {
            words.drain(..=place);
        }
        let flags_from = words.iter().position(|word| word.starts_with("--"));
        words.truncate(flags_from.unwrap_or(words.len()));

        let code_in = |count: usize| Some((Code::parse(&words[..count].concat())?, count));
        let (code, count) = (1..=words.len()).find_map(code_in).ok_or(InvitationFault::Code)?;
        let is_digit = |letter: char| letter.is_numeric();
        let address = match words[count..] {
            [] => None,
            // A digit too many is no machine's name.
            [word, ..] if word.chars().all(is_digit) => return Err(InvitationFault::Code),
            [word] => Some(Address::parse(word).ok_or(InvitationFault::Address)?),
            _ => return Err(InvitationFault::Address),
        };
        Ok(Self { code, address })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_may_have_spaces_an_address_and_a_whole_command_around_it() {
        for (typed, address) in [
            ("42 735 190", None),
            ("42 - 735 - 190 192.0.2.1", Some("192.0.2.1")),
            (
                "$ twinwell join 42-735-190 [2001:db8::1]:4000 --name Ben",
                Some("[2001:db8::1]:4000"),
            ),
            ("`twinwell join 42735190`", None),
        ] {
            let code = Code::from_random(42_735_190);
            let address = address.and_then(Address::parse);
            assert_eq!(Invitation::parse(typed), Ok(Invitation { code, address }), "{typed}");
        }
        for (typed, fault) in [
            ("42 735", InvitationFault::Code),
            ("42 735 190 1", InvitationFault::Code),
            ("twinwell join", InvitationFault::Code),
            ("42-735-190 localhost:x", InvitationFault::Address),
            ("42-735-190 one two", InvitationFault::Address),
        ] {
            assert_eq!(Invitation::parse(typed), Err(fault), "{typed}");
        }
    }
}
