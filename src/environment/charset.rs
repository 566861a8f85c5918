//! The character set of a locale. Its name need not say: `en_IN` is UTF-8.

/// The Windows console is written to in Unicode, whatever the locale.
#[cfg(windows)]
pub fn is_utf8(_locale: &str) -> bool {
    true
}

/// A locale that is not installed, as often over SSH, is judged by its name.
#[cfg(unix)]
pub fn is_utf8(locale: &str) -> bool {
    let names_utf8 = |text: &str| text.to_lowercase().replace('-', "").contains("utf8");
    names_utf8(locale) || system_charset(locale).is_some_and(|charset| names_utf8(&charset))
}

/// `None` if the system has no such locale.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only the C library knows")]
fn system_charset(locale: &str) -> Option<String> {
    use std::ffi::{CStr, CString};

    // To the C library, the empty name means this process's own environment.
    if locale.is_empty() {
        return None;
    }
    let name = CString::new(locale).ok()?;
    // SAFETY: `name` is a C string, and a null base asks for a new locale.
    let loaded =
        unsafe { libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), std::ptr::null_mut()) };
    if loaded.is_null() {
        return None;
    }
    // SAFETY: `loaded` is valid, and only this thread uses it. `nl_langinfo` returns a C string,
    // which is copied before the thread's own locale is put back and `loaded` is freed.
    unsafe {
        let before = libc::uselocale(loaded);
        let charset =
            CStr::from_ptr(libc::nl_langinfo(libc::CODESET)).to_string_lossy().into_owned();
        libc::uselocale(before);
        libc::freelocale(loaded);
        Some(charset)
    }
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    use super::*;

    #[test]
    fn the_system_names_the_character_set_of_the_locales_that_it_has() {
        assert_eq!(system_charset("C.UTF-8").as_deref(), Some("UTF-8"));
        assert_eq!(system_charset("C").as_deref(), Some("ANSI_X3.4-1968"));
        assert_eq!(system_charset("no_SUCH"), None);
    }
}
