//! The keys of the board and of the Analyse tab. docs/links.md gives their meaning.

use crate::state::{Holds, Key};

pub const KEYS: &[Key] = &[
    Key::lasting("turn", Holds::YES_OR_NO),
    Key::lasting("names", Holds::YES_OR_NO),
    Key::of_the_position("line", Holds::Text),
];
