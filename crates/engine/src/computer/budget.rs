//! The observer that counts nodes, reports them, and stops a search that has had its share.

use std::ops::ControlFlow;

use super::Watcher;
use crate::search::{Observer, Side, Window};

/// Reading the clock costs about as much as a few nodes.
const NODES_PER_TICK: u64 = 1024;

pub(super) struct Budget<'a> {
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

    fn is_spent(&mut self) -> bool {
        if !self.nodes.is_multiple_of(NODES_PER_TICK) {
            return false;
        }
        let millis = self.watcher.tick(self.nodes);
        self.nodes >= self.most_nodes || self.most_millis.is_some_and(|most| millis >= most)
    }
}

impl<Edge> Observer<Edge> for Budget<'_> {
    fn enter(&mut self, _by: Option<Edge>, _side: Side, _window: Window) -> ControlFlow<()> {
        self.nodes += 1;
        if self.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
