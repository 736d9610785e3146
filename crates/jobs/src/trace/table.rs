//! A search as an exam wants it written: a table of its steps, and a few lists of nodes.

use plyground_engine::search::{Value, Window};

use super::{Kind, Status, Step, StepKind, Timeline};

/// One step, as it stands once it is done.
#[derive(Debug, PartialEq)]
pub struct TableRow {
    /// Its place in the timeline.
    pub at: usize,
    pub node: usize,
    /// Minimax has none.
    pub window: Option<Window>,
    /// A leaf's value, a branch's best so far, or what it returns.
    pub value: Option<Value>,
    /// The children that are skipped at this step.
    pub cut: Vec<usize>,
}

impl Timeline {
    pub fn table(&self) -> impl Iterator<Item = TableRow> {
        let steps = self.steps.iter().enumerate().filter(|(_, step)| !step.kind.is_question());
        steps.map(|(at, &Step { kind, .. })| {
            let (node, nodes) = (self.current(at), &self.trace.nodes);
            let running = self.running(node, at);
            let value = match kind {
                StepKind::Read | StepKind::Leave => Some(nodes[node].value),
                _ => running.best.map(|best| nodes[best].value),
            };
            let cut = if kind == StepKind::Cut { self.skipped(node).collect() } else { Vec::new() };
            TableRow {
                at,
                node,
                window: self.options.prunes().then(|| self.written_window(node, at)),
                value: value.map(|value| self.signs(node).own(value)),
                cut,
            }
        })
    }

    /// The children that a cut skips.
    pub fn skipped(&self, node: usize) -> impl Iterator<Item = usize> {
        self.trace.children(node).filter(|&child| self.trace.nodes[child].visit.is_none())
    }

    /// In the order of their visits, up to a step.
    pub fn nodes_visited(&self, at: usize) -> Vec<usize> {
        let is_visited =
            |&node: &usize| matches!(self.status(node, at), Status::Open | Status::Done);
        (0..self.trace.nodes.len()).filter(is_visited).collect()
    }

    /// Those that cuts have skipped, up to a step.
    pub fn leaves_not_read(&self, at: usize) -> Vec<usize> {
        let is_leaf = |&node: &usize| self.trace.nodes[node].kind != Kind::Branch;
        (0..self.trace.nodes.len())
            .filter(is_leaf)
            .filter(|&it| self.status(it, at) == Status::Skipped)
            .collect()
    }

    /// Each α and each β that a node has had, up to a step.
    pub fn bounds_so_far(&self, node: usize, at: usize) -> [Vec<Value>; 2] {
        let entries =
            self.trace.children(node).filter(|&child| self.status(child, at) == Status::Done);
        let times = entries.map(|child| self.entry(child)).chain([at]);
        let windows = Vec::from_iter(times.map(|time| self.written_window(node, time)));
        let ends: [fn(&Window) -> Value; 2] = [|it| it.alpha, |it| it.beta];
        ends.map(|end| {
            let mut values = Vec::from_iter(windows.iter().map(end));
            values.dedup();
            values
        })
    }
}
