//! Who chooses at each level of a tree.

use crate::link::{Names, items, join, named};
use crate::search::{Chooser, Side};
use crate::{Error, Fault, Limit, Link};

const SIDES: &Names<Side> = &[("max", Side::Max), ("min", Side::Min)];
const CHOOSERS: &Names<Chooser> =
    &[("max", Chooser::Max), ("min", Chooser::Min), ("chance", Chooser::Chance)];

/// A pattern that repeats from the root down, such as MAX, MIN, MIN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers(Vec<Chooser>);

impl Layers {
    /// MAX and MIN in turn.
    pub fn alternating(root: Side) -> Self {
        Self(vec![root.into(), root.other().into()])
    }

    /// The shortest pattern that starts with these levels. Where turns will do, it is those.
    pub fn starting_with(levels: &[Chooser]) -> Self {
        let turns = Self::alternating(levels.first().map_or(Side::Max, |root| root.side()));
        let fits =
            |pattern: &Self| (0..levels.len()).all(|ply| pattern.chooser(ply) == levels[ply]);
        let starts = (1..=levels.len()).map(|length| Self(levels[..length].to_vec()));
        [turns.clone()].into_iter().chain(starts).find(fits).unwrap_or(turns)
    }

    /// Who chooses this many plies below the root.
    pub fn chooser(&self, ply: usize) -> Chooser {
        self.0[ply % self.0.len()]
    }

    /// Whether any level is left to chance.
    pub fn has_chance(&self) -> bool {
        self.0.contains(&Chooser::Chance)
    }

    /// Reads the key `layers`, or else `root`.
    pub fn read(link: &Link) -> Result<Self, Error> {
        let root = link.choice("root", SIDES)?.unwrap_or(Side::Max);
        let pattern = |list: &str| {
            Limit::TreeLevels.check(items(list).count())?;
            let levels = items(list).map(|name| named(name, CHOOSERS));
            match levels.collect::<Result<Vec<_>, _>>()? {
                levels if levels.is_empty() => Err(Fault::not_like(list, "max,min,min")),
                levels => Ok(Self(levels)),
            }
        };
        Ok(link.read("layers", pattern)?.unwrap_or(Self::alternating(root)))
    }

    /// Writes `root`, and `layers` too unless the sides take turns.
    pub fn write(&self, link: &mut Link) {
        let root = self.chooser(0).side();
        link.set_choice("root", SIDES, root);
        link.remove("layers");
        if *self != Self::alternating(root) {
            link.set("layers", join(self.0.iter().map(|&it| CHOOSERS[it as usize].0), ','));
        }
    }
}
