//! Guesses that are as good as each other, so that only one of each kind need be tried.
//!
//! Before the first guess, `1122`, `3434` and `6556` are one guess under other names. After it,
//! places 1 and 2 can still be swapped, and so can the four colours that it left out.

use super::{Code, Shape};

const UNUSED: u8 = u8::MAX;

/// The ways to shuffle places and rename colours that leave every guess so far as it is.
#[derive(Clone)]
pub(super) struct Symmetry {
    shuffles: Vec<Shuffle>,
    /// The colours in no guess so far, as bits. Any of them may be renamed to any other.
    fresh: u16,
}

#[derive(Clone, Copy)]
struct Shuffle {
    /// Where each peg is taken from.
    places: [u8; Code::MOST_PEGS],
    /// The new name of each colour that has been guessed.
    colours: [u8; Code::MOST_COLOURS],
}

impl Symmetry {
    /// Before any guess.
    pub fn new(shape: Shape) -> Self {
        let identity = Shuffle {
            places: std::array::from_fn(|place| place as u8),
            colours: [UNUSED; Code::MOST_COLOURS],
        };
        let mut shuffles = vec![identity];
        for last in 1..usize::from(shape.pegs()) {
            let swapped = |(mut shuffle, other): (Shuffle, usize)| {
                shuffle.places.swap(other, last);
                shuffle
            };
            let pairs = shuffles.iter().flat_map(|&it| (0..=last).map(move |other| (it, other)));
            shuffles = pairs.map(swapped).collect();
        }
        Self { shuffles, fresh: shape.palette() }
    }

    /// For listing guesses that differ only in absent colours once, and all others in full.
    pub fn none() -> Self {
        Self { shuffles: Vec::new(), fresh: 0 }
    }

    /// What is left of it after one more guess.
    pub fn after(&self, guess: Code) -> Self {
        let keep = |&(mut shuffle): &Shuffle| {
            let mut free = self.fresh;
            for (place, wanted) in guess.colours().enumerate() {
                let from = guess.colour(shuffle.places[place].into());
                let name = &mut shuffle.colours[usize::from(from)];
                if *name == UNUSED && free & 1 << wanted != 0 {
                    (*name, free) = (wanted, free & !(1 << wanted));
                }
                (*name == wanted).then_some(())?;
            }
            Some(shuffle)
        };
        let shuffles = self.shuffles.iter().filter_map(keep).collect();
        Self { shuffles, fresh: self.fresh & !guess.palette() }
    }

    /// Whether every guess is of a kind of its own.
    pub fn is_spent(&self) -> bool {
        self.shuffles.len() == 1 && self.fresh.count_ones() <= 1
    }

    /// Whether this guess is the one that stands for its kind.
    pub fn is_lowest(&self, guess: Code) -> bool {
        !self.shuffles.iter().any(|&shuffle| self.lowers(shuffle, guess))
    }

    fn lowers(&self, mut shuffle: Shuffle, guess: Code) -> bool {
        let mut free = self.fresh;
        for (place, colour) in guess.colours().enumerate() {
            let from = guess.colour(shuffle.places[place].into());
            let name = &mut shuffle.colours[usize::from(from)];
            if *name == UNUSED {
                (*name, free) = (free.trailing_zeros() as u8, free & (free - 1));
            }
            if *name != colour {
                return *name < colour;
            }
        }
        false
    }

    /// One guess of each kind, lowest first, unless there are more than `most` to look through.
    /// `absent` are the colours that no possible code has: they too are all alike.
    pub fn guesses(&self, shape: Shape, absent: u16, most: usize) -> Option<Vec<Code>> {
        let mut codes = vec![Code::default()];
        for _ in 0..shape.pegs() {
            let mut longer = Vec::new();
            for code in codes {
                let (used, fresh) = (code.palette(), self.fresh & !absent);
                let next_absent = lowest(if shape.repeats() { absent } else { absent & !used });
                let offered = !(fresh | absent) | used | lowest(fresh & !used) | next_absent;
                longer.extend(shape.extensions(code).filter(|it| offered & 1 << it.last() != 0));
                (longer.len() <= most).then_some(())?;
            }
            codes = longer;
        }
        codes.retain(|&code| self.is_lowest(code));
        Some(codes)
    }
}

/// The lowest of some colours, as a bit.
pub(super) fn lowest(colours: u16) -> u16 {
    colours & colours.wrapping_neg()
}
