//! The list of tunes: the built-in ones, then the user's music folder.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::file::AudioFile;
use crate::sound::{
    AudioReport, SampleRate, SkippedTune, Song, SongError, SongPlayer, Track, TuneFault, label,
    same_title, tunes,
};

const MOST_FILES: usize = 200;
const RECORDING_LIMIT_KIB: u64 = 256 * 1024;

const SCORE_EXTENSIONS: &[&str] = &["score", "txt"];
/// Opus is here so that such a file is refused by its name.
const RECORDING_EXTENSIONS: &[&str] = &["ogg", "oga", "opus", "mp3", "wav", "flac", "m4a", "aac"];
/// Pictures, playlists and what file managers leave behind.
const IGNORED_EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "png", "gif", "webp", "bmp", "tif", "tiff", "svg", "heic", "avif", "ico", "ini",
    "db", "m3u", "m3u8", "cue", "lrc", "nfo", "log",
];

/// The tunes that a round can play, and the files that were left out.
pub struct TuneLibrary {
    tunes: Vec<Tune>,
    skipped: Vec<SkippedTune>,
}

struct Tune {
    title: String,
    origin: TuneOrigin,
}

enum TuneOrigin {
    BuiltIn(Song),
    /// Read again when it is played, so that a full folder holds no file open.
    File(PathBuf),
}

impl TuneLibrary {
    /// Lists the built-in tunes, and checks each file in `folder`.
    pub fn scan(folder: Option<&Path>) -> Self {
        let mut library = Self { tunes: Vec::new(), skipped: Vec::new() };
        for song in tunes::for_rounds() {
            let title = song.title().unwrap_or_default().to_owned();
            library.add(&title, TuneOrigin::BuiltIn(song));
        }
        if let Some(folder) = folder {
            library.add_folder(folder);
        }
        library
    }

    /// The list as it stands, for the screens.
    pub fn report(&self) -> AudioReport {
        let titles = self.tunes.iter().map(|tune| tune.title.clone()).collect();
        AudioReport::Library { titles, skipped: self.skipped.clone() }
    }

    /// The tune called `title`, or else the one whose turn it is.
    /// `None` if its file no longer plays; it is then listed as skipped.
    pub fn load(
        &mut self,
        title: Option<&str>,
        round: u32,
        rate: SampleRate,
    ) -> Option<Box<dyn Track>> {
        let chosen = title.and_then(|title| self.find(title));
        let index = chosen.unwrap_or(round as usize % self.tunes.len());
        let path = match &self.tunes[index].origin {
            TuneOrigin::BuiltIn(song) => {
                return Some(Box::new(SongPlayer::new(song.clone(), rate)));
            }
            TuneOrigin::File(path) => path.clone(),
        };
        match load_file(&path, rate) {
            Ok(track) => Some(track),
            Err(error) => {
                self.tunes.remove(index);
                self.skip(&path, error);
                None
            }
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return,
            Err(_) => return self.skip(folder, TuneFault::Unreadable.into()),
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = paths.filter(|path| !is_ignored(path)).collect();
        paths.sort();
        for path in paths.iter().take(MOST_FILES) {
            self.add_file(path);
        }
        if paths.len() > MOST_FILES {
            self.skip(folder, TuneFault::TooMany { limit: MOST_FILES }.into());
        }
    }

    fn add_file(&mut self, path: &Path) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let origin = TuneOrigin::File(path.to_owned());
        match read(path) {
            Ok(TuneContent::Song(song)) => self.add(&label(song.title().unwrap_or(&stem)), origin),
            Ok(TuneContent::Recording(_)) => self.add(&label(&stem), origin),
            Err(error) => self.skip(path, error),
        }
    }

    /// The settings name a tune by its title, so a second "Song" becomes "Song 2".
    fn add(&mut self, name: &str, origin: TuneOrigin) {
        let mut title = name.to_owned();
        let mut copy = 1;
        while self.find(&title).is_some() {
            copy += 1;
            title = format!("{name} {copy}");
        }
        self.tunes.push(Tune { title, origin });
    }

    fn find(&self, title: &str) -> Option<usize> {
        self.tunes.iter().position(|tune| same_title(&tune.title, title))
    }

    fn skip(&mut self, path: &Path, SongError { line, fault }: SongError) {
        let file = label(&path.file_name().unwrap_or_default().to_string_lossy());
        self.skipped.push(SkippedTune { file, line, fault });
    }
}

enum TuneContent {
    Song(Song),
    Recording(File),
}

fn load_file(path: &Path, rate: SampleRate) -> Result<Box<dyn Track>, SongError> {
    match read(path)? {
        TuneContent::Song(song) => Ok(Box::new(SongPlayer::new(song, rate))),
        TuneContent::Recording(file) => Ok(Box::new(AudioFile::new(file, rate)?)),
    }
}

/// Reads a score whole, and a recording just far enough to know that it plays.
fn read(path: &Path) -> Result<TuneContent, SongError> {
    let extension = extension(path);
    if SCORE_EXTENSIONS.contains(&extension.as_str()) {
        let file = open(path, Song::LIMIT_KIB)?;
        // The file may have grown since it was measured.
        let mut limited = file.take(Song::LIMIT_KIB * 1024 + 1);
        let mut bytes = Vec::new();
        limited.read_to_end(&mut bytes).map_err(|_| TuneFault::Unreadable)?;
        Ok(TuneContent::Song(Song::parse(&bytes)?))
    } else if RECORDING_EXTENSIONS.contains(&extension.as_str()) {
        let file = open(path, RECORDING_LIMIT_KIB)?;
        AudioFile::check_start(&file)?;
        Ok(TuneContent::Recording(file))
    } else {
        Err(TuneFault::NotAudio.into())
    }
}

/// Checks that it is a regular file first, because opening a pipe waits for a writer.
fn open(path: &Path, limit_kib: u64) -> Result<File, TuneFault> {
    let metadata = fs::metadata(path).map_err(|_| TuneFault::Unreadable)?;
    if !metadata.is_file() {
        return Err(TuneFault::Unreadable);
    }
    if metadata.len() > limit_kib * 1024 {
        return Err(TuneFault::TooLarge { limit_kib });
    }
    File::open(path).map_err(|_| TuneFault::Unreadable)
}

/// Whether it is something that nobody meant to play, and so is skipped without a message.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden || path.is_dir() || IGNORED_EXTENSIONS.contains(&extension(path).as_str())
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests;
