//! What a search did, as a flat list that the page can replay. It holds no boards or sentences.

mod buffer;
mod recorder;
mod short_window;
mod step;
mod table;
mod timeline;

use std::ops::{Add, Deref};
use std::rc::Rc;

use plyground_engine::search::{Chooser, Label, Side, Value, Window};
use plyground_engine::tree::written_probabilities;
use plyground_engine::{Decimal, Fraction};
use serde::{Deserialize, Serialize};

pub(crate) use recorder::Recorder;
pub use step::{Step, StepKind, StepName};
pub use table::TableRow;
pub use timeline::{Running, Status, Timeline};

/// A trace keeps as many of the upper levels as fit in this many nodes, and as many again below
/// the node that is opened.
pub const MOST_NODES: usize = 50_000;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// Each node comes before its children, and they come in the order that they were tried.
    pub nodes: Vec<Node>,
    /// The name of each different move.
    pub(crate) names: Vec<String>,
    /// The decimal places that values are scaled by.
    pub(crate) places: u32,
    /// In expectimax, the values in rising order. A node's `value` is then a place in this list.
    pub(crate) fractions: Vec<Fraction>,
    /// How deep the search went; `None` is to the end.
    pub depth: Option<u32>,
    /// The size of the tree with nothing cut, unless that is past [`MOST_NODES`].
    pub whole: Option<Tally>,
    /// In a maxⁿ search, for each node: who chooses, and every seat's score. A node's own `value`
    /// is then the score of whoever chooses above it, and every `side` is MAX.
    pub crowd: Vec<(usize, Vec<Value>)>,
    /// Whether the moves were tried from right to left.
    pub is_reversed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The root is its own parent.
    pub parent: usize,
    /// The index just past the last node below this one.
    pub end: usize,
    pub ply: usize,
    pub(crate) name: usize,
    pub label: Option<Box<Label>>,
    pub side: Side,
    pub is_chance: bool,
    pub kind: Kind,
    /// For MAX. A branch that was skipped has none, and holds 0.
    pub value: Value,
    /// See `Evaluation::possibilities`.
    pub possibilities: Option<u32>,
    /// `None` if a cut skipped it.
    pub visit: Option<Visit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The game is over.
    Result,
    /// The search goes no deeper.
    Estimate,
    /// The table held the value, from the node with this [`Visit::number`].
    Reused(u64),
    Branch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// How many nodes were visited before it.
    pub number: u64,
    /// α and β as they were handed down.
    #[serde(with = "short_window")]
    pub window: Window,
    pub trust: Trust,
    /// The node itself, and all that was visited below it, recorded or not.
    pub tally: Tally,
    /// The moves that it tried.
    pub tried: usize,
    /// The moves that a cut left untried.
    pub skipped: usize,
}

/// What a value tells about the node's minimax value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trust {
    /// The node is worth this much or more. With `at_most`, it is worth just this.
    pub at_least: bool,
    pub at_most: bool,
    /// The value came up from an estimate, and not from the end of a game.
    pub estimated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub nodes: u64,
    pub leaves: u64,
    /// A cut counts only if it skips a move.
    pub cuts: u64,
    pub hits: u64,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            nodes: self.nodes + other.nodes,
            leaves: self.leaves + other.leaves,
            cuts: self.cuts + other.cuts,
            hits: self.hits + other.hits,
        }
    }
}

impl Trust {
    pub const EXACT: Self = Self { at_least: true, at_most: true, estimated: false };

    pub fn is_exact(self) -> bool {
        self.at_least && self.at_most
    }

    /// Whether this side is sure to do at least as well as the value.
    pub fn assures(self, side: Side) -> bool {
        if side == Side::Max { self.at_least } else { self.at_most }
    }

    /// From whether this side is sure to do as well as the value, and to do no better.
    pub fn for_side(side: Side, as_well: bool, no_better: bool, estimated: bool) -> Self {
        match side {
            Side::Max => Self { at_least: as_well, at_most: no_better, estimated },
            Side::Min => Self { at_least: no_better, at_most: as_well, estimated },
        }
    }
}

