//! The Compare tab: the searches side by side, on this position and as the game grows.

mod plan;
mod screen;
mod tables;

pub use screen::Compare;
