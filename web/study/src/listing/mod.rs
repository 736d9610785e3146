//! Each search as a Python program.
//!
//! The game brings `root`, `children`, `is_over`, `result`, `estimate` and `is_my_turn`, which is
//! true for MAX. The tests run every program against the engine.

pub mod beyond;
pub mod minimax;
mod program;
mod setup;
#[cfg(test)]
mod tests;
mod traced;
mod view;

pub use program::{Does, Program};
pub use setup::Setup;
pub use traced::program;
pub use view::{BESIDE, Listing};
