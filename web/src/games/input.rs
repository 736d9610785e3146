//! What is done on a board, and what a game makes of it.

use plyground_engine::{Fault, Link};

use crate::state::Step;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A target, by name. A finger cannot hover, so with `touch` it has seen no preview.
    Press { name: String, touch: bool },
    /// A key, as the browser names it.
    Key(String),
    /// The text of the board's field.
    Typed(String),
}

pub enum Intent {
    Step(Step),
    /// Goes on with the same game, under this link.
    Amend(Link),
    /// Makes one of the player's own marks, or rubs it out.
    Mark(char),
}

impl Intent {
    pub fn play(played: impl ToString) -> Self {
        Self::Step(Step::Play(played.to_string()))
    }

    pub fn draft(draft: impl ToString) -> Self {
        Self::Step(Step::Draft(draft.to_string()))
    }

    pub fn refuse(fault: Fault) -> Self {
        Self::Step(Step::Refuse(fault))
    }
}
