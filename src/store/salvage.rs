//! Finding what is still whole in JSON that is cut short, garbled or mistyped.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The text of a file that cannot be read as a whole.
pub struct DamagedText {
    text: String,
    /// Some of its bytes were not Unicode.
    is_garbled: bool,
}

impl DamagedText {
    pub fn new(text: &str, is_garbled: bool) -> Self {
        Self { text: without_stray_commas(text), is_garbled }
    }

    pub fn version(&self) -> Option<u64> {
        stated_version(&self.text)
    }

    /// Every object that is whole, also those inside others, in the order in which they begin.
    pub fn objects(&self) -> impl Iterator<Item = Value> {
        self.values_from('{')
    }

    /// The same for lists.
    pub fn lists(&self) -> impl Iterator<Item = Value> {
        self.values_from('[')
    }

    /// The value of the last field with this name, if it is whole.
    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let value = self.whole_value(values_of(&self.text, name).last()?)?;
        serde_json::from_value(value).ok()
    }

    fn values_from(&self, bracket: char) -> impl Iterator<Item = Value> {
        let starts = self.text.match_indices(bracket);
        starts.filter_map(|(start, _)| self.whole_value(&self.text[start..]))
    }

    /// Whatever follows it is ignored.
    fn whole_value(&self, text: &str) -> Option<Value> {
        let value: Value = serde_json::Deserializer::from_str(text).into_iter().next()?.ok()?;
        let is_garbled = self.is_garbled && value.to_string().contains(char::REPLACEMENT_CHARACTER);
        (!is_garbled).then_some(value)
    }
}

/// The object with only those of its fields that are among these words.
pub fn known_fields(mut object: Value, fields: &str) -> Value {
    if let Some(object) = object.as_object_mut() {
        object.retain(|key, _| fields.split(' ').any(|known| known == key));
    }
    object
}

/// Works on a cut file too, so that a newer game's damaged file is not taken for ours.
pub fn stated_version(text: &str) -> Option<u64> {
    values_of(text, "version").find_map(|value| {
        let number = value.trim_start().trim_start_matches('"');
        number.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The rest of the text after each field with this name.
fn values_of<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(name).filter_map(move |(start, _)| {
        let is_quoted = text[..start].ends_with('"');
        let after = text[start + name.len()..].strip_prefix('"').filter(|_| is_quoted)?;
        after.trim_start().strip_prefix(':')
    })
}

/// A comma is stray next to another one, or at either end of a list or an object. It is the usual
/// slip of an edit by hand, and would cost the whole entry that it is in.
fn without_stray_commas(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut is_in_string = false;
    let mut is_escaped = false;
    for (place, letter) in text.char_indices() {
        if letter == ',' && !is_in_string {
            let is_first = kept.trim_end().ends_with(['[', '{']);
            let is_last = text[place + 1..].trim_start().starts_with([']', '}', ',']);
            if is_first || is_last {
                continue;
            }
        }
        match letter {
            '"' if !is_escaped => is_in_string = !is_in_string,
            // No string has a line end, so a missing quote confuses only its own line.
            '\n' => is_in_string = false,
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        kept.push(letter);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stray_commas_go_and_those_in_names_stay() {
        let text = r#"{, "a": [1,, 2, ], "b": "\",]", "c": "\\",}"#;
        assert_eq!(without_stray_commas(text), r#"{ "a": [1, 2 ], "b": "\",]", "c": "\\"}"#);
    }
}
