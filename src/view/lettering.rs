//! Large letters made of blocks, for the logo and the countdown.

pub const HEIGHT: i32 = 5;

fn rows(letter: char) -> [&'static str; HEIGHT as usize] {
    match letter {
        'T' => ["###", ".#.", ".#.", ".#.", ".#."],
        'W' => ["#...#", "#...#", "#.#.#", "#.#.#", ".#.#."],
        'I' => ["###", ".#.", ".#.", ".#.", "###"],
        'N' => ["#..#", "##.#", "#.##", "#..#", "#..#"],
        'E' => ["###", "#..", "##.", "#..", "###"],
        'L' => ["#..", "#..", "#..", "#..", "###"],
        '1' => [".#.", "##.", ".#.", ".#.", "###"],
        '2' => ["###", "..#", "###", "#..", "###"],
        '3' => ["###", "..#", ".##", "..#", "###"],
        _ => ["..."; HEIGHT as usize],
    }
}

pub struct Dot {
    pub x: i32,
    pub y: i32,
    /// Which letter of the word it belongs to.
    pub letter: usize,
}

/// The blocks of a word, and its width in blocks.
pub fn spell(word: &str) -> (Vec<Dot>, i32) {
    let mut dots = Vec::new();
    let mut left = 0;
    for (letter, rows) in word.chars().map(rows).enumerate() {
        for (y, row) in (0..).zip(rows) {
            dots.extend(row.match_indices('#').map(|(x, _)| Dot { x: left + x as i32, y, letter }));
        }
        left += rows[0].len() as i32 + 1;
    }
    (dots, left - 1)
}
