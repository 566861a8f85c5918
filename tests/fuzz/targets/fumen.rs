//! Any text is refused, or gives a stack that can be written and read again.
#![no_main]

use twinwell::internals::Fumen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text.to_owned(), format!("v115@{text}")] {
        if let Ok(fumen) = Fumen::read(&text) {
            assert_eq!(Fumen::read(&fumen.write()).unwrap().stack, fumen.stack);
            fumen.position().ok();
        }
    }
});
