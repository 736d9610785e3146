//! The jobs that only trees have.

use plyground_engine::search::{Options, search};
use plyground_engine::tree::Tree;
use plyground_engine::{Error, Fault, Link, Rules, Strategy};
use serde::{Deserialize, Serialize};

use crate::trace::Packed;
use crate::{Deal, Depth, Job, Monitor, MoveOrder, Watch};

/// In the poorest shape that can have a cut, about one draw in three does.
const DRAWS_PER_SHEET: u32 = 60;

/// Answers with the alpha-beta searches of `count` different trees, each with at least one cut.
/// They have the shape of the link's tree, and leaves drawn from its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheets {
    pub link: String,
    pub count: u32,
}

impl Job for Worksheets {
    type Progress = ();
    type Answer = Vec<Packed>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Packed>, Error> {
        let mut link = Link::parse(&self.link)?;
        let seed = link.number("seed", 0..=u32::MAX)?.unwrap_or(0);
        link.set("leaves", "random");
        let mut sheets: Vec<Packed> = Vec::new();
        for draw in 0..self.count * DRAWS_PER_SHEET {
            link.set("seed", seed.wrapping_add(draw));
            let watch = Watch {
                link: Deal { link: link.to_string() }.run(&mut ())?,
                search: Strategy::AlphaBeta,
                depth: Depth::ToTheEnd,
                order: MoveOrder::Listed,
                open: Vec::new(),
            };
            let trace = watch.run(&mut ())?;
            let has_a_cut = trace.nodes.iter().any(|node| node.visit.is_none());
            if has_a_cut && sheets.iter().all(|sheet| sheet.nodes != trace.nodes) {
                sheets.push(trace);
            }
            if sheets.len() == self.count as usize {
                return Ok(sheets);
            }
        }
        Err(Fault::NothingToCut.into())
    }
}

/// Answers a puzzle file with the value and the nodes that alpha-beta visits, as `3 7`.
pub struct SolveTree {
    pub file: String,
}

impl Job for SolveTree {
    type Progress = ();
    type Answer = String;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<String, Error> {
        let tree = Tree::from_puzzle(&self.file)?;
        let found = search(&tree, &tree.start(), Options::ALPHA_BETA, &mut ())?;
        Ok(format!("{} {}", tree.written(found.value), found.nodes))
    }
}
