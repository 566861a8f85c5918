//! The house rules in `modes/`.

use std::path::{Path, PathBuf};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use crate::rules::{Catalogue, LARGEST_MODE_FILE, ModeName, ModeSpec};

/// How many files of the folder are read.
pub const MOST_MODES: usize = 100;
/// Notepad adds `.txt` unless it is told not to.
const ENDINGS: [&str; 2] = [".toml", ".toml.txt"];

/// What the folder holds.
#[derive(Clone, Debug, Default)]
pub struct ModeFiles {
    pub catalogue: Catalogue,
    pub unusable: Vec<UnusableMode>,
}

/// Why a file gives no mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnusableMode {
    /// `None` if its name is no id.
    pub id: Option<ModeName>,
    pub error: StoreError,
}

/// Every mode that can be played. A file with a mistake is left out, and stops no other.
pub fn load(folder: &Path) -> ModeFiles {
    let mut catalogue = Catalogue::default();
    let mut unusable = Vec::new();
    for (count, (id, path)) in files_in(folder).into_iter().enumerate() {
        if count == MOST_MODES {
            unusable.push(UnusableMode { id, error: FileProblem::TooManyModes.of(&path) });
            break;
        }
        match read(id, &path, &catalogue) {
            Ok(mode) => catalogue.add(mode),
            Err(errors) => {
                unusable.extend(errors.into_iter().map(|error| UnusableMode { id, error }))
            }
        }
    }
    ModeFiles { catalogue, unusable }
}

/// Writes the file of a new mode, and returns its path. It replaces nothing.
pub fn create(folder: &Path, id: ModeName, text: &str) -> Result<PathBuf, StoreError> {
    let path = folder.join(format!("{}{}", id.name(), ENDINGS[0]));
    // The lock is taken beside the folder, so that the folder holds only the player's files.
    let lock = Lock::beside(folder)?;
    let files = files_in(folder);
    if let Some((_, existing)) = files.iter().find(|(other, _)| *other == Some(id)) {
        return Err(FileProblem::ModeExists.of(existing));
    }
    if files.len() >= MOST_MODES {
        return Err(FileProblem::TooManyModes.of(&path));
    }
    lock.replace(&path, text.as_bytes(), LARGEST_MODE_FILE)?;
    Ok(path)
}

/// Each file of a mode with its id, in the order of their names. Hidden files are an editor's.
fn files_in(folder: &Path) -> Vec<(Option<ModeName>, PathBuf)> {
    let mut names = file::names_in(folder, "");
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    let mut files = Vec::new();
    for name in names {
        let lower_case = name.to_lowercase();
        if let Some(stem) = ENDINGS.iter().find_map(|ending| lower_case.strip_suffix(ending)) {
            files.push((ModeName::new(stem), folder.join(name)));
        }
    }
    files
}

fn read(id: Option<ModeName>, path: &Path, known: &Catalogue) -> Result<ModeSpec, Vec<StoreError>> {
    let refuse = |problem: FileProblem| vec![problem.of(path)];
    let id = match id {
        Some(name @ ModeName::House(id)) if known.get(name).is_none() => id,
        Some(_) => return Err(refuse(FileProblem::ModeIdTaken)),
        None => return Err(refuse(FileProblem::NotAModeId)),
    };
    let bytes = file::read(path, LARGEST_MODE_FILE).map_err(|error| vec![error])?;
    let bytes = bytes.ok_or_else(|| refuse(FileProblem::Missing))?;
    ModeSpec::read_house_rules(id, &bytes)
        .map_err(|faults| faults.into_iter().map(|it| FileProblem::Mode(it).of(path)).collect())
}
