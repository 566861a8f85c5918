//! Large letters made of blocks, for the logo, the countdown, and words in a large window.

/// In blocks.
pub const HEIGHT: i32 = 5;

/// Each letter, and its five rows.
const FONT: [(char, &str); 43] = [
    ('A', ".#. #.# ### #.# #.#"),
    ('B', "##. #.# ##. #.# ##."),
    ('C', "### #.. #.. #.. ###"),
    ('D', "##. #.# #.# #.# ##."),
    ('E', "### #.. ##. #.. ###"),
    ('F', "### #.. ##. #.. #.."),
    ('G', "### #.. #.# #.# ###"),
    ('H', "#.# #.# ### #.# #.#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "..# ..# ..# #.# ###"),
    ('K', "#.# #.# ##. #.# #.#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#..# ##.# #.## #..# #..#"),
    ('O', "### #.# #.# #.# ###"),
    ('P', "### #.# ### #.. #.."),
    ('Q', "###. #.#. #.#. ###. ...#"),
    ('R', "##. #.# ##. #.# #.#"),
    ('S', "### #.. ### ..# ###"),
    ('T', "### .#. .#. .#. .#."),
    ('U', "#.# #.# #.# #.# ###"),
    ('V', "#.# #.# #.# #.# .#."),
    ('W', "#...# #...# #.#.# #.#.# .#.#."),
    ('X', "#.# #.# .#. #.# #.#"),
    ('Y', "#.# #.# .#. .#. .#."),
    ('Z', "### ..# .#. #.. ###"),
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ##. ..# ##."),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# .#. .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('×', "... #.# .#. #.# ..."),
    ('-', ".. .. ## .. .."),
    (':', ". # . # ."),
    ('.', ". . . . #"),
    ('!', "# # # . #"),
    ('+', "... .#. ### .#. ..."),
    (' ', ". . . . ."),
];

/// One block of a large letter.
pub struct Dot {
    pub x: i32,
    pub y: i32,
    /// Which letter of the word it belongs to.
    pub letter: usize,
}

/// Text in large letters.
pub struct Lettering {
    pub dots: Vec<Dot>,
    /// In blocks.
    pub width: i32,
}

/// `None` if the font lacks one of the letters.
pub fn spell(text: &str) -> Option<Lettering> {
    let mut dots = Vec::new();
    let mut left = 0;
    for (letter, wanted) in text.trim().chars().enumerate() {
        let (_, rows) = FONT.iter().find(|(each, _)| *each == wanted.to_ascii_uppercase())?;
        for (y, row) in (0..).zip(rows.split(' ')) {
            for (x, _) in row.match_indices('#') {
                dots.push(Dot { x: left + x as i32, y, letter });
            }
        }
        let letter_width = rows.find(' ')? as i32;
        left += letter_width + 1;
    }
    Some(Lettering { dots, width: left - 1 })
}
