//! The observer that reports a search's progress, and stops it when its time is up.

use plyground_engine::computer::Watcher;
use std::ops::ControlFlow;

use plyground_engine::Fault;
use plyground_engine::search::{Observer, Side, Window};

/// Reading the clock costs about as much as a few dozen nodes.
const NODES_PER_TICK: u64 = 4096;

pub(crate) struct Meter<'a> {
    nodes: u64,
    /// Hears of the nodes so far, and answers whether to go on.
    tick: &'a mut dyn FnMut(u64) -> bool,
    /// Why every search that this meter observes must stop.
    pub halt: Option<Fault>,
}

impl<'a> Meter<'a> {
    pub fn new(tick: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { nodes: 0, tick, halt: None }
    }

    pub fn count(&mut self) -> ControlFlow<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_TICK) && !(self.tick)(self.nodes) {
            self.halt = Some(Fault::Stopped);
        }
        if self.halt.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<Edge> Observer<Edge> for Meter<'_> {
    fn enter(&mut self, _by: Option<Edge>, _side: Side, _window: Window) -> ControlFlow<()> {
        self.count()
    }
}

impl Watcher for Meter<'_> {
    fn tick(&mut self, nodes: u64) -> u32 {
        if nodes >= self.nodes + NODES_PER_TICK {
            self.nodes = nodes;
            self.halt = (!(self.tick)(nodes)).then_some(Fault::Stopped);
        }
        self.halt.is_some().into()
    }
}
