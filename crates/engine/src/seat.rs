//! Who plays: a person, or the computer with a named strategy.

use crate::Fault;
use crate::link::named;

/// Who chooses the moves of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Seat {
    Human,
    Computer(Strategy),
}

/// A way of choosing moves. Each game accepts some of them: see docs/strategies.md.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "a strategy's meaning depends on the game")]
pub enum Strategy {
    Easy,
    Medium,
    Hard,
    Best,
    Random,
    Minimax,
    AlphaBeta,
    Memo,
    AlphaBetaMemo,
    FirstWin,
    Greedy,
    RearThree,
    LongRun,
    Maxn,
    Paranoid,
    BestReply,
    First,
    WorstCase,
    ExpectedSize,
    Entropy,
    MostParts,
    MonteCarlo,
    Optimal,
    Evil,
    Expectimax,
    Mcts,
    Deepening,
    Negamax,
}

impl Strategy {
    /// The four levels, weakest first.
    pub const LEVELS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The searches that a course comes to after alpha-beta.
    pub const BEYOND: [Self; 4] = [Self::Negamax, Self::Deepening, Self::Expectimax, Self::Mcts];

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
            Self::Random => "random",
            Self::Minimax => "minimax",
            Self::AlphaBeta => "alphabeta",
            Self::Memo => "memo",
            Self::AlphaBetaMemo => "alphabeta-memo",
            Self::FirstWin => "first-win",
            Self::Greedy => "greedy",
            Self::RearThree => "rear-three",
            Self::LongRun => "long-run",
            Self::Maxn => "maxn",
            Self::Paranoid => "paranoid",
            Self::BestReply => "best-reply",
            Self::First => "first",
            Self::WorstCase => "worst-case",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::MonteCarlo => "monte-carlo",
            Self::Optimal => "optimal",
            Self::Evil => "evil",
            Self::Expectimax => "expectimax",
            Self::Mcts => "mcts",
            Self::Deepening => "deepening",
            Self::Negamax => "negamax",
        }
    }

    /// Finds a strategy by name among those allowed.
    pub fn parse(text: &str, allowed: &[Self]) -> Result<Self, Fault> {
        named(text, &allowed.iter().map(|&each| (each.name(), each)).collect::<Vec<_>>())
    }

    /// The levels, `random` and the textbook searches, a game's own strategies, then the rest.
    pub(crate) fn for_searchable_games(own: &[Self]) -> Vec<Self> {
        let shared =
            [Self::Random, Self::Minimax, Self::AlphaBeta, Self::Memo, Self::AlphaBetaMemo];
        [&Self::LEVELS[..], &shared, own, &Self::BEYOND].concat()
    }
}

impl Seat {
    /// The name in a link.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(strategy) => strategy.name(),
        }
    }

    /// Reads `human`, or one of the strategies allowed.
    pub(crate) fn parse(text: &str, allowed: &[Strategy]) -> Result<Self, Fault> {
        let seats = [Self::Human].into_iter().chain(allowed.iter().copied().map(Self::Computer));
        named(text, &seats.map(|seat| (seat.name(), seat)).collect::<Vec<_>>())
    }
}
