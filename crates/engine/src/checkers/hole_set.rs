//! A set of holes in one machine word or two: a bitboard.

use std::ops::{BitAnd, BitOr, Sub};

use super::Hole;

/// A set of holes, where bit 0 is `a1` and bit 120 is `q1`. It iterates in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoleSet(u128);

impl HoleSet {
    /// No holes.
    pub const EMPTY: Self = Self(0);

    /// Whether the hole is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    /// Whether the set has no holes.
    pub fn is_empty(self) -> bool {
        self.0 == 0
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
