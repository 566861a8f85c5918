//! The computer players.

use super::{Named, named_enum};

named_enum! {
    /// A computer player. They are listed as on the ladder, weakest first. Five are older than
    /// the ladder, and files keep their first spelling.
    pub enum Rival {
        Dozy = "rival1",
        Sprout = "cpu1" | "rival2",
        Wobble = "rival3",
        Fizz = "rival4",
        Button = "cpu2" | "rival5",
        Mole = "rival6",
        Jinx = "rival7",
        Domino = "rival8",
        Tower = "cpu3" | "rival9",
        Twirl = "rival10",
        Hornet = "rival11",
        Anvil = "rival12",
        Vortex = "cpu4" | "rival13",
        Ripple = "rival14",
        Comet = "rival15",
        Zenith = "cpu5" | "rival16",
    }
}

impl Rival {
    pub const CPU1: Self = Self::Sprout;
    pub const CPU2: Self = Self::Button;
    pub const CPU3: Self = Self::Tower;
    pub const CPU4: Self = Self::Vortex;
    pub const CPU5: Self = Self::Zenith;
    /// The five that are also called `cpu1` to `cpu5`.
    pub const CPUS: [Self; 5] = [Self::CPU1, Self::CPU2, Self::CPU3, Self::CPU4, Self::CPU5];
    /// The last on the ladder.
    pub const TOP: Self = Self::ALL[Self::ALL.len() - 1];

    /// Its place on the ladder, from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seat;

    #[test]
    fn every_rival_is_a_seat_by_its_number() {
        for &rival in Rival::ALL {
            let name = format!("Rival {}", rival.number());
            let advice = "a new rival goes last, and is spelled with its number";
            assert_eq!(Seat::from_name(&name), Some(Seat::Cpu(rival)), "{advice}");
        }
        assert_eq!(Seat::from_name("rival0"), None);
        assert_eq!(Seat::from_name(&format!("rival{}", Rival::TOP.number() + 1)), None);
    }

    #[test]
    fn the_five_old_names_are_read_and_written() {
        for (number, rival) in (1..).zip(Rival::CPUS) {
            let name = format!("cpu{number}");
            assert_eq!(Seat::from_name(&name), Some(Seat::Cpu(rival)));
            assert_eq!(serde_json::to_value(rival).unwrap(), name);
        }
    }
}
