//! SVG shapes. Coordinates are whole numbers.

use yew::prelude::*;

pub type Point = (i32, i32);

/// Left, top, width and height.
pub type Frame = [i32; 4];

pub fn view_box([left, top, width, height]: Frame) -> String {
    format!("{left} {top} {width} {height}")
}

/// A drawing that only decorates the words beside it.
pub fn picture(frame: Frame, content: Html) -> Html {
    html! { <svg class="picture" viewBox={view_box(frame)} aria-hidden="true">{content}</svg> }
}

/// A drawing that a screen reader takes as one thing.
pub fn figure(class: &'static str, frame: Frame, name: String, content: Html) -> Html {
    html! { <svg {class} viewBox={view_box(frame)} role="img" aria-label={name}>{content}</svg> }
}

/// A board, with a name for those who cannot see it.
pub fn board(frame: Frame, name: String, content: Html) -> Html {
    html! { <svg class="board" viewBox={view_box(frame)} role="group" aria-label={name}>{content}</svg> }
}

pub fn group(class: impl Into<Classes>, (x, y): Point, content: Html) -> Html {
    html! { <g class={class.into()} transform={format!("translate({x} {y})")}>{content}</g> }
}

/// Several shapes as one.
pub fn all(shapes: impl IntoIterator<Item = Html>) -> Html {
    shapes.into_iter().collect()
}

pub fn circle(class: &'static str, (x, y): Point, radius: i32) -> Html {
    html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r={radius.to_string()}/> }
}

pub fn rect(class: &'static str, frame: Frame, radius: i32) -> Html {
    let [x, y, width, height] = frame.map(|number| number.to_string());
    html! { <rect {class} {x} {y} {width} {height} rx={radius.to_string()}/> }
}

pub fn path(class: &'static str, outline: impl Into<AttrValue>) -> Html {
    html! { <path {class} d={outline.into()}/> }
}

/// The outline that joins these points.
pub fn polygon(class: &'static str, corners: &[Point]) -> Html {
    let pairs: String = corners.iter().map(|(x, y)| format!(" {x} {y}")).collect();
    path(class, format!("M{pairs}z"))
}

/// Text centred on a point, unless its class says otherwise.
pub fn text(class: &'static str, (x, y): Point, words: impl ToString) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()} dy="0.35em">{words.to_string()}</text> }
}

/// A glossy ball in the colour `--piece`, centred on the origin.
pub fn ball(radius: i32) -> Html {
    all([
        circle("shadow", (1, 2), radius),
        circle("ball", (0, 0), radius),
        circle("gloss", (0, 0), radius),
    ])
}

/// A part of a board that can be pressed, and that the board hears of by `pick`. Without a `name`
/// it is for pointers only: pressing it will merely earn a reason.
pub fn target(pick: String, name: Option<String>, content: Html) -> Html {
    let is_button = name.is_some();
    html! {
        <g class="target" data-pick={pick} aria-label={name} role={is_button.then_some("button")}
            tabindex={is_button.then_some("0")}>
            {content}
        </g>
    }
}

/// A part of a board that a screen reader takes as one thing.
pub fn named(name: String, content: Html) -> Html {
    html! { <g role="img" aria-label={name}>{content}</g> }
}

/// The gradients that the style sheets refer to. The page holds them once.
pub fn gradients() -> Html {
    let stops =
        [("0", "#ffffff73"), ("0.45", "#ffffff00"), ("0.7", "#00000000"), ("1", "#00000038")];
    html! {
        <svg class="unseen" aria-hidden="true">
            <radialGradient id="gloss" cx="0.35" cy="0.3" r="0.8">
                {for stops.map(|(offset, colour)| html! { <stop {offset} stop-color={colour}/> })}
            </radialGradient>
        </svg>
    }
}
