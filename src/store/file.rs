//! Reading with a size limit, and writing so that a kill at any moment loses nothing.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{FileProblem, StoreError};

/// Another game holds a lock for milliseconds, unless it was stopped while it had it.
const LOCK_TRIES: u32 = 600;
const LOCK_RETRY: Duration = Duration::from_millis(5);
const MOST_LINKS: usize = 40;

/// `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Ok(found) if found.len() > limit => Err(FileProblem::TooLarge { limit }.of(path)),
        _ => read_start(path, limit).map(Some),
    }
}

pub fn read_start(path: &Path, most_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let file = open(path, File::options().read(true))?;
    let mut bytes =
        Vec::with_capacity(file.metadata().map_or(0, |it| it.len().min(most_bytes) as usize));
    file.take(most_bytes).read_to_end(&mut bytes).map_err(StoreError::io(path))?;
    Ok(bytes)
}

/// Refuses a pipe or a device, which could keep the game waiting for ever.
fn open(path: &Path, options: &mut OpenOptions) -> Result<File, StoreError> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(FileProblem::NotAFile.of(path));
    }
    options.open(path).map_err(StoreError::io(path))
}

/// The right to write in a folder, against other running games. Dropping it gives it up.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks the folder that `path` is in, making the folder if need be.
    pub fn beside(path: &Path) -> Result<Self, StoreError> {
        let folder = folder_of(path);
        fs::create_dir_all(folder).map_err(StoreError::io(folder))?;
        let lock = folder.join(".lock");
        let file = open(&lock, File::options().append(true).create(true))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
                // Any other error is a file system without locks, which still gets atomic writes.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
            }
        }
        Err(FileProblem::Busy.of(&lock))
    }

    /// Afterwards the file holds all of the old bytes or all of the new, whatever happens. `limit`
    /// is the most that the game would read back.
    pub fn replace(&self, path: &Path, bytes: &[u8], limit: u64) -> Result<(), StoreError> {
        if bytes.len() as u64 > limit {
            return Err(FileProblem::TooLarge { limit }.of(path));
        }
        let target = link_target(path);
        // The lock makes one name enough, so kills leave no pile of these.
        let draft = folder_of(&target).join(".twinwell-draft");
        write_and_rename(&draft, &target, bytes).map_err(|error| {
            fs::remove_file(&draft).ok();
            StoreError::io(path)(error)
        })
    }

    /// Saves a file's bytes as `scores.damaged-1.json`, or the first such name that is free.
    pub fn set_aside(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let extension = path.extension().unwrap_or_default().display();
        let mut names =
            (1_u64..).map(|number| path.with_extension(format!("damaged-{number}.{extension}")));
        let aside = names
            .find(|name| name.symlink_metadata().is_err())
            .expect("the numbers do not run out");
        self.replace(&aside, bytes, u64::MAX).map(|()| aside)
    }
}

/// A link into a folder of dotfiles stays a link, even one whose file does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn write_and_rename(draft: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(target).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder_of(target))?;
    // Whatever has that name, it is not opened.
    fs::remove_file(draft).ok();
    let mut file = File::create_new(draft)?;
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
