//! The keys of Nim's secret and of its machine. docs/links.md gives their meaning.

use crate::state::{Holds, Key};

pub const KEYS: &[Key] = &[
    Key::lasting("filled", Holds::Between(1, 101)),
    Key::lasting("part", Holds::Name(&["arena", "play", "train"])),
    Key::lasting("opponent", Holds::Name(&["random", "perfect", "itself"])),
    Key::of_the_game("starts", Holds::Name(&["machine", "opponent"])),
    Key::of_the_game("bout", Holds::Text),
    Key::lasting("trained", Holds::Text),
    Key::lasting("cups", Holds::Text).precious(),
    Key::lasting("wins", Holds::Text),
];
