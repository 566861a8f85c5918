//! Reading with a size limit, and writing so that a kill at any moment loses nothing.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{FileProblem, StoreError};
use super::platform;

/// Another game holds a lock for milliseconds, unless it was stopped while it had it.
const LOCK_TRIES: u32 = 600;
const LOCK_RETRY: Duration = Duration::from_millis(5);
const MOST_LINKS: usize = 40;
const DRAFT: &str = ".twinwell-draft";

/// Each operation on a file goes through here, so that tests can make each of them fail in turn.
fn operate<T>(operation: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    super::testing::before_operation()?;
    operation()
}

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

/// At most so many bytes from the start of a file.
pub fn read_start(path: &Path, most_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let file = open(path, File::options().read(true))?;
    let length = file.metadata().map_or(0, |found| found.len());
    let mut bytes = Vec::with_capacity(length.min(most_bytes) as usize);
    file.take(most_bytes).read_to_end(&mut bytes).map_err(StoreError::io(path))?;
    Ok(bytes)
}

/// Refuses a pipe or a device, which could keep the game waiting for ever.
fn open(path: &Path, options: &mut OpenOptions) -> Result<File, StoreError> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(FileProblem::NotAFile.of(path));
    }
    let file = operate(|| platform::open(path, options)).map_err(StoreError::io(path))?;
    // Windows says nothing of a device such as `con` until it is open.
    match operate(|| file.metadata()) {
        Ok(found) if found.is_file() => Ok(file),
        Err(error) if !platform::is_unsupported(&error) => Err(StoreError::io(path)(error)),
        _ => Err(FileProblem::NotAFile.of(path)),
    }
}

/// An open file that has the system's lock, if its file system has locks.
#[derive(Debug)]
pub struct LockedFile {
    _file: File,
    keeps_others_out: bool,
}

/// Takes the system's lock on a file, which is made if need be. `None` if another game has it.
pub fn try_lock(path: &Path) -> Result<Option<LockedFile>, StoreError> {
    // Windows cannot lock a file that is open only for appending.
    let file = open(path, File::options().read(true).write(true).create(true).truncate(false))?;
    let keeps_others_out = match file.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) if platform::is_unsupported(&error) => false,
        Err(TryLockError::Error(error)) => return Err(StoreError::io(path)(error)),
    };
    Ok(Some(LockedFile { _file: file, keeps_others_out }))
}

/// The right to write in a folder, against other running games. Dropping it gives it up.
pub struct Lock {
    file: LockedFile,
}

impl Lock {
    /// Locks the folder that `path` is in, making the folder if need be.
    pub fn beside(path: &Path) -> Result<Self, StoreError> {
        let folder = folder_of(path);
        operate(|| fs::create_dir_all(folder)).map_err(StoreError::io(folder))?;
        let lock = folder.join(".lock");
        for _ in 0..LOCK_TRIES {
            if let Some(file) = try_lock(&lock)? {
                return Ok(Self { file });
            }
            std::thread::sleep(LOCK_RETRY);
        }
        Err(FileProblem::Busy.of(&lock))
    }

    /// Afterwards the file holds all of the old bytes or all of the new, whatever happens. `limit`
    /// is the most that the game would read back.
    pub fn replace(&self, path: &Path, bytes: &[u8], limit: u64) -> Result<(), StoreError> {
        let draft = self.draft_for(path);
        if bytes.len() as u64 > limit {
            return Err(FileProblem::TooLarge { limit }.of(&draft.target));
        }
        let written = draft.write(bytes).map_err(StoreError::io(&draft.target));
        let replaced = written.and_then(|()| rename(&draft.path, &draft.target));
        if replaced.is_err() {
            remove(&draft.path).ok();
        }
        replaced
    }

    /// Saves a file's bytes as `scores.damaged-1.json`, or the first such name that is free or
    /// has those very bytes.
    pub fn set_aside(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let extension = path.extension().unwrap_or_default().display();
        let mut names =
            (1_u64..).map(|number| path.with_extension(format!("damaged-{number}.{extension}")));
        let is_free = |name: &PathBuf| name.symlink_metadata().is_err();
        let has_them = |name: &PathBuf| read(name, bytes.len() as u64) == Ok(Some(bytes.to_vec()));
        let aside = names.find(|name| is_free(name) || has_them(name));
        let aside = aside.expect("the numbers do not run out");
        self.replace(&aside, bytes, u64::MAX).map(|()| aside)
    }

