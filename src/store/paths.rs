//! Where the files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The game's files and folders.
#[derive(Clone, Debug)]
pub struct Paths {
    pub settings: PathBuf,
    pub scores: PathBuf,
    pub replays: PathBuf,
    pub people: PathBuf,
    pub progress: PathBuf,
    pub replay_counter: PathBuf,
    pub matches: PathBuf,
    /// Where version 1 of the match format kept its one match.
    pub first_match: PathBuf,
    pub music: PathBuf,
    pub modes: PathBuf,
    pub puzzles: PathBuf,
    /// Only games from before ids wrote this file and the next.
    pub learnt: PathBuf,
    pub solved_puzzles: PathBuf,
}

impl Paths {
    /// `directories` honours the XDG variables on Linux alone; `TWINWELL_HOME` works everywhere.
    pub fn find() -> Option<Self> {
        match std::env::var_os("TWINWELL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::all_in(home.as_ref())),
            None => ProjectDirs::from("", "", "twinwell").map(|folders| Self {
                settings: Self::all_in(folders.config_dir()).settings,
                ..Self::all_in(folders.data_dir())
            }),
        }
    }

    pub fn all_in(folder: &Path) -> Self {
        Self {
            settings: folder.join("settings.toml"),
            scores: folder.join("scores.json"),
            replays: folder.join("replays"),
            people: folder.join("people.json"),
            progress: folder.join("progress.jsonl"),
            replay_counter: folder.join("replays.json"),
            matches: folder.join("matches"),
            first_match: folder.join("unfinished.match"),
            music: folder.join("music"),
            modes: folder.join("modes"),
            puzzles: folder.join("puzzles"),
            learnt: folder.join("learnt.json"),
            solved_puzzles: folder.join("puzzles.json"),
        }
    }
}
