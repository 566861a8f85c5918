//! Text files as editors really save them, read like clean ones and written back as they were.

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    units: Units,
    marked: bool,
    line_end: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// The text, with plain line ends and no mark. Bytes that are not text become U+FFFD.
    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let units = match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Units::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Units::Utf16Big,
            _ => Units::Utf8,
        };
        let wide = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        };
        let text = match units {
            Units::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Units::Utf16Little => wide(u16::from_le_bytes),
            Units::Utf16Big => wide(u16::from_be_bytes),
        };
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end));
        let encoding = Self { units, marked: text.starts_with(BYTE_ORDER_MARK), line_end };
        (
            text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n"),
            encoding,
        )
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut text = text.replace('\n', self.line_end.unwrap_or("\n"));
        if self.marked {
            text.insert(0, BYTE_ORDER_MARK);
        }
        match self.units {
            Units::Utf8 => text.into_bytes(),
            Units::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Bytes that are neither UTF-8 nor UTF-16 with a byte-order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not Unicode")]
pub struct NotUnicode;

/// A file's text, with plain line ends.
pub fn decode(bytes: &[u8]) -> Result<String, NotUnicode> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(NotUnicode),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_reads_the_same_and_is_written_back_unchanged() {
        let forms: [&[u8]; 6] = [
            b"a\xc3\xa9\n",
            b"a\xc3\xa9\r",
            b"\xef\xbb\xbfa\xc3\xa9\r\n",
            b"\xff\xfea\0\xe9\0\r\0\n\0",
            b"\xfe\xff\0a\0\xe9\0\n",
            b"a\0\xe9\0\n\0",
        ];
        for bytes in forms {
            let (text, encoding) = Encoding::decode(bytes);
            assert_eq!((text.as_str(), &encoding.encode(&text)[..]), ("aé\n", bytes));
        }
    }
}
