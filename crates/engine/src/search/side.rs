//! Who chooses at a node.

use std::cmp::Ordering;

use super::Value;

/// One of the two sides of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Wants the value high.
    Max,
    /// Wants the value low.
    Min,
}

impl Side {
    /// The other side.
    pub fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// Turns a value for MAX into one for this side.
    pub fn own(self, value: Value) -> Value {
        match self {
            Self::Max => value,
            Self::Min => -value,
        }
    }

    /// The first seat is MAX.
    pub(crate) fn of_seat(seat: usize) -> Self {
        if seat == 0 { Self::Max } else { Self::Min }
    }

    /// Who is better off, given how one value for MAX compares with another.
    pub fn favoured_by(comparison: Ordering) -> Option<Self> {
        match comparison {
            Ordering::Greater => Some(Self::Max),
            Ordering::Less => Some(Self::Min),
            Ordering::Equal => None,
        }
    }
}

/// A side, or else chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Chooser {
    Max,
    Min,
    Chance,
}

impl Chooser {
    /// Whose turn it is in a game. Chance moves in MIN's.
    pub fn side(self) -> Side {
        if self == Self::Max { Side::Max } else { Side::Min }
    }
}

impl From<Side> for Chooser {
    fn from(side: Side) -> Self {
        if side == Side::Max { Self::Max } else { Self::Min }
    }
}
