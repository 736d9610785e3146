//! The play screen. It exists once, and knows no game.

mod clicker;
mod computer;
mod controls;
mod moves;
mod options;
pub mod players;
mod rules;
mod screen;
mod seats;
mod stage;
mod status;
mod targets;
pub mod trouble;

pub use computer::use_computer;
pub use options::Options;
pub use rules::how_to_play;
pub use screen::{Help, Play};
pub use stage::key_name;
pub use stage::use_stage;
