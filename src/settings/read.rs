//! Reads `settings.toml` forgivingly. Whatever is wrong is named, and the rest still counts.

use toml_edit::{Document, Item, TableLike, Value};

use super::{Field, Settings, VERSION};
use crate::i18n::{Labelled, Text, say};
use crate::keys::{Binding, Key};
use crate::rules::{Action, Named, Player, Seat};

/// A file with more broken lines than this is not a settings file.
const MOST_BROKEN_LINES: usize = 20;

#[derive(Debug, Default)]
pub struct Reading {
    pub settings: Settings,
    /// Each with its line.
    pub problems: Vec<Text>,
    /// Why the file must be left as it is.
    pub untouchable: Option<Text>,
}

pub fn read(text: &str) -> Reading {
    let mut reader = Reader::default();
    if let Some(document) = reader.parse(&with_plain_spaces(text)) {
        reader.text = document.raw();
        reader.read_table(document.as_table(), None);
        return reader.finish();
    }
    reader.finish()
}

/// Text copied from a web page has no-break spaces, which TOML does not take for spaces.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// Whether two keys are the same but for case and the choice of `-` or `_`.
pub(super) fn same_key(written: &str, key: &str) -> bool {
    let plain =
        |text: &str| text.to_lowercase().replace(['-', '_', ' '], "").replace("color", "colour");
    plain(written) == plain(key)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    reading: Reading,
    problems: Vec<(usize, Text)>,
    /// Read last, because the layout gives the keys their meaning.
    bindings: Vec<(usize, Binding, Vec<Key>)>,
}

