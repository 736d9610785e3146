//! What the Search tab shows.

use plyground_engine::{Fault, Strategy};
use plyground_jobs::{Depth, MoveOrder};

use super::keys::{Allowed, Keys};
use crate::key::{Key, Visitor};
use crate::notation::{Printed, depth, moves, one_of, yes_or_no};

const ORDERS: [MoveOrder; 3] = [MoveOrder::Listed, MoveOrder::BestFirst, MoveOrder::WorstFirst];

/// `None` leaves a setting to the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchView {
    pub search: Option<Strategy>,
    pub depth: Option<Depth>,
    /// The Compare tab follows it too.
    pub order: Option<MoveOrder>,
    /// Whether it stops to ask the class.
    pub asks: bool,
    /// Whether it explains the last move, in the position before it.
    pub explains: bool,
    pub step: Option<StepName>,
}

impl Keys for SearchView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        let search = |text: &str| match allowed.searches.is_empty() {
            true => Err(Fault::NotSearchable),
            false => one_of(text, &allowed.searches),
        };
        visitor.visit(Key::lasting("search"), &mut self.search, search);
        visitor.visit(Key::of_the_position("depth"), &mut self.depth, depth);
        visitor.visit(Key::lasting("order"), &mut self.order, |text| one_of(text, &ORDERS));
        visitor.visit(Key::lasting("ask"), &mut self.asks, yes_or_no);
        visitor.visit(Key::of_the_position("why"), &mut self.explains, yes_or_no);
        visitor.visit(Key::of_the_position("step"), &mut self.step, |it| Ok(StepName::read(it)));
    }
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
        Self { kind: kind.unwrap_or(Enter), path: moves(path) }
    }
}

impl Printed for StepName {
    fn print(&self) -> String {
        match self.path.is_empty() {
            true => self.kind.name().to_owned(),
            false => format!("{}:{}", self.kind.name(), self.path.print()),
        }
    }
}
