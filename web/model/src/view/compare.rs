//! What the two parts of the Compare tab show.

use plyground_engine::Strategy;
use plyground_jobs::Depth;

use super::keys::{Allowed, Keys};
use super::tab::Growth;
use crate::key::{Key, Visitor};
use crate::notation::{depth, list, named, number, one_of, plies, yes_or_no};

const MOST_SIZES: usize = 30;
const MOST_SEATS: usize = 6;

named! {
    pub enum Form {
        Chart = "chart",
        Table = "table",
    }
}

/// The searches side by side. `None`, or an empty list, leaves a setting to the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CompareView {
    pub depth: Option<Depth>,
    /// The time for each search.
    pub seconds: Option<u32>,
    pub growth: Option<Growth>,
    pub sizes: Vec<u32>,
    pub form: Option<Form>,
    /// Whether alpha-beta is set beside the searches that come after it.
    pub goes_beyond: bool,
}

impl Keys for CompareView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        visitor.visit(Key::lasting("plies"), &mut self.depth, depth);
        visitor.visit(Key::lasting("seconds"), &mut self.seconds, |text| number(text, 1..=600));
        visitor.visit(Key::lasting("grow"), &mut self.growth, |text| one_of(text, allowed.growths));
        visitor.visit(Key::lasting("sizes"), &mut self.sizes, |text| list(text, MOST_SIZES, plies));
        visitor.visit(Key::lasting("beyond"), &mut self.goes_beyond, yes_or_no);
        visitor.visit(Key::lasting("show"), &mut self.form, |text| one_of(text, Form::ALL));
    }
}

/// Strategies against each other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArenaView {
    pub entrants: Vec<Strategy>,
    /// Mastermind's Statistics tab follows it too.
    pub games: Option<u32>,
    /// The most time for a move.
    pub millis: Option<u32>,
}

impl Keys for ArenaView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        visitor.visit(Key::of_the_game("entrants"), &mut self.entrants, |text| {
            list(text, MOST_SEATS, |name| Strategy::parse(name, &allowed.strategies))
        });
        visitor.visit(Key::lasting("games"), &mut self.games, |text| number(text, 1..=100_000));
        visitor.visit(Key::lasting("ms"), &mut self.millis, |text| number(text, 1..=60_000));
    }
}
