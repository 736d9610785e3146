//! The card that follows a game: how it compares, what decided it, and what to try next.

mod card;
mod next;
mod words;

pub use card::{ResultCard, has_a_result};
