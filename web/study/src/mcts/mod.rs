//! Monte Carlo tree search in the Search tab, replayed phase by phase from its log.

mod chart;
mod drawing;
mod frame;
mod overview;
mod scores;
mod screen;
mod sentence;

pub use screen::MonteCarlo;
