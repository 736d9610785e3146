//! Seeded chance that is the same on every machine.
//!
//! A seed must hide the same Mastermind secret for ever, so the generator (SplitMix64) is written
//! out here, where no upgrade of a dependency can change it.

use crate::{Error, Link};

/// What the numbers are for. Each purpose has its own stream, so that one draw never shifts
/// another. Links depend on these values.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Secret = 1,
    Scramble = 2,
    Move = 3,
    Deal = 4,
    Tree = 5,
    Trials = 6,
    Puzzle = 7,
    Machine = 8,
}

pub(crate) struct Random(u64);

pub(crate) fn read_seed(link: &Link) -> Result<u32, Error> {
    Ok(link.number("seed", 0..=u32::MAX)?.unwrap_or(0))
}

impl Random {
    pub fn new(seed: u32, purpose: Purpose, ply: usize) -> Self {
        let mut mixer = Self(u64::from(seed) << 32 | (purpose as u64) << 24 | ply as u64);
        Self(mixer.next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    /// True this many times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// Moves one of the items from this place on to this place, and returns it.
    pub fn draw_into<T: Copy>(&mut self, items: &mut [T], place: usize) -> T {
        items.swap(place, place + self.below(items.len() - place));
        items[place]
    }

    /// If there are more than `count` items, keeps that many of them.
    pub fn sample<T: Copy>(&mut self, items: &mut Vec<T>, count: usize) {
        if items.len() > count {
            for place in 0..count {
                self.draw_into(items, place);
            }
            items.truncate(count);
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
