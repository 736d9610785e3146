//! The Search tab: a real search, replayed step by step from its trace.

pub mod blank;
mod bounds;
pub mod chance;
pub mod choice;
mod code;
mod contrast;
mod deepening;
pub mod drawing;
mod exam;
mod folding;
pub mod inspector;
mod maxn;
mod negamax;
mod notebook;
mod panes;
pub mod phrases;
mod screen;
mod sentence;
mod source;
mod why;

pub use screen::Search;
