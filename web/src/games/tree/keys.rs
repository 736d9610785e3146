//! The keys of the Practise tab. docs/links.md gives their meaning.

use crate::state::{Holds, Key};

pub const KEYS: &[Key] = &[
    Key::lasting("exercise", Holds::Name(&["minimax", "alphabeta"])),
    Key::lasting("bounds", Holds::YES_OR_NO),
    Key::of_the_game("answers", Holds::Text).precious(),
];
