//! Text as it comes from a user's files.

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text.trim_start_matches('\u{FEFF}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks();
    String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
}

/// Makes a title, a file name or a quoted word safe to show: short, with no control character.
pub fn label(text: &str) -> String {
    const LONGEST: usize = 60;
    let tame = |c: char| if c.is_control() { '?' } else { c };
    text.chars().take(LONGEST).map(tame).collect()
}
