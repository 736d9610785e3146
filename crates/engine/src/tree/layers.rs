//! Who chooses at each level of a tree.

use crate::link::{Names, items, join, named};
use crate::search::Side;
use crate::{Error, Fault, Limit, Link};

const SIDES: &Names<Side> = &[("max", Side::Max), ("min", Side::Min)];

/// A pattern that repeats from the root down, such as MAX, MIN, MIN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers(Vec<Side>);

impl Layers {
    /// MAX and MIN in turn.
    pub fn alternating(root: Side) -> Self {
        Self(vec![root, root.other()])
    }

    /// The shortest pattern that starts with these levels. Where turns will do, it is those.
    pub fn starting_with(levels: &[Side]) -> Self {
        let turns = Self::alternating(levels.first().copied().unwrap_or(Side::Max));
        let fits = |pattern: &Self| (0..levels.len()).all(|ply| pattern.side(ply) == levels[ply]);
        let starts = (1..=levels.len()).map(|length| Self(levels[..length].to_vec()));
        [turns.clone()].into_iter().chain(starts).find(fits).unwrap_or(turns)
    }

    /// Who chooses this many plies below the root.
    pub fn side(&self, ply: usize) -> Side {
        self.0[ply % self.0.len()]
    }

    /// Reads the key `layers`, or else `root`.
    pub fn read(link: &Link) -> Result<Self, Error> {
        let root = link.choice("root", SIDES)?.unwrap_or(Side::Max);
        let pattern = |list: &str| {
            Limit::TreeLevels.check(items(list).count())?;
            let sides =
                items(list).map(|name| named(name, SIDES)).collect::<Result<Vec<_>, _>>()?;
            if sides.is_empty() {
                Err(Fault::not_like(list, "max,min,min"))
            } else {
                Ok(Self(sides))
            }
        };
        Ok(link.read("layers", pattern)?.unwrap_or(Self::alternating(root)))
    }

    /// Writes `root`, and `layers` too unless the sides take turns.
    pub fn write(&self, link: &mut Link) {
        link.set_choice("root", SIDES, self.side(0));
        link.remove("layers");
        if *self != Self::alternating(self.side(0)) {
            link.set("layers", join(self.0.iter().map(|&side| SIDES[side as usize].0), ','));
        }
    }
}
