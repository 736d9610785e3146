//! The play screen. It exists once, and names no game.

mod clicker;
mod computer;
mod controls;
mod dragging;
mod feedback;
mod journal;
mod levels;
mod moves;
mod opponent;
mod options;
mod play;
mod result;
mod rules;
mod seats;
mod stage;
mod status;
mod targets;

pub use computer::use_computer;
pub use feedback::feedback_switches;
pub use options::Options;
pub use play::{HelpCard, Play};
pub use rules::how_to_play;
pub use stage::{key_name, use_game_stage, use_stage};
