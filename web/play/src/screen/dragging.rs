//! Dragging a piece, by mouse or finger. The board hears when it is lifted, and where it is dropped.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use plyground_model::Input;
use plyground_ui::use_events;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::targets;

/// A press that moves less than this, in pixels, is a tap.
const SLACK: f64 = 10.0;
const EVENTS: [&str; 4] = ["pointerdown", "pointermove", "pointerup", "pointercancel"];

struct Drag {
    pointer: i32,
    from: String,
    start: (f64, f64),
    is_lifted: bool,
    over: Vec<String>,
}

/// `piece_at` draws the piece that a target holds, if it may be dragged. Returns that piece under
/// the pointer.
#[hook]
pub fn use_dragging(
    stage: &NodeRef,
    piece_at: Callback<String, Option<Html>>,
    oninput: Callback<Input>,
) -> Html {
    let drag = use_mut_ref(|| None::<Drag>);
    let (carried, ghost) = (use_state(|| None::<Html>), use_node_ref());
    let has_dropped = use_mut_ref(|| false);

    let (held, dropped) = (drag.clone(), has_dropped.clone());
    use_effect_with(stage.clone(), move |stage| {
        let listeners = stage.cast::<Element>().map(|stage| guards(&stage, held, dropped));
        || drop(listeners)
    });

    let (stage, node, carry) = (stage.clone(), ghost.clone(), carried.setter());
    let on_pointer = move |event: Event| -> Option<()> {
        let (pointer, stage) = (event.unchecked_ref::<PointerEvent>(), stage.cast::<Element>()?);
        let point = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
        let name_here = || targets::name(&targets::at(&stage, point)?);
        if event.type_() == "pointerdown" {
            has_dropped.replace(false);
            let is_on_stage = stage.contains(event.target()?.dyn_ref()) && pointer.button() == 0;
            let from =
                name_here().filter(|name| is_on_stage && piece_at.emit(name.clone()).is_some());
            let pointer = pointer.pointer_id();
            drag.replace(from.map(|from| Drag {
                pointer,
                from,
                start: point,
                is_lifted: false,
                over: Vec::new(),
            }));
            carry.set(None);
            return None;
        }
        let mut moved = drag.borrow_mut().take_if(|drag| drag.pointer == pointer.pointer_id())?;
        if event.type_() == "pointermove" {
            if !moved.is_lifted && (point.0 - moved.start.0).hypot(point.1 - moved.start.1) > SLACK
            {
                moved.is_lifted = true;
                carry.set(piece_at.emit(moved.from.clone()));
                oninput.emit(Input::Lift(moved.from.clone()));
            }
            moved.over.extend(name_here().filter(|name| moved.over.last() != Some(name)));
            drag.replace(Some(moved));
            return node
                .cast::<HtmlElement>()?
                .style()
                .set_property(
                    "translate",
                    &format!("{}px {}px", pointer.client_x(), pointer.client_y()),
                )
                .ok();
        }
        carry.set(None);
        if moved.is_lifted && event.type_() == "pointerup" {
            has_dropped.replace(true);
            oninput.emit(Input::Drop { from: moved.from, over: moved.over, onto: name_here() });
        }
        Some(())
    };
    use_events(None, &EVENTS, (move |event| on_pointer(event).unwrap_or(())).into());
    html! { <div class="carried" ref={ghost} aria-hidden="true">{(*carried).clone()}</div> }
}

/// A drag must neither scroll the page, nor end in a click.
fn guards(
    stage: &Element,
    drag: std::rc::Rc<RefCell<Option<Drag>>>,
    has_dropped: std::rc::Rc<RefCell<bool>>,
) -> [EventListener; 2] {
    let hold_still = move |touch: &Event| {
        if drag.borrow().is_some() && touch.cancelable() {
            touch.prevent_default();
        }
    };
    let swallow = move |click: &Event| {
        // A key's click has no count.
        if has_dropped.replace(false) && click.unchecked_ref::<MouseEvent>().detail() > 0 {
            click.stop_propagation();
        }
    };
    [
        EventListener::new_with_options(
            stage,
            "touchmove",
            EventListenerOptions::enable_prevent_default(),
            hold_still,
        ),
        EventListener::new_with_options(
            &document(),
            "click",
            EventListenerOptions::run_in_capture_phase(),
            swallow,
        ),
    ]
}
