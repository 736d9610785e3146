//! Finding a board's targets in the page: under an event, near a finger, or in a direction.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// A finger that misses every target still presses one that is this near, in pixels.
const FINGER_REACH: f64 = 34.0;
/// A target that is not on offer keeps the third of the way to its neighbour that is nearest to it.
const REFUSED_WEIGHT: f64 = 2.0;
const FOCUSABLE: &str = "[data-pick][tabindex], button[data-pick]";

pub fn under(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-pick]").ok()?
}

pub fn name(target: &Element) -> Option<String> {
    target.get_attribute("data-pick")
}

pub fn is_offered(target: &Element) -> bool {
    target.is_connected() && target.matches(FOCUSABLE) == Ok(true)
}

pub fn first(stage: &Element) -> Option<Element> {
    stage.query_selector(FOCUSABLE).ok()?
}

/// The target that a finger meant. One that is on offer is favoured, but not over a plain hit on another.
pub fn near(stage: &Element, point: (f64, f64)) -> Option<Element> {
    closest(stage, "[data-pick]", point, |target, (dx, dy)| {
        let distance = (dx * dx + dy * dy).sqrt();
        let weight = if is_offered(target) { 1.0 } else { REFUSED_WEIGHT };
        (distance < FINGER_REACH).then_some(weight * distance)
    })
}

/// The target at a point of the window, or else one near it.
pub fn at(stage: &Element, point: (f64, f64)) -> Option<Element> {
    let top = gloo::utils::document().element_from_point(point.0 as f32, point.1 as f32);
    top.and_then(|top| top.closest("[data-pick]").ok()?).or_else(|| near(stage, point))
}

/// The next target from `from` for an arrow key. Straying sideways counts double.
pub fn towards(stage: &Element, from: &Element, key: &str) -> Option<Element> {
    let (x, y) = match key {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    closest(stage, FOCUSABLE, centre(from), |_, (dx, dy)| {
        let (ahead, aside) = (dx * x + dy * y, (dx * y + dy * x).abs());
        (ahead > 2.0).then_some(ahead + 2.0 * aside)
    })
}

fn closest(
    stage: &Element,
    among: &str,
    (x, y): (f64, f64),
    cost: impl Fn(&Element, (f64, f64)) -> Option<f64>,
) -> Option<Element> {
    let targets = stage.query_selector_all(among).ok()?;
    let rated = (0..targets.length()).filter_map(|index| {
        let target: Element = targets.get(index)?.unchecked_into();
        let (there_x, there_y) = centre(&target);
        Some((cost(&target, (there_x - x, there_y - y))?, target))
    });
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}

fn centre(element: &Element) -> (f64, f64) {
    let frame = element.get_bounding_client_rect();
    (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0)
}
