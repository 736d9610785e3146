//! The Code tab: a pupil's own Python. web/coding does the work, and docs/python.md describes it.

pub mod board;
mod calls;
mod console;
mod editor;
pub mod exercises;
mod failure;
mod game;
mod ladder;
pub mod python;
mod reference;
mod report;
mod screen;
mod script;
pub mod slips;
pub mod task;
mod tournament;
mod write;

pub use exercises::label;
pub use screen::Code;