    fn draft_for(&self, path: &Path) -> Draft {
        let target = link_target(path);
        // A lock makes one name enough for its folder, so kills leave no pile of these. Elsewhere,
        // two saves that shared a draft would put one file's bytes in another.
        let name = if self.file.keeps_others_out && target == path {
            DRAFT.to_owned()
        } else {
            let random = RandomState::new().hash_one(path);
            format!("{DRAFT}-{random:x}")
        };
        Draft { path: folder_of(&target).join(name), target }
    }
}

/// The whole new contents of a file, on disk beside it.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let permissions = fs::metadata(&self.target).map(|old| old.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        operate(|| fs::create_dir_all(folder_of(&self.target)))?;
        // Whatever has that name, it is not opened.
        remove(&self.path).ok();
        let mut file = operate(|| File::create_new(&self.path))?;
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            file.set_permissions(permissions).ok();
        }
        operate(|| file.write_all(bytes))?;
        operate(|| platform::sync(&file))
    }
}

/// Fails if [`Lock::replace`] would be refused.
pub fn require_writable(path: &Path) -> Result<(), StoreError> {
    let lock = Lock::beside(path)?;
    let draft = lock.draft_for(path);
    let written = draft.write(&[]).map_err(StoreError::io(&draft.target));
    remove(&draft.path).ok();
    written
}

/// Replaces `to` atomically.
pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    operate(|| platform::rename(from, to)).map_err(StoreError::io(to))?;
    sync_folder_of(to);
    Ok(())
}

/// A file that is not there is no error.
pub fn remove(path: &Path) -> Result<(), StoreError> {
    match operate(|| platform::remove(path)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(StoreError::io(path)(error)),
        _ => Ok(()),
    }
}

/// The names in a folder that end so. A folder that cannot be read has none.
pub fn names_in(folder: &Path, ending: &str) -> Vec<String> {
    let entries = operate(|| fs::read_dir(folder)).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| name.ends_with(ending)).collect()
}

/// The path of another file in the folder that this one is really in.
pub fn beside_target(path: &Path, name: &str) -> PathBuf {
    folder_of(&link_target(path)).join(name)
}

/// Not every system can sync a folder, and the file is in place either way.
fn sync_folder_of(path: &Path) {
    File::open(folder_of(path)).and_then(|folder| platform::sync(&folder)).ok();
}

/// A link into a folder of dotfiles stays a link, even one whose file does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { break };
        target = folder_of(&target).join(next);
    }
    target
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_lock_no_two_saves_share_a_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("file");
        let mut lock = Lock::beside(path).unwrap();
        assert_eq!(lock.draft_for(path).path, lock.draft_for(path).path);
        lock.file.keeps_others_out = false;
        assert_ne!(lock.draft_for(path).path, lock.draft_for(path).path);
        lock.replace(path, b"new", 3).unwrap();
        assert_eq!(fs::read(path).unwrap(), b"new");
    }
}

#[cfg(all(test, windows))]
mod windows_tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    /// Opens a file as a virus scanner does: nobody else may use it meanwhile.
    fn scan(path: &Path) -> File {
        File::options().read(true).share_mode(0).open(path).unwrap()
    }

    fn during_a_short_scan<T>(path: &Path, work: impl FnOnce() -> T) -> T {
        let scanned = scan(path);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(50));
                drop(scanned);
            });
            work()
        })
    }

    #[test]
    fn replacing_reading_and_deleting_wait_for_a_virus_scanner() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("file");
        fs::write(path, "old").unwrap();
        let lock = Lock::beside(path).unwrap();
        assert_eq!(during_a_short_scan(path, || lock.replace(path, b"new", 3)), Ok(()));
        assert_eq!(during_a_short_scan(path, || read(path, 3)), Ok(Some(b"new".to_vec())));
        assert_eq!(during_a_short_scan(path, || remove(path)), Ok(()));
        assert!(!path.exists());
    }

    #[test]
    fn a_file_that_stays_in_use_is_reported_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("file");
        fs::write(path, "old").unwrap();
        let scanned = scan(path);
        assert!(Lock::beside(path).unwrap().replace(path, b"new", 3).unwrap_err().may_pass());
        assert!(remove(path).unwrap_err().may_pass());
        drop(scanned);
        assert_eq!(fs::read(path).unwrap(), b"old");
    }

    #[test]
    fn a_device_is_not_read() {
        assert!(File::open("nul").is_ok());
        assert!(read_start(Path::new("nul"), 1).is_err());
    }
}
