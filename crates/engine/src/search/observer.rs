//! Watching a search from outside.

use std::ops::ControlFlow;

use super::{Side, Value, Window};
use crate::Fraction;

/// Where a node's value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game is over here.
    Result,
    /// The search went no deeper, and estimated.
    Estimate,
    /// The table held it.
    Table {
        /// The node that wrote the entry, counted from 0 in order of entry.
        node: u64,
    },
    /// It is the best of the children.
    Children,
}

/// Sees each event of a search, and may stop it. `()` sees nothing and costs nothing.
pub trait Observer<Edge> {
    /// The search enters a node, by a move unless it is the root.
    fn enter(&mut self, _by: Option<Edge>, _side: Side, _window: Window) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// α has reached β at the current node, so its other moves, if any, are skipped.
    fn cut(&mut self) {}

    /// The search leaves the current node.
    fn leave(&mut self, _value: Value, _source: Source) {}

    /// The current node is a chance node, and its children's values are about to be weighed.
    fn weigh(&mut self) {}

    /// Expectimax leaves a node in this way, since its values are fractions.
    fn leave_exactly(&mut self, _value: &Fraction, _source: Source) {}
}

impl<Edge> Observer<Edge> for () {}
