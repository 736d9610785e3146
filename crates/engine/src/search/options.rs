//! What tells one textbook search from another.

use super::{Conventions, Cut, Returns, Value, Window};
use crate::Strategy;

/// The settings of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) prune: bool,
    pub(crate) remember: bool,
    pub(crate) window: Window,
    pub(crate) depth: Option<u32>,
    negate: bool,
    conventions: Conventions,
}

impl Options {
    /// Tries every move.
    pub const MINIMAX: Self = Self {
        prune: false,
        remember: false,
        window: Window::FULL,
        depth: None,
        negate: false,
        conventions: Conventions { cut: Cut::Equal, returns: Returns::Value },
    };
    /// Cuts when α ≥ β.
    pub const ALPHA_BETA: Self = Self { prune: true, ..Self::MINIMAX };
    /// Alpha-beta, written with the mover's signs.
    pub const NEGAMAX: Self = Self { negate: true, ..Self::ALPHA_BETA };
    /// Minimax with a table of the positions already solved.
    pub const MEMO: Self = Self { remember: true, ..Self::MINIMAX };
    /// Both the cuts and the table.
    pub const ALPHA_BETA_MEMO: Self = Self { remember: true, ..Self::ALPHA_BETA };
    /// For a game worth only +1 or −1: stops at the first winning move.
    pub const FIRST_WIN: Self = Self { window: Window { alpha: -1, beta: 1 }, ..Self::ALPHA_BETA };

    /// The settings of a strategy, if it is a textbook search.
    pub fn of(strategy: Strategy) -> Option<Self> {
        match strategy {
            Strategy::Minimax => Some(Self::MINIMAX),
            Strategy::AlphaBeta => Some(Self::ALPHA_BETA),
            Strategy::Negamax => Some(Self::NEGAMAX),
            Strategy::Memo => Some(Self::MEMO),
            Strategy::AlphaBetaMemo => Some(Self::ALPHA_BETA_MEMO),
            Strategy::FirstWin => Some(Self::FIRST_WIN),
            _ => None,
        }
    }

    /// The settings of any strategy whose steps are those of a textbook search, though it may leave
    /// out moves, order them or weigh them in its own way.
    pub fn behind(strategy: Strategy) -> Option<Self> {
        match strategy {
            Strategy::Greedy
            | Strategy::RearThree
            | Strategy::LongRun
            | Strategy::Maxn
            | Strategy::Expectimax => Some(Self::MINIMAX),
            Strategy::Paranoid | Strategy::BestReply | Strategy::Deepening => {
                Some(Self::ALPHA_BETA)
            }
            _ => Self::of(strategy),
        }
    }

    /// Whether it cuts.
    pub fn prunes(self) -> bool {
        self.prune
    }

    /// Whether it is negamax.
    pub fn negates(self) -> bool {
        self.negate
    }

    /// Whether it keeps a table.
    pub fn remembers(self) -> bool {
        self.remember
    }

    /// The α and β that it starts from.
    pub fn window(self) -> Window {
        self.window
    }

    /// The same search, under a course's conventions. They bear only on alpha-beta.
    pub fn following(self, conventions: Conventions) -> Self {
        if self.prune && self.window == Window::FULL { Self { conventions, ..self } } else { self }
    }

    /// Those that it follows.
    pub fn conventions(self) -> Conventions {
        self.conventions
    }

    /// Whether a node with this α and β skips its other moves.
    pub fn cuts(self, alpha: Value, beta: Value) -> bool {
        match self.conventions.cut {
            Cut::Equal => alpha >= beta,
            Cut::Strict => alpha > beta,
        }
    }

    /// What a node returns, from the best value of its children and the window that it was handed.
    pub(super) fn returned(self, value: Value, window: Window) -> Value {
        match self.conventions.returns {
            Returns::Value => value,
            Returns::Bound => value.clamp(window.alpha, window.beta),
        }
    }

    /// The same search, stopped this many plies from the root. With `None` it reads to the end.
    pub fn to_depth(self, depth: Option<u32>) -> Self {
        Self { depth, ..self }
    }
}
