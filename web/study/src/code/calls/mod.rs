//! A program's own search, drawn call by call beside its lines.

mod drawing;
mod screen;
mod words;

pub use screen::Calls;
