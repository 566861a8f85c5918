//! Writes settings into a TOML document, touching only what changed.

mod pads;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::read::read;
use super::{SOLO_TABLE, VERSION, YOUNG_PLAYER};
use crate::keys::{Binding, Key, KeySet};
use crate::pads::BindingsByMake;
use crate::rules::{Named, Player};
use crate::settings::people::Personal;
use crate::settings::table::{OwnSetting, Setting};
use crate::settings::value::{SettingValue, same_word};
use crate::settings::whole::Settings;
use crate::text::Name;
use crate::text::toml::tidied;
use pads::put_pads;

/// Every setting.
pub fn to_toml(settings: &Settings) -> String {
    let mut document = versioned(DocumentMut::new());
    for setting in Setting::all() {
        put_setting(&mut document, setting, settings);
    }
    for set in KeySet::BOTH {
        let keymap = settings.preferences.keymap.of_set(set);
        for binding in set.bindings() {
            put_keys(&mut document, set, binding, keymap.keys(binding));
        }
    }
    put_pads(&mut document, &BindingsByMake::default(), &settings.preferences.pad_bindings);
    for (name, personal) in &settings.people.named {
        put_person(&mut document, name, personal);
    }
    document.to_string()
}

/// `text` with what changed from `before` to `after`. Comments and unknown keys stay. `None` if it
/// is not TOML.
pub fn update(text: &str, before: &Settings, after: &Settings) -> Option<String> {
    let mut document = versioned(tidied(text).parse().ok()?);
    let has_changed = |setting: &Setting| setting.get(before) != setting.get(after);
    for setting in settings_of(None).filter(has_changed) {
        put_setting(&mut document, setting, after);
    }
    for set in KeySet::BOTH {
        let old = before.preferences.keymap.of_set(set);
        let new = after.preferences.keymap.of_set(set);
        for binding in set.bindings() {
            if old.keys(binding) != new.keys(binding) {
                put_keys(&mut document, set, binding, new.keys(binding));
            }
        }
    }
    put_pads(&mut document, &before.preferences.pad_bindings, &after.preferences.pad_bindings);

    let on_file = read(text.as_bytes()).settings;
    let mut changed_seats = Player::BOTH.to_vec();
    changed_seats.retain(|&player| settings_of(Some(player)).any(|it| has_changed(&it)));
    for (name, personal) in &after.people.named {
        // Their values may stand only in the seat's table, which is about to change.
        let had_seat = changed_seats.iter().any(|&seat| on_file.setup.names[seat] == *name);
        if had_seat || before.people.named.get(name) != Some(personal) {
            put_person(&mut document, name, personal);
        }
    }
    for player in changed_seats {
        update_seat(&mut document, player, after);
    }
    Some(document.to_string())
}

/// `text` with everyone under the name that `new_name` has for them. A person's table keeps its
/// comments. `None` if it is not TOML.
pub fn with_new_names(text: &str, new_name: impl Fn(&Name) -> Name) -> Option<String> {
    let mut document: DocumentMut = tidied(text).parse().ok()?;
    let mut renamed = read(text.as_bytes()).settings;
    let mut moved = Vec::new();
    for name in renamed.people.named.keys() {
        let new = new_name(name);
        if new.as_str() != name.as_str() {
            moved.extend(remove_person(&mut document, name).map(|table| (new, table)));
        }
    }
    for (name, table) in moved {
        let kept = remove_person(&mut document, &name).unwrap_or(table);
        table_in(document.as_table_mut(), "people").insert(name.as_str(), kept);
    }

    // That leaves the seats, and the values of two who have become one.
    renamed.rename_people(new_name);
    let text = document.to_string();
    update(&text, &read(text.as_bytes()).settings, &renamed)
}

fn settings_of(owner: Option<Player>) -> impl Iterator<Item = Setting> {
    Setting::all().into_iter().filter(move |setting| setting.owner() == owner)
}

/// Another game may have seated someone else, so a seat is made to read right as a whole. Who sits
/// there goes first, since that decides what a key that is left out means.
fn update_seat(document: &mut DocumentMut, player: Player, settings: &Settings) {
    let (own, occupant): (Vec<_>, Vec<_>) =
        settings_of(Some(player)).partition(|it| matches!(it, Setting::Own(..)));
    for group in [occupant, own] {
        let on_file = read(document.to_string().as_bytes()).settings;
        for setting in group {
            if setting.get(&on_file) != setting.get(settings) {
                put_setting(document, setting, settings);
            }
        }
    }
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
    if let Setting::Own(_, OwnSetting::Help) = setting {
        remove_young_player(table);
    }
    put(table, setting.key(), setting.get(settings).into());
}

fn put_keys(document: &mut DocumentMut, set: KeySet, binding: Binding, keys: &[Key]) {
    let value = match keys {
        [key] => key.to_string().into(),
        keys => keys.iter().map(ToString::to_string).collect(),
    };
    let top = document.as_table_mut();
    let table = match set {
        KeySet::Pair => table_in(table_in(top, binding.player.name()), "keys"),
        KeySet::Solo => table_in(top, SOLO_TABLE),
    };
    put(table, binding.action.name(), value);
}

/// A person's table holds only what is not the default, or was written there before.
fn put_person(document: &mut DocumentMut, name: &Name, personal: &Personal) {
    let old_table = remove_person(document, name).filter(Item::is_table_like);
    let mut item = old_table.unwrap_or_else(toml_edit::table);
    let table = item.as_table_like_mut().expect("it is a table");
    remove_young_player(table);
    for own in OwnSetting::ALL {
        let is_default = own.get(personal) == own.get(&Personal::default());
        let is_written = table.iter().any(|(key, _)| same_word(key, own.key()));
        if is_written || !is_default {
            put(table, own.key(), own.get(personal).into());
        }
    }
    table_in(document.as_table_mut(), "people").insert(name.as_str(), item);
}

/// For a table whose `help` is about to be written.
fn remove_young_player(table: &mut dyn TableLike) {
    table.remove(&as_written(table, YOUNG_PLAYER));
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
        None => {
            table.insert(&key, value.into());
        }
    }
}

fn as_written(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| same_word(written, key)).unwrap_or(key).to_owned()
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
