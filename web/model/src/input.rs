//! What is done on a board, and what a game makes of it.

use plyground_engine::{Fault, Link, Record, Rules};

use crate::draft::AnyDraft;
use crate::view::ViewChange;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A target, by name. A finger cannot hover, so with `touch` it has seen no preview.
    Press { name: String, touch: bool },
    /// A target has begun to be dragged.
    Lift(String),
    /// It was let go, perhaps on a target, after passing over these.
    Drop { from: String, over: Vec<String>, onto: Option<String> },
    /// A key, as the browser names it.
    Key(String),
    /// The text of the board's field.
    Typed(String),
}

pub enum Intent {
    /// Plays the move with this notation.
    Play(String),
    Draft(AnyDraft),
    Refuse(Fault),
    /// Goes on with the same game, under this link.
    Amend(Link),
    ChangeView(ViewChange),
}

impl Intent {
    pub fn play(played: impl ToString) -> Self {
        Self::Play(played.to_string())
    }

    /// For a game in which each move is one press, or one key, named by its notation.
    pub fn play_as_named(record: &Record<impl Rules>, input: &Input) -> Option<Self> {
        let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
        record.rules().parse_move(name).ok().map(|_| Self::play(name))
    }

    pub fn draft(draft: impl Into<AnyDraft>) -> Self {
        Self::Draft(draft.into())
    }
}
