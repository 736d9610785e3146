//! What a game brings to the page: a board, its options and its words. The rest is shared.

pub mod checkers;
mod info;
mod input;
pub mod letters;
pub mod mastermind;
pub mod nim;
mod presented;
mod scene;
mod study;
mod table;
pub mod tree;

use std::rc::Rc;

use plyground_engine::Link;

use crate::state::Tab;
use crate::ui::Ui;
pub use info::{Control, Field, GameInfo, Opened, Preset};
pub use input::{Input, Intent};
pub use presented::{Presented, Prompt, Remedy, Standing};
pub use scene::{Scene, seat_class};
pub use study::{Growth, Study};
pub use table::{Table, position_after};

/// The games, in the order of the menu.
pub static ALL: &[&GameInfo] =
    &[&mastermind::INFO, &nim::INFO, &checkers::INFO, &letters::INFO, &tree::INFO];

/// Draws the tabs that are a game's own.
type Lab = fn(Ui, Tab) -> Option<yew::Html>;

/// The games that have some. This stands apart from [`ALL`], so that the light edition goes without.
pub static LABS: &[(&str, Lab)] = &[
    (mastermind::INFO.name, mastermind::lab::view),
    (nim::INFO.name, nim::lab::view),
    (checkers::INFO.name, checkers::lab::view),
    (letters::INFO.name, letters::lab::view),
    (tree::INFO.name, tree::lab),
];

pub fn find(name: &str) -> Option<&'static GameInfo> {
    ALL.iter().copied().find(|game| game.name == name)
}

/// The game of a link that has no fault and needs no deal.
pub fn table_of(link: &Link) -> Option<Rc<dyn Table>> {
    match (find(link.game())?.open)(link) {
        Ok(Opened::Table(table)) => Some(table),
        _ => None,
    }
}
