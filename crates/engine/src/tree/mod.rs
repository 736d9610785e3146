//! Trees: any game, reduced to its shape and the numbers on its leaves.
//!
//! MAX and MIN pick a child, usually in turn, from the root down to a leaf. MAX is the first seat.
//! A level may be left to chance instead.

mod chance;
mod deal;
mod labels;
mod layers;
mod notation;

pub use chance::{probabilities, written_probabilities};
pub use layers::Layers;

use std::cmp::Ordering;

use crate::computer::{Choice, Computer, Level, Request, Watcher, by_expectimax, choose_by_search};
use crate::link::number;
use crate::search::{Chooser, Evaluation, Label, Side, Value};
use crate::{Decimal, Error, Fact, Fault, Fraction, Game, Limit, Link, Outcome, Rules, Strategy};

const DEFAULT_NODES: &str = "[[3,12,8],[2,4,6],[14,5,2]]";
const LEVELS: [Level; 3] = [
    Level { depth: 1, nodes: 100_000, slips: 30 },
    Level { depth: 2, nodes: 100_000, slips: 0 },
    Level { depth: 4, nodes: 100_000, slips: 0 },
];

/// A tree of any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// Children come before their parent, so the root is last.
    nodes: Vec<Node>,
    /// Every leaf is scaled by ten to this power, to make it whole.
    places: u32,
    layers: Layers,
    /// One for each node, or none at all.
    labels: Vec<Label>,
    has_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Leaf(Value),
    Branch(Vec<usize>),
}

/// A node of the tree, and how far below the root it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    node: usize,
    ply: usize,
}

impl Tree {
    fn children(&self, node: usize) -> &[usize] {
        match &self.nodes[node] {
            Node::Leaf(_) => &[],
            Node::Branch(children) => children,
        }
    }

    /// A value of the search as the leaves write it.
    pub fn written(&self, value: Value) -> Decimal {
        Decimal { units: value, places: self.places }
    }
}

impl Rules for Tree {
    const NAME: &'static str = "tree";
    type Position = Position;
    /// The child's place, from 0. It is written from 1.
    type Move = usize;

    fn read(link: &Link) -> Result<Self, Error> {
        let tree = notation::parse(link.get("nodes").unwrap_or(DEFAULT_NODES));
        let tree = tree.map_err(|fault| link.blame("nodes", fault))?;
        let mut tree = Self { layers: Layers::read(link)?, ..tree };
        tree.read_labels(link)?;
        tree.has_chance =
            tree.check_chance().map_err(|fault| link.blame("probabilities", fault))?;
        Ok(tree)
    }

    fn write(&self, link: &mut Link) {
        link.set("nodes", notation::print(self, self.start().node));
        self.layers.write(link);
        self.write_labels(link);
    }

    fn needs_deal(link: &Link) -> Result<bool, Error> {
        Ok(deal::Recipe::read(link)?.is_some())
    }

    /// A playout would tell only whether a leaf is above zero.
    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        let mut strategies = Strategy::for_searchable_games(&[]);
        strategies.retain(|&strategy| strategy != Strategy::Mcts);
        strategies
    }

    fn start(&self) -> Position {
        Position { node: self.nodes.len() - 1, ply: 0 }
    }

    fn turn(&self, position: &Position) -> usize {
        self.layers.chooser(position.ply).side() as usize
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let Node::Leaf(value) = self.nodes[position.node] else { return None };
        Some(match value.cmp(&0) {
            Ordering::Greater => Outcome::Win(0),
            Ordering::Less => Outcome::Win(1),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        let is_chance = self.layers.chooser(position.ply) == Chooser::Chance;
        let probabilities = if is_chance { self.probabilities(position) } else { Vec::new() };
        vec![
            ("node", Fact::Number(position.node as u32)),
            ("name", Fact::text(self.label_of(position).map_or("", |label| &label.node))),
            ("probabilities", Fact::list(probabilities.iter().map(|it| Fact::Text(it.as_ratio())))),
        ]
    }

    fn parse_move(&self, text: &str) -> Result<usize, Fault> {
        Ok(number(text, 1..=Limit::TreeLeaves.most() as u32)? as usize - 1)
    }

    fn print_move(&self, place: usize) -> String {
        (place + 1).to_string()
    }

    fn try_play(&self, position: &Position, place: usize) -> Result<Position, Fault> {
        let exists = place < self.children(position.node).len();
        exists.then(|| self.play(position, place)).ok_or(Fault::Illegal)
    }
}

impl Game for Tree {
    fn moves(&self, position: &Position) -> impl Iterator<Item = usize> {
        0..self.children(position.node).len()
    }

    fn play(&self, position: &Position, place: usize) -> Position {
        Position { node: self.children(position.node)[place], ply: position.ply + 1 }
    }
}

impl Evaluation for Tree {
    /// A leaf's number. A branch has none, so its estimate is the mean of its children's.
    fn evaluate(&self, position: &Position) -> Value {
        match &self.nodes[position.node] {
            Node::Leaf(value) => *value,
            Node::Branch(children) => {
                let values = self.moves(position).map(|to| self.evaluate(&self.play(position, to)));
                (values.map(i128::from).sum::<i128>() / children.len() as i128) as Value
            }
        }
    }

    fn is_stochastic(&self) -> bool {
        self.has_chance
    }

    fn chooser(&self, position: &Position, _searcher: Side) -> Chooser {
        self.layers.chooser(position.ply)
    }

    fn probabilities(&self, position: &Position) -> Vec<Fraction> {
        self.probabilities_below(position.node).unwrap_or_default()
    }

    fn label_of(&self, position: &Position) -> Option<&Label> {
        self.labels.get(position.node)
    }

    fn as_written(&self, value: Value, _mover: Side) -> Decimal {
        self.written(value)
    }
}

impl Computer for Tree {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<usize>, Fault> {
        let level = Strategy::LEVELS.iter().position(|&level| level == request.strategy);
        let is_a_lot = self.layers.chooser(position.ply) == Chooser::Chance;
        // With chance nodes a level is expectimax, as deep as it would have looked.
        if self.has_chance && (level.is_some() || request.strategy == Strategy::Random && is_a_lot)
        {
            let depth = level.and_then(|level| LEVELS.get(level)).map(|level| level.depth);
            return by_expectimax(self, position, request.depth.or(depth), request, watcher);
        }
        choose_by_search(self, position, LEVELS, request, watcher)
    }

    fn deal(link: &mut Link) -> Result<(), Error> {
        deal::deal(link)
    }
}
