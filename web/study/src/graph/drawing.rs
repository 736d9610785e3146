//! A graph on screen. One that is too large to read whole scrolls.

use std::rc::Rc;

use plyground_engine::search::Side;
use plyground_jobs::SolvedGraph;
use plyground_ui::diagram::glyph::{self, side_name};
use plyground_ui::kept::use_kept;
use plyground_ui::svg::{self, Point, all, circle, group, path, rect, text};
use plyground_ui::{Button, Icon, Size, rem, seat_class, use_size};
use plyground_words::{Lang, say};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::layout::Layout;
use super::reason;
use crate::subject::Subject;

/// A graph that would be smaller than this, whole, starts large and scrolls.
const LEAST_WHOLE: f64 = 0.3;
const LARGE_SCALE: f64 = 0.7;
const MOST_SCALE: f64 = 1.3;
/// From a tile's centre to where an arrow starts or ends.
const REACH: i32 = 32;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub subject: Subject,
    pub solved: Rc<SolvedGraph>,
    /// For each position, the attractor and the round to show on it.
    pub badges: Vec<Option<(Side, u32)>>,
    /// The positions that stand out.
    pub lit: Vec<usize>,
    /// The moves that stand out, each from one position to another.
    #[prop_or_default]
    pub arrows: Vec<(usize, usize)>,
    pub onpick: Callback<usize>,
}

#[function_component]
pub fn Drawing(props: &Props) -> Html {
    let frame = use_node_ref();
    let (scroller, is_large) = (use_node_ref(), use_kept("graph is large", || None));
    let room = use_size(&frame).map(Size::at_usual_type);
    let layout = room.map(|room| Layout::new(&props.solved.graph, room));
    let whole =
        room.zip(layout.as_ref()).map_or(1.0, |(room, layout)| layout.scale(room).min(MOST_SCALE));
    let is_zoomed = whole < LARGE_SCALE && is_large.unwrap_or(whole < LEAST_WHOLE);
    let pixels = if is_zoomed { LARGE_SCALE } else { whole } * f64::from(rem()) / 16.0;
    let drawing = layout.as_ref().map(|layout| draw(props, layout, pixels));

    // It follows what stands out, and starts at the root.
    let focus = layout.map(|layout| {
        let (x, y) = layout.spots[props.lit.first().copied().unwrap_or(0)];
        [x - layout.frame[0], y - layout.frame[1]].map(|it| (f64::from(it) * pixels) as i32)
    });
    use_effect_with((focus, scroller.clone()), |(focus, scroller)| {
        if let Some(([x, y], scroller)) = focus.zip(scroller.cast::<web_sys::Element>()) {
            scroller.set_scroll_left(x - scroller.client_width() / 2);
            scroller.set_scroll_top(y - scroller.client_height() / 2);
        }
    });
    let zoom = (whole < LARGE_SCALE).then(|| {
        let (label, icon) = match is_zoomed {
            true => (say!(props.lang, "Zoom out"), Icon::Minus),
            false => (say!(props.lang, "Zoom in"), Icon::Plus),
        };
        let button = Button::new(label).icon(icon).class("icon-only graph-zoom not-in-lesson");
        button.on_press((move |()| is_large.set(Some(!is_zoomed))).into())
    });

    let onpick = props.onpick.clone();
    let pick = move |event: &Event| {
        let target = event.target_dyn_into::<web_sys::Element>()?.closest("[data-pick]").ok()??;
        let is_a_press = event
            .dyn_ref::<KeyboardEvent>()
            .is_none_or(|it| matches!(it.key().as_str(), "Enter" | " "));
        is_a_press.then(|| event.prevent_default())?;
        target.get_attribute("data-pick")?.parse().ok().map(|vertex| onpick.emit(vertex))
    };
    let by_key = pick.clone();
    let (onclick, onkeydown) =
        (move |it: MouseEvent| _ = pick(&it), move |it: KeyboardEvent| _ = by_key(&it));
    html! {
        <div class="card subject graph" ref={frame}>
            <div class="graph-scroller" {onclick} {onkeydown} ref={scroller}>{drawing}</div>
            {zoom}
        </div>
    }
}

