//! One step of a search, and its name in a link.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub node: usize,
    pub kind: StepKind,
}

/// What happens at one step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// The search enters a node whose children will follow.
    Enter,
    /// It enters a node and has its value at once: a leaf, a table hit or a sealed subtree.
    Read,
    /// The node's value goes up to its parent.
    Pass,
    /// The class is asked whether the parent can cut after this node.
    AskCut,
    Cut,
    AskValue,
    Leave,
}

impl StepKind {
    /// A node has only one of `Enter` and `Read`, so a link need not tell them apart.
    fn name(self) -> &'static str {
        match self {
            Self::Enter | Self::Read => "enter",
            Self::Pass => "pass",
            Self::AskCut => "ask-cut",
            Self::Cut => "cut",
            Self::AskValue => "ask-value",
            Self::Leave => "leave",
        }
    }

    pub fn is_question(self) -> bool {
        matches!(self, Self::AskCut | Self::AskValue)
    }
}

/// A step as a link names it: what happens, then the moves to the node, as in `pass:1,3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepName {
    pub kind: StepKind,
    pub path: Vec<String>,
}

impl StepName {
    pub const FIRST: Self = Self { kind: StepKind::Enter, path: Vec::new() };
    pub const LAST: Self = Self { kind: StepKind::Leave, path: Vec::new() };

    /// What cannot be read names the step that enters the node.
    pub fn read(text: &str) -> Self {
        use StepKind::{AskCut, AskValue, Cut, Enter, Leave, Pass};
        let (name, path) = text.split_once(':').unwrap_or((text, ""));
        let kind = [Pass, AskCut, Cut, AskValue, Leave].into_iter().find(|it| it.name() == name);
        Self {
            kind: kind.unwrap_or(Enter),
            path: path
                .split(',')
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .map(String::from)
                .collect(),
        }
    }
}

impl fmt::Display for StepName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.path.is_empty() {
            true => out.write_str(self.kind.name()),
            false => write!(out, "{}:{}", self.kind.name(), self.path.join(",")),
        }
    }
}
