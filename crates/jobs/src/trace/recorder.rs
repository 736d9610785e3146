//! The observer that writes a trace.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use plyground_engine::Fraction;
use plyground_engine::search::{Observer, Options, Searchable, Side, Source, Value, Window};
use rustc_hash::FxHashMap;

use super::buffer::{self, Buffer};
use super::{Kind, Node, Tally, Trace, Trust, Visit};
use crate::ordered::{Ordered, Spot};

/// In a large tree a cut shows this many of the moves that it skips, and nothing below them.
const MOST_STUBS: usize = 40;
/// More than the search's own table holds.
const MOST_TRUSTS: usize = 1_500_000;

pub(crate) struct Recorder<'a, G: Searchable> {
    tree: &'a Ordered<'a, G>,
    root: Spot<G>,
    options: Options,
    /// The size of the whole tree, if it is small enough to show all that a cut skips.
    whole: Option<Tally>,
    /// The moves to the node that is opened.
    opened: Vec<String>,
    stack: Vec<Frame<G>>,
    /// The upper levels; the children of each node on the way to the opened one; what is below it.
    buffers: [Buffer; 3],
    names: FxHashMap<String, usize>,
    /// What each value in the search's table tells, by its node's number.
    trusts: FxHashMap<u64, Trust>,
    /// Expectimax's values, each with the number that stands for it until the trace is finished.
    fractions: BTreeMap<Fraction, Value>,
    visited: u64,
    placed: u64,
}

/// A node that has been entered and not yet left.
struct Frame<G: Searchable> {
    spot: Spot<G>,
    by: Option<G::Edge>,
    place: u64,
    /// How many moves of the way to the opened node it follows.
    shared: usize,
    visit: Visit,
    /// The first of the best children so far.
    best: Option<(Value, Trust)>,
    /// Whether every child so far is known to be no better than its value.
    is_capped: bool,
    /// Whether any child so far rests on an estimate.
    has_estimates: bool,
    is_chance: bool,
}

impl<'a, G: Searchable> Recorder<'a, G> {
    pub fn new(
        tree: &'a Ordered<'a, G>,
        root: Spot<G>,
        options: Options,
        whole: Option<Tally>,
        opened: Vec<String>,
    ) -> Self {
        Self {
            tree,
            root,
            options,
            whole,
            opened,
            stack: Vec::new(),
            buffers: [Buffer::capped(), Buffer::boundless(), Buffer::capped()],
            names: FxHashMap::default(),
            trusts: FxHashMap::default(),
            fractions: BTreeMap::new(),
            visited: 0,
            placed: 0,
        }
    }

    pub fn finish(self) -> Trace {
        let mut names = vec![String::new(); self.names.len()];
        for (name, index) in self.names {
            names[index] = name;
        }
        let places = self.tree.report(0, Side::Max).places();
        let mut nodes = buffer::merge(self.buffers);
        let mut ranks = vec![0; self.fractions.len()];
        (0..)
            .zip(self.fractions.values())
            .for_each(|(rank, &number)| ranks[number as usize] = rank);
        if !ranks.is_empty() {
            nodes.iter_mut().for_each(|node| node.value = ranks[node.value as usize]);
        }
        Trace {
            nodes,
            fractions: self.fractions.into_keys().collect(),
            names,
            places,
            depth: self.root.1,
            whole: self.whole,
            crowd: Vec::new(),
            is_reversed: false,
        }
    }

    fn next_place(&mut self) -> u64 {
        self.placed += 1;
        self.placed
    }

    /// Which buffers take a node this deep, that follows so much of the way to the opened one.
    fn takers(&self, ply: usize, shared: usize) -> [bool; 3] {
        let way = self.opened.len();
        let wanted = [true, way > 0 && ply <= shared + 1, way > 0 && shared == way];
        [0, 1, 2].map(|buffer| wanted[buffer] && self.buffers[buffer].takes(ply))
    }

    fn record(&mut self, place: u64, shared: usize, by: Option<G::Edge>, mut node: Node) {
        let takers = self.takers(node.ply, shared);
        if takers.contains(&true) {
            let name = by.map(|played| self.tree.game.name(played)).unwrap_or_default();
            let count = self.names.len();
            node.name = *self.names.entry(name).or_insert(count);
            let buffers = self.buffers.iter_mut().zip(takers).filter(|(_, takes)| *takes);
            buffers.for_each(|(buffer, _)| buffer.put(place, &node));
        }
    }

    /// A node that has no name or neighbours yet.
    fn node(&self, spot: &Spot<G>, ply: usize, kind: Kind, value: Value) -> Node {
        let (side, possibilities) = (self.tree.side(spot), self.tree.game.count(&spot.0));
        let label = self.tree.game.label(&spot.0).cloned().map(Box::new);
        Node {
            parent: 0,
            end: 0,
            ply,
            name: 0,
            label,
            side,
            is_chance: false,
            kind,
            value,
            possibilities,
            visit: None,
        }
    }

    /// Records a move that the search never tried and, in a small tree, all that lies below it.
    fn record_skipped(&mut self, from: &Spot<G>, by: G::Edge, ply: usize, shared: usize) {
        let (tree, place) = (self.tree, self.next_place());
        let spot = tree.child(from, by);
        let (kind, value) = match spot {
            _ if tree.is_finished(&spot) => (Kind::Result, tree.value(&spot)),
            (_, plies) if plies == Some(0) || tree.is_far_enough(&spot) => {
                (Kind::Estimate, tree.value(&spot))
            }
            _ => (Kind::Branch, 0),
        };
        if kind == Kind::Branch && self.whole.is_some() {
            tree.edges(&spot).for_each(|next| self.record_skipped(&spot, next, ply + 1, shared));
        }
        self.record(place, shared, Some(by), self.node(&spot, ply, kind, value));
    }

