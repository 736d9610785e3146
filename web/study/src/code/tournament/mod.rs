//! A class's programs, all against all.

mod entries;
mod games;
mod screen;
mod table;

pub use screen::TournamentPart;
