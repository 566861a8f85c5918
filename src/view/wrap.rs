//! Fitting text into a width.

use std::borrow::Cow;

use super::canvas::width_of;

fn width(letter: char) -> i32 {
    width_of(letter.encode_utf8(&mut [0; 4]))
}

/// Breaks at spaces and after wide characters, and inside a word only if it is too long.
pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while width_of(rest) > columns {
        let fitting =
            fitting_bytes(rest, columns).max(rest.chars().next().map_or(0, char::len_utf8));
        let may_break = |&(index, next): &(usize, char)| {
            let after_wide = rest[..index].chars().next_back().is_some_and(|last| width(last) == 2);
            index <= fitting && (next == ' ' || after_wide && !"，。、；：！？）".contains(next))
        };
        let end =
            rest.char_indices().take_while(|&(index, _)| index <= fitting).filter(may_break).last();
        let (line, remainder) = rest.split_at(end.map_or(fitting, |(index, _)| index));
        lines.push(line.trim_end().to_owned());
        rest = remainder.trim_start();
    }
    lines.extend((!rest.is_empty()).then(|| rest.to_owned()));
    lines
}

/// Ends with `…` if it had to be cut.
pub fn shorten(text: &str, columns: i32) -> Cow<'_, str> {
    match columns {
        _ if width_of(text) <= columns => text.into(),
        ..=0 => "".into(),
        _ => format!("{}…", &text[..fitting_bytes(text, columns - 1)]).into(),
    }
}

fn fitting_bytes(text: &str, columns: i32) -> usize {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += width(letter);
        used > columns
    };
    text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_never_before_a_comma() {
        assert_eq!(wrap("two wells duel", 9), ["two wells", "duel"]);
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
        assert_eq!(wrap("两人对战，好玩", 8), ["两人对", "战，好玩"]);
    }

    #[test]
    fn a_wide_character_is_never_cut_in_half() {
        assert_eq!(shorten("小明小明", 6), "小明…");
        assert_eq!(wrap("小明", 1), ["小", "明"]);
    }
}
