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
    BuiltIn(tunes::BuiltInTune),
    /// Read again when it is played, so that a full folder costs no memory.
    File(PathBuf),
}

impl TuneLibrary {
    pub fn scan(folder: Option<&Path>) -> Self {
        let mut library = Self { tunes: Vec::new(), skipped: Vec::new() };
        for tune in tunes::for_rounds() {
            library.add(tune.title(), TuneOrigin::BuiltIn(tune));
        }
        if let Some(folder) = folder {
            library.add_folder(folder);
        }
        library
    }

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
            TuneOrigin::BuiltIn(tune) => {
                return Some(Box::new(SongPlayer::new(tune.song(), rate)));
            }
            TuneOrigin::File(path) => path.clone(),
        };
        let track = read(&path, rate).and_then(|content| -> Result<Box<dyn Track>, _> {
            match content {
                TuneContent::Song(song) => Ok(Box::new(SongPlayer::new(song, rate))),
                TuneContent::AudioFile(file) => Ok(file.checked_whole()?),
            }
        });
        match track {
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
        let mut paths: Vec<_> = paths.filter(|path| !is_clutter(path)).collect();
        paths.sort();
        for path in paths.iter().take(MOST_FILES) {
            self.add_file(path);
        }
        if paths.len() > MOST_FILES {
            self.skip(folder, TuneFault::TooMany { limit: MOST_FILES }.into());
        }
    }

    fn add_file(&mut self, path: &Path) {
        const ANY_RATE: SampleRate = SampleRate(48_000);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let origin = TuneOrigin::File(path.to_owned());
        match read(path, ANY_RATE) {
            Ok(TuneContent::Song(song)) => self.add(&label(song.title().unwrap_or(&stem)), origin),
            Ok(TuneContent::AudioFile(_)) => self.add(&label(&stem), origin),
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
    AudioFile(Box<AudioFile>),
}

fn read(path: &Path, rate: SampleRate) -> Result<TuneContent, SongError> {
    match extension(path).as_str() {
        "score" | "txt" => {
            let mut bytes = Vec::new();
            let file = open(path, Song::LIMIT_KIB)?;
            // The file may have grown since it was measured.
            file.take(Song::LIMIT_KIB * 1024 + 1)
                .read_to_end(&mut bytes)
                .map_err(|_| TuneFault::Unreadable)?;
            Song::parse(&bytes).map(TuneContent::Song)
        }
        "ogg" | "oga" | "opus" | "mp3" | "wav" | "flac" | "m4a" | "aac" => Ok(
            TuneContent::AudioFile(AudioFile::new(open(path, RECORDING_LIMIT_KIB)?, rate)?.into()),
        ),
        _ => Err(TuneFault::NotAudio.into()),
    }
}

/// Looks before it opens, because opening a pipe waits for a writer.
fn open(path: &Path, limit_kib: u64) -> Result<File, TuneFault> {
    let metadata =
        fs::metadata(path).ok().filter(fs::Metadata::is_file).ok_or(TuneFault::Unreadable)?;
    if metadata.len() > limit_kib * 1024 {
        return Err(TuneFault::TooLarge { limit_kib });
    }
    File::open(path).map_err(|_| TuneFault::Unreadable)
}

/// Folders, hidden files, pictures and what file managers leave behind: nobody meant them to play.
fn is_clutter(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let others =
        "jpg jpeg png gif webp bmp tif tiff svg heic avif ico ini db m3u m3u8 cue lrc nfo log";
    hidden || path.is_dir() || others.split(' ').any(|other| other == extension(path))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests;
