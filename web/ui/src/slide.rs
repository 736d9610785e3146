//! A piece that moves to its new place instead of appearing there.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::dom::matches_media;
use crate::svg::Point;

pub const MILLIS_PER_HOP: u32 = 280;

#[wasm_bindgen]
extern "C" {
    /// An element, with the one method that web-sys does not offer yet.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, frames: &Array, millis: u32) -> Result<JsValue, JsValue>;
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub at: Point,
    /// The piece's size, in percent.
    #[prop_or(100)]
    pub scale: i32,
    /// The landings of a jump. If the piece comes from the first, it hops along them.
    #[prop_or_default]
    pub hops: Vec<Point>,
    pub children: Html,
}

/// Give it a `key`, so that it stays the same piece from one position to the next.
#[function_component]
pub fn Slide(Props { at, scale, hops, children }: &Props) -> Html {
    let node = use_node_ref();
    let was = use_mut_ref(|| (*at, *scale));
    let (element, hops) = (node.clone(), hops.clone());
    use_effect_with((*at, *scale), move |&now| {
        let before = was.replace(now);
        if before != now && !matches_media("(prefers-reduced-motion: reduce)") {
            let is_jump = hops.first() == Some(&before.0);
            let (stops, legs) =
                if is_jump { (arcs(&hops), hops.len() as u32 - 1) } else { (vec![before, now], 1) };
            let frames = stops.iter().enumerate().map(|(place, &stop)| {
                frame(
                    stop,
                    if is_jump { ["ease-in", "ease-out"][place % 2] } else { "ease-in-out" },
                )
            });
            if let Some(element) = element.get() {
                let element: Animatable = element.unchecked_into();
                element.animate(&frames.collect(), legs * MILLIS_PER_HOP).ok();
            }
        }
    });
    let transform = format!("translate({} {}) scale({scale}e-2)", at.0, at.1);
    html! { <g ref={node} {transform}>{children.clone()}</g> }
}

/// Each landing, and between two of them the top of the hop, where the piece looks larger.
fn arcs(hops: &[Point]) -> Vec<(Point, i32)> {
    let mut stops = vec![(hops[0], 100)];
    for pair in hops.windows(2) {
        let top = ((pair[0].0 + pair[1].0) / 2, (pair[0].1 + pair[1].1) / 2 - 12);
        stops.extend([(top, 135), (pair[1], 100)]);
    }
    stops
}

fn frame(((x, y), scale): (Point, i32), easing: &str) -> Object {
    let frame = Object::new();
    let transform = format!("translate({x}px,{y}px) scale({scale}e-2)");
    for (key, value) in [("transform", &transform[..]), ("easing", easing)] {
        Reflect::set(&frame, &key.into(), &value.into()).ok();
    }
    frame
}
