//! Colours, and how each depth writes them.

use super::csi;
use crate::environment::ColourDepth;

/// The terminal's default, one of its sixteen, or red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour([u8; 4]);

const BASIC: u8 = 1;
const RGB: u8 = 2;

/// What a colour is for, by the number that selects it.
#[derive(Clone, Copy)]
pub enum Layer {
    Foreground = 30,
    Background = 40,
}

impl Colour {
    pub const DEFAULT: Self = Self([0; 4]);

    pub const fn basic(index: u8) -> Self {
        Self([BASIC, index, 0, 0])
    }

    /// From `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([RGB, red, green, blue])
    }

    /// A different one for each colour.
    pub fn number(self) -> u32 {
        u32::from_be_bytes(self.0)
    }

    /// `percent` of the way to `other`. Where there are no shades it stays as it is.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        if self.0[0] != RGB || other.0[0] != RGB {
            return self;
        }
        let share = percent.min(100);
        let mix = |part: usize| {
            u32::from(self.0[part]) * (100 - share) + u32::from(other.0[part]) * share
        };
        Self(std::array::from_fn(|part| (mix(part) / 100) as u8))
    }

    /// A shade that the terminal shows as clearly another: darker, or among the sixteen the twin.
    pub fn other_shade(self, percent: u32, depth: ColourDepth) -> Self {
        let index = |colour: Self| nearest_of_256([colour.0[1], colour.0[2], colour.0[3]]);
        let mut shades =
            (percent..100).step_by(5).map(|percent| self.towards(Self::rgb(0), percent));
        match self.0 {
            [BASIC, index, ..] => Self::basic(index ^ 8),
            _ => shades
                .find(|&shade| depth == ColourDepth::True || index(shade) != index(self))
                .unwrap_or(self),
        }
    }

    /// Appends the parameters of an SGR sequence that selects this colour, each with its `;`.
    pub fn select(self, layer: Layer, depth: ColourDepth, out: &mut Vec<u8>) {
        let base = layer as u8;
        let parameters: &[u8] = match self.0 {
            [RGB, red, green, blue] if depth == ColourDepth::True => {
                &[base + 8, 2, red, green, blue]
            }
            [RGB, red, green, blue] => &[base + 8, 5, nearest_of_256([red, green, blue])],
            [BASIC, index @ ..8, ..] => &[base + index],
            [BASIC, index, ..] => &[base + 60 + (index - 8)],
            _ => &[base + 9],
        };
        parameters.iter().for_each(|&parameter| csi::number(out, parameter.into(), b';'));
    }
}

/// In xterm's 6×6×6 cube or its 24 greys, which unlike the first sixteen are the same everywhere.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let distance = |other: [u8; 3]| -> u32 {
        rgb.iter().zip(other).map(|(part, other)| u32::from(part.abs_diff(other)).pow(2)).sum()
    };
    let steps = rgb.map(|part| {
        (0..6_u8).min_by_key(|&step| CUBE[usize::from(step)].abs_diff(part)).unwrap_or(0)
    });
    let cube =
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2], steps.map(|step| CUBE[usize::from(step)]));
    let greys = (0..24).map(|step| (232 + step, [8 + 10 * step; 3]));
    greys
        .chain([cube])
        .min_by_key(|&(_, colour)| distance(colour))
        .map_or(cube.0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_finds_its_place_among_256() {
        assert_eq!([[255, 0, 0], [96, 134, 176], [18, 18, 19]].map(nearest_of_256), [196, 67, 233]);
    }
}
