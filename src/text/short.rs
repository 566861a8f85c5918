//! A few words that can be copied like a number.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::{Name, NameFault};

const MOST_BYTES: usize = ShortText::LONGEST * 4;

/// Text that is safe to show. It holds no zero byte, so the first one marks its end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShortText([u8; MOST_BYTES]);

impl ShortText {
    /// In characters.
    pub const LONGEST: usize = Name::LONGEST;
    pub const EMPTY: Self = Self([0; MOST_BYTES]);

    /// It is cleaned as a person's name is.
    pub fn new(text: &str) -> Result<Self, NameFault> {
        let name = Name::typed(text)?;
        let bytes = name.as_str().as_bytes();
        let mut short = Self::EMPTY;
        short.0[..bytes.len()].copy_from_slice(bytes);
        Ok(short)
    }

    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(MOST_BYTES);
        str::from_utf8(&self.0[..length]).expect("it was made from text")
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }
}

impl fmt::Debug for ShortText {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl Serialize for ShortText {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for ShortText {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::new(&text).map_err(|_| D::Error::custom("a title is too long, or does not show"))
    }
}
