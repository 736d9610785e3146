//! The tabs beside Play, in which a game is studied. docs/architecture.md is the map.

mod compare;
mod games;
mod help;
mod moment;
mod printing;
pub mod probe;
mod review;
mod scratch_board;
mod search;
mod search_info;
mod settings;
mod subject;
mod tabs;
mod timeline;

/// Starts the page with every tab.
pub fn start() {
    plyground_play::start(Some(tabs::view));
}
