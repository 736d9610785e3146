//! Getting a file from the reader: chosen, or dropped on the page.

use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::listen::use_events;

pub fn file_button(label: String, onfile: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        chooser
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| onfile.emit(file));
        // So that the same file can be chosen again.
        chooser.set_value("");
    };
    html! { <label class="button">{label}<input type="file" class="unseen" {onchange}/></label> }
}

/// Anywhere on the page, since a file that missed its target would take the page's place.
#[hook]
pub fn use_dropped_file(onfile: Callback<File>) {
    let on_drag = move |event: Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            data.files()
                .and_then(|files| files.get(0))
                .into_iter()
                .for_each(|file| onfile.emit(file));
        }
    };
    use_events(None, &["dragover", "drop"], on_drag.into());
}
