//! Alpha-beta. With pruning off it is minimax.

use super::table::{Entry, Table};
use super::{INFINITY, Observer, Options, Searchable, Side, Source, Value, Window};
use crate::{Fault, Limit};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<Edge> {
    /// The first of the best moves, unless the root is a leaf.
    pub best: Option<Edge>,
    /// The root's value, for MAX.
    pub value: Value,
    /// The nodes visited: the root, leaves and table hits all count.
    pub nodes: u64,
    /// Whether every leaf that was read is the end of a game, and none an estimate.
    pub exact: bool,
}

pub(super) fn alpha_beta<S: Searchable>(
    tree: &S,
    root: &S::Node,
    options: Options,
    observer: &mut impl Observer<S::Edge>,
) -> Result<Found<S::Edge>, Fault> {
    let mut search =
        Search { tree, options, observer, table: Table::new(), nodes: 0, exact: true, best: None };
    match search.visit(root, None, 0, options.window) {
        Ok(value) => {
            Ok(Found { best: search.best, value, nodes: search.nodes, exact: search.exact })
        }
        Err(Halt::Stopped) => Err(Fault::Stopped),
        Err(Halt::TooDeep) => Err(Fault::Past(Limit::SearchPlies)),
    }
}

struct Search<'a, S: Searchable, O> {
    tree: &'a S,
    options: Options,
    observer: &'a mut O,
    table: Table<S::Node>,
    nodes: u64,
    exact: bool,
    /// The first of the root's best moves so far.
    best: Option<S::Edge>,
}

enum Halt {
    Stopped,
    TooDeep,
}

impl<S: Searchable, O: Observer<S::Edge>> Search<'_, S, O> {
    /// The value `v` of a node.
    ///
    /// If α < `v` < β, then `v` is the minimax value. If `v` ≤ α, the minimax value is `v` or
    /// less; if `v` ≥ β, it is `v` or more.
    fn visit(
        &mut self,
        node: &S::Node,
        by: Option<S::Edge>,
        ply: u32,
        window: Window,
    ) -> Result<Value, Halt> {
        let side = self.tree.side(node);
        let number = self.nodes;
        self.nodes += 1;
        if self.observer.enter(by, side, window).is_break() {
            return Err(Halt::Stopped);
        }

        let depth = self.options.depth.map(|depth| depth - ply);
        if let Some((value, source)) = self.shortcut(node, depth, window) {
            self.observer.leave(value, source);
            return Ok(value);
        }
        if ply as usize == Limit::SearchPlies.most() {
            return Err(Halt::TooDeep);
        }

        let Window { mut alpha, mut beta } = window;
        let mut value = side.own(-INFINITY);

        for edge in self.tree.edges(node) {
            let child = self.tree.child(node, edge);
            let child_value = self.visit(&child, Some(edge), ply + 1, Window { alpha, beta })?;
            if side.own(child_value) > side.own(value) {
                value = child_value;
                if ply == 0 {
                    self.best = Some(edge);
                }
            }
            if self.options.prune {
                match side {
                    Side::Max => alpha = alpha.max(value),
                    Side::Min => beta = beta.min(value),
                }
                // Usually, that is when α ≥ β.
                if self.options.cuts(alpha, beta) {
                    self.observer.cut();
                    break;
                }
            }
        }

        let value = self.options.returned(value, window);
        if self.options.remember {
            self.table.store(node, depth, Entry { value, window, node: number });
        }
        self.observer.leave(value, Source::Children);
        Ok(value)
    }

    /// The value of a node whose children need not, or may not, be visited.
    fn shortcut(
        &mut self,
        node: &S::Node,
        depth: Option<u32>,
        window: Window,
    ) -> Option<(Value, Source)> {
        if self.tree.is_finished(node) {
            Some((self.tree.value(node), Source::Result))
        } else if depth == Some(0) || self.tree.is_far_enough(node) {
            self.exact = false;
            Some((self.tree.value(node), Source::Estimate))
        } else if self.options.remember {
            let entry = self.table.look_up(node, depth, window)?;
            Some((entry.value, Source::Table { node: entry.node }))
        } else {
            None
        }
    }
}
