//! The keys of Mastermind's own tabs. docs/links.md gives their meaning.

use plyground_engine::mastermind::Mastermind;

use crate::state::{Holds, Key};

/// As many series as a chart can tell apart.
pub const MOST_SIDE_BY_SIDE: usize = 5;
/// What the Statistics tab can show.
pub const FIGURES: [&str; 8] =
    ["guesses", "turns", "answers", "secrets", "variety", "colours", "pegs", "samples"];

pub const KEYS: &[Key] = &[
    Key::lasting("part", Holds::Name(&["elimination", "ranking", "tree", "minimax"])),
    Key::lasting("strategy", Holds::Strategies(1)),
    Key::of_the_position("after", Holds::Between(0, Mastermind::MOST_ROWS)),
    Key::of_the_position("sieve", Holds::Between(1, 100)),
    Key::of_the_position("branch", Holds::Text),
    Key::lasting("strategies", Holds::Strategies(MOST_SIDE_BY_SIDE)),
    Key::lasting("figure", Holds::Name(&FIGURES)),
    Key::lasting("level", Holds::Name(&["easy", "medium", "hard"])),
    Key::of_the_game("puzzle", Holds::Between(0, u32::MAX)),
    Key::of_the_game("clues", Holds::Text),
    Key::of_the_game("attempt", Holds::Text),
    Key::of_the_game("notes", Holds::Text).precious(),
    Key::of_the_game("worked", Holds::Between(1, 100_000)),
];
