//! The Practise tab: the student does the search, and the real one checks it.

mod check;
mod drawing;
mod screen;
mod sheets;
mod verdict;

pub use check::first_mistake;
pub use screen::Practise;

use plyground_engine::Strategy;

/// The search to practise. A tree with chance nodes leaves no choice.
pub fn search(has_chance: bool, chosen: Option<Strategy>) -> Strategy {
    if has_chance { Strategy::Expectimax } else { chosen.unwrap_or(Strategy::AlphaBeta) }
}
