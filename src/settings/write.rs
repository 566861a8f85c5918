//! Writes settings into a TOML document, touching only what changed.

use toml_edit::{DocumentMut, Item, TableLike, TomlError, Value};

use super::read::{same_key, with_plain_spaces};
use super::{Field, Settings, VERSION};
use crate::keys::{Binding, Keymap};
use crate::rules::Named;

/// Every setting.
pub fn to_toml(settings: &Settings) -> String {
    write(DocumentMut::new(), None, settings)
}

/// `text` with what changed from `before` to `after`. Comments and unknown keys stay.
pub fn update(text: &str, before: &Settings, after: &Settings) -> Result<String, TomlError> {
    Ok(write(with_plain_spaces(text).parse()?, Some(before), after))
}

fn write(mut document: DocumentMut, before: Option<&Settings>, after: &Settings) -> String {
    if !document.iter().any(|(key, _)| same_key(key, "version")) {
        put(document.as_table_mut(), &[], "version", VERSION.into());
    }
    let mut write_if_changed = |tables: &[&str], key, value_in: &dyn Fn(&Settings) -> Value| {
        let value = value_in(after);
        if before.is_none_or(|before| value_in(before).to_string() != value.to_string()) {
            put(document.as_table_mut(), tables, key, value);
        }
    };
    for field in Field::all() {
        let table = field.owner().map(Named::name);
        write_if_changed(table.as_slice(), field.key(), &|settings| field.knob(settings).to_toml());
    }
    for binding in Keymap::bindings() {
        let tables = [binding.player.name(), "keys"];
        write_if_changed(&tables, binding.action.name(), &|settings| keys(settings, binding));
    }
    document.to_string()
}

fn keys(settings: &Settings, binding: Binding) -> Value {
    match settings.keymap.keys(binding) {
        [key] => key.to_string().into(),
        keys => keys.iter().map(ToString::to_string).collect(),
    }
}

fn put(table: &mut dyn TableLike, tables: &[&str], key: &str, mut value: Value) {
    let wanted = tables.first().copied().unwrap_or(key);
    let as_written =
        table.iter().map(|(written, _)| written).find(|written| same_key(written, wanted));
    let name = as_written.unwrap_or(wanted).to_owned();
    let [_, deeper @ ..] = tables else {
        match table.get_mut(&name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(&name, value.into())),
        }
        return;
    };
    if !table.get(&name).is_some_and(Item::is_table_like) {
        table.insert(&name, toml_edit::table());
    }
    if let Some(inner) = table.get_mut(&name).and_then(Item::as_table_like_mut) {
        put(inner, deeper, key, value);
    }
}
