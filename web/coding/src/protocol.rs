//! The messages to and from web/python/harness.py, as JSON.

use serde::{Deserialize, Serialize};

/// As deep as Python goes, unless it is told otherwise.
const MOST_PLIES: usize = 1_000;
const LONGEST_TEXT: usize = 600;
const MOST_LINES: usize = 4;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request<'a> {
    Load { source: &'a str, seed: u32, is_main: bool, is_a_player: bool },
    Call { function: &'a str, link: Option<&'a str>, arguments: &'a str, is_recorded: bool },
}

#[derive(Default, Deserialize)]
pub(crate) struct Reply {
    pub returned: Option<Returned>,
    pub failure: Option<Failure>,
    pub recording: Option<Recording>,
}

/// What a function has returned, read in each way that it may be meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Returned {
    /// As Python prints it, shortened.
    pub text: String,
    pub value: Option<f64>,
    /// As a move, in the game's notation.
    pub played: String,
    /// As a list of Mastermind codes.
    pub codes: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub cause: Cause,
    /// The program's own lines that led to it, the innermost first.
    pub lines: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// An exception, in Python's words.
    Raised(String),
    /// There is no function of this name.
    Missing(String),
    /// It has reached the part of an exercise that is still to be written.
    Unwritten,
    /// A move, at the position that `path` leads to from `link`.
    Illegal {
        text: String,
        link: String,
        path: Vec<String>,
    },
    /// It tried to change a position.
    Changed,
    Late,
    Memory,
    /// More than can be recorded.
    TooManyCalls,
    Crashed,
}

impl Reply {
    /// A program can make its own replies, and these parts of one are kept and shown.
    pub fn shorten(&mut self) {
        let shorten = |text: &mut String| text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        self.returned.iter_mut().flat_map(|it| [&mut it.text, &mut it.played]).for_each(shorten);
        let Some(Failure { cause, lines }) = &mut self.failure else { return };
        lines.truncate(MOST_LINES);
        match cause {
            Cause::Raised(text) | Cause::Missing(text) | Cause::Illegal { text, .. } => {
                shorten(text)
            }
            _ => {}
        }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, lines: Vec::new() }
    }
}

/// The calls of a program's recursive functions. Each comes before those that it makes.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Recording {
    pub calls: Vec<Call>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Call {
    /// The root is its own parent.
    pub parent: usize,
    /// The last move that led to its position.
    pub played: String,
    pub(crate) origin: Origin,
    /// False for a root that only starts the search, as `choose` does.
    pub(crate) is_recursive: bool,
    /// Whether a function kept calling itself on this same position.
    pub(crate) is_stuck: bool,
    /// Whether its parameter held another position by the time that it ended.
    pub(crate) is_rebound: bool,
    /// α and β as they were handed down, if the function has parameters with such names.
    pub window: Option<(f64, f64)>,
    pub value: Option<f64>,
    /// As Python prints it.
    pub returned: String,
    /// Steps. A call that has not returned is never left.
    pub entered: usize,
    pub left: Option<usize>,
}

/// Which position a call's own was played from.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// The caller's.
    Child,
    /// That of the caller's last call.
    Sibling,
    Elsewhere,
}

/// A line that is about to run, or that has just returned.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Step {
    pub call: usize,
    /// From 1, or 0 where none of the program's is running.
    pub line: u32,
    /// As in `best = 3, move = 2`.
    pub variables: String,
}

impl Recording {
    /// Whether it is a tree in the order of a walk, so that nothing that reads it can go astray.
    pub(crate) fn is_sound(&self) -> bool {
        let mut open = vec![0];
        let follows = |(index, call): (usize, &Call)| {
            open.truncate(
                open.iter().position(|&it| it == call.parent).map_or(0, |place| place + 1),
            );
            open.push(index);
            (2..=MOST_PLIES).contains(&open.len())
        };
        self.calls.first().is_some_and(|root| root.parent == 0)
            && self.calls.iter().enumerate().skip(1).all(follows)
            && self.steps.iter().all(|step| step.call < self.calls.len())
    }
}
