//! The Search tab: a real search, replayed step by step from its trace.

pub mod blank;
mod bounds;
mod code;
pub mod drawing;
mod exam;
mod folding;
mod inspector;
mod notebook;

mod maxn;
mod panes;
mod screen;
mod sentence;
mod source;

mod why;

pub use screen::Search;
