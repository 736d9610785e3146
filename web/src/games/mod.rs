//! What a game brings to the page: a board, its options and its words. The rest is shared.

mod checkers;
mod info;
mod letters;
mod mastermind;
mod nim;
mod presented;
mod table;

pub use info::{Control, Field, GameInfo, Opened, Preset};
pub use presented::{Input, Intent, Presented, Prompt, Scene, Standing, seat_class};
pub use table::Table;

/// The games, in the order of the menu.
pub static ALL: [&GameInfo; 4] = [&mastermind::INFO, &nim::INFO, &checkers::INFO, &letters::INFO];

pub fn find(name: &str) -> Option<&'static GameInfo> {
    ALL.into_iter().find(|game| game.name == name)
}
