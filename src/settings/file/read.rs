//! Reads `settings.toml` forgivingly. Whatever is wrong is named, and the rest still counts.

mod pads;

use toml_edit::{Item, TableLike};

use super::problem::{LineProblem, SettingsProblem};
use super::{PADS_TABLE, SOLO_TABLE, VERSION, YOUNG_PLAYER, YOUNG_PLAYER_STARS};
use crate::keys::{Binding, Key, KeyNamer, KeySet, Keymap};
use crate::rules::{Action, Catalogue, Named, Player};
use crate::settings::people::Personal;
use crate::settings::table::{OwnSetting, Setting, SharedSetting};
use crate::settings::value::{Allowed, SettingValue, same_word};
use crate::settings::whole::Settings;
use crate::text::Name;
use crate::text::toml::{self, LineIndex, written, written_value};

const MOST_PROBLEMS_LISTED: usize = 50;

/// The settings in a file, and what is wrong with it.
#[derive(Debug, Default)]
pub struct Reading {
    pub settings: Settings,
    pub problems: Vec<LineProblem>,
    /// Why the file must be left as it is.
    pub untouchable: Option<LineProblem>,
    mode_line: usize,
}

impl Reading {
    /// Gives set-up its modes. A chosen mode that is not among them is a problem, and stays chosen:
    /// its file may only have a mistake.
    pub fn with_modes(mut self, modes: Catalogue) -> Self {
        let setup = &mut self.settings.setup;
        if modes.get(setup.mode).is_none() {
            let written = setup.mode.name().to_owned();
            let problem = SettingsProblem::UnknownMode { written, known: modes.names() };
            let place = self.problems.partition_point(|it| it.line < self.mode_line);
            self.problems.insert(place, LineProblem { line: self.mode_line, problem });
        }
        setup.modes = modes;
        self
    }
}

/// Never fails: what cannot be read keeps its default.
pub fn read(bytes: &[u8]) -> Reading {
    let (document, broken_lines) = toml::parse(bytes);
    let mut reader = SettingsReader::default();
    for broken in broken_lines {
        reader.report(broken.line, SettingsProblem::Syntax(broken.fault));
    }
    if let Some(document) = document {
        reader.lines = LineIndex::of(&document);
        reader.read_table(document.as_table(), None);
    }
    reader.finish()
}

#[derive(Default)]
struct SettingsReader {
    lines: LineIndex,
    mode_line: usize,
    settings: Settings,
    problems: Vec<LineProblem>,
    /// Set after the rest, because they go to whoever sits there, over that person's own table.
    seat_values: Vec<(Setting, SettingValue)>,
    /// Bound last, because the layout gives the keys their meaning.
    bindings: Vec<WrittenBinding>,
}

struct WrittenBinding {
    line: usize,
    set: KeySet,
    binding: Binding,
    keys: Vec<Key>,
}

impl SettingsReader {
    /// Reads the top of the file, or one player's table.
    fn read_table(&mut self, table: &dyn TableLike, owner: Option<Player>) {
        let mut settings = Setting::all();
        settings.retain(|setting| setting.owner() == owner);
        for (key, item) in table.iter() {
            let line = self.lines.line_of(table, key);
            if let Some(&setting) = settings.iter().find(|it| same_word(key, it.key())) {
                self.read_setting(setting, item, line);
                continue;
            }
            let player = Player::from_name(key);
            match (owner, item.as_table_like()) {
                (None, Some(table)) if player.is_some() => self.read_table(table, player),
                (None, Some(people)) if same_word(key, "people") => self.read_people(people),
                (None, Some(keys)) if same_word(key, SOLO_TABLE) => {
                    self.read_keys(keys, KeySet::Solo, Player::One)
                }
                (None, Some(pads)) if same_word(key, PADS_TABLE) => self.read_pads(pads),
                (None, _) if same_word(key, "version") => self.read_version(item, line),
                (Some(player), Some(keys)) if same_word(key, "keys") => {
                    self.read_keys(keys, KeySet::Pair, player)
                }
                (Some(player), _) if same_word(key, YOUNG_PLAYER) => {
                    if let Some(stars) = self.stars_of_young_player(table, item, line) {
                        self.seat_values.push((Setting::Own(player, OwnSetting::Help), stars));
                    }
                }
                _ => {
                    let mut known: Vec<_> = settings.iter().map(|it| it.key()).collect();
                    match owner {
                        Some(_) => known.push("[keys]"),
                        None => {
                            known.extend(["[player1]", "[player2]", "[solo]", "[pads]", "[people]"])
                        }
                    }
                    self.unknown(line, key, known);
                }
            }
        }
    }

    fn read_setting(&mut self, setting: Setting, item: &Item, line: usize) {
        let Some(value) = self.value(setting.key(), setting.allowed(), item, line) else { return };
        if setting == Setting::Shared(SharedSetting::Mode) {
            self.mode_line = line;
        }
        match setting {
            Setting::Own(..) => self.seat_values.push((setting, value)),
            _ => setting.put(&mut self.settings, value),
        }
    }

    fn read_people(&mut self, people: &dyn TableLike) {
        let as_name = Setting::Name(Player::One);
        for (written_name, item) in people.iter() {
            let line = self.lines.line_of(people, written_name);
            let name = self.value(as_name.key(), as_name.allowed(), &written_name.into(), line);
            let (Some(SettingValue::Text(name)), Some(table)) = (name, item.as_table_like()) else {
                self.unknown(line, "people", vec!["[people.Ann]"]);
                continue;
            };
            let name = Name::new(&name);
            let personal = self.read_person(table);
            if !name.is_empty() {
                self.settings.people.named.insert(name, personal);
            }
        }
    }

