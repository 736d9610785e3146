//! The Review tab: who stood better, and each move beside the best one.

mod graph;
mod screen;
mod words;

pub use screen::ReviewTab;
