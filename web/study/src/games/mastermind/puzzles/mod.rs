//! The Puzzles tab: a few rows that leave one code, to solve or to see solved.

mod attempt;
pub mod clues;
mod facts;
mod own_sheet;
mod screen;
mod sentence;
pub mod sheets;

pub use screen::Puzzles;
