//! The shapes of a tree's nodes, each centred on the origin.

use plyground_engine::search::{Chooser, Side};
use yew::prelude::*;

use super::layout::Layout;
use crate::dom::{focus, typed};
use crate::seat::seat_class;
use crate::svg::{Point, all, circle, group, path, rect, text};

pub const HALF_HEIGHT: i32 = 27;

pub fn side_name(side: Side) -> &'static str {
    if side == Side::Max { "MAX" } else { "MIN" }
}

/// MAX points up and MIN down, and chance is round, as in the textbooks.
pub fn branch(chooser: impl Into<Chooser>, label: &str) -> Html {
    match chooser.into() {
        Chooser::Max => triangle(Side::Max, 0, label),
        Chooser::Min => triangle(Side::Min, 1, label),
        Chooser::Chance => round("branch by-chance", 28, label),
    }
}

fn round(class: &'static str, radius: i32, label: &str) -> Html {
    group(class, (0, 0), all([circle("shape", (0, 0), radius), value((0, 0), label)]))
}

fn value(at: Point, label: &str) -> Html {
    text(if label.chars().count() > 2 { "value long" } else { "value" }, at, label)
}

/// A side's shape, in a seat's colour.
pub fn triangle(side: Side, seat: usize, label: &str) -> Html {
    let (outline, y) = match side {
        Side::Max => ("M0-28 31 26H-31z", 10),
        Side::Min => ("M0 27 31-27H-31z", -11),
    };
    let class = classes!("branch", seat_class(seat));
    group(class, (0, 0), all([path("shape", outline), value((0, y), label)]))
}

pub fn leaf(layout: &Layout, label: &str) -> Html {
    let width = (Layout::slot_for(label.chars().count()) - 18).min(layout.slot - 10);
    group(
        "leaf",
        (0, 0),
        all([rect("shape", [-width / 2, -25, width, 50], 10), text("value", (0, 0), label)]),
    )
}

/// A node whose value was read from the table.
pub fn reused(label: &str) -> Html {
    round("leaf reused", 25, label)
}

/// A move's name, over its edge.
pub fn edge_name(at: Point, name: &str) -> Html {
    let length = name.chars().count() as i32;
    let (class, half, high) = if length <= 2 {
        ("edge-name short", length * 7 + 2, 11)
    } else {
        ("edge-name", length * 9 / 2 + 3, 9)
    };
    group(
        "",
        at,
        all([rect("name-plate", [-half, -high, 2 * half, 2 * high], 6), text(class, (0, 0), name)]),
    )
}

/// Where a node's name goes.
#[derive(Clone, Copy)]
pub enum Beside {
    Left,
    Above,
    Below,
}

pub fn node_name(name: &str, beside: Beside) -> Html {
    let (class, at) = match beside {
        Beside::Left => ("node-name leftward", (-38, -6)),
        Beside::Above => ("node-name", (0, -39)),
        Beside::Below => ("node-name", (0, 42)),
    };
    all((!name.is_empty()).then(|| text(class, at, name)))
}

pub fn halo(at: Point) -> Html {
    circle("halo", at, 46)
}

pub fn cross(at: Point) -> Html {
    group("", at, path("cross", "M-8-8 8 8M8-8-8 8"))
}

/// Where a node can be pressed.
pub fn hit() -> Html {
    rect("hit", [-34, -34, 68, 68], 12)
}

/// A text field inside a drawing.
pub struct Blank {
    /// `inset` within a triangle, `small` beside one, or nothing.
    pub look: &'static str,
    pub name: String,
    pub value: String,
    pub is_wrong: bool,
    pub oninput: Callback<String>,
    pub onfocus: Callback<()>,
}

impl Blank {
    pub fn draw(self, (x, y): Point, width: i32, height: i32) -> Html {
        let [x, y, width, height] =
            [x - width / 2, y - height / 2, width, height].map(|it| it.to_string());
        html! {
            <foreignObject {x} {y} {width} {height}>
                <input xmlns="http://www.w3.org/1999/xhtml" class={classes!("node-field", self.look)}
                    value={self.value} aria-label={self.name}
                    aria-invalid={self.is_wrong.then_some("true")} placeholder="?"
                    autocomplete="off" autocapitalize="off" maxlength="20"
                    oninput={self.oninput.reform(typed)} onfocus={self.onfocus.reform(select_all)}
                    onmousedown={focus_whole}/>
            </foreignObject>
        }
    }
}

/// So that typing replaces the number.
fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
}

/// WebKit would go on to put the caret where the press was, which undoes that selection.
fn focus_whole(press: MouseEvent) {
    let field: web_sys::Element = press.target_unchecked_into();
    if gloo::utils::document().active_element().as_ref() != Some(&field) {
        press.prevent_default();
        focus(&field);
    }
}
