//! What `twinwell modes` prints and writes.

use std::path::Path;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::i18n::{Labelled, Text, about_mode, about_mode_key, cup_line, say};
use crate::rules::{Catalogue, ModeId, ModeKey, ModeName, ModeSpec, Named};
use crate::settings::Language;
use crate::store::ModeFiles;

/// The mode that a flag names, or else the mistake in its file, or the modes that there are.
pub fn named_mode(modes: &ModeFiles, flag: &str, id: ModeName) -> Result<ModeSpec, Text> {
    if let Some(&mode) = modes.catalogue.get(id) {
        return Ok(mode);
    }
    match modes.unusable.iter().find(|file| file.id == Some(id)) {
        Some(file) => Err((&file.error).into()),
        None => Err(say!(WRONG_VALUE, flag, id.name(), modes.catalogue.names().join(", "))),
    }
}

/// Each mode's id, title and how to win, then those of a cup, and where a player's own go.
pub fn list(catalogue: &Catalogue, folder: Option<&Path>, language: Language) -> String {
    let mut text = lines_about(&Vec::from_iter(catalogue.all().copied()), about_mode, language);
    text += &format!("\n{}\n", say!(MODES_OF_CUPS).render(language));
    text += &lines_about(&catalogue.for_cups(), cup_line, language);
    if let Some(folder) = folder {
        text += &format!("\n{}\n", say!(MODES_GO_IN, folder).render(language));
    }
    text
}

fn lines_about(modes: &[ModeSpec], about: fn(&ModeSpec) -> Text, language: Language) -> String {
    let id_width = modes.iter().map(|mode| mode.id.name().width()).max().unwrap_or(0);
    let mut text = String::new();
    for mode in modes {
        let id = mode.id.name();
        let padding = " ".repeat(id_width - id.width());
        let line = say!(ABOUT_FILE, mode.label(), about(mode));
        text += &format!("{id}{padding}  {}\n", line.render(language));
    }
    text
}

/// The rules are under the keys that a file has. `problems` are the mistakes in the files.
pub fn list_json(catalogue: &Catalogue, problems: &[Text], language: Language) -> String {
    let entry = |mode: &ModeSpec| {
        let rules: serde_json::Map<_, _> =
            mode.values().into_iter().map(|(key, value)| (key.name().to_owned(), value)).collect();
        json!({
            "id": mode.id,
            "title": mode.label().render(language),
            "built_in": mode.house_rules.is_none(),
            "rules": rules,
        })
    };
    let modes: Vec<_> = catalogue.all().map(entry).collect();
    let problems: Vec<_> = problems.iter().map(|problem| problem.render(language)).collect();
    format!("{}\n", json!({ "modes": modes, "problems": problems }))
}

/// A file that plays like `model`, with each rule explained. What is as in its base is a comment.
pub fn new_file(id: ModeName, model: &ModeSpec, language: Language) -> String {
    let base = closest_built_in(model);
    let base_values = base.spec().values();
    let comment = |text: Text| format!("# {}\n", text.render(language));

    let mut file = comment(say!(NEW_MODE_HEADING, id.name()));
    file += &comment(say!(NEW_MODE_HOW));
    file += &format!("\nversion = 1\ntitle = \"{}\"\nbased_on = \"{}\"\n", id.name(), base.name());
    for rule in model.values() {
        let mark = if base_values.contains(&rule) { "# " } else { "" };
        let (key, value): &(ModeKey, Value) = &rule;
        let value = value.to_string().replace(',', ", ");
        file += "\n";
        if let Some(about) = about_mode_key(*key) {
            file += &comment(about);
        }
        file += &format!("{mark}{} = {value}\n", key.name());
    }
    file
}

/// The one from which the fewest rules differ.
fn closest_built_in(model: &ModeSpec) -> ModeId {
    let values = model.values();
    let differences = |id: &ModeId| {
        let own = id.spec().values();
        values.iter().filter(|rule| !own.contains(rule)).count()
    };
    ModeId::ALL.iter().copied().min_by_key(differences).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::house_rules;

    #[test]
    fn a_new_file_plays_like_its_model_and_so_it_does_with_every_rule_switched_on() {
        let own = house_rules("own", "based_on = 'race'\nlines = 0\npoints = [1, 2, 3, 4]");
        let calm = house_rules("calm", "sudden_death_seconds = 0\nnext_pieces = 0");
        let odd = house_rules("odd", "gravity = 0.25\nstart_level = 7\nin_cups = true");
        let of_cups = Catalogue::default().for_cups();
        for model in Catalogue::default().all().chain(&of_cups).chain([&own, &calm, &odd]) {
            for &language in Language::ALL {
                let file = new_file(ModeName::new("mine").unwrap(), model, language);
                assert_eq!(house_rules("mine", &file).values(), model.values());

                let mut uncommented = file;
                for (key, _) in model.values() {
                    let start = format!("{} = ", key.name());
                    uncommented =
                        uncommented.replace(&format!("\n# {start}"), &format!("\n{start}"));
                }
                assert_eq!(house_rules("mine", &uncommented).values(), model.values());
            }
        }
    }
}