    fn read_person(&mut self, table: &dyn TableLike) -> Personal {
        let mut personal = Personal::default();
        for (key, item) in table.iter() {
            let line = self.lines.line_of(table, key);
            if same_word(key, YOUNG_PLAYER) {
                if let Some(stars) = self.stars_of_young_player(table, item, line) {
                    OwnSetting::Help.put(&mut personal, stars);
                }
                continue;
            }
            let Some(own) = OwnSetting::ALL.iter().find(|own| same_word(key, own.key())) else {
                self.unknown(line, key, OwnSetting::ALL.iter().map(|own| own.key()).collect());
                continue;
            };
            if let Some(value) = self.value(own.key(), own.allowed(), item, line) {
                own.put(&mut personal, value);
            }
        }
        personal
    }

    /// `None` if its table has `help` too, since that counts.
    fn stars_of_young_player(
        &mut self,
        table: &dyn TableLike,
        item: &Item,
        line: usize,
    ) -> Option<SettingValue> {
        let is_on =
            self.value(YOUNG_PLAYER, Allowed::Switch, item, line)? == SettingValue::Switch(true);
        let has_help = table.iter().any(|(key, _)| same_word(key, OwnSetting::Help.key()));
        (!has_help).then_some(SettingValue::Number(if is_on { YOUNG_PLAYER_STARS } else { 0 }))
    }

    fn read_version(&mut self, item: &Item, line: usize) {
        if written(item).trim().parse::<i64>().is_ok_and(|version| version > VERSION) {
            self.report(line, SettingsProblem::Newer);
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
            self.report(line, SettingsProblem::WrongValue { key, written: written(item), allowed });
        }
        value
    }

    fn read_keys(&mut self, table: &dyn TableLike, set: KeySet, player: Player) {
        for (name, item) in table.iter() {
            let line = self.lines.line_of(table, name);
            let Some(action) = Action::from_name(name) else {
                self.unknown(line, name, Action::ALL.iter().map(|action| action.name()).collect());
                continue;
            };
            let names = written_list(item);
            let binding = Binding { player, action };
            match names.into_iter().map(|name| Key::from_name(&name).ok_or(name)).collect() {
                Ok(keys) => self.bindings.push(WrittenBinding { line, set, binding, keys }),
                Err(written) => self.report(
                    line,
                    SettingsProblem::UnknownKeyName { action: action.name(), written },
                ),
            }
        }
    }

    /// A default never takes a key that the user has bound. Of two written keys, the earlier wins.
    fn bind_keys(&mut self, set: KeySet, keymap: &mut Keymap) {
        let bindings: Vec<_> = self.bindings.extract_if(.., |it| it.set == set).collect();
        let mut written = Vec::new();
        let mut losers = Vec::new();
        for WrittenBinding { line, binding, keys, .. } in bindings {
            let keys: Vec<Key> =
                keys.iter().map(|&key| KeyNamer::written(keymap.layout(), key)).collect();
            let objection = |&key: &Key| {
                if key.is_reserved() {
                    return Some(SettingsProblem::KeyReserved(key));
                }
                let owner = keymap.binding(key).filter(|owner| written.contains(owner))?;
                Some(SettingsProblem::KeyTaken(key, owner))
            };
            if let Some(problem) = keys.iter().find_map(objection) {
                self.report(line, problem);
                continue;
            }
            losers.extend(keys.iter().filter_map(|&key| Some((line, keymap.binding(key)?))));
            keymap.bind(binding, keys);
            written.push(binding);
        }
        losers.dedup();
        for (line, binding) in losers {
            let is_left_without = keymap.keys(binding).is_empty() && !written.contains(&binding);
            if is_left_without && !is_shortcut(binding.action) {
                self.report(line, SettingsProblem::HasNoKey(binding));
            }
        }
    }

    fn unknown(&mut self, line: usize, key: &str, known: Vec<&'static str>) {
        self.report(line, SettingsProblem::UnknownKey { key: key.to_owned(), known });
    }

    fn report(&mut self, line: usize, problem: SettingsProblem) {
        self.problems.push(LineProblem { line, problem });
    }

    fn finish(mut self) -> Reading {
        let mut keymap = self.settings.preferences.keymap.clone();
        for set in KeySet::BOTH {
            keymap.change_set(set, |keys| self.bind_keys(set, keys));
        }
        self.settings.preferences.keymap = keymap;
        for player in Player::BOTH {
            if let Some(name) = self.settings.setup.person(player) {
                self.settings.people.add(name.clone());
            }
        }
        for (setting, value) in self.seat_values.drain(..) {
            setting.put(&mut self.settings, value);
        }
        self.problems.sort_by_key(|problem| problem.line);
        let untouchable = self.problems.iter().find(|it| it.problem.forbids_saving()).cloned();
        if let Some(&LineProblem { line, .. }) = self.problems.get(MOST_PROBLEMS_LISTED) {
            let more = self.problems.drain(MOST_PROBLEMS_LISTED..).count();
            self.problems.push(LineProblem { line, problem: SettingsProblem::More(more) });
        }
        Reading {
            settings: self.settings,
            problems: self.problems,
            untouchable,
            mode_line: self.mode_line,
        }
    }
}

/// One value counts as a list of one.
fn written_list(item: &Item) -> Vec<String> {
    match item.as_array() {
        Some(list) => list.iter().map(written_value).collect(),
        None => vec![written(item)],
    }
}

/// Whether other keys can do the same, so that nothing is missing if this action has none.
fn is_shortcut(action: Action) -> bool {
    matches!(action, Action::RotateHalf | Action::SlideLeft | Action::SlideRight)
}
