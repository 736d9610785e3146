//! Copying text.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlInputElement};

/// Copies what a field holds, and tells whether that worked.
pub async fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    // On plain http there is no clipboard API, but the old command still copies a selection.
    if document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true) {
        return true;
    }
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&field.value())).await.is_ok()
}
