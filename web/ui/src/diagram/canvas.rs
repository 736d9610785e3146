//! A tree on screen: it follows the node in focus, and can be dragged and zoomed.

use std::ops::Range;
use std::rc::Rc;

use plyground_words::{Lang, chooser_name, say};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::camera::{Camera, Framing, Setting, Spot};
use super::gesture::{Gesture, Motion};

use super::layout::Layout;
use super::lens::Lens;
use crate::button::Button;
use crate::dom::is_within;
use crate::icon::Icon;
use crate::kept::{use_kept, use_kept_ref};
use crate::listen::use_events;
use crate::size::{Size, rem, use_size};
use crate::svg::{all, text};

const EVENTS: [&str; 7] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "click", "keydown"];
const ZOOM_STEP: f64 = 1.5;
/// Below this scale, nodes are too small to draw.
const BLURRED: f64 = 0.22;
const MOST_LINES: usize = 1_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub name: String,
    pub layout: Rc<Layout>,
    pub draw: Callback<Lens, Html>,
    /// A node in words, for the tree's text form.
    pub describe: Callback<usize, Html>,
    /// The node to keep in view.
    pub focus: usize,
    #[prop_or_default]
    pub framing: Framing,
    /// Hears the name of a target that is pressed. Without it, the press goes on to the stage.
    #[prop_or_default]
    pub onpick: Option<Callback<String>>,
    /// Whether a narrow projector should give it the whole width.
    #[prop_or_default]
    pub is_wide: bool,
    /// More buttons, beside those that zoom.
    #[prop_or_default]
    pub children: Html,
}

/// The reader's own camera, and the node that was in focus when they set it.
type OwnCamera = Option<(Camera, usize)>;

#[function_component]
pub fn Canvas(props: &Props) -> Html {
    let Props { lang, layout, focus, framing, .. } = props;
    let (frame, surface) = (use_node_ref(), use_node_ref());
    let room = use_size(&frame).map(Size::at_usual_type);
    let chosen = use_kept_ref::<OwnCamera>("camera");
    let gesture = use_mut_ref(Gesture::default);
    let redraw = use_force_update();
    let is_text = use_kept("tree as text", || false);

    let setting = Setting::new(layout, room.unwrap_or(Size { width: 1, height: 1 }), *framing);
    let place = layout.place_of(*focus).unwrap_or(&layout.places[0]);
    let (x, y) = (layout.x(place.x), place.ply * setting.row);
    let is_held = chosen.borrow().is_some_and(|(_, was)| was == *focus);
    let camera = match *chosen.borrow() {
        None => setting.follow((x.into(), y.into()), *framing),
        Some((camera, _)) => {
            let [left, top, right, bottom] = setting.seen(camera, -0.1);
            let stays = is_held || ((left..right).contains(&x) && (top..bottom).contains(&y));
            setting.confine(if stays {
                camera
            } else {
                Camera { centre: (x.into(), y.into()), ..camera }
            })
        }
    };
    if let Some((kept, _)) = chosen.borrow_mut().as_mut() {
        *kept = camera;
    }

    let choose = {
        let (chosen, focus) = (chosen.clone(), *focus);
        Callback::from(move |camera: Option<Camera>| {
            chosen.replace(camera.map(|camera| (camera, focus)));
            redraw.force_update();
        })
    };
    let apply = {
        let chosen = chosen.clone();
        choose.reform(move |Motion { about, factor, drag }| {
            let from = chosen.borrow().map_or(camera, |(camera, _)| camera);
            Some(setting.moved(from, about, factor, drag))
        })
    };
    let (on_motion, onpick, node) = (apply.clone(), props.onpick.clone(), frame.clone());
    let handle = move |event: Event| {
        let motion = read(&event, &node, &mut gesture.borrow_mut(), onpick.as_ref());
        motion.into_iter().for_each(|motion| on_motion.emit(motion));
    };
    use_events(Some(surface.clone()), &EVENTS, handle.into());

    let blur = if camera.scale < BLURRED { (2.0 / camera.scale) as i32 } else { 0 };
    let lens =
        Lens { layout: layout.clone(), row: setting.row, seen: setting.seen(camera, 0.2), blur };
    let to_screen = |room: f64, centre: f64| (room / 2.0 - centre * camera.scale) as i32;
    let (left, top) =
        (to_screen(setting.room.0, camera.centre.0), to_screen(setting.room.1, camera.centre.1));
    let transform = format!("translate({left} {top}) scale({}e-7)", (camera.scale * 1e7) as i32);
    let is_whole = camera.scale <= setting.fit().scale * 1.001;

    let tool = |label, icon| Button::new(label).icon(icon).class("quiet icon-only");
    let zoom =
        |factor| apply.reform(move |()| Motion { about: (0.0, 0.0), factor, drag: (0.0, 0.0) });
    let fit = match is_whole && chosen.borrow().is_some() {
        true => tool(say!(lang, "Follow the search"), Icon::Fit)
            .pressed(true)
            .on_press(choose.reform(|()| None)),
        false => tool(say!(lang, "Fit the tree"), Icon::Fit)
            .on_press(choose.reform(move |()| Some(setting.fit()))),
    };
    let (set_text, was_text) = (is_text.setter(), *is_text);
    let switch = Callback::from(move |()| set_text.set(!was_text));
    let view_box = room.map(|it| format!("0 0 {} {}", it.width, it.height));
    let look = classes!(
        "diagram",
        is_whole.then_some("whole"),
        is_held.then_some("held"),
        (blur > 0).then_some("blurred")
    );
    let wide = props.is_wide.then_some("wide-subject");
    let levels = levels(&lens, top, camera.scale, *lang);
    let scene = room.map(|_| html! { <g class="scene" {transform}>{props.draw.emit(lens)}</g> });
    html! {
        <div class={classes!("canvas", "card", "subject", wide, is_text.then_some("as-text"))}>
            <svg class="levels" aria-hidden="true">{levels}</svg>
            <div class="viewport" ref={frame}>
                <svg ref={surface} viewBox={view_box} role="group" aria-label={props.name.clone()}
                    class={look}>
                    {scene.unwrap_or_default()}
                </svg>
            </div>
            {is_text.then(|| as_text(props)).unwrap_or_default()}
            <div class="canvas-tools">
                {tool(say!(lang, "Show the tree as text"), Icon::Text).pressed(*is_text).on_press(switch)}
                {props.children.clone()}
                {tool(say!(lang, "Zoom out"), Icon::Minus).on_press(zoom(1.0 / ZOOM_STEP))}
                {tool(say!(lang, "Zoom in"), Icon::Plus).on_press(zoom(ZOOM_STEP))}
                {fit}
            </div>
        </div>
    }
}

