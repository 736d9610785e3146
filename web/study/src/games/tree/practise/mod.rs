//! The Practise tab: the student does the search, and the real one checks it.

mod check;
mod drawing;
mod screen;
mod sheets;
mod verdict;

pub use check::first_mistake;
pub use screen::Practise;
