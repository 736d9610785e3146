//! Answering puzzle files.

use plyground_engine::letters::Letters;
use plyground_engine::search::{Options, search};
use plyground_engine::tree::Tree;
use plyground_engine::{Error, Rules};

use crate::{Job, Monitor};

/// Answers with the best first letter and both scores, as `S 4-1`.
pub struct SolveLetters {
    pub file: String,
}

/// Answers with the value and the nodes that alpha-beta visits, as `3 7`.
pub struct SolveTree {
    pub file: String,
}

impl Job for SolveLetters {
    type Progress = ();
    type Answer = String;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<String, Error> {
        Ok(Letters::from_puzzle(&self.file)?.solve().to_string())
    }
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
