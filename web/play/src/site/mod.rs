//! The site round the games: the root component, the header, the home page and Share.

mod app;
mod faults;
mod header;
mod home;
mod keys;
mod program;
mod share;
mod sync;
mod tabs;
mod upgrade;

pub use program::start;
pub use tabs::OpenTab;
