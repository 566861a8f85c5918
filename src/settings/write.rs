//! Writes settings into a TOML document, touching only what changed.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::read::read;
use super::table::{OwnSetting, Setting};
use super::value::{SettingValue, same_word};
use super::{PlayerSettings, Settings, VERSION, syntax};
use crate::keys::{Binding, Keymap};
use crate::rules::{Named, Player};
use crate::text::Name;

/// Every setting.
pub fn to_toml(settings: &Settings) -> String {
    let mut document = versioned(DocumentMut::new());
    Setting::all().for_each(|setting| put_setting(&mut document, setting, settings));
    Keymap::bindings().for_each(|binding| put_keys(&mut document, binding, settings));
    settings.people.values().for_each(|person| put_person(&mut document, person));
    document.to_string()
}

/// `text` with what changed from `before` to `after`. Comments and unknown keys stay. `None` if it
/// is not TOML.
pub fn update(text: &str, before: &Settings, after: &Settings) -> Option<String> {
    let mut document = versioned(syntax::tidied(text).parse().ok()?);
    let on_file = read(text.as_bytes()).settings;
    // A flag or another game may have seated someone else, so a changed seat is written as a whole.
    let seat_changed = |player| before.players[player] != after.players[player];
    for setting in Setting::all() {
        let old = if setting.owner().is_some_and(seat_changed) { &on_file } else { before };
        if setting.get(old) != setting.get(after) {
            put_setting(&mut document, setting, after);
        }
    }
    for binding in Keymap::bindings().filter(|&it| before.keymap.keys(it) != after.keymap.keys(it))
    {
        put_keys(&mut document, binding, after);
    }
    for name in before.people.keys().filter(|name| !after.people.contains_key(name)) {
        remove_person(&mut document, name);
    }
    for (name, person) in &after.people {
        let had_seat = |player| seat_changed(player) && on_file.players[player].name == *name;
        if before.people.get(name) != Some(person) || Player::BOTH.into_iter().any(had_seat) {
            put_person(&mut document, person);
        }
    }
    Some(document.to_string())
}

fn versioned(mut document: DocumentMut) -> DocumentMut {
    if !document.iter().any(|(key, _)| same_word(key, "version")) {
        put(document.as_table_mut(), "version", VERSION.into());
    }
    document
}

fn put_setting(document: &mut DocumentMut, setting: Setting, settings: &Settings) {
    let table = match setting.owner() {
        Some(player) => table_in(document.as_table_mut(), player.name()),
        None => document.as_table_mut(),
    };
    put(table, setting.key(), setting.get(settings).into());
}

fn put_keys(document: &mut DocumentMut, binding: Binding, settings: &Settings) {
    let value = match settings.keymap.keys(binding) {
        [key] => key.to_string().into(),
        keys => keys.iter().map(ToString::to_string).collect(),
    };
    put(
        table_in(table_in(document.as_table_mut(), binding.player.name()), "keys"),
        binding.action.name(),
        value,
    );
}

/// A person's table holds only what is not the default.
fn put_person(document: &mut DocumentMut, person: &PlayerSettings) {
    let mut item = remove_person(document, &person.name)
        .filter(Item::is_table_like)
        .unwrap_or_else(toml_edit::table);
    let table = item.as_table_like_mut().expect("it is a table");
    for own in OwnSetting::personal() {
        if own.get(person) != own.get(&PlayerSettings::default())
            || table.iter().any(|(key, _)| same_word(key, own.key()))
        {
            put(table, own.key(), own.get(person).into());
        }
    }
    table_in(document.as_table_mut(), "people").insert(person.name.as_str(), item);
}

fn remove_person(document: &mut DocumentMut, name: &Name) -> Option<Item> {
    let people = table_in(document.as_table_mut(), "people");
    let key = people.iter().find(|(key, _)| Name::new(key) == *name)?.0.to_owned();
    people.remove(&key)
}

fn table_in<'a>(parent: &'a mut dyn TableLike, key: &str) -> &'a mut dyn TableLike {
    let key = as_written(parent, key);
    if !parent.get(&key).is_some_and(Item::is_table_like) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(&key, table.into());
    }
    parent.get_mut(&key).and_then(Item::as_table_like_mut).expect("it is a table")
}

fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = as_written(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, value.into())),
    }
}

fn as_written(table: &dyn TableLike, key: &str) -> String {
    table
        .iter()
        .map(|(written, _)| written)
        .find(|written| same_word(written, key))
        .unwrap_or(key)
        .to_owned()
}

impl From<SettingValue> for Value {
    fn from(value: SettingValue) -> Self {
        match value {
            SettingValue::Switch(on) => on.into(),
            SettingValue::Number(number) => i64::from(number).into(),
            SettingValue::Choice(name) => name.into(),
            SettingValue::Text(text) => text.into(),
        }
    }
}
