//! Where the systems differ about files: which errors are failures, and which names are refused.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::time::Duration;

/// A second in all.
const IN_USE_TRIES: u32 = 100;
const IN_USE_RETRY: Duration = Duration::from_millis(10);

/// Runs a file operation, and again for as long as another program may be in its way.
pub fn retried<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..IN_USE_TRIES {
        match operation() {
            Err(error) if may_be_in_use(&error) => std::thread::sleep(IN_USE_RETRY),
            result => return result,
        }
    }
    operation()
}

/// A virus scanner that has a file open keeps others from opening, renaming or deleting it.
#[cfg(windows)]
fn may_be_in_use(error: &io::Error) -> bool {
    use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION};

    has_code(error, [ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION])
}

#[cfg(unix)]
fn may_be_in_use(_: &io::Error) -> bool {
    false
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

/// Whether the file system cannot sync or lock at all. Writes to it are still atomic.
#[cfg(unix)]
pub fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, ENOTSUP is not of that kind. NFS says ENOLCK if its lock service is not running.
    error.kind() == ErrorKind::Unsupported
        || has_code(error, [libc::ENOTSUP, libc::EINVAL, libc::ENOLCK])
}

#[cfg(windows)]
pub fn is_unsupported(error: &io::Error) -> bool {
    use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED};

    error.kind() == ErrorKind::Unsupported
        || has_code(error, [ERROR_NOT_SUPPORTED, ERROR_INVALID_FUNCTION])
}

fn has_code(error: &io::Error, codes: impl IntoIterator<Item = impl Into<i64>>) -> bool {
    let Some(own) = error.raw_os_error() else { return false };
    codes.into_iter().any(|code| code.into() == i64::from(own))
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
    fn an_error_that_will_not_pass_is_not_tried_again() {
        for kind in [ErrorKind::NotFound, ErrorKind::StorageFull] {
            let mut tries = 0;
            let result: io::Result<()> = retried(|| {
                tries += 1;
                Err(kind.into())
            });
            assert_eq!((result.unwrap_err().kind(), tries), (kind, 1));
        }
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
