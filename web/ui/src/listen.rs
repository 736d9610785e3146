//! Listening to an element for as long as a component lives.

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;
use yew::prelude::*;

/// Hands these kinds of event on `node`, or else on the document, to the latest `handle`. Unlike
/// Yew's own listeners, it may always prevent their default.
#[hook]
pub fn use_events(node: Option<NodeRef>, kinds: &'static [&'static str], handle: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handle);
    use_effect_with(node, move |node| {
        let target: EventTarget = match node.as_ref().and_then(NodeRef::get) {
            Some(element) => element.into(),
            None => gloo::utils::document().into(),
        };
        let listen = |&kind: &&'static str| {
            let (latest, options) =
                (latest.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&target, kind, options, move |event| {
                let handle = latest.borrow().clone();
                handle.emit(event.clone());
            })
        };
        let listeners: Vec<EventListener> = kinds.iter().map(listen).collect();
        || drop(listeners)
    });
}
