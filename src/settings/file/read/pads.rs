//! Reads `[pads]`, which has a table for each make of pad.

use toml_edit::TableLike;

use super::{SettingsReader, written_list};
use crate::pads::{Button, Control, Make, PadBindings};
use crate::rules::{Action, Named};
use crate::settings::file::PLACES_TABLE;
use crate::settings::file::problem::SettingsProblem;
use crate::settings::value::{Allowed, same_word};
use crate::text::toml::written;

const EXAMPLE: &str = "[pads.030000005e0400008e02000014010000]";

impl SettingsReader {
    pub(super) fn read_pads(&mut self, pads: &dyn TableLike) {
        for (name, item) in pads.iter() {
            let (Some(make), Some(table)) = (Make::from_name(name), item.as_table_like()) else {
                self.unknown(self.lines.line_of(pads, name), name, vec![EXAMPLE]);
                continue;
            };
            let bindings = self.read_pad(table);
            self.settings.preferences.pad_bindings.change(make, |it| *it = bindings);
        }
    }

    /// A written button is taken from the action that usually has it. Of two, the earlier wins.
    fn read_pad(&mut self, table: &dyn TableLike) -> PadBindings {
        let mut bindings = PadBindings::default();
        let mut taken = Vec::new();
        for (key, item) in table.iter() {
            let line = self.lines.line_of(table, key);
            match (Action::from_name(key), item.as_table_like()) {
                (None, Some(places)) if same_word(key, PLACES_TABLE) => {
                    self.read_places(places, &mut bindings);
                }
                (None, _) => {
                    let actions = Action::ALL.iter().map(|action| action.name());
                    self.unknown(line, key, actions.chain(["[places]"]).collect());
                }
                (Some(action), _) => match buttons_for(action, written_list(item), &taken) {
                    Ok(buttons) => {
                        taken.extend(&buttons);
                        bindings.bind(action, buttons);
                    }
                    Err(problem) => self.report(line, problem),
                },
            }
        }
        bindings
    }

    fn read_places(&mut self, places: &dyn TableLike, bindings: &mut PadBindings) {
        for (key, item) in places.iter() {
            let line = self.lines.line_of(places, key);
            let Some(button) = Button::from_name(key) else {
                self.unknown(line, key, Button::ALL.iter().map(|button| button.name()).collect());
                continue;
            };
            let written = written(item);
            match Control::from_name(&written) {
                None => self.report(line, SettingsProblem::UnknownControl { button, written }),
                Some(control) if bindings.place(control).is_some() => {
                    self.report(line, SettingsProblem::ButtonTaken(written));
                }
                Some(control) => _ = bindings.places.insert(button, control),
            }
        }
    }
}

fn buttons_for(
    action: Action,
    names: Vec<String>,
    taken: &[Button],
) -> Result<Vec<Button>, SettingsProblem> {
    let button_for = |written: String| match Button::from_name(&written) {
        Some(button) if taken.contains(&button) => Err(SettingsProblem::ButtonTaken(written)),
        Some(button) if !button.is_reserved() => Ok(button),
        _ => {
            let free = Button::ALL.iter().filter(|button| !button.is_reserved());
            let allowed = Allowed::OneOf(free.map(|button| button.name()).collect());
            Err(SettingsProblem::WrongValue { key: action.name(), written, allowed })
        }
    };
    names.into_iter().map(button_for).collect()
}
