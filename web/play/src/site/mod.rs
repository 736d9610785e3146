//! The site round the games: the root component, the header, the home page and Share.

mod app;
mod daily;
mod faults;
mod game_title;
mod header;
mod home;
mod keys;
mod program;
mod share;
mod storage_warning;
mod sync;
mod tab_list;
mod tabs;
mod upgrade;

pub use app::inner_game;
pub use program::start;
pub use share::Ways;
