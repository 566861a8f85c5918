//! Stand-ins for lines and arrows, for terminals where those are double width or missing.

/// Any other character is returned as it is.
pub fn to_ascii(letter: char) -> char {
    match letter {
        '─' | '━' | '–' | '·' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' => '+',
        '◂' => '<',
        '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '●' | '★' | '•' => '*',
        '♥' => '@',
        '○' | '▁' | '▂' => '.',
        '▃' | '▄' | '▅' => ':',
        '▆' | '▇' | '█' | '▐' => '#',
        '▒' => ':',
        '…' => '~',
        '×' => 'x',
        '°' => ' ',
        other => other,
    }
}

/// In text an arrow is a key, and so are `<`, `>` and `^`. So it is written as the key's name.
pub fn spell_arrow_keys(text: &str) -> String {
    let mut spelt = String::new();
    let mut follows_arrow = false;
    for letter in text.replace("↑↓←→", "Arrows").chars() {
        let name = arrow_name(letter);
        match name {
            Some(name) if follows_arrow => spelt += &format!("/{name}"),
            Some(name) => spelt += name,
            None => spelt.push(letter),
        }
        follows_arrow = name.is_some();
    }
    spelt
}

fn arrow_name(letter: char) -> Option<&'static str> {
    match letter {
        '←' => Some("Left"),
        '→' => Some("Right"),
        '↑' => Some("Up"),
        '↓' => Some("Down"),
        _ => None,
    }
}
