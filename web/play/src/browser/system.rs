//! The reader's language and theme, and what only some browsers can do.

use gloo::utils::{document, document_element, window};
use js_sys::{Function, Object, Promise, Reflect};
use plyground_model::Theme;
use plyground_ui::matches_media;
use plyground_words::Lang;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The first of the reader's languages that the site speaks.
pub fn lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::parse(&tag.as_string()?)).unwrap_or_default()
}

pub const DARK: &str = "(prefers-color-scheme: dark)";

pub fn theme() -> Theme {
    if matches_media(DARK) { Theme::Dark } else { Theme::Light }
}

/// Calls a method that some browsers lack, or may refuse. Returns `None` if it is lacking.
fn call(target: &JsValue, method: &str, argument: &JsValue) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let outcome = JsFuture::from(Promise::resolve(&method.call1(target, argument).ok()?));
    spawn_local(async { drop(outcome.await) });
    Some(())
}

pub fn full_screen(is_on: bool) {
    match is_on {
        true => call(&document_element(), "requestFullscreen", &JsValue::UNDEFINED),
        false => call(&document(), "exitFullscreen", &JsValue::UNDEFINED),
    };
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

pub fn open_share_sheet(text: &str, url: &str) {
    let content = Object::new();
    for (key, value) in [("text", text), ("url", url)] {
        Reflect::set(&content, &key.into(), &value.into()).ok();
    }
    call(&window().navigator(), "share", &content);
}

/// Asks the browser not to clear the site's storage when it is short of room.
pub fn ask_to_persist() {
    if let Ok(manager) = Reflect::get(&window().navigator(), &"storage".into()) {
        call(&manager, "persist", &JsValue::UNDEFINED);
    }
}
