//! Making and solving Mastermind puzzles.

use plyground_engine::Error;
use plyground_engine::mastermind::puzzle::{Difficulty, Puzzle, deal};
use serde::{Deserialize, Serialize};

use super::open;
use crate::{Job, Monitor};

/// Answers with `count` puzzles of the link's shape. If the link has rows, they are the first
/// puzzle's clues. The others come from its seed and the seeds after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzles {
    pub link: String,
    pub difficulty: Difficulty,
    pub count: u32,
}

impl Job for Puzzles {
    type Progress = ();
    type Answer = Vec<Puzzle>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Puzzle>, Error> {
        let record = open(&self.link)?;
        let (shape, clues) = (record.rules().shape(), record.position().rows());
        let puzzle = |number| match number {
            0 if !clues.is_empty() => Ok(Puzzle::solve(shape, clues.to_vec())?),
            _ => Ok(deal(shape, self.difficulty, record.seed().wrapping_add(number))),
        };
        (0..self.count).map(puzzle).collect()
    }
}
