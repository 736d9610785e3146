//! The page comes in two editions, so that a player never waits for the tabs that they do not use.
//!
//! The light one asks boot.js for the full one, which then takes over in place, as after a reload.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use plyground_words::say;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::app::{App, Props};
use crate::state::Tab;
use crate::ui::{Button, Ui, UiProps, use_events};
use crate::worker;

/// Draws a tab other than Play. Only the full edition has one.
pub type Studies = fn(&Ui, Tab) -> Html;

/// Events on the document. boot.js knows the first two.
const FULL_WANTED: &str = "plyground-full-wanted";
const FULL_FAILED: &str = "plyground-full-failed";
pub const TAKING_OVER: &str = "plyground-taking-over";

pub fn start(studies: Option<Studies>) {
    announce(TAKING_OVER);
    worker::warm_up();
    let Some(root) = fresh_root() else { return };
    let studies = studies.map(|view| Callback::from(move |(ui, tab)| view(&ui, tab)));
    let app = RefCell::new(Some(
        yew::Renderer::<App>::with_root_and_props(root, Props { studies }).render(),
    ));
    let retire = move |_: &Event| {
        worker::shut_down();
        // The app's own listener must hand over first.
        let app = app.take();
        wasm_bindgen_futures::spawn_local(async {
            app.into_iter().for_each(yew::AppHandle::destroy)
        });
    };
    EventListener::new(&document(), TAKING_OVER, retire).forget();
}

/// The edition that is leaving keeps the old one, off the page, until it has cleared up.
fn fresh_root() -> Option<Element> {
    let old = document().get_element_by_id("app")?;
    let new: Element = old.clone_node().ok()?.unchecked_into();
    old.replace_with_with_node_1(&new).ok()?;
    Some(new)
}

fn announce(kind: &str) {
    Event::new(kind).and_then(|event| document().dispatch_event(&event)).ok();
}

/// What the light edition shows in a tab that it lacks.
#[function_component]
pub fn Upgrade(UiProps { ui }: &UiProps) -> Html {
    let has_failed = use_state(|| false);
    let fail = has_failed.setter();
    use_events(None, &[FULL_FAILED], (move |_| fail.set(true)).into());
    use_effect_with((), |()| announce(FULL_WANTED));
    // A browser remembers a script that failed to load, until the page is reloaded.
    let retry = Button::new(say!(ui.lang, "Retry")).class("primary");
    html! {
        <div class="work">
            <div class="card placeholder">
                if *has_failed {
                    <p role="alert">{say!(ui.lang, "This tab could not be loaded. Your game is safe.")}</p>
                    {retry.on_press((|()| drop(window().location().reload())).into())}
                } else {
                    <p class="late" role="status">{say!(ui.lang, "Loading…")}</p>
                }
            </div>
        </div>
    }
}
