//! What the Search tab shows.

use plyground_engine::search::{Conventions, Cut, Returns, Sampling};
use plyground_engine::{Decimal, Fault, Strategy};
use plyground_jobs::trace::StepName;
use plyground_jobs::{Depth, MoveOrder};

use super::keys::{Allowed, Keys};
use super::tab::Tab;
use crate::key::{Key, Visitor};
use crate::notation::{Printed, depth, named, number, one_of, yes_or_no};

const ORDERS: [MoveOrder; 4] =
    [MoveOrder::Listed, MoveOrder::Reversed, MoveOrder::BestFirst, MoveOrder::WorstFirst];

named! {
    /// What stands in the place of the usual tree.
    pub enum Pane {
        /// Negamax's beside alpha-beta's.
        Listings = "listings",
        /// Every node of a Monte Carlo tree.
        Whole = "whole",
        Chart = "chart",
    }
}

named! {
    /// The four phases of a Monte Carlo iteration, and the choice of a move after the last.
    #[derive(PartialOrd)]
    pub enum Phase {
        Select = "select",
        Expand = "expand",
        Simulate = "simulate",
        Backpropagate = "backpropagate",
        Choose = "choose",
    }
}

/// The constant of the UCT rule, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exploration(pub u32);

/// `None` leaves a setting to the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchView {
    pub search: Option<Strategy>,
    pub depth: Option<Depth>,
    /// The Compare tab follows it too.
    pub order: Option<MoveOrder>,
    /// Compare and Practise follow these too. With no `returns`, Practise takes either.
    pub cut: Option<Cut>,
    pub returns: Option<Returns>,
    /// Whether each node keeps its old α and β, struck out.
    pub shows_history: bool,
    /// Whether the conventions, the table and the exports are showing.
    pub shows_more: bool,
    /// Whether it stops to ask the class.
    pub asks: bool,
    /// Whether it explains the last move, in the position before it.
    pub explains: bool,
    pub step: Option<StepName>,
    pub pane: Option<Pane>,
    /// The strategy `mcts` follows these two wherever it plays.
    pub playouts: Option<u32>,
    pub exploration: Option<Exploration>,
    /// From 1.
    pub iteration: Option<u32>,
    pub phase: Option<Phase>,
}

impl SearchView {
    pub fn conventions(&self) -> Conventions {
        Conventions { cut: self.cut.unwrap_or_default(), returns: self.returns.unwrap_or_default() }
    }

    pub fn sampling(&self) -> Sampling {
        Sampling { playouts: self.playouts, exploration: self.exploration.map(|it| it.0) }
    }

    pub fn is_reversed(&self) -> bool {
        self.order == Some(MoveOrder::Reversed)
    }
}

impl Keys for SearchView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        let search = |text: &str| match allowed.searches.is_empty() {
            true => Err(Fault::NotSearchable),
            false => one_of(text, &allowed.searches),
        };
        visitor.visit(Key::lasting("search"), &mut self.search, search);
        visitor.visit(Key::of_the_position("depth"), &mut self.depth, depth);
        let convention = |name| Key::lasting(name).governing(Tab::Practise);
        visitor.visit(convention("order"), &mut self.order, |text| one_of(text, &ORDERS));
        visitor.visit(convention("cut"), &mut self.cut, |text| {
            one_of(text, &[Cut::Equal, Cut::Strict])
        });
        visitor.visit(convention("returns"), &mut self.returns, |text| {
            one_of(text, &[Returns::Value, Returns::Bound])
        });
        visitor.visit(Key::lasting("history"), &mut self.shows_history, yes_or_no);
        visitor.visit(Key::lasting("more"), &mut self.shows_more, yes_or_no);
        visitor.visit(Key::lasting("ask"), &mut self.asks, yes_or_no);
        visitor.visit(Key::of_the_position("why"), &mut self.explains, yes_or_no);
        visitor.visit(Key::of_the_position("step"), &mut self.step, |it| Ok(StepName::read(it)));
        visitor.visit(Key::lasting("pane"), &mut self.pane, |text| one_of(text, Pane::ALL));
        let (of_play, count) = (
            |name| Key::lasting(name).governing(Tab::Play),
            |text: &str| number(text, 1..=Sampling::MOST_PLAYOUTS),
        );
        visitor.visit(of_play("playouts"), &mut self.playouts, count);
        visitor.visit(of_play("c"), &mut self.exploration, |text| {
            Sampling::parse_exploration(text).map(Exploration)
        });
        visitor.visit(Key::of_the_position("iteration"), &mut self.iteration, count);
        visitor.visit(Key::of_the_position("phase"), &mut self.phase, |it| one_of(it, Phase::ALL));
    }
}

impl Printed for StepName {
    fn print(&self) -> String {
        self.to_string()
    }
}

impl Printed for Exploration {
    fn print(&self) -> String {
        Decimal::new(self.0.into(), 3).to_string()
    }
}
