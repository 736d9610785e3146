//! Puzzles: a few rows that leave exactly one code, and the reasoning that finds it.

mod deal;
mod knowledge;
mod plan;
mod rule;
mod step;

pub use deal::deal;
pub use step::{Count, Fact, Step, Why};

use super::{Code, Row, Shape, Suspects};
use crate::Fault;
use plan::Reasoner;

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    /// Each step looks at one row.
    Easy,
    /// Some step compares two rows.
    Medium,
    /// Something must be supposed, and shown to fail.
    Hard,
}

/// A puzzle, solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub rows: Vec<Row>,
    /// The one code that fits them.
    pub code: Code,
    /// The steps that lead to it. Each is needed.
    pub steps: Vec<Step>,
    /// How hard those are.
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// Works a puzzle out. It fails unless exactly one code fits the rows.
    pub fn solve(shape: Shape, rows: Vec<Row>) -> Result<Self, Fault> {
        match *Suspects::new(shape, &rows)?.codes() {
            [code] => Ok(Self::explain(shape, rows, code)),
            _ => Err(Fault::ManyCodesFit),
        }
    }

    fn explain(shape: Shape, rows: Vec<Row>, code: Code) -> Self {
        let reasoner = Reasoner::new(shape, &rows, Difficulty::Hard);
        let plan = reasoner.whole_plan(code);
        Self { steps: reasoner.steps(&plan), difficulty: plan::difficulty(&plan), rows, code }
    }
}
