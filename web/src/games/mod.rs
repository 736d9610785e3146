//! What a game brings to the page: a board, its options and its words. The rest is shared.

pub mod checkers;
mod info;
pub mod letters;
pub mod mastermind;
pub mod nim;
mod presented;
mod study;
mod table;
pub mod tree;

pub use info::{Control, Field, GameInfo, Opened, Preset};
pub use presented::{Input, Intent, Presented, Prompt, Remedy, Scene, Standing, seat_class};
pub use study::{Growth, Study};
pub use table::{Table, position_after};

/// The games, in the order of the menu.
pub static ALL: &[&GameInfo] =
    &[&mastermind::INFO, &nim::INFO, &checkers::INFO, &letters::INFO, &tree::INFO];

pub fn find(name: &str) -> Option<&'static GameInfo> {
    ALL.iter().copied().find(|game| game.name == name)
}