fn as_text(props: &Props) -> Html {
    let lines = outline(props, 0..props.layout.places.len().min(MOST_LINES));
    html! { <div class="tree-text" tabindex="0" role="group" aria-label={props.name.clone()}>{lines}</div> }
}

/// These places as nested lists. Each comes before those below it.
fn outline(props: &Props, mut places: Range<usize>) -> Html {
    let mut items = Vec::new();
    while let Some(first) = places.next() {
        let place = &props.layout.places[first];
        let below = first + 1..place.end.min(places.end);
        places.start = below.end;
        let children = (!below.is_empty()).then(|| outline(props, below));
        let current = (place.node == props.focus).then_some("true");
        items.push(
            html! { <li aria-current={current}>{props.describe.emit(place.node)}{children}</li> },
        );
    }
    html! { <ul class="outline">{for items}</ul> }
}

/// MAX and MIN, at the left of each level where someone chooses.
fn levels(lens: &Lens, top: i32, scale: f64, lang: Lang) -> Html {
    let rem = rem();
    let plies =
        (lens.seen[1] / lens.row).max(0)..lens.layout.plies.min(lens.seen[3] / lens.row + 1);
    all(plies.filter(|_| lens.blur == 0).map(|ply| {
        let y = (top + (f64::from(ply * lens.row) * scale) as i32) * rem / 16;
        let named = lens.layout.choosers.get(ply as usize).cloned();
        text("level", (0, y), named.unwrap_or_else(|| chooser_name(lens.layout.chooser(ply), lang)))
    }))
}

/// Follows an event, and returns how it moves the camera.
fn read(
    event: &Event,
    frame: &NodeRef,
    gesture: &mut Gesture,
    onpick: Option<&Callback<String>>,
) -> Option<Motion> {
    let from_the_middle = || -> Option<Spot> {
        let (mouse, frame) = (
            event.unchecked_ref::<MouseEvent>(),
            frame.cast::<Element>()?.get_bounding_client_rect(),
        );
        let along = |at: i32, start: f64, size: f64| {
            (f64::from(at) - start - size / 2.0) * 16.0 / f64::from(rem())
        };
        Some((
            along(mouse.client_x(), frame.x(), frame.width()),
            along(mouse.client_y(), frame.y(), frame.height()),
        ))
    };
    let pointer = event.unchecked_ref::<PointerEvent>();
    match event.type_().as_str() {
        "pointerdown" if !is_within(event, "input") => {
            gesture.press(pointer.pointer_id(), from_the_middle()?, pointer.is_primary());
        }
        "pointermove" if pointer.buttons() != 0 => {
            return gesture.slide(pointer.pointer_id(), from_the_middle()?);
        }
        "pointerup" | "pointercancel" => gesture.release(pointer.pointer_id()),
        "wheel" => {
            event.prevent_default();
            let wheel = event.unchecked_ref::<WheelEvent>();
            let pixels = wheel.delta_y() * if wheel.delta_mode() == 0 { 1.0 } else { 30.0 };
            let factor = 1.0 - pixels.clamp(-100.0, 100.0) / 400.0;
            return Some(Motion {
                about: from_the_middle()?,
                factor,
                drag: (-wheel.delta_x(), 0.0),
            });
        }
        "click" if std::mem::take(gesture).is_a_drag() => event.stop_propagation(),
        kind @ ("click" | "keydown") => {
            let key = || event.unchecked_ref::<KeyboardEvent>().key();
            let target = event.target_dyn_into::<Element>()?.closest("[data-pick]").ok()??;
            if kind == "click" || matches!(key().as_str(), "Enter" | " ") {
                onpick?.emit(target.get_attribute("data-pick")?);
                event.prevent_default();
            }
        }
        _ => {}
    }
    None
}
