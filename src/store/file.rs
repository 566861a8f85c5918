//! Reading with a size limit, and writing so that a kill at any moment loses nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::i18n::{Text, say};

/// Another game holds a lock for milliseconds, unless it was stopped while it had it.
const LOCK_TRIES: u32 = 600;
const LOCK_RETRY: Duration = Duration::from_millis(5);

/// A message that names the file.
pub fn about(path: &Path, problem: impl Into<Text>) -> Text {
    say!(AboutFile, path, problem.into())
}

pub fn failed(path: &Path) -> impl Fn(io::Error) -> Text {
    move |error| about(path, Text::of(error))
}

/// `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Text> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Ok(found) if found.len() > limit => Err(about(path, say!(FileTooLarge, limit >> 10))),
        _ => read_start(path, limit).map(Some),
    }
}

pub fn read_start(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Text> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(failed(path))?.is_file() {
        return Err(about(path, say!(NotAFile)));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(failed(path))?;
    file.take(most_bytes).read_to_end(&mut bytes).map_err(failed(path))?;
    Ok(bytes)
}

/// The right to write in a folder, against other running games. Dropping it gives it up.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks the folder that `path` is in, making the folder if need be.
    pub fn beside(path: &Path) -> Result<Self, Text> {
        let folder = folder_of(path);
        fs::create_dir_all(folder).map_err(failed(folder))?;
        let file = File::create(folder.join(".lock")).map_err(failed(path))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(failed(path)(error));
                }
                // A file system without locks still gets atomic writes.
                _ => return Ok(Self { _file: file }),
            }
        }
        Err(about(path, say!(FileBusy)))
    }

    /// Afterwards the file holds all of the old bytes or all of the new, whatever happens.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        // A link into a folder of dotfiles stays a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // The lock makes one name enough, so kills leave no pile of these.
        let draft = folder_of(&target).join(".twinwell-draft");
        write_and_rename(&draft, &target, bytes).map_err(|error| {
            fs::remove_file(&draft).ok();
            failed(path)(error)
        })
    }
}

fn write_and_rename(draft: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(target).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut file = File::create(draft)?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        file.set_permissions(permissions).ok();
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, target)?;
    // Not every system can sync a folder, and the file is in place either way.
    File::open(folder_of(target)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// `scores.damaged-1.json`, or the first such name that is free.
pub fn name_for_damaged(path: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let candidate = path.with_extension(format!("damaged-{number}.json"));
        if !candidate.exists() {
            return candidate;
        }
        number += 1;
    }
}
