//! Control sequences, written without `fmt`: after an idle spell, reaching its code costs more
//! than drawing the move.

/// Appends a number and what follows it.
pub fn number(out: &mut Vec<u8>, value: usize, then: u8) {
    let start = out.len();
    let digits = std::iter::successors(Some(value), |&rest| (rest >= 10).then_some(rest / 10));
    out.extend(digits.map(|rest| b'0' + (rest % 10) as u8));
    out[start..].reverse();
    out.push(then);
}

/// Appends `ESC [`, a number and what follows it.
pub fn begin(out: &mut Vec<u8>, value: usize, then: u8) {
    out.extend(b"\x1b[");
    number(out, value, then);
}
