//! The play screen. It exists once, and names no game.

mod clicker;
mod computer;
mod controls;
mod journal;
mod moves;
mod options;
mod play;
mod rules;
mod seats;
mod stage;
mod status;
mod targets;

pub use computer::use_computer;
pub use options::Options;
pub use play::{HelpCard, Play};
pub use rules::how_to_play;
pub use stage::{key_name, use_game_stage, use_stage};
