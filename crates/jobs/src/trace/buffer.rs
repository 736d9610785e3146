//! Keeping a trace within its size, by dropping its deepest level whenever it is full.

use super::{MOST_NODES, Node};

/// Nodes in the order that they were left, each with its place in the order of entry.
pub(super) struct Buffer {
    nodes: Vec<(u64, Node)>,
    most: usize,
    deepest: usize,
}

impl Buffer {
    pub fn capped() -> Self {
        Self { nodes: Vec::new(), most: MOST_NODES, deepest: usize::MAX }
    }

    pub fn boundless() -> Self {
        Self { most: usize::MAX, ..Self::capped() }
    }

    pub fn takes(&self, ply: usize) -> bool {
        ply <= self.deepest
    }

    pub fn put(&mut self, place: u64, node: &Node) {
        if self.takes(node.ply) {
            self.nodes.push((place, node.clone()));
        }
        if self.nodes.len() > self.most {
            self.deepest = self.nodes.iter().map(|(_, node)| node.ply).max().unwrap_or(1) - 1;
            self.nodes.retain(|(_, node)| node.ply <= self.deepest);
        }
    }
}

/// The nodes of all the buffers, once each, in order of entry and tied to their parents.
pub(super) fn merge(buffers: [Buffer; 3]) -> Vec<Node> {
    let mut placed: Vec<(u64, Node)> =
        buffers.into_iter().flat_map(|buffer| buffer.nodes).collect();
    placed.sort_unstable_by_key(|&(place, _)| place);
    placed.dedup_by_key(|&mut (place, _)| place);
    let mut nodes: Vec<Node> = placed.into_iter().map(|(_, node)| node).collect();

    let mut above: Vec<usize> = Vec::new();
    for index in 0..nodes.len() {
        for finished in above.drain(nodes[index].ply..) {
            nodes[finished].end = index;
        }
        (nodes[index].parent, nodes[index].end) = (above.last().copied().unwrap_or(0), nodes.len());
        above.push(index);
    }
    nodes
}
