//! Negamax: alpha-beta in which each value is for the player to move, so that both sides maximise.

use super::{Found, INFINITY, Observer, Options, Searchable, Side, Source, Value, Window};
use crate::{Fault, Limit};

/// What it returns, and what the observer hears, is turned back to MAX's side like any search's.
pub(super) fn negamax<S: Searchable>(
    tree: &S,
    root: &S::Node,
    options: Options,
    observer: &mut dyn Observer<S::Edge>,
) -> Result<Found<S::Edge>, Fault> {
    let mut search = Search { tree, options, observer, nodes: 0, exact: true };
    let (value, best) = search.visit(root, None, 0, Window::FULL)?;
    let value = tree.side(root).own(value);
    Ok(Found { best, value, nodes: search.nodes, exact: search.exact })
}

struct Search<'a, S: Searchable> {
    tree: &'a S,
    options: Options,
    observer: &'a mut dyn Observer<S::Edge>,
    nodes: u64,
    exact: bool,
}

impl<S: Searchable> Search<'_, S> {
    /// The value of a node for its mover, and the first move that gets it. `window` is the mover's too.
    fn visit(
        &mut self,
        node: &S::Node,
        by: Option<S::Edge>,
        ply: u32,
        window: Window,
    ) -> Result<(Value, Option<S::Edge>), Fault> {
        let (tree, side) = (self.tree, self.tree.side(node));
        self.nodes += 1;
        if self.observer.enter(by, side, window.for_side(side)).is_break() {
            return Err(Fault::Stopped);
        }

        let is_over = tree.is_finished(node);
        if is_over || self.options.depth == Some(ply) || tree.is_far_enough(node) {
            self.exact &= is_over;
            let value = tree.value(node);
            self.observer.leave(value, if is_over { Source::Result } else { Source::Estimate });
            return Ok((side.own(value), None));
        }
        Limit::SearchPlies.check(ply as usize + 1)?;

        let Window { mut alpha, beta } = window;
        let (mut value, mut best) = (-INFINITY, None);
        for edge in tree.edges(node) {
            let child = tree.child(node, edge);
            let score = if tree.side(&child) == side {
                // The same player moves again, so no sign changes.
                self.visit(&child, Some(edge), ply + 1, Window { alpha, beta })?.0
            } else {
                -self.visit(&child, Some(edge), ply + 1, Window { alpha: -beta, beta: -alpha })?.0
            };
            if score > value {
                (value, best) = (score, Some(edge));
            }
            alpha = alpha.max(value);
            if self.options.cuts(alpha, beta) {
                self.observer.cut();
                break;
            }
        }

        let value = self.options.returned(value, window);
        self.observer.leave(side.own(value), Source::Children);
        Ok((value, best))
    }
}

impl Window {
    /// Turns a window for MAX into one for this side, and back.
    pub fn for_side(self, side: Side) -> Self {
        match side {
            Side::Max => self,
            Side::Min => Self { alpha: -self.beta, beta: -self.alpha },
        }
    }
}
