//! The page. This crate is the app's insides: docs/architecture.md is its map.

mod browser;
mod diagram;
mod games;
mod play;
mod site;
mod state;
mod study;
mod ui;
mod worker;

fn main() {
    worker::warm_up();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<site::App>::with_root(root).render();
    }
}
