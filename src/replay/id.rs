//! The ids of people, matches, rounds and machines. Files and messages spell them in hexadecimal.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::Player;
use crate::text::Name;

/// Stands for one person, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PersonId(pub u64);

/// A random number that tells a match from every other. Two machines share it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MatchId(pub u64);

/// A random number by which another machine knows this one's files again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MachineId(pub u64);

/// Stands for one round, however often it is left, continued or given names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoundId {
    pub of_match: MatchId,
    /// Counted from 1. A restart deals the next number.
    pub number: u32,
}

/// Text that is no id.
#[derive(Debug, thiserror::Error)]
#[error("not an id")]
pub struct NotAnId;

impl PersonId {
    /// The id of whoever had this name in the files from before ids. It is the FNV-1a hash of the
    /// name in lower case. Files hold it, so the way that it is made never changes.
    pub fn of_name(name: &Name) -> Self {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for byte in name.folded().collect::<String>().bytes() {
            hash ^= u64::from(byte);
            hash = hash.wrapping_mul(0x0100_0000_01b3);
        }
        Self(hash)
    }
}

impl RoundId {
    /// The number from which one of two machines deals, if it goes on with their match alone after
    /// round `latest`. The other may do so too, or have dealt more, and no two rounds may have one id.
    pub fn first_number_apart(latest: u32, own: Player) -> u32 {
        const SPACING: u32 = 1_000;
        let both = 2 * SPACING;
        (latest / both + 1).saturating_mul(both).saturating_add(own as u32 * SPACING)
    }
}

/// Spells ids as sixteen hexadecimal digits.
macro_rules! hexadecimal {
    ($($id:ident),+) => {$(
        impl fmt::Display for $id {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                write!(out, "{:016x}", self.0)
            }
        }

        impl FromStr for $id {
            type Err = NotAnId;

            fn from_str(text: &str) -> Result<Self, NotAnId> {
                u64::from_str_radix(text, 16).map(Self).map_err(|_| NotAnId)
            }
        }

        impl From<$id> for String {
            fn from(id: $id) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $id {
            type Error = NotAnId;

            fn try_from(text: String) -> Result<Self, NotAnId> {
                text.parse()
            }
        }
    )+};
}

hexadecimal!(PersonId, MatchId, MachineId);

impl From<RoundId> for String {
    fn from(id: RoundId) -> Self {
        format!("{}-{}", id.of_match, id.number)
    }
}

impl TryFrom<String> for RoundId {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        let (of_match, number) = text.split_once('-').ok_or(NotAnId)?;
        Ok(Self { of_match: of_match.parse()?, number: number.parse().map_err(|_| NotAnId)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_id_of_a_name_is_its_published_hash_in_any_case() {
        assert_eq!(PersonId::of_name(&Name::new("FooBar")), PersonId(0x8594_4171_f739_67e8));
    }
}
