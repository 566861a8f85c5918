//! Where the systems differ about files: which errors are failures, and which names are refused.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// A second in all.
const IN_USE_TRIES: u32 = 100;
const IN_USE_RETRY: Duration = Duration::from_millis(10);

/// What Windows answers while a virus scanner has a file open. To an open, "access denied" is
/// the answer of a read-only folder, and will not pass.
#[cfg(windows)]
mod in_use {
    use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION};

    pub const ON_OPEN: &[u32] = &[ERROR_SHARING_VIOLATION];
    pub const ON_RENAME_OR_REMOVE: &[u32] = &[ERROR_SHARING_VIOLATION, ERROR_ACCESS_DENIED];
}

/// Here an open file is in nobody's way.
#[cfg(unix)]
mod in_use {
    pub const ON_OPEN: &[u32] = &[];
    pub const ON_RENAME_OR_REMOVE: &[u32] = &[];
}

pub fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    retried(in_use::ON_OPEN, || options.open(path))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retried(in_use::ON_RENAME_OR_REMOVE, || fs::rename(from, to))
}

pub fn remove(path: &Path) -> io::Result<()> {
    retried(in_use::ON_RENAME_OR_REMOVE, || fs::remove_file(path))
}

/// Runs a file operation, and again while it fails with one of these codes.
fn retried<T>(codes: &[u32], mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..IN_USE_TRIES {
        match operation() {
            Err(error) if has_code(&error, codes) => std::thread::sleep(IN_USE_RETRY),
            result => return result,
        }
    }
    operation()
}

/// Waits until a file's bytes are on the disk, as far as its file system can say.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that asks for more than an SMB share offers. The plain call reports a full share.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Whether the file system cannot do such a thing at all.
#[cfg(unix)]
pub fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, ENOTSUP is not of that kind. NFS says ENOLCK if its lock service is not running.
    error.kind() == ErrorKind::Unsupported
        || has_code(error, &[libc::ENOTSUP, libc::EINVAL, libc::ENOLCK])
}

#[cfg(windows)]
pub fn is_unsupported(error: &io::Error) -> bool {
    use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED};

    error.kind() == ErrorKind::Unsupported
        || has_code(error, &[ERROR_NOT_SUPPORTED, ERROR_INVALID_FUNCTION])
}

fn has_code(error: &io::Error, codes: &[impl Copy + Into<i64>]) -> bool {
    let Some(own) = error.raw_os_error() else { return false };
    codes.iter().any(|&code| code.into() == i64::from(own))
}

/// Whether Windows takes a file with this lower-case name for a device, whatever its ending.
pub fn is_device_name(name: &str) -> bool {
    let port = ["com", "lpt"].iter().find_map(|kind| name.strip_prefix(kind));
    let number = port.and_then(|number| number.parse::<char>().ok());
    ["con", "prn", "aux", "nul"].contains(&name)
        || number.is_some_and(|number| "0123456789¹²³".contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_listed_errors_are_tried_again() {
        let mut codes = [5, 5, 2, 5].into_iter();
        let fail = || Err::<(), _>(io::Error::from_raw_os_error(codes.next().unwrap()));
        assert_eq!(retried(&[5], fail).unwrap_err().raw_os_error(), Some(2));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let file = File::open("/dev/null").unwrap();
        assert!(file.sync_all().is_err());
        assert!(sync(&file).is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn not_supported_is_told_from_a_write_that_failed() {
        let codes = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSPC, libc::EIO];
        let answers = codes.map(|code| is_unsupported(&io::Error::from_raw_os_error(code)));
        assert_eq!(answers, [true, true, false, false]);
    }

    #[test]
    fn only_the_whole_name_of_a_device_is_one() {
        for name in ["con", "nul", "aux", "prn", "com1", "lpt9", "com²"] {
            assert!(is_device_name(name), "{name}");
        }
        for name in ["contest", "con-2", "com", "com10", "comb", "my-nul"] {
            assert!(!is_device_name(name), "{name}");
        }
    }
}