/// `pixels` go to one unit of the layout.
fn draw(props: &Props, layout: &Layout, pixels: f64) -> Html {
    let (graph, paths) = (&props.solved.graph, props.solved.paths());

    let moves = || {
        graph
            .vertices
            .iter()
            .enumerate()
            .flat_map(|(from, it)| it.successors().map(move |to| (from, to)))
    };
    let arrow =
        |(from, to): (usize, usize)| arrow(layout.spots[from], layout.spots[to], layout.is_upright);
    let tiles = paths
        .iter()
        .enumerate()
        .map(|(vertex, path)| group("", layout.spots[vertex], tile(props, vertex, path)));
    let content = all([
        all(props.lit.iter().map(|&vertex| glyph::halo(layout.spots[vertex]))),
        path("graph-move", String::from_iter(moves().map(arrow))),
        path("graph-move decisive", String::from_iter(props.arrows.iter().copied().map(arrow))),
        all(tiles),
    ]);
    let [width, height] =
        [2, 3].map(|side| ((f64::from(layout.frame[side]) * pixels) as i32 - 1).to_string());
    let (view_box, name) =
        (svg::view_box(layout.frame), say!(props.lang, "The graph of positions"));
    html! { <svg viewBox={view_box} {width} {height} role="group" aria-label={name}>{content}</svg> }
}

/// It runs between the facing sides of two tiles, so that it crosses none of their neighbours.
fn arrow((x0, y0): Point, (x1, y1): Point, is_upright: bool) -> String {
    let (side, lean) = (|gap: i32| gap.signum() * REACH, |gap: i32| (gap / 14).clamp(-16, 16));
    let (x, y) =
        if is_upright { (lean(x1 - x0), side(y1 - y0)) } else { (side(x1 - x0), lean(y1 - y0)) };
    let ((x0, y0), (x1, y1)) = ((x0 + x, y0 + y), (x1 - x, y1 - y));
    let (dx, dy) = (f64::from(x1 - x0), f64::from(y1 - y0));
    let barb = |spread: f64| {
        let [x, y] =
            [spread * dy - 10.0 * dx, -spread * dx - 10.0 * dy].map(|it| it / dx.hypot(dy));
        format!("M{x1} {y1}l{x:.0} {y:.0}")
    };
    format!("M{x0} {y0}L{x1} {y1}{}{}", barb(4.5), barb(-4.5))
}

fn tile(props: &Props, vertex: usize, path_to_it: &[&str]) -> Html {
    let (side, badge) = (props.solved.graph.vertices[vertex].side, props.badges[vertex]);
    let picture = props
        .subject
        .tile(path_to_it)
        .unwrap_or_else(|| caption(props.subject.caption(path_to_it)));
    let mover = if side == Side::Max { "M-27-38l10 17h-20z" } else { "M-27-19l10-17h-20z" };
    let frame = match badge {
        Some((winner, _)) => group(
            seat_class(winner as usize),
            (0, 0),
            rect("vertex attracted", [-29, -29, 58, 58], 8),
        ),
        None => rect("vertex", [-29, -29, 58, 58], 8),
    };
    let round = badge.map(|(winner, round)| {
        let shape = if winner == Side::Max {
            circle("round-badge", (0, 0), 14)
        } else {
            rect("round-badge", [-13, -13, 26, 26], 2)
        };
        group(
            seat_class(winner as usize),
            (26, 26),
            all([shape, text("round-number", (0, 0), round)]),
        )
    });
    let name = reason::title(&props.subject, &props.solved, vertex, path_to_it, props.lang);
    let name = match badge.map(|(winner, round)| (side_name(winner), round)) {
        Some((winner, round)) => say!(props.lang, "{name}, in round {round} for {winner}"),
        None => name,
    };
    let mover = group(seat_class(side as usize), (0, 0), path("mover", mover));
    svg::target(
        vertex.to_string(),
        Some(name),
        all([glyph::hit(), frame, picture, mover, all(round)]),
    )
}

/// With two lines, one is for each side.
fn caption(lines: Vec<String>) -> Html {
    let (count, longest) =
        (lines.len() as i32, lines.iter().map(|it| it.chars().count()).max().unwrap_or(0));
    let line = |(line, words): (usize, String)| {
        let words = words.trim_matches(['(', ')']).to_owned();
        let class =
            if count == 1 && words.len() <= 3 { "vertex-name large" } else { "vertex-name" };
        group(
            (count > 1).then(|| seat_class(line)),
            (0, 9 + 18 * line as i32 - 9 * count),
            text(class, (0, 0), words),
        )
    };
    let scale = (6.0 / longest.max(6) as f64).to_string();
    html! { <g transform={format!("scale({scale})")}>{for lines.into_iter().enumerate().map(line)}</g> }
}
