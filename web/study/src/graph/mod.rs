//! The graph of a small game's positions: its attractors round by round, and an exercise on them.

pub mod drawing;
mod layout;
mod practise;
mod reason;
mod screen;
pub mod shared;

pub use practise::{Practise, label};
pub use screen::Attractors;
