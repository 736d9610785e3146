//! Choosing a move. The page links none of this: it asks the worker.

mod beyond;
mod budget;
mod lookahead;
mod resources;
mod shared;

use crate::random::{Purpose, Random};
use crate::search::{Conventions, Evaluation, Mcts, Sampling};
use crate::{Decimal, Error, Fault, Limit, Link, Record, Rules, Strategy};

pub(crate) use beyond::by_expectimax;
pub(crate) use budget::Budget;
pub(crate) use lookahead::{Level, look_ahead};
pub use resources::{LendThreads, Resources};
pub(crate) use shared::{choose_by_search, solve, textbook};

/// A heap of a million matches offers too many moves to score them all.
pub(crate) const MOST_SCORED: usize = 1_000;

/// A game that the computer can play.
pub trait Computer: Rules {
    /// Chooses a move in an unfinished game, by one of the seat's [`Rules::strategies`].
    fn choose(
        &self,
        position: &Self::Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Self::Move>, Fault>;

    /// Fails if a position is legal move by move, and yet cannot be true as a whole.
    fn check(&self, _position: &Self::Position) -> Result<(), Fault> {
        Ok(())
    }

    /// How many rounds a match plays at random, so that its games differ.
    const OPENING_ROUNDS: usize = 1;

    /// Spells out in the link the start that its seed generates. See [`Rules::needs_deal`].
    fn deal(_link: &mut Link) -> Result<(), Error> {
        Ok(())
    }
}

/// What is asked of the computer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request {
    /// How to choose.
    pub strategy: Strategy,
    /// How many plies to look ahead at most.
    pub depth: Option<u32>,
    /// How many milliseconds to think at most, by the [`Watcher`]'s clock.
    pub millis: Option<u32>,
    /// How many of the best moves should have a true score, where that costs extra.
    pub lines: usize,
    /// For a textbook search.
    pub conventions: Conventions,
    /// Whether a textbook search tries the moves from last to first.
    pub is_reversed: bool,
    /// For Monte Carlo tree search.
    pub sampling: Sampling,
    /// For Mastermind's exact searches and its [`Trials`](crate::mastermind::Trials).
    pub resources: Resources,
    seed: u32,
    ply: usize,
    pub(crate) is_stalled: bool,
}

impl Request {
    /// Asks for a move at the record's cursor, with the strategy's own depth and time.
    pub fn new(record: &Record<impl Rules>, strategy: Strategy) -> Self {
        let is_stalled = record.rules().is_stalled(&record.positions()[..=record.cursor()]);
        Self { seed: record.seed(), ply: record.cursor(), is_stalled, ..Self::unseeded(strategy) }
    }

    pub(crate) fn unseeded(strategy: Strategy) -> Self {
        Self {
            strategy,
            depth: None,
            millis: None,
            lines: 1,
            conventions: Conventions::default(),
            is_reversed: false,
            sampling: Sampling::default(),
            resources: Resources::default(),
            seed: 0,
            ply: 0,
            is_stalled: false,
        }
    }

    /// The Monte Carlo tree search that answers it, before its first iteration.
    pub fn mcts<'a, G: Evaluation>(
        &self,
        game: &'a G,
        root: &G::Position,
    ) -> Result<Mcts<'a, G>, Fault> {
        Limit::MovesShown.check(game.moves(root).count())?;
        Ok(Mcts::new(game, root, self.sampling, self.random()))
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn reseeded(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn random(&self) -> Random {
        self.random_at(self.ply)
    }

    /// For a game that counts its turns in its own way.
    pub(crate) fn random_at(&self, turn: usize) -> Random {
        Random::new(self.seed, Purpose::Move, turn)
    }
}

/// A chosen move, and how it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice<Move> {
    /// The move.
    pub chosen: Move,
    /// What the position is worth to the mover, where the strategy works that out.
    pub value: Option<Decimal>,
    /// The positions visited, or in Mastermind the pairs of codes compared.
    pub nodes: u64,
    /// False where the value rests on estimates, or the choice on a sample.
    pub exact: bool,
    /// How it was found.
    pub method: Method,
    /// The scores that the method gave the moves, best first. Values are for MAX.
    pub scores: Vec<(Move, Decimal)>,
}

/// A way in which a move was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Method {
    /// By the rule that the strategy is named for, which looks at no reply.
    Rule,
    /// By the seed.
    Chance,
    /// It was the best so far when the search was told to stop.
    Hurried,
    /// By a formula that tells won positions from lost ones.
    Theory,
    /// By a tuned search to the end of the game.
    Solved,
    /// Each move was scored this many plies deep. A slip passes over the best on purpose.
    LookAhead { depth: u32, slipped: bool },
    /// By a tuned search of this many plies, which looks less deep after unlikely moves.
    Selective { depth: u32 },
    /// By a search for the shortest way home, which takes this many moves.
    WayHome { moves: u32 },
    /// By a textbook search, to this depth or to the end.
    Textbook { search: Strategy, depth: Option<u32> },
}

impl<Move> Choice<Move> {
    /// A move chosen by a rule that needs no search.
    pub(crate) fn plain(chosen: Move) -> Self {
        Self {
            chosen,
            value: None,
            nodes: 0,
            exact: true,
            method: Method::Rule,
            scores: Vec::new(),
        }
    }

    pub(crate) fn by_chance(chosen: Move) -> Self {
        Self { method: Method::Chance, ..Self::plain(chosen) }
    }

    /// The same choice, with its moves written another way.
    pub(crate) fn map<Other>(self, other: impl Fn(Move) -> Other) -> Choice<Other> {
        let Self { chosen, value, nodes, exact, method, scores } = self;
        let scores = scores.into_iter().map(|(played, score)| (other(played), score)).collect();
        Choice { chosen: other(chosen), value, nodes, exact, method, scores }
    }
}

/// A move with its score, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Line {
    /// For the player to move, as a decimal number.
    pub score: String,
    /// The move itself comes first.
    pub moves: Vec<String>,
}

/// The engine's only view of the outside while it thinks. With `()`, time stands still.
pub trait Watcher {
    /// Hears how many nodes have been visited, and answers with the milliseconds since the start.
    fn tick(&mut self, _nodes: u64) -> u32 {
        0
    }

    /// Hears of the best move so far.
    fn best_so_far(&mut self, _played: String) {}

    /// Hears that a depth is done, with the best few moves.
    fn depth_done(&mut self, _depth: u32, _lines: Vec<Line>) {}
}

impl Watcher for () {}
