//! Text files as editors really save them, read like clean ones.

/// Bytes that are neither UTF-8 nor UTF-16 with a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not Unicode")]
pub struct NotUnicode {
    /// The text, with U+FFFD for what could not be read.
    pub partial: String,
}

/// A file's text, with plain line ends.
pub fn decode(bytes: &[u8]) -> Result<String, NotUnicode> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed { Err(NotUnicode { partial: text }) } else { Ok(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_unicode_reads_the_same_and_nothing_else_is_guessed_at() {
        let forms: [&[u8]; 5] = [
            b"a\xc3\xa9\n",
            b"a\xc3\xa9\r",
            b"\xef\xbb\xbfa\xc3\xa9\r\n",
            b"\xff\xfea\0\xe9\0\r\0\n\0",
            b"\xfe\xff\0a\0\xe9\0\n",
        ];
        assert_eq!(forms.map(decode), [(); 5].map(|()| Ok("aé\n".to_owned())));
        assert!(decode(b"Zo\xeb\n").is_err());
    }
}
