//! Seeded random numbers. Replays depend on every number that comes out of here.

use rand::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Named, Player, named_enum};

/// Decides the pieces, holes and skills of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of the round after this one.
    pub fn next(self) -> Self {
        Self(Rng::new(self, Stream::Rounds).0.next_u64())
    }
}

/// Each use of chance has its own stream, so that a draw from one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Pieces,
    Holes,
    Skills,
    StartingRows,
    Rounds,
    Cpu(Player),
    Flood,
}

/// One stream of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: Seed, stream: Stream) -> Self {
        let number: u64 = match stream {
            Stream::Pieces => 1,
            Stream::Holes => 2,
            Stream::Skills => 3,
            Stream::StartingRows => 4,
            Stream::Rounds => 5,
            Stream::Cpu(Player::One) => 6,
            Stream::Cpu(Player::Two) => 7,
            Stream::Flood => 8,
        };
        Self(Pcg32::seed_from_u64(seed.0 ^ number.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }

    /// A number in `0..bound`. Not `random_range`, whose results may change with rand's version.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}

named_enum! {
    /// How the pieces are chosen.
    pub enum Randomizer {
        /// Each of the seven once, in random order, and then again.
        Bag = "bag",
        /// Any piece may follow any other.
        Random = "random",
    }
}

/// Deals every variant once, in random order, then starts again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag<T> {
    rng: Rng,
    left: Vec<T>,
}

impl<T: Named> Bag<T> {
    pub fn new(rng: Rng) -> Self {
        Self { rng, left: Vec::new() }
    }

    /// Puts back all that have been dealt.
    pub fn refill(&mut self) {
        self.left.clear();
    }

    /// Takes one at random from what is left in the bag.
    pub fn deal(&mut self) -> T {
        if self.left.is_empty() {
            self.left.extend_from_slice(T::ALL);
        }
        let pick = self.rng.below(self.left.len() as u32);
        self.left.swap_remove(pick as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::PieceKind;

    fn dealt(seed: u64, count: usize) -> Vec<PieceKind> {
        let mut bag = Bag::new(Rng::new(Seed(seed), Stream::Pieces));
        (0..count).map(|_| bag.deal()).collect()
    }

    #[test]
    fn the_generator_is_pinned() {
        let letters: String = dealt(1, 14).into_iter().map(PieceKind::name).collect();
        assert_eq!(letters, "JISZTOLTJIZSOL");
        assert_eq!(Seed(1).next(), Seed(1_388_100_357_786_016_846));
    }

    #[test]
    fn every_seven_pieces_hold_each_kind_once() {
        for bag in dealt(7, 700).chunks_mut(7) {
            bag.sort();
            assert_eq!(bag, PieceKind::ALL);
        }
    }
}
