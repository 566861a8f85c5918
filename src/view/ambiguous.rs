//! Characters that some terminals draw in one column, and others in two.

/// Those below U+0300 whose East Asian Width in Unicode is Ambiguous. `unicode_width` cannot say:
/// it takes every ambiguous letter to be narrow.
const LATIN: &str = "¡¤§¨ª®°±²³´¶·¸¹º¼½¾¿ÆÐ×ØÞßàáæèéêìíðòó÷øùúüþāđēěĦħīıĲĳĸĿŀ\
    ŁłńňŉŊŋōŒœŦŧūǎǐǒǔǖǘǚǜɑɡ˄ˇˉˊˋˍː˘˙˚˛˝˟";

/// It also holds for some symbols that are always narrow, which then only get a gap after them.
pub fn has_ambiguous_width(letter: char) -> bool {
    match letter {
        'Α'..='Ω' | 'α'..='ω' => true,
        'Ё' | 'А'..='я' | 'ё' => true,
        // Punctuation, arrows and other symbols, and the replacement character.
        '\u{2010}'..='\u{2bff}' | '\u{fffd}' => true,
        _ => LATIN.contains(letter),
    }
}
