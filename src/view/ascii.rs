//! Stand-ins for lines and arrows, for terminals where those are double width or missing.

/// Any other character is returned as it is.
pub fn to_ascii(letter: char) -> char {
    match letter {
        '─' | '━' | '–' | '·' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' => '+',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' => '^',
        '↓' => 'v',
        '●' | '★' | '•' => '*',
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
