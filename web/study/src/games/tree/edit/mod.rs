//! The Edit tab: a tree to build by clicking, and the ways to get a new one.

mod drawing;
mod editor;
mod makers;
mod paste;
mod screen;

pub use screen::Edit;
