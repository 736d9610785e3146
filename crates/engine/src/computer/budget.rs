//! The observer that counts nodes, reports them, and stops a search that has had its share.

use std::ops::ControlFlow;

use super::Watcher;
use crate::Fault;
use crate::search::{Observer, Side, Window};

/// Reading the clock costs about as much as a few nodes.
const NODES_PER_TICK: u64 = 1024;

pub(crate) struct Budget<'a> {
    pub watcher: &'a mut dyn Watcher,
    pub most_nodes: u64,
    pub most_millis: Option<u32>,
    /// Nodes visited, over all the searches that this budget has observed.
    pub nodes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(watcher: &'a mut dyn Watcher, most_millis: Option<u32>) -> Self {
        Self { watcher, most_nodes: u64::MAX, most_millis, nodes: 0 }
    }

    /// Counts some nodes, and fails if that was the last of the budget.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Fault> {
        self.nodes += nodes;
        if self.nodes % NODES_PER_TICK >= nodes { Ok(()) } else { self.tick() }
    }

    pub fn has_a_limit(&self) -> bool {
        self.most_millis.is_some() || self.most_nodes < u64::MAX
    }

    /// Reads the clock.
    pub fn is_late(&mut self) -> bool {
        let millis = self.watcher.tick(self.nodes);
        self.most_millis.is_some_and(|most| millis >= most)
    }

    #[cold]
    fn tick(&mut self) -> Result<(), Fault> {
        if self.is_late() || self.nodes >= self.most_nodes { Err(Fault::Stopped) } else { Ok(()) }
    }
}

impl<Edge> Observer<Edge> for Budget<'_> {
    fn enter(&mut self, _by: Option<Edge>, _side: Side, _window: Window) -> ControlFlow<()> {
        if self.spend(1).is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
