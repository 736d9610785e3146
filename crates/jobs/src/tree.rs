//! Other trees of the same shape: for worksheets, and for each pupil's homework.

use plyground_engine::{Error, Fault, Link, Strategy};
use serde::{Deserialize, Serialize};

use crate::trace::Packed;
use crate::{Deal, Job, Monitor, Watch};

/// In the poorest shape that can have a cut, about one draw in three does.
const DRAWS_PER_SHEET: u32 = 60;

/// Answers with the searches of `count` different trees. They have the shape of the watched tree,
/// and leaves drawn from its seed. For alpha-beta, each of those has at least one cut.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheets {
    pub watch: Watch,
    pub count: u32,
    /// Whether the first is the watched tree itself.
    pub starts_with_it: bool,
}

impl Job for Worksheets {
    type Progress = ();
    type Answer = Vec<Packed>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Packed>, Error> {
        let mut sheets =
            Vec::from_iter(self.starts_with_it.then(|| self.watch.run(&mut ())).transpose()?);
        let seed = Link::parse(&self.watch.link)?.number("seed", 0..=u32::MAX)?.unwrap_or(0);
        let mut draws = 0..self.count * DRAWS_PER_SHEET;
        while sheets.len() < self.count as usize {
            let draw = draws.next().ok_or(Fault::NothingToCut)?;
            let (_, trace) = with_other_leaves(&self.watch, seed.wrapping_add(draw))?;
            let is_worth_doing = self.watch.search != Strategy::AlphaBeta
                || trace.nodes.iter().any(|node| node.visit.is_none());
            if is_worth_doing && sheets.iter().all(|sheet| sheet.nodes != trace.nodes) {
                sheets.push(trace);
            }
        }
        Ok(sheets)
    }
}

/// A tree of 4 levels has some 20 different counts, and a rare one needs this many draws.
const DRAWS_FOR_A_MATCH: u32 = 300;

/// Answers with the watched tree's link, with leaves drawn from a seed so that the search visits as
/// many nodes. If no draw does, it takes the nearest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redraw {
    pub watch: Watch,
    pub seed: u32,
}

impl Job for Redraw {
    type Progress = ();
    type Answer = String;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<String, Error> {
        let visited = |trace: Packed| trace.nodes[0].visit.map_or(0, |visit| visit.tally.nodes);
        let (wanted, mut nearest) = (visited(self.watch.run(&mut ())?), (u64::MAX, String::new()));
        for draw in 0..DRAWS_FOR_A_MATCH {
            let (link, trace) = with_other_leaves(&self.watch, self.seed.wrapping_add(draw))?;
            let gap = visited(trace).abs_diff(wanted);
            if gap < nearest.0 {
                nearest = (gap, link);
            }
            if gap == 0 {
                break;
            }
        }
        Ok(nearest.1)
    }
}

fn with_other_leaves(watch: &Watch, seed: u32) -> Result<(String, Packed), Error> {
    let mut link = Link::parse(&watch.link)?;
    link.set("leaves", "random");
    link.set("seed", seed);
    let link = Deal { link: link.to_string() }.run(&mut ())?;
    Ok((link.clone(), Watch { link, ..watch.clone() }.run(&mut ())?))
}
