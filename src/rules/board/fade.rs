//! Which locked cells can no longer be seen, in a mode whose stack fades.

use std::collections::VecDeque;

use crate::rules::{Cell, Grid, Micros, ModeSpec, Timed, Width};

/// The faded cells of a well. Whoever moves the stack must call [`Fade::follow`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fade {
    delay: Option<Micros>,
    width: Width,
    faded: Grid,
    /// The cells of each piece that still shows, and when they fade. The oldest is first.
    fading: VecDeque<Timed<Grid>>,
}

impl Fade {
    pub fn new(mode: &ModeSpec) -> Self {
        Self {
            delay: mode.stack_fades_secs.map(|secs| Micros::from_secs(secs.into())),
            width: mode.width,
            faded: Grid::empty(mode.width),
            fading: VecDeque::new(),
        }
    }

    pub fn faded(&self) -> Grid {
        self.faded
    }

    pub fn next(&self) -> Option<Timed<Grid>> {
        self.fading.front().copied()
    }

    /// Takes in the cells of a piece that has locked `now`.
    pub fn add(&mut self, cells: [Cell; 4], now: Micros) {
        let Some(delay) = self.delay else { return };
        let mut piece = Grid::empty(self.width);
        for Cell { x, y } in cells {
            piece.0[y as usize] |= 1 << x;
        }
        self.fading.push_back(Timed { at: now + delay, what: piece });
    }

    pub fn fade_next(&mut self) {
        let Some(piece) = self.fading.pop_front() else { return };
        for (faded, row) in self.faded.0.iter_mut().zip(piece.what.0) {
            *faded |= row;
        }
    }

    /// Moves the cells as the stack has moved.
    pub fn follow(&mut self, change: impl Fn(&mut Grid)) {
        change(&mut self.faded);
        for piece in &mut self.fading {
            change(&mut piece.what);
        }
    }
}
