//! Reads `settings.toml` forgivingly. Whatever is wrong is named, and the rest still counts.

use toml_edit::{Item, TableLike, Value};

use super::problem::{LineProblem, SettingsProblem};
use super::table::{OwnSetting, Setting};
use super::value::{Allowed, SettingValue, same_word};
use super::{PlayerSettings, Settings, VERSION, syntax};
use crate::keys::{Binding, Key, KeyNamer};
use crate::rules::{Action, Named, Player};
use crate::text::{Name, decode};

const MOST_PROBLEMS_LISTED: usize = 50;

/// The settings in a file, and what is wrong with it.
#[derive(Debug, Default)]
pub struct Reading {
    pub settings: Settings,
    pub problems: Vec<LineProblem>,
    /// Why the file must be left as it is.
    pub untouchable: Option<LineProblem>,
}

pub fn read(bytes: &[u8]) -> Reading {
    let (document, problems) = match decode(bytes) {
        Ok(text) => syntax::parse(&text, true),
        Err(error) => syntax::parse(&error.partial, false),
    };
    let mut reader = SettingsReader { problems, ..SettingsReader::default() };
    if let Some(document) = document {
        reader.line_ends = document.raw().match_indices('\n').map(|(offset, _)| offset).collect();
        reader.read_table(document.as_table(), None);
    }
    reader.finish()
}

#[derive(Default)]
struct SettingsReader {
    line_ends: Vec<usize>,
    settings: Settings,
    problems: Vec<LineProblem>,
    /// Bound last, because the layout gives the keys their meaning.
    bindings: Vec<WrittenBinding>,
}

struct WrittenBinding {
    line: usize,
    binding: Binding,
    keys: Vec<Key>,
}

impl SettingsReader {
    fn read_table(&mut self, table: &dyn TableLike, owner: Option<Player>) {
        let settings: Vec<_> = Setting::all().filter(|setting| setting.owner() == owner).collect();
        for (key, item) in table.iter() {
            let (line, player) = (self.line_of(table, key), Player::from_name(key));
            match (settings.iter().find(|it| same_word(key, it.key())), owner, item.as_table_like())
            {
                (Some(setting), ..) => {
                    if let Some(value) = self.value(setting.key(), setting.allowed(), item, line) {
                        setting.put(&mut self.settings, value);
                    }
                }
                (None, None, Some(table)) if player.is_some() => self.read_table(table, player),
                (None, None, Some(people)) if same_word(key, "people") => self.read_people(people),
                (None, Some(player), Some(keys)) if same_word(key, "keys") => {
                    self.read_keys(keys, player)
                }
                (None, None, _) if same_word(key, "version") => self.read_version(item, line),
                _ => {
                    let tables: &[_] = if owner.is_some() {
                        &["[keys]"]
                    } else {
                        &["[player1]", "[player2]", "[people]"]
                    };
                    self.unknown(
                        line,
                        key,
                        settings.iter().map(|it| it.key()).chain(tables.iter().copied()),
                    );
                }
            }
        }
    }

    fn read_people(&mut self, people: &dyn TableLike) {
        for (name, item) in people.iter() {
            let line = self.line_of(people, name);
            let name =
                self.value(OwnSetting::Name.key(), OwnSetting::Name.allowed(), &name.into(), line);
            let (Some(SettingValue::Text(name)), Some(table)) = (name, item.as_table_like()) else {
                self.unknown(line, "people", ["[people.Ann]"].into_iter());
                continue;
            };
            let mut person = PlayerSettings { name: Name::new(&name), ..PlayerSettings::default() };
            for (key, item) in table.iter() {
                let line = self.line_of(table, key);
                let Some(own) = OwnSetting::personal().find(|own| same_word(key, own.key())) else {
                    self.unknown(line, key, OwnSetting::personal().map(OwnSetting::key));
                    continue;
                };
                if let Some(value) = self.value(own.key(), own.allowed(), item, line) {
                    own.put(&mut person, value);
                }
            }
            self.settings.people.extend(person.person().cloned().map(|name| (name, person)));
        }
    }

