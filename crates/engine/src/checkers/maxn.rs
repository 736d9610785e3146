//! Maxⁿ: minimax for any number of players. A position has a score for each seat, and whoever is
//! to move takes the child that is best for their own.

use super::race::{ROW, Race, Rivals};
use super::search_tree::WIDTH;
use super::{Checkers, Move, Position};
use crate::Rules;
use crate::search::{Searchable, Value};

/// Nothing is ever cut, so the tree grows sixfold with each ply.
const DEEPEST: u32 = 5;

/// A node of a maxⁿ search, with all that was visited below it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visited {
    /// Who chooses here.
    pub seat: usize,
    /// Each seat's lead, in tenths of a row.
    pub scores: Vec<Value>,
    /// Whether the game is over.
    pub is_final: bool,
    /// The moves that were tried, and where they led.
    pub children: Vec<(Move, Visited)>,
}

impl Visited {
    /// The first of the children that are best for the seat that chooses.
    pub fn best(&self) -> Option<&(Move, Self)> {
        self.children.iter().min_by_key(|(_, child)| -child.scores[self.seat])
    }

    /// The nodes visited, this one too.
    pub fn nodes(&self) -> u64 {
        1 + self.children.iter().map(|(_, child)| child.nodes()).sum::<u64>()
    }
}

impl Checkers {
    /// Searches three plies deep, or as deep as asked up to five, and says which.
    pub fn maxn(&self, position: &Position, depth: Option<u32>) -> (Visited, u32) {
        let depth = depth.unwrap_or(3).min(DEEPEST);
        (self.visit(&Race::new(self, position, Rivals::AllPlay, WIDTH), position, depth), depth)
    }

    fn visit(&self, race: &Race, position: &Position, depth: u32) -> Visited {
        let (seat, is_final) = (self.turn(position), self.is_finished(position));
        let mut node = Visited { seat, scores: Vec::new(), is_final, children: Vec::new() };
        if !is_final && depth > 0 {
            let child =
                |played| (played, self.visit(race, &race.child(position, played), depth - 1));
            node.children = race.edges(position).map(child).collect();
        }
        node.scores = match node.best() {
            Some((_, best)) => best.scores.clone(),
            None => (0..self.players()).map(|seat| race.lead(position, seat) * 10 / ROW).collect(),
        };
        node
    }
}