    fn trust(&self, frame: &Frame<G>, value: Value, source: Source) -> Trust {
        let Visit { window, skipped, .. } = frame.visit;
        let trust = match (source, frame.best) {
            (Source::Table { node }, _) => self.trusts.get(&node).copied().unwrap_or(Trust {
                at_least: value > window.alpha,
                at_most: value < window.beta,
                estimated: self.root.1.is_some(),
            }),
            (Source::Children, _) if !self.fractions.is_empty() => {
                Trust { estimated: frame.has_estimates, ..Trust::EXACT }
            }
            // It returns the bound that its best value has passed.
            (Source::Children, Some((found, best))) if found != value => {
                Trust { at_least: found > value, at_most: found < value, ..best }
            }
            (Source::Children, Some((_, best))) => {
                let side = self.tree.side(&frame.spot);
                Trust::for_side(
                    side,
                    best.assures(side),
                    frame.is_capped && skipped == 0,
                    best.estimated,
                )
            }
            _ => Trust { estimated: source == Source::Estimate, ..Trust::EXACT },
        };
        // A search that starts from a narrow window does so because no value lies outside it.
        let Window { alpha: least, beta: most } = self.options.window();
        Trust {
            at_least: trust.at_least || value <= least,
            at_most: trust.at_most || value >= most,
            ..trust
        }
    }
}

impl<G: Searchable> Observer<G::Edge> for Recorder<'_, G> {
    fn enter(&mut self, by: Option<G::Edge>, _side: Side, window: Window) -> ControlFlow<()> {
        let (spot, shared) = match self.stack.last().zip(by) {
            Some((parent, by)) => {
                let is_on_the_way = parent.shared + 1 == self.stack.len()
                    && self
                        .opened
                        .get(parent.shared)
                        .is_some_and(|name| name.eq_ignore_ascii_case(&self.tree.name(by)));
                (self.tree.child(&parent.spot, by), parent.shared + usize::from(is_on_the_way))
            }
            None => (self.root.clone(), 0),
        };
        let tally = Tally { nodes: 1, ..Tally::default() };
        let number = self.visited;
        let visit = Visit { number, window, trust: Trust::EXACT, tally, tried: 0, skipped: 0 };
        self.visited += 1;
        let place = self.next_place();
        self.stack.push(Frame {
            spot,
            by,
            place,
            shared,
            visit,
            best: None,
            is_capped: true,
            has_estimates: false,
            is_chance: false,
        });
        ControlFlow::Continue(())
    }

    fn cut(&mut self) {
        let (tree, ply) = (self.tree, self.stack.len());
        let Some(frame) = self.stack.last_mut() else { return };
        let (spot, tried, shared) = (frame.spot.clone(), frame.visit.tried, frame.shared);
        frame.visit.skipped = tree.game.edges(&spot.0).count() - tried;
        frame.visit.tally.cuts += u64::from(frame.visit.skipped > 0);
        if self.takers(ply, shared).contains(&true) {
            let shown = if self.whole.is_some() { usize::MAX } else { MOST_STUBS };
            for by in tree.edges(&spot).skip(tried).take(shown) {
                self.record_skipped(&spot, by, ply, shared);
            }
        }
    }

    fn leave(&mut self, value: Value, source: Source) {
        let Some(frame) = self.stack.pop() else { return };
        let mut visit = Visit { trust: self.trust(&frame, value, source), ..frame.visit };
        let kind = match source {
            Source::Result => Kind::Result,
            Source::Estimate => Kind::Estimate,
            Source::Table { node } => Kind::Reused(node),
            Source::Children => Kind::Branch,
        };
        match kind {
            Kind::Result | Kind::Estimate => visit.tally.leaves = 1,
            Kind::Reused(_) => visit.tally.hits = 1,
            Kind::Branch if self.options.remembers() && self.trusts.len() < MOST_TRUSTS => {
                self.trusts.insert(visit.number, visit.trust);
            }
            Kind::Branch => {}
        }
        if let Some(parent) = self.stack.last_mut() {
            let side = self.tree.side(&parent.spot);
            if parent.best.is_none_or(|(best, _)| side.own(value) > side.own(best)) {
                parent.best = Some((value, visit.trust));
            }
            parent.is_capped &= visit.trust.assures(side.other());
            parent.has_estimates |= visit.trust.estimated;
            parent.visit.tried += 1;
            parent.visit.tally = parent.visit.tally + visit.tally;
        }
        let node = Node {
            visit: Some(visit),
            is_chance: frame.is_chance,
            ..self.node(&frame.spot, self.stack.len(), kind, value)
        };
        self.record(frame.place, frame.shared, frame.by, node);
    }

    fn weigh(&mut self) {
        self.stack.last_mut().into_iter().for_each(|frame| frame.is_chance = true);
    }

    fn leave_exactly(&mut self, value: &Fraction, source: Source) {
        let count = self.fractions.len() as Value;
        let number = *self.fractions.entry(value.clone()).or_insert(count);
        self.leave(number, source);
    }
}
