//! The page of My work. It comes with the `study` program, since a first game does not need it.

mod backup;
mod entry;
mod screen;
mod words;

pub use entry::look;
pub use screen::MyWork;
