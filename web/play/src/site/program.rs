//! Starting one of the page's two programs. `play` is all that a first visit loads. `study` adds
//! the other tabs and My work, and starts as after a reload, but in place: a projector stays in full screen.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::document;
use plyground_ui::worker;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::app::{App, Props};
use super::upgrade::{REPLACES, TAKING_OVER, announce};
use crate::study_screens::StudyScreens;

/// Without `study`, it only plays.
pub fn start(study: Option<StudyScreens>) {
    announce(TAKING_OVER);
    worker::warm_up();
    let Some(root) = fresh_root() else { return };

    let app = RefCell::new(Some(
        yew::Renderer::<App>::with_root_and_props(root, Props { study }).render(),
    ));
    let retire = move |_: &Event| {
        worker::shut_down();
        // The app's own listener must save the state first.
        let app = app.take();
        wasm_bindgen_futures::spawn_local(async {
            app.into_iter().for_each(yew::AppHandle::destroy)
        });
    };
    EventListener::new(&document(), TAKING_OVER, retire).forget();
}

/// The program that is leaving keeps the old one, off the page, until it has cleared up.
fn fresh_root() -> Option<Element> {
    let old = document().get_element_by_id("app")?;
    let new: Element = old.clone_node().ok()?.unchecked_into();
    new.toggle_attribute_with_force(REPLACES, old.has_child_nodes()).ok()?;
    old.replace_with_with_node_1(&new).ok()?;
    Some(new)
}
