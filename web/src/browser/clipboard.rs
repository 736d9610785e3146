//! Copying text.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, HtmlDocument};

/// Tells whether it worked.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok() {
        return true;
    }
    // On plain http there is no clipboard API, but the old command still sends its event.
    let (text, options) = (text.to_owned(), EventListenerOptions::enable_prevent_default());
    let _listener = EventListener::new_with_options(&document(), "copy", options, move |event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
            data.set_data("text/plain", &text).ok();
            event.prevent_default();
        }
    });
    document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true)
}
