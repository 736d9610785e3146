//! The Machine tab: cups of tokens that learn to play.

mod class_game;
pub mod cups;
mod screen;
mod standing;
mod training;

pub use class_game::DRAW_MILLIS;
pub use screen::MachineTab;
