//! The keys of the board and of the Analyse tab. docs/links.md gives their meaning.

use crate::key::{Key, Visitor};
use crate::notation::{moves, yes_or_no};
use crate::view::{Allowed, Keys};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckersView {
    /// Whether the board turns to face the player.
    pub turns: bool,
    pub names_holes: bool,
    /// The moves tried in the Analyse tab.
    pub line: Vec<String>,
}

impl Keys for CheckersView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        visitor.visit(Key::lasting("turn"), &mut self.turns, yes_or_no);
        visitor.visit(Key::lasting("names"), &mut self.names_holes, yes_or_no);
        visitor.visit(Key::of_the_position("line"), &mut self.line, |text| Ok(moves(text)));
    }
}
