//! Saving a drawing as a file that needs no style sheet.

use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, XmlSerializer};
use yew::prelude::*;

use super::download::download;
use super::png::download_png;
use crate::button::Button;
use crate::icon::Icon;

/// Along one side. A phone refuses a larger canvas.
const MOST_PIXELS: i32 = 4_096;
const SHAPE_STYLES: [&str; 7] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
];
const TEXT_STYLES: [&str; 4] = ["fill", "font-size", "font-weight", "text-anchor"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
    pub class: &'static str,
    pub file: &'static str,
    /// Whether the file is a PNG instead.
    #[prop_or_default]
    pub as_pixels: bool,
    /// Draws the `svg` element.
    pub picture: Callback<(), Html>,
}

/// A button. The picture is drawn out of sight and in the light theme, for as long as it takes to
/// read its styles.
#[function_component]
pub fn SaveSvg(Props { label, class, file, as_pixels, picture }: &Props) -> Html {
    let (is_saving, easel) = (use_state(|| false), use_node_ref());
    let (set_saving, drawn, file) = (is_saving.setter(), easel.clone(), *file);
    let as_pixels = *as_pixels;
    use_effect_with(*is_saving, move |_| {
        if let Some(svg) = drawn.cast::<Element>().and_then(|easel| easel.first_element_child()) {
            match standalone(&svg, as_pixels) {
                Ok(text) if as_pixels => {
                    spawn_local(
                        async move { drop(download_png(format!("{file}.png"), text).await) },
                    )
                }
                text => drop(
                    text.and_then(|text| download(&format!("{file}.svg"), "image/svg+xml", &text)),
                ),
            }
            set_saving.set(false);
        }
    });
    let set_saving = is_saving.setter();
    let button = Button::new(label.clone()).icon(Icon::Save).class(class);
    html! {
        <>
            {button.on_press((move |()| set_saving.set(true)).into())}
            <div class="unseen paper" ref={easel}>{is_saving.then(|| picture.emit(()))}</div>
        </>
    }
}

fn standalone(svg: &Element, has_a_size: bool) -> Result<String, JsValue> {
    let copy: Element = svg.clone_node_with_deep(true)?.unchecked_into();
    let [drawn, copied] =
        [svg, &copy].map(|root| root.query_selector_all("path, rect, circle, text"));
    let (drawn, copied) = (drawn?, copied?);
    for (from, to) in
        (0..drawn.length()).filter_map(|index| drawn.get(index).zip(copied.get(index)))
    {
        let (from, to): (Element, Element) = (from.unchecked_into(), to.unchecked_into());
        let Some(style) = window().get_computed_style(&from)? else { continue };
        if to.get_attribute("class").as_deref() == Some("hit") {
            to.remove();
        }
        let is_text = from.tag_name() == "text";
        for name in if is_text { &TEXT_STYLES[..] } else { &SHAPE_STYLES } {
            to.set_attribute(name, &style.get_property_value(name)?.replace("px", ""))?;
        }
        // Few drawing programs know `paint-order`, so a text's outline becomes a copy behind it.
        if is_text && style.get_property_value("stroke")? != "none" {
            let outline: Element = to.clone_node_with_deep(true)?.unchecked_into();
            for name in SHAPE_STYLES {
                outline.set_attribute(name, &style.get_property_value(name)?.replace("px", ""))?;
            }
            to.before_with_node_1(&outline)?;
        }
    }
    let frame = svg.get_attribute("viewBox").unwrap_or_default();
    if has_a_size
        && let [_, _, width, height] =
            Vec::from_iter(frame.split(' ').filter_map(|it| it.parse::<i32>().ok()))[..]
    {
        let longest = width.max(height).max(1);
        for (name, length) in [("width", width), ("height", height)] {
            let pixels =
                i64::from(length) * i64::from((2 * longest).min(MOST_PIXELS)) / i64::from(longest);
            copy.set_attribute(name, &pixels.max(1).to_string())?;
        }
    }
    copy.set_attribute("font-family", "Atkinson Hyperlegible Next, Arial, sans-serif")?;
    XmlSerializer::new()?.serialize_to_string(&copy)
}
