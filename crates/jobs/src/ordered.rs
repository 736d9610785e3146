//! A game with its moves reversed, or in the best or the worst order, to show what order does to alpha-beta.
//!
//! A round of a deepening has one line's moves first.
//!
//! The best and the worst order come from solving each move beforehand. That work is not counted as nodes.

use std::cell::RefCell;
use std::ops::ControlFlow;

use plyground_engine::search::{
    Found, Observer, Options, Searchable, Side, Source, Value, Window, search,
};
use plyground_engine::{Decimal, Fault, Fraction};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::meter::Meter;

const MOST_REMEMBERED: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveOrder {
    Listed,
    /// From right to left.
    Reversed,
    BestFirst,
    WorstFirst,
}

/// A position, and the plies that the search has left there.
pub(crate) type Spot<G> = (<G as Searchable>::Node, Option<u32>);

pub(crate) struct Ordered<'a, G: Searchable> {
    pub game: &'a G,
    order: MoveOrder,
    /// Positions, each with the place of the move that goes before the others.
    pub first: Vec<(G::Node, usize)>,
    meter: RefCell<Meter<'a>>,
    solved: RefCell<FxHashMap<Spot<G>, Value>>,
}

impl<'a, G: Searchable> Ordered<'a, G> {
    pub fn new(game: &'a G, order: MoveOrder, meter: Meter<'a>) -> Self {
        Self { game, order, first: Vec::new(), meter: meter.into(), solved: RefCell::default() }
    }

    /// Searches under the meter, and under `observer` too.
    pub fn search(
        &self,
        root: &Spot<G>,
        options: Options,
        observer: &mut dyn Observer<G::Edge>,
    ) -> Result<Found<G::Edge>, Fault> {
        let found = search(self, root, options.to_depth(root.1), &mut self.metered(observer));
        self.meter.borrow_mut().halt.take().map_or(found, Err)
    }

    /// An observer that tells the meter too.
    pub fn metered<'o>(
        &'o self,
        observer: &'o mut dyn Observer<G::Edge>,
    ) -> impl Observer<G::Edge> + use<'o, 'a, G> {
        Metered { meter: &self.meter, observer }
    }

    fn solve(&self, spot: Spot<G>) -> Value {
        if let Some(&value) = self.solved.borrow().get(&spot) {
            return value;
        }
        let (meter, mut solved) = (&mut *self.meter.borrow_mut(), self.solved.borrow_mut());
        match search(self.game, &spot.0, Options::ALPHA_BETA_MEMO.to_depth(spot.1), meter) {
            Ok(found) if solved.len() < MOST_REMEMBERED => {
                *solved.entry(spot).or_insert(found.value)
            }
            Ok(found) => found.value,
            Err(fault) => {
                meter.halt.get_or_insert(fault);
                0
            }
        }
    }
}

impl<G: Searchable> Searchable for Ordered<'_, G> {
    type Node = Spot<G>;
    type Edge = G::Edge;

    fn side(&self, (position, _): &Spot<G>) -> Side {
        self.game.side(position)
    }

    fn is_finished(&self, (position, _): &Spot<G>) -> bool {
        self.game.is_finished(position)
    }

    fn is_far_enough(&self, (position, _): &Spot<G>) -> bool {
        self.game.is_far_enough(position)
    }

    /// Equal moves stay in their listed order.
    fn edges(&self, spot: &Spot<G>) -> impl Iterator<Item = G::Edge> {
        let last_in_line = match self.order {
            MoveOrder::Listed | MoveOrder::Reversed => None,
            MoveOrder::BestFirst => Some(self.side(spot).other()),
            MoveOrder::WorstFirst => Some(self.side(spot)),
        };
        let mut listed = self.game.edges(&spot.0);
        let first = self.first.iter().find(|(position, _)| *position == spot.0);
        let mut sorted = Vec::new();
        if let Some(side) = last_in_line {
            let moves = Vec::from_iter(listed.by_ref());
            let worths = moves.iter().map(|&it| side.own(self.solve(self.child(spot, it))));
            sorted.extend(rising(worths.collect()).into_iter().map(|place| moves[place]));
        } else if self.order == MoveOrder::Reversed {
            sorted.extend(listed.by_ref());
            sorted.reverse();
        } else if let Some(&(_, place)) = first {
            sorted.extend(listed.by_ref().take(place + 1));
            sorted.rotate_right(1);
        }
        sorted.into_iter().chain(listed)
    }

    fn child(&self, (position, plies): &Spot<G>, played: G::Edge) -> Spot<G> {
        (self.game.child(position, played), plies.map(|plies| plies - 1))
    }

    fn value(&self, (position, _): &Spot<G>) -> Value {
        self.game.value(position)
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        self.game.report(value, mover)
    }

    fn has_chance(&self) -> bool {
        self.game.has_chance()
    }

    fn name(&self, played: G::Edge) -> String {
        self.game.name(played)
    }
}

/// The places of these values, from the least. It is the same code for every game.
fn rising(values: Vec<Value>) -> Vec<usize> {
    let mut places = Vec::from_iter(0..values.len());
    places.sort_by_key(|&place| values[place]);
    places
}

struct Metered<'a, 'm, Edge> {
    meter: &'a RefCell<Meter<'m>>,
    observer: &'a mut dyn Observer<Edge>,
}

impl<Edge> Observer<Edge> for Metered<'_, '_, Edge> {
    fn enter(&mut self, by: Option<Edge>, side: Side, window: Window) -> ControlFlow<()> {
        self.meter.borrow_mut().count()?;
        self.observer.enter(by, side, window)
    }

    fn cut(&mut self) {
        self.observer.cut();
    }

    fn leave(&mut self, value: Value, source: Source) {
        self.observer.leave(value, source);
    }

    fn weigh(&mut self) {
        self.observer.weigh();
    }

    fn leave_exactly(&mut self, value: &Fraction, source: Source) {
        self.observer.leave_exactly(value, source);
    }
}
