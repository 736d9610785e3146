//! What the search needs to know about a game.

use std::hash::Hash;

use super::{Chooser, Found, Observer, Options, Side, Value, search};
use crate::{Decimal, Fault, Fraction, Game, Limit};

/// What is written on a node and on the branch above it. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the fields are named for what they name")]
pub struct Label {
    pub node: String,
    pub branch: String,
    /// As it was typed. It counts only below a chance node.
    pub probability: String,
}

/// What the positions of a game are worth, with the first seat as MAX.
pub trait Evaluation: Game {
    /// How deep a textbook search goes unless told otherwise; `None` is to the end of the game.
    const DEFAULT_DEPTH: Option<u32> = None;

    /// How many random moves a Monte Carlo playout makes at most, before it is evaluated.
    const PLAYOUT_PLIES: usize = Limit::SearchPlies.most();

    /// The result of a finished game, or else an estimate of it.
    fn evaluate(&self, position: &Self::Position) -> Value;

    /// A value as the game writes it: by default, from the side of the player to move.
    fn as_written(&self, value: Value, mover: Side) -> Decimal {
        mover.own(value).into()
    }

    /// Runs the textbook search. A game may run it on a leaner form of itself, with the same tree.
    fn search_from(
        &self,
        position: &Self::Position,
        options: Options,
        observer: &mut impl Observer<Self::Move>,
    ) -> Result<Found<Self::Move>, Fault> {
        search(self, position, options, observer)
    }

    /// Whether the rules leave some moves to chance, so that only expectimax can search the game.
    fn is_stochastic(&self) -> bool {
        false
    }

    /// Who chooses at a position, in an expectimax search for one side. By default, that side's
    /// opponent plays at random.
    fn chooser(&self, position: &Self::Position, searcher: Side) -> Chooser {
        if Side::of_seat(self.turn(position)) == searcher {
            searcher.into()
        } else {
            Chooser::Chance
        }
    }

    /// That of each move, where chance chooses. By default they are equal.
    fn probabilities(&self, position: &Self::Position) -> Vec<Fraction> {
        let count = self.moves(position).count();
        vec![Fraction::one_in(count.max(1)); count]
    }

    /// The names that a teacher has given a position.
    fn label_of(&self, _position: &Self::Position) -> Option<&Label> {
        None
    }

    /// In a game with something hidden, how many things that could still be.
    fn possibilities(&self, _position: &Self::Position) -> Option<u32> {
        None
    }
}

/// A tree to search. Every game with an [`Evaluation`] is one. So is an adapter round a game,
/// which may offer fewer moves, order them otherwise or judge positions in its own way.
pub trait Searchable {
    /// A position, including whose turn it is.
    type Node: Clone + Eq + Hash;
    /// A move.
    type Edge: Copy;

    /// Who chooses here.
    fn side(&self, node: &Self::Node) -> Side;

    /// Whether the game is over.
    fn is_finished(&self, node: &Self::Node) -> bool;

    /// Whether the search stops here and estimates, however deep it might still go.
    fn is_far_enough(&self, _node: &Self::Node) -> bool {
        false
    }

    /// The moves to try, in order. An unfinished game has at least one.
    fn edges(&self, node: &Self::Node) -> impl Iterator<Item = Self::Edge>;

    /// Where a move leads.
    fn child(&self, node: &Self::Node, edge: Self::Edge) -> Self::Node;

    /// What a position is worth when the search goes no further.
    fn value(&self, node: &Self::Node) -> Value;

    /// A value as it is reported to a user.
    fn report(&self, value: Value, mover: Side) -> Decimal;

    /// A move in the game's notation.
    fn name(&self, edge: Self::Edge) -> String;

    /// See [`Evaluation::search_from`].
    fn search(
        &self,
        root: &Self::Node,
        options: Options,
        observer: &mut impl Observer<Self::Edge>,
    ) -> Result<Found<Self::Edge>, Fault>
    where
        Self: Sized,
    {
        search(self, root, options, observer)
    }

    /// See [`Evaluation::is_stochastic`].
    fn has_chance(&self) -> bool {
        false
    }

    /// See [`Evaluation::label_of`].
    fn label(&self, _node: &Self::Node) -> Option<&Label> {
        None
    }

    /// See [`Evaluation::possibilities`].
    fn count(&self, _node: &Self::Node) -> Option<u32> {
        None
    }
}

impl<G: Evaluation> Searchable for G {
    type Node = G::Position;
    type Edge = G::Move;

    fn side(&self, position: &G::Position) -> Side {
        Side::of_seat(self.turn(position))
    }

    fn is_finished(&self, position: &G::Position) -> bool {
        self.outcome(position).is_some()
    }

    fn edges(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
        self.moves(position)
    }

    fn child(&self, position: &G::Position, played: G::Move) -> G::Position {
        self.play(position, played)
    }

    fn value(&self, position: &G::Position) -> Value {
        self.evaluate(position)
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        self.as_written(value, mover)
    }

    fn name(&self, played: G::Move) -> String {
        self.print_move(played)
    }

    fn search(
        &self,
        root: &G::Position,
        options: Options,
        observer: &mut impl Observer<G::Move>,
    ) -> Result<Found<G::Move>, Fault> {
        self.search_from(root, options, observer)
    }

    fn has_chance(&self) -> bool {
        self.is_stochastic()
    }

    fn label(&self, position: &G::Position) -> Option<&Label> {
        self.label_of(position)
    }

    fn count(&self, position: &G::Position) -> Option<u32> {
        self.possibilities(position)
    }
}
