//! A trace as a list of steps. All that a step shows is worked out from its number alone, so going
//! back to it shows just what going forward did.

use plyground_engine::search::{INFINITY, Options, Side, Window};

use super::{Packed, Step, StepKind, StepName, Tally, Visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unseen,
    Skipped,
    Open,
    Done,
}

/// A branch's variables, part of the way through its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Running {
    /// The first of the best children so far.
    pub best: Option<usize>,
    pub window: Window,
}

/// The steps at which a node is entered and left. For a skipped node, both are the cut.
#[derive(Clone, Copy, Default)]
struct Times {
    enter: usize,
    leave: usize,
}

pub struct Timeline {
    pub trace: Packed,
    pub options: Options,
    /// Whether it stops for questions, and keeps unread leaves hidden.
    pub asks: bool,
    pub steps: Vec<Step>,
    times: Vec<Times>,
}

impl Timeline {
    pub fn new(trace: Packed, options: Options, asks: bool) -> Self {
        let times = vec![Times::default(); trace.nodes.len()];
        let mut timeline = Self { trace: trace.clone(), options, asks, steps: Vec::new(), times };
        for (index, node) in trace.nodes.iter().enumerate() {
            let is_leaf = node.end == index + 1;
            if node.visit.is_some() {
                timeline.times[index].enter = timeline.steps.len();
                timeline.push(index, if is_leaf { StepKind::Read } else { StepKind::Enter });
            }
            let ending_here =
                trace.ancestry(index).take_while(|&it| trace.nodes[it].end == index + 1);
            for finished in ending_here {
                timeline.close(finished);
            }
        }
        timeline
    }

    fn push(&mut self, node: usize, kind: StepKind) {
        if self.asks || !kind.is_question() {
            self.steps.push(Step { node, kind });
        }
    }

    fn close(&mut self, index: usize) {
        let trace = self.trace.clone();
        let (node, parent) = (&trace.nodes[index], &trace.nodes[trace.nodes[index].parent]);
        let Some(visit) = node.visit else { return };
        if node.end > index + 1 {
            if visit.skipped > 0 {
                let first = trace.children(index).nth(visit.tried).unwrap_or(node.end);
                let cut = self.steps.len();
                self.times[first..node.end].fill(Times { enter: cut, leave: cut });
                self.push(index, StepKind::Cut);
            }
            self.push(index, StepKind::AskValue);
            self.push(index, StepKind::Leave);
        }
        self.times[index].leave = self.last();
        if index > 0 {
            self.push(index, StepKind::Pass);
            let limit =
                if parent.side == Side::Max { visit.window.beta } else { visit.window.alpha };
            if node.end < parent.end && limit.abs() != INFINITY {
                self.push(index, StepKind::AskCut);
            }
        }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// The node whose function is running.
    pub fn current(&self, at: usize) -> usize {
        match self.steps[at] {
            Step { node, kind: StepKind::Pass | StepKind::AskCut } => self.trace.nodes[node].parent,
            Step { node, .. } => node,
        }
    }

    pub fn status(&self, node: usize, at: usize) -> Status {
        match self.trace.nodes[node].visit {
            _ if at < self.times[node].enter => Status::Unseen,
            None => Status::Skipped,
            Some(_) if at < self.times[node].leave => Status::Open,
            Some(_) => Status::Done,
        }
    }

    /// Whose signs a node's numbers are written with: MAX's, but in negamax the mover's.
    pub fn signs(&self, node: usize) -> Side {
        if self.options.negates() { self.trace.nodes[node].side } else { Side::Max }
    }

    /// A node's α and β at a step, as they are written.
    pub fn written_window(&self, node: usize, at: usize) -> Window {
        self.running(node, at).window.for_side(self.signs(node))
    }

    /// The children that the search visited, with how.
    fn visited(&self, node: usize) -> impl Iterator<Item = (usize, Visit)> {
        self.trace.children(node).map_while(|child| Some((child, self.trace.nodes[child].visit?)))
    }

    pub fn running(&self, node: usize, at: usize) -> Running {
        let nodes = &self.trace.nodes;
        let (side, mut best) = (nodes[node].side, None::<usize>);
        // Chance has no best child.
        let children = self.visited(node).filter(|_| !nodes[node].is_chance);
        for (child, _) in children.take_while(|&(child, _)| self.times[child].leave < at) {
            if best.is_none_or(|best| side.own(nodes[child].value) > side.own(nodes[best].value)) {
                best = Some(child);
            }
        }
        let mut window = nodes[node].visit.map_or(Window::FULL, |visit| visit.window);
        match (best.filter(|_| self.options.prunes()), side) {
            (Some(best), Side::Max) => window.alpha = window.alpha.max(nodes[best].value),
            (Some(best), Side::Min) => window.beta = window.beta.min(nodes[best].value),
            (None, _) => {}
        }
        Running { best, window }
    }

    /// The nodes of the best line so far, below this one.
    pub fn best_line(&self, from: usize, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.running(from, at).best, move |&node| self.running(node, at).best)
    }

    /// All that has been visited up to a step.
    pub fn tally(&self, at: usize) -> Tally {
        let (mut tally, mut open) = (Tally::default(), Some(0));
        if self.status(0, at) == Status::Done {
            return self.trace.nodes[0].visit.map_or(tally, |visit| visit.tally);
        }
        while let Some(node) = open {
            let done = self.visited(node).filter(|&(it, _)| self.status(it, at) == Status::Done);
            let has_cut =
                self.trace.children(node).any(|it| self.status(it, at) == Status::Skipped);
            let own = Tally { nodes: 1, cuts: has_cut.into(), ..Tally::default() };
            tally = done.fold(tally + own, |sum, (_, visit)| sum + visit.tally);
            open = self.trace.children(node).find(|&child| self.status(child, at) == Status::Open);
        }
        tally
    }

    pub fn entry(&self, node: usize) -> usize {
        self.times[node].enter
    }

    pub fn exit(&self, node: usize) -> usize {
        self.times[node].leave
    }

    /// The step that finishes the subtree that the search is in.
    pub fn after_subtree(&self, at: usize) -> usize {
        let mut above = self.trace.ancestry(self.current(at)).map(|node| self.times[node].leave);
        above.find(|&leave| leave > at).unwrap_or(at)
    }

    /// With questions, it stops at the one before the cut.
    pub fn next_cut(&self, at: usize) -> Option<usize> {
        let early = usize::from(self.asks);
        (at + 1 + early..self.steps.len())
            .find(|&it| self.steps[it].kind == StepKind::Cut)
            .map(|it| it - early)
    }

    pub fn name(&self, at: usize) -> StepName {
        let Step { node, kind } = self.steps[at];
        StepName { kind, path: self.trace.path(node).into_iter().map(String::from).collect() }
    }

    /// The step with this name, or else the nearest that there is.
    pub fn find(&self, StepName { kind, path }: &StepName) -> usize {
        let node = self.trace.follow(&Vec::from_iter(path.iter().map(String::as_str)));
        let Times { enter, leave } = self.times[node];
        let near_the_end = leave.saturating_sub(2)..(leave + 3).min(self.steps.len());
        let is_it = |&at: &usize| self.steps[at] == Step { node, kind: *kind };
        near_the_end.into_iter().find(is_it).unwrap_or(enter)
    }
}