    fn read_version(&mut self, item: &Item, line: usize) {
        if written(item).trim().parse::<i64>().is_ok_and(|version| version > VERSION) {
            self.problems.push(LineProblem { line, problem: SettingsProblem::Newer });
        } else {
            self.value("version", Allowed::OneOf(vec!["1"]), item, line);
        }
    }

    fn value(
        &mut self,
        key: &'static str,
        allowed: Allowed,
        item: &Item,
        line: usize,
    ) -> Option<SettingValue> {
        let is_single = item.is_value() && !item.is_array() && !item.is_inline_table();
        let value = allowed.parse(&written(item)).filter(|_| is_single);
        if value.is_none() {
            self.problems.push(LineProblem {
                line,
                problem: SettingsProblem::WrongValue { key, written: written(item), allowed },
            });
        }
        value
    }

    fn read_keys(&mut self, table: &dyn TableLike, player: Player) {
        for (name, item) in table.iter() {
            let line = self.line_of(table, name);
            let names = match item.as_array() {
                Some(list) => list.iter().map(written_value).collect(),
                None => vec![written(item)],
            };
            let keys = names.into_iter().map(|name| Key::from_name(&name).ok_or(name)).collect();
            match (Action::from_name(name), keys) {
                (Some(action), Ok(keys)) => self.bindings.push(WrittenBinding {
                    line,
                    binding: Binding { player, action },
                    keys,
                }),
                (Some(action), Err(written)) => {
                    self.problems.push(LineProblem {
                        line,
                        problem: SettingsProblem::UnknownKeyName { action: action.name(), written },
                    });
                }
                (None, _) => {
                    self.unknown(line, name, Action::ALL.iter().map(|action| action.name()))
                }
            }
        }
    }

    /// A written key wins over another action's default, and loses to a key written earlier.
    fn bind_keys(&mut self) {
        let keymap = &mut self.settings.keymap;
        let (mut written, mut losers) = (Vec::new(), Vec::new());
        for WrittenBinding { line, binding, keys } in self.bindings.drain(..) {
            let keys: Vec<Key> =
                keys.iter().map(|&key| KeyNamer::written(keymap.layout(), key)).collect();
            let objection = |&key: &Key| match keymap.binding(key) {
                _ if key.is_reserved() => Some(SettingsProblem::KeyReserved(key)),
                Some(other) if written.contains(&other) => {
                    Some(SettingsProblem::KeyTaken(key, other))
                }
                _ => None,
            };
            if let Some(problem) = keys.iter().find_map(objection) {
                self.problems.push(LineProblem { line, problem });
                continue;
            }
            losers.extend(keys.iter().filter_map(|&key| Some((line, keymap.binding(key)?))));
            keymap.bind(binding, keys);
            written.push(binding);
        }
        losers.dedup();
        for (line, binding) in losers {
            // Files from before the half turn may use its keys for something else.
            if keymap.keys(binding).is_empty()
                && !written.contains(&binding)
                && binding.action != Action::RotateHalf
            {
                self.problems
                    .push(LineProblem { line, problem: SettingsProblem::HasNoKey(binding) });
            }
        }
    }

    fn unknown(&mut self, line: usize, key: &str, known: impl Iterator<Item = &'static str>) {
        let problem = SettingsProblem::UnknownKey { key: key.to_owned(), known: known.collect() };
        self.problems.push(LineProblem { line, problem });
    }

    fn line_of(&self, table: &dyn TableLike, key: &str) -> usize {
        let offset = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn finish(mut self) -> Reading {
        self.bind_keys();
        self.settings.remember_players();
        self.problems.sort_by_key(|problem| problem.line);
        let untouchable = self.problems.iter().find(|it| it.problem.forbids_saving()).cloned();
        if let Some(&LineProblem { line, .. }) = self.problems.get(MOST_PROBLEMS_LISTED) {
            let more = self.problems.drain(MOST_PROBLEMS_LISTED..).count();
            self.problems.push(LineProblem { line, problem: SettingsProblem::More(more) });
        }
        Reading { settings: self.settings, problems: self.problems, untouchable }
    }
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
