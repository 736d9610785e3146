//! The page. This crate is the app's insides: docs/architecture.md is its map.

mod browser;
mod diagram;
mod games;
mod play;
pub mod probe;
mod site;
mod state;
mod study;
mod ui;
mod worker;

/// Starts the light edition, which only plays. The linker leaves the other tabs out of it.
pub fn start_light() {
    site::start(None);
}

/// Starts the edition with every tab.
pub fn start_full() {
    site::start(Some(study::view));
}
