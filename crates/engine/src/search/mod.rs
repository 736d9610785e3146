//! The textbook searches, each in a file that follows its pseudo-code.
//!
//! Read `alpha_beta.rs` first: minimax and memoisation are options of it. It runs on anything
//! [`Searchable`] and tells an [`Observer`] what it does. Then come `negamax.rs`, `deepening.rs`,
//! `expectimax.rs`, `mcts.rs` and `attractor.rs`, in any order.

mod alpha_beta;
mod attractor;
mod conventions;
mod deepening;
mod expectimax;
mod graph;
mod mcts;
mod negamax;
mod observer;
mod options;
mod perft;
mod reversed;
mod searchable;
mod side;
mod table;
mod window;

pub use alpha_beta::Found;
pub use attractor::attractor;
pub use conventions::{Conventions, Cut, Returns};
pub use deepening::{Round, deepen};
pub use expectimax::{Expected, expectimax};
pub use graph::{Graph, Vertex};
pub use mcts::{Iteration, Mcts, Sampled, Sampling, Score};
pub use observer::{Observer, Source};
pub use options::Options;
pub use perft::perft;
pub(crate) use reversed::Reversed;
pub use searchable::{Evaluation, Label, Searchable};
pub use side::{Chooser, Side};
pub use window::{INFINITY, Value, Window};

use crate::Fault;

/// Searches from `root`. It fails if the observer stops it, on a tree with chance nodes, or past
/// [`Limit::SearchPlies`](crate::Limit::SearchPlies).
pub fn search<S: Searchable>(
    tree: &S,
    root: &S::Node,
    options: Options,
    observer: &mut impl Observer<S::Edge>,
) -> Result<Found<S::Edge>, Fault> {
    match options.negates() {
        _ if tree.has_chance() => Err(Fault::Chance),
        true => negamax::negamax(tree, root, options, observer),
        false => alpha_beta::alpha_beta(tree, root, options, observer),
    }
}
