//! A set of holes in one machine word or two: a bitboard.

use std::ops::{BitAnd, BitOr, Sub};

use super::Hole;

/// A set of holes, where bit 0 is `a1` and bit 120 is `q1`. It iterates in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoleSet(u128);

impl HoleSet {
    /// No holes.
    pub(super) const EMPTY: Self = Self(0);

    /// Whether the hole is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    /// Whether the set has no holes.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set with a piece moved.
    pub fn moved(self, from: Hole, to: Hole) -> Self {
        (self - from.into()) | to.into()
    }

    /// Its bits well mixed, as a key for a table.
    pub(super) fn key(self) -> u64 {
        let mixed = (self.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
            ^ (self.0 >> 64) as u64;
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed ^ mixed >> 29).wrapping_mul(0x94d0_49bb_1331_11eb)
    }

    /// The number of holes.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for HoleSet {
    type Item = Hole;

    fn next(&mut self) -> Option<Hole> {
        let lowest = (self.0 != 0).then_some(Hole(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl From<Hole> for HoleSet {
    fn from(hole: Hole) -> Self {
        Self(1 << hole.0)
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::EMPTY, |set, hole| set | hole.into())
    }
}

impl BitOr for HoleSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for HoleSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for HoleSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
