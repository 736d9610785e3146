//! The tab's own script, web/python/page.ts. It is fetched only when the tab is opened.

use std::cell::RefCell;

use gloo::utils::{document, head, window};
use js_sys::{Promise, Reflect};
use plyground_coding::Halt;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Script;
    /// Fetches Python, and starts it once.
    #[wasm_bindgen(method)]
    pub fn prepare(this: &Script) -> Promise;
    /// The share of Python that has been fetched.
    #[wasm_bindgen(method)]
    pub fn progress(this: &Script) -> f64;
    #[wasm_bindgen(method, js_name = newSandbox)]
    pub fn new_sandbox(this: &Script, onprint: &Listener) -> Frame;
    #[wasm_bindgen(method)]
    pub fn start(this: &Script, sandbox: &Frame) -> Promise;
    #[wasm_bindgen(method, js_name = newEditor)]
    pub fn new_editor(
        this: &Script,
        host: &Element,
        text: &str,
        ontyped: &Listener,
        onrun: &Closure<dyn Fn()>,
    ) -> CodeMirror;

    pub type Frame;
    #[wasm_bindgen(method)]
    pub fn ask(this: &Frame, request: &str, millis: u32) -> Promise;
    #[wasm_bindgen(method)]
    pub fn stop(this: &Frame);

    pub type CodeMirror;
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &CodeMirror, text: &str);
    #[wasm_bindgen(method, js_name = setLabel)]
    pub fn set_label(this: &CodeMirror, label: &str);
    #[wasm_bindgen(method, js_name = markLine)]
    pub fn mark_line(this: &CodeMirror, line: u32);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &CodeMirror);
}

pub type Listener = Closure<dyn Fn(String)>;

thread_local! {
    static LOADING: RefCell<Option<Promise>> = RefCell::default();
    static ATTEMPTS: RefCell<u32> = RefCell::default();
}

pub async fn load() -> Result<Script, Halt> {
    let meta = document().query_selector("meta[name=python]").ok().flatten();
    let address = meta
        .and_then(|it| it.get_attribute("content"))
        .filter(|it| !it.is_empty())
        .ok_or(Halt::NoPython)?;
    let loading = LOADING
        .with_borrow_mut(|loading| loading.get_or_insert_with(|| add_script(&address)).clone());
    JsFuture::from(loading).await.ok();
    let script = Reflect::get(&window(), &"plygroundPython".into()).ok().filter(JsValue::is_object);
    if script.is_none() {
        LOADING.take();
    }
    script.map(JsCast::unchecked_into).ok_or(Halt::NotDownloaded)
}

fn add_script(address: &str) -> Promise {
    // A browser remembers that a module has failed, for as long as its address is the same.
    let attempt = ATTEMPTS.replace(ATTEMPTS.take() + 1);
    let address =
        if attempt == 0 { address.to_owned() } else { format!("{address}?attempt={attempt}") };
    Promise::new(&mut |resolve, reject| {
        let script: HtmlElement =
            document().create_element("script").unwrap_throw().unchecked_into();
        script
            .set_attribute("type", "module")
            .and(script.set_attribute("src", &address))
            .unwrap_throw();
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&reject));
        head().append_child(&script).unwrap_throw();
    })
}

/// Waits for something that rejects with a `Refusal` of web/python/messages.ts.
pub async fn or_refused(promise: Promise) -> Result<(), Halt> {
    JsFuture::from(promise).await.map(drop).map_err(|why| match why.as_string().as_deref() {
        Some("download") => Halt::NotDownloaded,
        Some("unconfined") => Halt::Unconfined,
        _ => Halt::NotStarted,
    })
}
