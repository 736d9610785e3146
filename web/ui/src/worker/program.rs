//! The worker's code, fetched once and kept in memory.
//!
//! Stopping a search means killing its worker. The next one starts from here, since by then the
//! server may be gone, or hold a newer release.

use gloo::utils::{document, window};
use js_sys::{Array, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Response, Url, Worker};

/// The first message is the compiled module. A failure to start is thrown where the page sees it.
const LOADER: &str = "
onmessage = (event) => wasm_bindgen({ module_or_path: event.data })
    .catch((error) => setTimeout(() => { throw error; }));
";

/// boot.js names the starter only on a slow line.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Small, and runs only the jobs of a first game.
    Starter,
    Whole,
}

pub struct Program {
    pub kind: Kind,
    script_url: String,
    module: JsValue,
}

impl Program {
    pub async fn fetch(kind: Kind) -> Result<Self, JsValue> {
        let attribute = if kind == Kind::Starter { "data-starter" } else { "content" };
        let meta = document().query_selector("meta[name=worker]")?;
        let stem = meta.and_then(|meta| meta.get_attribute(attribute)).ok_or(JsValue::NULL)?;
        let [script, wasm] = [".js", ".wasm"]
            .map(|ending| JsFuture::from(window().fetch_with_str(&format!("{stem}{ending}"))));
        let (script, wasm) = (body(script).await?, body(wasm).await?);

        let options = BlobPropertyBag::new();
        options.set_type("text/javascript");
        let parts = Array::of2(&script, &LOADER.into());
        let blob = Blob::new_with_buffer_source_sequence_and_options(&parts, &options)?;
        Ok(Self {
            kind,
            module: JsFuture::from(WebAssembly::compile(&wasm)).await?,
            script_url: Url::create_object_url_with_blob(&blob)?,
        })
    }

    pub fn spawn(&self) -> Result<Worker, JsValue> {
        let worker = Worker::new(&self.script_url)?;
        worker.post_message(&self.module)?;
        Ok(worker)
    }
}

async fn body(request: JsFuture) -> Result<JsValue, JsValue> {
    let response: Response = request.await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    JsFuture::from(response.array_buffer()?).await
}
