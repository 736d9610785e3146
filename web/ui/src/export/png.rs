//! Saving a drawing as pixels.

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::download::{blob, download_blob};

/// `svg` must stand alone, and give its own width and height.
pub async fn download_png(name: String, svg: String) -> Result<(), JsValue> {
    let (image, url) = (
        HtmlImageElement::new()?,
        Url::create_object_url_with_blob(&blob("image/svg+xml", &svg)?)?,
    );
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let brush: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.set_fill_style_str("white");
    brush.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    brush.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Url::revoke_object_url(&url)?;
    let png = JsFuture::from(Promise::new(&mut |done, _| drop(canvas.to_blob(&done)))).await?;
    download_blob(&name, &png.dyn_into()?)
}