impl Reader<'_> {
    /// Parses the text, leaving out the lines that are not TOML.
    fn parse(&mut self, text: &str) -> Option<Document<String>> {
        let mut lines: Vec<&str> = text.lines().collect();
        for (index, _) in
            lines.iter().enumerate().filter(|(_, line)| line.contains('\u{fffd}')).take(1)
        {
            self.broken(index + 1, say!(NotUnicode));
        }
        for _ in 0..MOST_BROKEN_LINES {
            let text = lines.join("\n");
            let error = match Document::parse(text.clone()) {
                Ok(document) => return Some(document),
                Err(error) => error,
            };
            let reported = line_at(&text, error.span().map_or(0, |span| span.start));
            let index =
                lines[..reported.min(lines.len())].iter().rposition(|line| !line.is_empty())?;
            self.broken(index + 1, say!(BrokenToml, error.message()));
            // The keys under a broken heading would fall into the table before it.
            let is_heading = |line: &str| line.trim_start().starts_with('[');
            let below = lines[index + 1..].iter().take_while(|line| !is_heading(line)).count();
            let last = if is_heading(lines[index]) { index + below } else { index };
            lines[index..=last].fill("");
        }
        None
    }

    fn broken(&mut self, line: usize, problem: Text) {
        self.reading.untouchable.get_or_insert_with(|| say!(MendLineFirst, line));
        self.problems.push((line, problem));
    }

    fn read_table(&mut self, table: &dyn TableLike, owner: Option<Player>) {
        let fields = || Field::all().filter(|field| field.owner() == owner);
        for (key, item) in table.iter() {
            let line = self.line_of(table, key);
            let player = Player::from_name(key);
            match (fields().find(|field| same_key(key, field.key())), owner, item.as_table_like()) {
                (Some(field), ..) => self.read_field(field, item, line),
                (None, None, Some(table)) if player.is_some() => self.read_table(table, player),
                (None, Some(player), Some(keys)) if same_key(key, "keys") => {
                    self.read_keys(keys, player)
                }
                (None, None, _) if same_key(key, "version") => self.read_version(item, line),
                _ => {
                    let tables = if owner.is_some() { "[keys]" } else { "[player1], [player2]" };
                    let known: Vec<_> = fields().map(Field::key).chain([tables]).collect();
                    self.problems.push((line, say!(UnknownSetting, key, known.join(", "))));
                }
            }
        }
    }

    fn read_version(&mut self, item: &Item, line: usize) {
        match written(item).trim().parse::<i64>() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => {
                self.reading.untouchable = Some(say!(FromNewerVersion));
                self.problems.push((line, say!(FromNewerVersion)));
            }
            _ => self
                .problems
                .push((line, say!(WrongValue, "version", written(item), VERSION.to_string()))),
        }
    }

    fn read_field(&mut self, field: Field, item: &Item, line: usize) {
        let settings = &mut self.reading.settings;
        let is_single = item.is_value() && !item.is_array() && !item.is_inline_table();
        let mut result = if is_single {
            field.knob_mut(settings).set(&written(item))
        } else {
            Err(say!(SingleValue))
        };
        if settings.players[Player::One].seat == Seat::Empty {
            settings.players[Player::One].seat = Seat::Human;
            result = Err("human, cpu1, cpu2, cpu3, cpu4, cpu5".into());
        }
        if let Err(allowed) = result {
            self.problems.push((line, say!(WrongValue, field.key(), written(item), allowed)));
        }
    }

    fn read_keys(&mut self, table: &dyn TableLike, player: Player) {
        for (name, item) in table.iter() {
            let line = self.line_of(table, name);
            let names = match item.as_array() {
                Some(list) => list.iter().map(written_value).collect(),
                None => vec![written(item)],
            };
            let keys = names.iter().map(|name| Key::from_name(name).ok_or(name)).collect();
            match (Action::from_name(name), keys) {
                (Some(action), Ok(keys)) => {
                    self.bindings.push((line, Binding { player, action }, keys))
                }
                (Some(_), Err(wrong)) => {
                    self.problems.push((line, say!(WrongValue, name, wrong, say!(KeyNames))))
                }
                (None, _) => {
                    let known: Vec<_> = Action::ALL.iter().map(|action| action.name()).collect();
                    self.problems.push((line, say!(UnknownSetting, name, known.join(", "))));
                }
            }
        }
    }

    /// A written key wins over another action's default, and loses to a key written earlier.
    fn bind_keys(&mut self) {
        let keymap = &mut self.reading.settings.keymap;
        let (mut written, mut robbed) = (Vec::new(), Vec::new());
        for (line, binding, keys) in self.bindings.drain(..) {
            let keys: Vec<Key> = keys.iter().map(|&key| keymap.layout().plain(key)).collect();
            let objection = |&key: &Key| match keymap.binding(key) {
                _ if key.is_reserved() => Some(say!(KeyReserved, key.label())),
                Some(other) if written.contains(&other) => {
                    Some(say!(KeyTaken, key.label(), other.label()))
                }
                _ => None,
            };
            match keys.iter().find_map(objection) {
                Some(problem) => self.problems.push((line, problem)),
                None => {
                    robbed
                        .extend(keys.iter().filter_map(|&key| Some((line, keymap.binding(key)?))));
                    keymap.bind(binding, keys);
                    written.push(binding);
                }
            }
        }
        robbed.dedup();
        robbed
            .retain(|(_, binding)| keymap.keys(*binding).is_empty() && !written.contains(binding));
        self.problems.extend(
            robbed.into_iter().map(|(line, binding)| (line, say!(HasNoKey, binding.label()))),
        );
    }

    fn line_of(&self, table: &dyn TableLike, key: &str) -> usize {
        line_at(self.text, table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start))
    }

    fn finish(mut self) -> Reading {
        self.bind_keys();
        self.problems.sort_by_key(|&(line, _)| line);
        let problems = self.problems.into_iter().map(|(line, problem)| say!(AtLine, line, problem));
        Reading { problems: problems.collect(), ..self.reading }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A value as text, so that `"50"` and `50` are the same.
fn written(item: &Item) -> String {
    item.as_value().map_or_else(|| item.type_name().to_owned(), written_value)
}

fn written_value(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}
