//! The Code tab: a pupil's own Python. web/coding does the work, and docs/python.md describes it.

mod board;
mod calls;
mod console;
mod editor;
mod exercises;
mod failure;
mod game;
mod ladder;
mod python;
mod reference;
mod report;
mod screen;
mod script;
mod slips;
mod task;
mod tournament;
mod write;

pub use exercises::label;
pub use screen::Code;
