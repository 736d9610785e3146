//! One step of a search, with what it takes to put its values into words.

use std::rc::Rc;

use plyground_engine::search::{INFINITY, Value};
use plyground_jobs::trace::{Kind, Node, Status, Step, StepKind, Timeline, Trust};
use plyground_model::games::record_of;

use plyground_words::{Lang, chooser_name, say};

use crate::search_info::SearchInfo;
use crate::subject::Subject;

#[derive(Clone)]
pub struct Moment {
    pub timeline: Rc<Timeline>,
    pub at: usize,
    /// The position at the root.
    pub subject: Subject,
    pub lang: Lang,
}

impl Moment {
    pub fn search_info(&self) -> &'static SearchInfo {
        self.subject.search_info
    }

    pub fn node(&self, node: usize) -> &Node {
        &self.timeline.trace.nodes[node]
    }

    /// The move that leads to a node, as the reader sees it.
    pub fn move_name(&self, node: usize) -> String {
        let trace = &self.timeline.trace;
        let given = trace.branch_name(node).or(trace.node_name(node)).filter(|_| node > 0);
        given.map_or_else(
            || (self.search_info().move_name)(trace.name(node), self.lang),
            str::to_owned,
        )
    }

    /// A node's name, or else the moves to it.
    pub fn title(&self, node: usize) -> String {
        self.timeline.trace.title(node).unwrap_or_else(|| say!(self.lang, "root"))
    }

    /// The same step of the search, or another.
    pub fn at(&self, at: usize) -> Self {
        Self { at, ..self.clone() }
    }

    /// The position at a node.
    pub fn record_at(&self, node: usize) -> Subject {
        let path = self.timeline.trace.path(node);
        let subject = self.subject.along(&path);
        let is_short = subject.cursor() < self.subject.cursor() + path.len();
        let sketch = self.subject.sketch(&path).filter(|_| is_short);
        self.subject.with(sketch.as_ref().and_then(record_of).unwrap_or(subject))
    }

    pub fn moves_from(&self, node: usize) -> Vec<String> {
        let trace = &self.timeline.trace;
        trace.children(node).map(|child| trace.name(child).to_owned()).collect()
    }

    /// Who chooses at a node: MAX, MIN or, in maxⁿ, a seat.
    pub fn chooser(&self, node: usize) -> String {
        match self.timeline.trace.crowd.get(node) {
            Some(&(seat, _)) => self.subject.side_name(seat, self.lang),
            None => chooser_name(self.node(node).chooser(), self.lang),
        }
    }

    /// In maxⁿ, every seat's score at a node, once it is known.
    pub fn scores(&self, node: usize) -> Vec<String> {
        let is_known = self.status(node) == Status::Done
            || (self.node(node).kind != Kind::Branch && !self.timeline.asks);
        let scores = self
            .timeline
            .trace
            .crowd
            .get(node)
            .filter(|_| is_known)
            .map_or(&[][..], |(_, scores)| scores);
        scores.iter().map(|&score| self.value(score)).collect()
    }

    pub fn status(&self, node: usize) -> Status {
        self.timeline.status(node, self.at)
    }

    pub fn current(&self) -> usize {
        self.timeline.current(self.at)
    }

    /// Whether the class is being asked what this node is worth, so that nothing may give it away.
    pub fn is_asked_about(&self, node: usize) -> bool {
        self.timeline.steps[self.at] == Step { node, kind: StepKind::AskValue }
    }

    pub fn value(&self, value: Value) -> String {
        match value {
            INFINITY => "+∞".to_owned(),
            _ if value == -INFINITY => "−∞".to_owned(),
            _ if let Some(fraction) = self.timeline.trace.fraction(value) => {
                self.search_info().fraction(fraction, self.lang)
            }
            _ => self.search_info().value(&self.timeline.trace.written(value), self.lang),
        }
    }

    /// A value for MAX, as it is written at a node.
    pub fn value_at(&self, node: usize, value: Value) -> String {
        self.value(self.timeline.signs(node).own(value))
    }

    /// That of the branch to a node, if chance chooses it.
    pub fn probability(&self, node: usize) -> Option<String> {
        let (trace, parent) = (&self.timeline.trace, self.node(node).parent);
        let place = trace
            .children(parent)
            .position(|it| it == node)
            .filter(|_| self.node(parent).is_chance)?;
        Some(self.lang.decimal(&trace.probabilities(parent)[place]))
    }

    /// What is written on the branch to a node besides its move: a tree's name and probability.
    pub fn branch_label(&self, node: usize) -> Option<String> {
        let is_a_tree = self.search_info().miniature.is_none();
        let parts = [
            self.timeline.trace.branch_name(node).map(str::to_owned),
            is_a_tree.then(|| self.probability(node)).flatten(),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(" "))
            .filter(|label| node > 0 && !label.is_empty())
    }

    /// What is known of a node's value by now, as it is written on the node.
    pub fn label(&self, index: usize) -> String {
        let node = self.node(index);
        let trust_of = |node: &Node| node.visit.map_or(Trust::EXACT, |visit| visit.trust);
        match self.status(index) {
            _ if self.is_asked_about(index) => "?".to_owned(),
            // In maxⁿ a branch shows the score of the seat that chooses there.
            Status::Done
                if node.kind == Kind::Branch
                    && let Some((seat, scores)) = self.timeline.trace.crowd.get(index) =>
            {
                self.marked(index, scores[*seat], trust_of(node))
            }
            Status::Done => self.marked(index, node.value, trust_of(node)),
            Status::Open => {
                match self.timeline.running(index, self.at).best.map(|it| self.node(it)) {
                    // A bound that points the wrong way promises this side nothing.
                    Some(best) if !trust_of(best).assures(node.side) => {
                        format!("({})", self.value_at(index, best.value))
                    }
                    Some(best) => self.marked(
                        index,
                        best.value,
                        Trust::for_side(node.side, true, false, false),
                    ),
                    None => String::new(),
                }
            }
            _ if node.kind == Kind::Branch || matches!(node.kind, Kind::Reused(_)) => String::new(),
            _ if self.timeline.asks => "?".to_owned(),
            _ => self.marked(
                index,
                node.value,
                Trust { estimated: node.kind == Kind::Estimate, ..Trust::EXACT },
            ),
        }
    }

    fn marked(&self, node: usize, value: Value, trust: Trust) -> String {
        let (side, value) = (self.timeline.signs(node), self.value_at(node, value));
        let mark = match (trust.assures(side), trust.assures(side.other())) {
            (true, false) => "≥",
            (false, true) => "≤",
            _ if trust.estimated && !value.starts_with('≈') => "≈",
            _ => "",
        };
        format!("{mark}{value}")
    }
}
