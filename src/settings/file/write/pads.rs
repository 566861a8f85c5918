//! Writes `[pads]`, which has a table for each make of pad.

use std::collections::BTreeSet;

use toml_edit::{DocumentMut, TableLike};

use super::{as_written, put, table_in};
use crate::pads::{BindingsByMake, Button, Make};
use crate::rules::{Action, Named};
use crate::settings::file::{PADS_TABLE, PLACES_TABLE};

/// Writes what differs between the two.
pub fn put_pads(document: &mut DocumentMut, before: &BindingsByMake, after: &BindingsByMake) {
    let makes: BTreeSet<_> = before.changed_makes().chain(after.changed_makes()).collect();
    for make in makes {
        let old = before.of(make);
        let new = after.of(make);
        for &action in Action::ALL.iter().filter(|&&it| old.buttons(it) != new.buttons(it)) {
            let names = new.buttons(action).iter().map(|button| button.name());
            put(table_of(document, make), action.name(), names.collect());
        }
        for button in Button::ALL.iter().filter(|it| old.places.get(it) != new.places.get(it)) {
            let places = table_in(table_of(document, make), PLACES_TABLE);
            match new.places.get(button) {
                Some(control) => put(places, button.name(), control.to_string().into()),
                None => _ = places.remove(&as_written(places, button.name())),
            }
        }
    }
}

fn table_of(document: &mut DocumentMut, make: Make) -> &mut dyn TableLike {
    table_in(table_in(document.as_table_mut(), PADS_TABLE), &make.to_string())
}
