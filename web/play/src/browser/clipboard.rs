//! Copying text.

use gloo::utils::{body, document, window};
use plyground_ui::focus;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

/// Tells whether it worked.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok() {
        return true;
    }
    copy_a_selection(text) == Ok(true)
}

/// On plain http there is no clipboard API. The old command works, but in WebKit only on a selection.
fn copy_a_selection(text: &str) -> Result<bool, JsValue> {
    let (document, focused) = (document(), document().active_element());
    let field: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    // Nothing outside an open dialog can be selected.
    document
        .query_selector("dialog[open]")?
        .unwrap_or_else(|| body().into())
        .append_child(&field)?;
    field.focus()?;
    field.set_selection_range(0, field.text_length())?;
    let has_copied = document.unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    focused.iter().for_each(focus);
    has_copied
}
