//! A few things that Yew leaves to the page's own elements.

use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, MediaQueryList, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};
use yew::prelude::*;

/// Focuses an HTML or an SVG element: both have the method.
pub fn focus(element: &Element) {
    element.unchecked_ref::<HtmlElement>().focus().ok();
}

/// The text of the field that an event came from.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Whether an event comes from inside an element that this selector matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Scrolls a list to a part of it, and the list alone: on a phone, scrolling the page would take
/// the board away.
pub fn keep_in_view(list: &NodeRef, part: &str) {
    let Some(list) = list.cast::<HtmlElement>() else { return };
    let Ok(Some(part)) = list.query_selector(part) else { return };
    let (part, frame) = (part.get_bounding_client_rect(), list.get_bounding_client_rect());
    let below = (part.bottom() + 8.0 - frame.bottom()).max(0.0);
    let above = (part.top() - 8.0 - frame.top()).min(0.0);
    list.set_scroll_top(list.scroll_top() + (below + above) as i32);
}

/// Scrolls the page and any list as little as it takes to show a part of an element.
pub fn reveal(node: &NodeRef, part: &str) {
    if let Some(Ok(Some(part))) = node.cast::<Element>().map(|node| node.query_selector(part)) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        options.set_inline(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    gloo::utils::window().match_media(query).ok()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}
