//! A tree that is searched from right to left.

use super::{Searchable, Side, Value};
use crate::Decimal;

pub(crate) struct Reversed<'a, S>(pub &'a S);

impl<S: Searchable> Searchable for Reversed<'_, S> {
    type Node = S::Node;
    type Edge = S::Edge;

    fn edges(&self, node: &S::Node) -> impl Iterator<Item = S::Edge> {
        Vec::from_iter(self.0.edges(node)).into_iter().rev()
    }

    fn side(&self, node: &S::Node) -> Side {
        self.0.side(node)
    }

    fn is_finished(&self, node: &S::Node) -> bool {
        self.0.is_finished(node)
    }

    fn is_far_enough(&self, node: &S::Node) -> bool {
        self.0.is_far_enough(node)
    }

    fn child(&self, node: &S::Node, edge: S::Edge) -> S::Node {
        self.0.child(node, edge)
    }

    fn value(&self, node: &S::Node) -> Value {
        self.0.value(node)
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        self.0.report(value, mover)
    }

    fn has_chance(&self) -> bool {
        self.0.has_chance()
    }

    fn name(&self, edge: S::Edge) -> String {
        self.0.name(edge)
    }
}
