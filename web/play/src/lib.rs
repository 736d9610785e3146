//! The site and its play screen: all that a first visit needs. docs/architecture.md is the map.

pub mod browser;
mod form;
pub mod games;
mod listing;
pub mod players;
mod presented;
mod scene;
pub mod screen;
mod shell;
mod site;
mod slots;
mod stars;
mod streak;
mod study_screens;
mod surface;
mod thumbnail;

pub use form::{Control, Field, Preset};
pub use listing::Listing;
pub use presented::{Presented, Shown, Standing};
pub use scene::{Draw, Prompt, Scene};
pub use shell::Shell;
pub use site::{Ways, inner_game, start};
pub use stars::stars;
pub use streak::streak;
pub use study_screens::{OpenTab, StudyScreens};
pub use thumbnail::{miniature, thumbnail, thumbnail_of};
