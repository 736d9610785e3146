//! The worksheets of a tree.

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
        let mut link = Link::parse(&self.watch.link)?;
        let seed = link.number("seed", 0..=u32::MAX)?.unwrap_or(0);
        link.set("leaves", "random");
        let mut draws = 0..self.count * DRAWS_PER_SHEET;
        while sheets.len() < self.count as usize {
            link.set("seed", seed.wrapping_add(draws.next().ok_or(Fault::NothingToCut)?));
            let link = Deal { link: link.to_string() }.run(&mut ())?;
            let trace = Watch { link, ..self.watch.clone() }.run(&mut ())?;
            let is_worth_doing = self.watch.search != Strategy::AlphaBeta
                || trace.nodes.iter().any(|node| node.visit.is_none());
            if is_worth_doing && sheets.iter().all(|sheet| sheet.nodes != trace.nodes) {
                sheets.push(trace);
            }
        }
        Ok(sheets)
    }
}
