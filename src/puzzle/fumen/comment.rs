//! How a page's comment is escaped.

/// Four letters of a comment make a number in this base, which is written in five digits.
pub const LETTER_BASE: usize = 96;

/// As JavaScript's `escape` does it.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                escaped.push(byte.into());
            }
            Ok(byte) => escaped += &format!("%{byte:02X}"),
            Err(_) => escaped += &format!("%u{unit:04X}"),
        }
    }
    escaped
}

/// As JavaScript's `unescape` does it: a `%` that starts no escape stands for itself.
pub fn unescaped(mut text: &str) -> String {
    let mut units = Vec::new();
    while let Some(letter) = text.chars().next() {
        if let Some((unit, rest)) = escape_at(text, "%u", 4).or_else(|| escape_at(text, "%", 2)) {
            units.push(unit);
            text = rest;
        } else {
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            text = &text[letter.len_utf8()..];
        }
    }
    String::from_utf16_lossy(&units)
}

/// The value of an escape at the start of `text`, and the text after it.
fn escape_at<'a>(text: &'a str, mark: &str, length: usize) -> Option<(u16, &'a str)> {
    let (digits, rest) = text.strip_prefix(mark)?.split_at_checked(length)?;
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}
