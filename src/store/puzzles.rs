//! Players' own puzzle files.

use std::path::{Path, PathBuf};

use super::error::{FileProblem, StoreError};
use super::file;
use crate::rules::{LARGEST_MODE_FILE, PuzzleFile};

/// The most files of `puzzles/` that are read.
pub const MOST_PUZZLE_FILES: usize = 1_000;
const EXTENSION: &str = "toml";

/// What is in `puzzles/`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFolder {
    pub path: PathBuf,
    /// By name.
    pub files: Vec<OwnPuzzle>,
    /// Whether it has more than [`MOST_PUZZLE_FILES`].
    pub has_more: bool,
}

/// One file that a player has written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    /// The title in the file, or else the file's name.
    pub title: String,
    /// The puzzle, or all that is wrong with the file.
    pub puzzle: Result<PuzzleFile, Vec<StoreError>>,
}

/// Reads a puzzle from a file anywhere.
pub fn open_puzzle(path: &Path) -> OwnPuzzle {
    let puzzle = read_puzzle(path);
    let title = match &puzzle {
        Ok(file) if !file.title.is_empty() => file.title.as_str().to_owned(),
        _ => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    };
    OwnPuzzle { title, puzzle }
}

fn read_puzzle(path: &Path) -> Result<PuzzleFile, Vec<StoreError>> {
    let bytes = file::read(path, LARGEST_MODE_FILE).map_err(|error| vec![error])?;
    let bytes = bytes.ok_or_else(|| vec![FileProblem::Missing.of(path)])?;
    PuzzleFile::read(&bytes)
        .map_err(|faults| faults.into_iter().map(|it| FileProblem::Mode(it).of(path)).collect())
}

/// Leaves out hidden files, which editors and file managers make.
pub fn list_puzzles(folder: &Path) -> PuzzleFolder {
    let is_puzzle = |name: &String| {
        let extension = Path::new(name).extension().unwrap_or_default();
        !name.starts_with('.') && extension.eq_ignore_ascii_case(EXTENSION)
    };
    let mut names: Vec<_> = file::names_in(folder, "").into_iter().filter(is_puzzle).collect();
    names.sort_by_key(|name| name.to_lowercase());
    let has_more = names.len() > MOST_PUZZLE_FILES;
    names.truncate(MOST_PUZZLE_FILES);
    let files = names.iter().map(|name| open_puzzle(&folder.join(name))).collect();
    PuzzleFolder { path: folder.to_owned(), files, has_more }
}
