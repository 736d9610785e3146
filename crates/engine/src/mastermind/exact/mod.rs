//! The breakers that search to the end of the game: `minimax` and `optimal`.
//!
//! Both try one guess of each kind, the most promising first, and give a guess up as soon as a
//! lower bound shows that it cannot be the best.

mod bounds;
mod fingerprint;
mod memo;
mod minimax;
mod optimal;
mod shortlist;
mod solver;
mod table;

pub(super) use bounds::fewest_rows;
pub(super) use solver::Solver;
