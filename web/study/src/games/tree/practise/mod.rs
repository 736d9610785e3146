//! The Practise tab: the student does the search, and the real one checks it.

mod drawing;
mod screen;
pub mod sheets;
mod verdict;

pub use screen::Practise;
