//! The keys of one file, with each value read as a person may have written it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml_edit::Item;

use super::fault::{Expected, ModeFault, ModeProblem};
use super::key::ModeKey;
use crate::rules::Named;
use crate::text::ShortText;
use crate::text::toml::{self, LineIndex, written, written_value};

const VERSION: u32 = 1;
const MOST_FAULTS_LISTED: usize = 10;

/// What a file says, and the mistakes found so far.
///
/// Each method that reads a key gives `None` if the key is absent, or if its value is wrong.
pub struct Fields {
    entries: BTreeMap<ModeKey, Field>,
    faults: Vec<ModeFault>,
}

struct Field {
    line: usize,
    item: Item,
    /// Whether the value's text begins on the line after the key, as it may after `"""`.
    begins_below: bool,
}

impl Fields {
    pub fn parse(bytes: &[u8], known: &[ModeKey]) -> Self {
        let (document, broken_lines) = toml::parse(bytes);
        let mut fields = Self { entries: BTreeMap::new(), faults: Vec::new() };
        for broken in broken_lines {
            fields.report_at(broken.line, ModeProblem::Syntax(broken.fault));
        }
        let Some(document) = document else { return fields };

        let lines = LineIndex::of(&document);
        for (name, item) in document.iter() {
            let line = lines.line_of(document.as_table(), name);
            let Some(key) = ModeKey::from_name(name).filter(|key| known.contains(key)) else {
                let key = name.to_owned();
                fields.report_at(line, ModeProblem::UnknownKey { key, known: known.to_vec() });
                continue;
            };
            let source = item.span().map_or("", |span| &document.raw()[span]);
            let begins_below = source.trim_start_matches(['"', '\'', '[']).starts_with('\n');
            let field = Field { line, item: item.clone(), begins_below };
            if fields.entries.insert(key, field).is_some() {
                fields.report_at(line, ModeProblem::Twice(key));
            }
        }
        fields.check_version();
        fields
    }

    pub fn has(&self, key: ModeKey) -> bool {
        self.entries.contains_key(&key)
    }

    /// The line on which a text of several lines begins.
    pub fn first_line_of_text(&self, key: ModeKey) -> usize {
        match self.entries.get(&key) {
            Some(field) if field.begins_below => field.line + 1,
            _ => self.line(key),
        }
    }

    /// Any value as text. A list's items are joined by `separator`.
    pub fn text(&self, key: ModeKey, separator: &str) -> Option<String> {
        let item = &self.entries.get(&key)?.item;
        match item.as_array() {
            Some(list) => Some(list.iter().map(written_value).collect::<Vec<_>>().join(separator)),
            None => Some(written(item)),
        }
    }

    /// Reads a value with `parse`, and reports one that it refuses.
    pub fn read<T>(
        &mut self,
        key: ModeKey,
        expected: Expected,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.text(key, ", ")?;
        let item = &self.entries[&key].item;
        let is_table = !item.is_value() || item.is_inline_table();
        let value = if is_table { None } else { parse(text.trim()) };
        if value.is_none() {
            let written = written(item);
            self.report(key, ModeProblem::WrongValue { key, written, expected });
        }
        value
    }

    pub fn title(&mut self) -> Option<ShortText> {
        self.read(ModeKey::Title, Expected::Title, |text| ShortText::new(text).ok())
    }

    pub fn switch(&mut self, key: ModeKey) -> Option<bool> {
        self.read(key, Expected::OneOf(vec!["true", "false"]), toml::switch)
    }

    pub fn choice<T: Named>(&mut self, key: ModeKey) -> Option<T> {
        let names = T::ALL.iter().map(|each| each.name()).collect();
        self.read(key, Expected::OneOf(names), T::from_name)
    }

    pub fn number<T: TryFrom<u32>>(
        &mut self,
        key: ModeKey,
        range: RangeInclusive<u32>,
    ) -> Option<T> {
        self.read(key, Expected::Number(range.clone()), |text| {
            number(text.strip_suffix(key.unit()).unwrap_or(text), range)
        })
    }

    /// A number, or `Some(None)` for the word that can stand in its place.
    pub fn number_or<T: TryFrom<u32>>(
        &mut self,
        key: ModeKey,
        range: RangeInclusive<u32>,
        word: &'static str,
    ) -> Option<Option<T>> {
        let expected = Expected::WordOr(word, Expected::Number(range.clone()).into());
        self.read(key, expected, |text| {
            if text.eq_ignore_ascii_case(word) {
                return Some(None);
            }
            number(text.strip_suffix(key.unit()).unwrap_or(text), range).map(Some)
        })
    }

    /// A list of four numbers, each up to `most`.
    pub fn four<T: TryFrom<u32>>(&mut self, key: ModeKey, most: u32) -> Option<[T; 4]> {
        self.read(key, Expected::FourNumbers(most), |text| four_numbers(text, most))
    }

    /// Reports a key that is absent, unless it may stand on a line that could not be read.
    pub fn require(&mut self, key: ModeKey) {
        let is_unread = |fault: &ModeFault| {
            matches!(fault.problem, ModeProblem::Syntax(_) | ModeProblem::UnknownKey { .. })
        };
        if !self.has(key) && !self.faults.iter().any(is_unread) {
            self.report(key, ModeProblem::Missing(key));
        }
    }

    /// Reports a mistake on the line of this key.
    pub fn report(&mut self, key: ModeKey, problem: ModeProblem) {
        self.report_at(self.line(key), problem);
    }

    pub fn report_at(&mut self, line: usize, problem: ModeProblem) {
        self.faults.push(ModeFault { line, problem });
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// The first mistakes, from the top. Of a newer game's file, only that it is newer.
    pub fn into_faults(mut self) -> Vec<ModeFault> {
        if let Some(newer) = self.faults.iter().find(|it| it.problem == ModeProblem::Newer) {
            return vec![newer.clone()];
        }
        self.faults.sort_by_key(|fault| fault.line);
        self.faults.truncate(MOST_FAULTS_LISTED);
        self.faults
    }

    /// The first line, for a key that is absent.
    fn line(&self, key: ModeKey) -> usize {
        self.entries.get(&key).map_or(1, |field| field.line)
    }

    fn check_version(&mut self) {
        let key = ModeKey::Version;
        let parse = |text: &str| number::<u32>(text, VERSION..=u32::MAX);
        if self.read(key, Expected::OneOf(vec!["1"]), parse) > Some(VERSION) {
            self.report(key, ModeProblem::Newer);
        }
    }
}

/// A whole number in this range, which may be written `20.0`.
pub fn number<T: TryFrom<u32>>(text: &str, range: RangeInclusive<u32>) -> Option<T> {
    let text = text.trim();
    let number = text.strip_suffix(".0").unwrap_or(text).parse().ok()?;
    if range.contains(&number) { T::try_from(number).ok() } else { None }
}

/// Four numbers from 0 to `most`, with commas between them.
pub fn four_numbers<T: TryFrom<u32>>(text: &str, most: u32) -> Option<[T; 4]> {
    let items = text.trim_matches(['[', ']']).split(',');
    let numbers: Option<Vec<T>> = items.map(|item| number(item, 0..=most)).collect();
    numbers?.try_into().ok()
}