impl Trace {
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| Some(child).filter(|&child| child < self.nodes[node].end);
        std::iter::successors(within(node + 1), move |&child| within(self.nodes[child].end))
    }

    /// The move that leads to a node.
    pub fn name(&self, node: usize) -> &str {
        &self.names[self.nodes[node].name]
    }

    /// The name that a teacher has given a node.
    pub fn node_name(&self, node: usize) -> Option<&str> {
        Some(self.nodes[node].label.as_ref()?.node.as_str()).filter(|name| !name.is_empty())
    }

    /// The same, for the branch above it.
    pub fn branch_name(&self, node: usize) -> Option<&str> {
        Some(self.nodes[node].label.as_ref()?.branch.as_str()).filter(|name| !name.is_empty())
    }

    /// A node's name, or else the moves to it, as in `2.1`. A root with no name has neither.
    pub fn title(&self, node: usize) -> Option<String> {
        self.node_name(node)
            .map(str::to_owned)
            .or_else(|| (node > 0).then(|| self.path(node).join(".")))
    }

    /// The name of every move in the trace.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The node, its parent, and so on up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node].parent))
    }

    /// The moves from the root to a node.
    pub fn path(&self, node: usize) -> Vec<&str> {
        let below_root = self.ancestry(node).filter(|&node| node > 0);
        let mut path: Vec<&str> = below_root.map(|node| self.name(node)).collect();
        path.reverse();
        path
    }

    /// The deepest node on a path of moves that the trace holds.
    pub fn follow(&self, path: &[&str]) -> usize {
        let mut node = 0;
        for name in path {
            match self.children(node).find(|&child| self.name(child).eq_ignore_ascii_case(name)) {
                Some(child) => node = child,
                None => break,
            }
        }
        node
    }

    /// Whether the search went below a node, where the trace does not.
    pub fn is_sealed(&self, node: usize) -> bool {
        self.nodes[node].visit.is_some_and(|visit| visit.tried > 0)
            && self.nodes[node].end == node + 1
    }

    /// The node that a table hit reuses, if the trace holds it.
    pub fn origin(&self, hit: usize) -> Option<usize> {
        let Kind::Reused(number) = self.nodes[hit].kind else { return None };
        let visit = |node: usize| self.nodes[node].visit.map(|visit| (visit.number, node));
        let mut node = 0;
        while visit(node)?.0 != number {
            node = self.children(node).filter_map(visit).take_while(|it| it.0 <= number).last()?.1;
        }
        Some(node)
    }

    /// A value as a link writes it, or as in `23/3`.
    pub fn written(&self, value: Value) -> String {
        match self.fraction(value) {
            Some(fraction) => fraction.to_string(),
            None => self.decimal(value).to_string(),
        }
    }

    /// The same, rounded if it has no end in decimals.
    pub fn decimal(&self, value: Value) -> Decimal {
        self.fraction(value).map_or(Decimal::new(value, self.places), Fraction::to_decimal)
    }

    /// A value of expectimax.
    pub fn fraction(&self, value: Value) -> Option<&Fraction> {
        self.fractions.get(usize::try_from(value).ok()?)
    }

    /// Those of a chance node's branches, as they are written.
    pub fn probabilities(&self, node: usize) -> Vec<String> {
        let text = |child: usize| self.nodes[child].label.as_ref().map_or("", |it| &it.probability);
        written_probabilities(&Vec::from_iter(self.children(node).map(text)))
    }
}

impl Node {
    pub fn chooser(&self) -> Chooser {
        if self.is_chance { Chooser::Chance } else { self.side.into() }
    }
}

/// A trace that is shared without copying.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed(Rc<Trace>);

impl From<Trace> for Packed {
    fn from(trace: Trace) -> Self {
        Self(Rc::new(trace))
    }
}

impl Deref for Packed {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        &self.0
    }
}

impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
