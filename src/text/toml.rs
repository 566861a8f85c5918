//! Parses TOML as people type it, leaving out the lines that are broken.

use toml_edit::{Document, Item, TableLike, Value};

use super::encoding::decode;

/// A file with more broken lines than this is not one of ours.
const MOST_BROKEN_LINES: usize = 20;
/// How far to look for the end of a list or a string that goes on over several lines.
const LONGEST_VALUE_LINES: usize = 60;
/// Each character that is taken for one of TOML's, and that one.
const LOOKALIKES: [(&str, char); 7] = [
    ("“”„＂", '"'),
    ("‘’＇", '\''),
    ("＝", '='),
    ("，", ','),
    ("［【", '['),
    ("］】", ']'),
    ("＃", '#'),
];

/// The text with plain spaces for no-break ones, and with `True` and `FALSE` in lower case.
pub fn tidied(text: &str) -> String {
    let tidy = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        let value = code.split_once('=').map_or("", |(_, value)| value.trim());
        if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
            line.replacen(value, &value.to_lowercase(), 1)
        } else {
            line.to_owned()
        }
    };
    text.replace('\u{a0}', " ").split_inclusive('\n').map(tidy).collect()
}

/// Why a line cannot be parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxFault {
    NotUnicode,
    BrokenToml {
        parser_message: String,
    },
    /// A word processor or an input method has changed a character that TOML needs.
    WrongCharacter {
        found: char,
        wanted: char,
    },
    /// So many lines are broken that none of the file is used.
    TooManyBroken {
        limit: usize,
    },
}

/// A line that was left out, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenLine {
    pub line: usize,
    pub fault: SyntaxFault,
}

/// The file without its broken lines, and those lines. With too many, there is no document.
pub fn parse(bytes: &[u8]) -> (Option<Document<String>>, Vec<BrokenLine>) {
    let decoded = decode(bytes);
    let is_unicode = decoded.is_ok();
    let text = tidied(&decoded.unwrap_or_else(|error| error.partial));
    let mut parser = Parser { lines: text.lines().collect(), problems: Vec::new() };
    for index in 0..parser.lines.len() {
        if !is_unicode && parser.lines[index].contains('\u{fffd}') {
            parser.leave_out(index, SyntaxFault::NotUnicode);
        }
    }
    // One message is enough for the encoding.
    parser.problems.truncate(1);
    let document = parser.whole().ok().or_else(|| parser.without_broken_lines());
    (document, parser.problems)
}

/// Finds the line that a key stands on.
#[derive(Default)]
pub struct LineIndex {
    line_ends: Vec<usize>,
}

impl LineIndex {
    pub fn of(document: &Document<String>) -> Self {
        Self { line_ends: document.raw().match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// Counted from 1.
    pub fn line_of(&self, table: &dyn TableLike, key: &str) -> usize {
        let offset = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        1 + self.line_ends.partition_point(|&end| end < offset)
    }
}

/// An item as text, so that `"50"` and `50` are the same.
pub fn written(item: &Item) -> String {
    item.as_value().map_or_else(|| item.type_name().to_owned(), written_value)
}

/// See [`written`].
pub fn written_value(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// On or off, in any of the usual words.
pub fn switch(written: &str) -> Option<bool> {
    match written.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

struct Parser<'a> {
    lines: Vec<&'a str>,
    problems: Vec<BrokenLine>,
}

impl Parser<'_> {
    fn whole(&self) -> Result<Document<String>, toml_edit::TomlError> {
        Document::parse(self.lines.join("\n"))
    }

    /// Each statement is first tried alone, since the parser reports an unclosed list on a later line.
    fn without_broken_lines(&mut self) -> Option<Document<String>> {
        let mut index = 0;
        while index < self.lines.len() && self.problems.len() <= MOST_BROKEN_LINES {
            match self.statement_length(index) {
                Ok(length) => index += length,
                Err(message) => {
                    self.broken(index, &message);
                    index += 1;
                }
            }
        }
        // What is left is a key or a table that stands twice.
        while self.problems.len() <= MOST_BROKEN_LINES {
            let error = match self.whole() {
                Ok(document) => return Some(document),
                Err(error) => error,
            };
            let offset = error.span().map_or(0, |span| span.start);
            let text = self.lines.join("\n");
            let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            self.broken(index, error.message());
        }
        let line = self.problems.pop()?.line;
        self.problems.push(BrokenLine {
            line,
            fault: SyntaxFault::TooManyBroken { limit: MOST_BROKEN_LINES },
        });
        None
    }

    fn statement_length(&self, first: usize) -> Result<usize, String> {
        let parse = |length: usize| Document::parse(self.lines[first..first + length].join("\n"));
        let Err(error) = parse(1) else { return Ok(1) };
        let mut lengths = 2..=LONGEST_VALUE_LINES.min(self.lines.len() - first);
        lengths.find(|&length| parse(length).is_ok()).ok_or_else(|| error.message().to_owned())
    }

    fn broken(&mut self, index: usize, message: &str) {
        let lookalike = |found| {
            let &(_, wanted) = LOOKALIKES.iter().find(|(others, _)| others.contains(found))?;
            Some(SyntaxFault::WrongCharacter { found, wanted })
        };
        let code = self.lines[index].split('#').next().unwrap_or_default();
        let unexplained = SyntaxFault::BrokenToml { parser_message: message.to_owned() };
        self.leave_out(index, code.chars().find_map(lookalike).unwrap_or(unexplained));
    }

    /// The keys under a heading go with it, or they would fall into the table before it.
    fn leave_out(&mut self, index: usize, fault: SyntaxFault) {
        let is_heading = |line: &str| line.trim_start().starts_with(['[', '［', '【']);
        let below = self.lines[index + 1..].iter().take_while(|line| !is_heading(line));
        let last = if is_heading(self.lines[index]) { index + below.count() } else { index };
        self.lines[index..=last].fill("");
        self.problems.push(BrokenLine { line: index + 1, fault });
    }
}
