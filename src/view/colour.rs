//! Colours, and how each depth writes them.

use crate::environment::ColourDepth;

/// A colour as a terminal knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// The terminal's own foreground or background.
    #[default]
    Default,
    /// One of the terminal's sixteen. From 8 up they are the bright ones.
    Basic(u8),
    /// Red, green and blue.
    Rgb([u8; 3]),
}

/// What a colour is for, by the first SGR parameter of its range.
#[derive(Clone, Copy)]
pub enum Layer {
    Foreground = 30,
    Background = 40,
}

impl Colour {
    /// From `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self::Rgb([red, green, blue])
    }

    /// `percent` of the way to `other`. Where there are no shades it stays as it is.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let Self::Rgb(from) = self else { return self };
        let Self::Rgb(to) = other else { return self };
        let share = percent.min(100);
        Self::Rgb(std::array::from_fn(|part| {
            let mixed = u32::from(from[part]) * (100 - share) + u32::from(to[part]) * share;
            (mixed / 100) as u8
        }))
    }

    /// A shade that the terminal shows as clearly another: at least `percent` darker, or among the
    /// sixteen the same hue at the other brightness.
    pub fn other_shade(self, percent: u32, depth: ColourDepth) -> Self {
        let own = match self {
            Self::Default => return self,
            Self::Basic(index) => return Self::Basic((index + 8) % 16),
            Self::Rgb(own) => own,
        };
        for darkness in (percent..100).step_by(5) {
            let shade = self.towards(Self::rgb(0), darkness);
            if depth == ColourDepth::True {
                return shade;
            }
            if matches!(shade, Self::Rgb(darker) if nearest_of_256(darker) != nearest_of_256(own)) {
                return shade;
            }
        }
        self
    }

    /// The parameters of an SGR sequence that selects this colour.
    pub fn sgr_parameters(self, layer: Layer, depth: ColourDepth) -> String {
        let base = layer as u8;
        match self {
            Self::Default => (base + 9).to_string(),
            Self::Basic(index @ ..8) => (base + index).to_string(),
            Self::Basic(index) => (base + 60 + (index - 8)).to_string(),
            Self::Rgb([red, green, blue]) if depth == ColourDepth::True => {
                format!("{};2;{red};{green};{blue}", base + 8)
            }
            Self::Rgb(rgb) => format!("{};5;{}", base + 8, nearest_of_256(rgb)),
        }
    }
}

/// In xterm's 6×6×6 cube or its 24 greys, which unlike the first sixteen are the same everywhere.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let cube_level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let grey = |step: u8| [8 + 10 * step; 3];
    let nearest_step =
        |part: u8| (0..6).min_by_key(|&step| cube_level(step).abs_diff(part)).unwrap_or(0);

    let [red, green, blue] = rgb.map(nearest_step);
    let in_cube = [red, green, blue].map(cube_level);
    let grey_step = (0..24).min_by_key(|&step| squared_distance(rgb, grey(step))).unwrap_or(0);
    if squared_distance(rgb, grey(grey_step)) <= squared_distance(rgb, in_cube) {
        232 + grey_step
    } else {
        16 + 36 * red + 6 * green + blue
    }
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    (0..3).map(|part| u32::from(one[part].abs_diff(other[part])).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_finds_its_place_among_256() {
        assert_eq!([[255, 0, 0], [96, 134, 176], [18, 18, 19]].map(nearest_of_256), [196, 67, 233]);
    }
}
