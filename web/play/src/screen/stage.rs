//! Where the board stands. It turns mouse, touch and keyboard into one [`Input`] for all games,
//! so that a board is only markup with named targets.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use plyground_model::{Action, GameAction, Input, Session};
use plyground_ui::{Size, focus, use_size};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::targets;
use crate::shell::Shell;

pub struct Stage {
    pub size: Option<Size>,
    /// The target under the mouse or the keyboard's focus.
    pub pointed: Option<String>,
    /// The number of moves played. It tells taps.js that the same button now plays another move.
    ply: usize,
    handlers: Handlers,
}

/// What the listeners share.
#[derive(Clone)]
struct Handlers {
    node: NodeRef,
    point: UseStateSetter<Option<String>>,
    last_used: Rc<Cell<Device>>,
    /// The target that has the keyboard's focus, or had it until a move took the target away.
    focused: Rc<RefCell<Option<Element>>>,

    /// The callbacks as last drawn.
    callbacks: Rc<RefCell<Callbacks>>,
}

#[derive(Clone)]
struct Callbacks {
    oninput: Callback<Input>,
    takes: Callback<Input, bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    Finger,
    /// Keys that stand for moves, such as a colour's number.
    Typing,
    /// Tab, the arrows and Enter.
    Focus,
}

/// The stage of the game itself. Enter plays `hint`, if that is all that the board shows of a move.
#[hook]
pub fn use_game_stage(shell: &Shell, session: &Session, hint: Option<String>) -> Stage {
    let oninput = shell.dispatch.reform(move |input| match (&input, &hint) {
        (Input::Key(name) | Input::Press { name, .. }, Some(hint)) if name == "Enter" => {
            Action::Game(GameAction::Play(hint.clone()))
        }
        _ => Action::Board(input),
    });
    let (ply, session, lang) = (session.record.cursor(), session.clone(), shell.lang);
    use_stage(ply, oninput, (move |input| session.react(&input, lang).is_some()).into())
}

/// `takes` says whether a key means anything to the board. Any other is left to the browser.
#[hook]
pub fn use_stage(ply: usize, oninput: Callback<Input>, takes: Callback<Input, bool>) -> Stage {
    let node = use_node_ref();
    let size = use_size(&node);
    let pointed = use_state_eq(|| None);
    let last_used = use_ref(|| Cell::new(Device::Mouse));
    let latest = Callbacks { oninput, takes };
    let callbacks = use_mut_ref(|| latest.clone());
    callbacks.replace(latest);
    let focused = use_mut_ref(|| None);
    let handlers = Handlers { node, point: pointed.setter(), last_used, focused, callbacks };

    let listening = handlers.clone();
    use_effect_with((), move |()| {
        let listeners = listening.listen();
        || drop(listeners)
    });
    // What was pointed at belongs to the position before; a preview of it would mislead.
    let moved = handlers.clone();
    use_effect_with(ply, move |_| moved.point.set(None));
    let drawn = handlers.clone();
    use_effect(move || drawn.keep_focus().unwrap_or(()));
    Stage { size, pointed: (*pointed).clone(), ply, handlers }
}

impl Stage {
    pub fn node(&self) -> &NodeRef {
        &self.handlers.node
    }

    pub fn view(&self, class: Classes, board: Html) -> Html {
        let (node, ply) = (self.handlers.node.clone(), self.ply.to_string());
        html! { <div class={classes!("stage", class)} ref={node} data-ply={ply} tabindex="-1">{board}</div> }
    }
}

impl Handlers {
    fn listen(&self) -> Option<Vec<EventListener>> {
        let stage: Element = self.node.cast()?;
        let on = |target: &web_sys::EventTarget, kind, handle: fn(&Self, &Event) -> Option<()>| {
            let (handlers, options) =
                (self.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(target, kind, options, move |event| {
                handle(&handlers, event);
            })
        };
        Some(vec![
            on(&stage, "pointerdown", Self::on_pointer),
            on(&stage, "pointermove", Self::on_pointer),
            on(&stage, "pointerleave", Self::on_leave),
            on(&document(), "focusin", Self::on_focus),
            on(&stage, "focusout", Self::on_leave),
            on(&stage, "click", Self::on_click),
            on(&stage, "input", Self::on_typed),
            on(&document(), "keydown", Self::on_key),
        ])
    }

    fn send(&self, input: Input) {
        let oninput = self.callbacks.borrow().oninput.clone();
        oninput.emit(input);
    }

    fn point_at(&self, target: Option<Element>) -> Option<()> {
        self.point.set(target.as_ref().and_then(targets::name));
        Some(())
    }

    fn on_pointer(&self, event: &Event) -> Option<()> {
        let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        self.last_used.set(if is_finger { Device::Finger } else { Device::Mouse });
        self.point_at(targets::under(event).filter(|_| !is_finger))
    }

    fn on_leave(&self, _: &Event) -> Option<()> {
        (self.last_used.get() != Device::Finger).then(|| self.point_at(None))?
    }

    fn on_focus(&self, event: &Event) -> Option<()> {
        let target = targets::under(event);
        self.focused.replace(target.clone());
        (self.last_used.get() == Device::Focus).then(|| self.point_at(target))?
    }

    fn on_click(&self, event: &Event) -> Option<()> {
        if event.target()?.has_type::<HtmlInputElement>() {
            return None;
        }
        let (stage, click) = (self.node.cast::<Element>()?, event.unchecked_ref::<MouseEvent>());
        let is_finger = self.last_used.get() == Device::Finger;
        let point = (click.client_x().into(), click.client_y().into());
        let under = targets::under(event);
        let has_missed = is_finger && !under.as_ref().is_some_and(targets::is_offered);
        let target = has_missed.then(|| targets::near(&stage, point)).flatten().or(under);
        let touch = is_finger && target.as_ref().is_none_or(|target| target.tag_name() != "BUTTON");
        let name = target.as_ref().and_then(targets::name).unwrap_or_default();
        self.send(Input::Press { name, touch });
        // Otherwise Enter would press the same target again, instead of reaching the board.
        if self.last_used.get() == Device::Mouse {
            focus(&stage);
        }
        Some(())
    }

    fn on_typed(&self, event: &Event) -> Option<()> {
        self.send(Input::Typed(event.target()?.dyn_into::<HtmlInputElement>().ok()?.value()));
        Some(())
    }

    fn on_key(&self, event: &Event) -> Option<()> {
        let (stage, press) = (self.node.cast::<Element>()?, event.dyn_ref::<KeyboardEvent>()?);
        let (key, focused) = (key_name(press), document().active_element()?);
        let within = |selector| matches!(focused.closest(selector), Ok(Some(_)));
        let in_boards_field = within(".stage input") && key == "Enter";
        let is_shortcut = press.ctrl_key() || press.meta_key() || press.alt_key();
        if is_shortcut || (within("dialog, input, select, textarea") && !in_boards_field) {
            return None;
        }
        if key == "Tab" || key.starts_with("Arrow") {
            self.last_used.set(Device::Focus);
            let next = match targets::name(&focused) {
                Some(_) => targets::towards(&stage, &focused, &key),
                None => targets::first(&stage).filter(|_| key != "Tab" && focused == stage),
            };
            focus(&next?);
        } else if (key == "Enter" || key == " ") && within("a, button, [data-pick]") {
            let name = targets::name(&focused)?;
            self.last_used.set(Device::Focus);
            self.send(Input::Press { name, touch: false });
        } else {
            let input = Input::Key(key);
            self.callbacks.borrow().takes.emit(input.clone()).then_some(())?;
            self.last_used.set(Device::Typing);
            self.send(input);
            focus(&stage);
        }
        event.prevent_default();
        Some(())
    }

    /// A move removes the target that had the focus. The stage holds it until there are others.
    fn keep_focus(&self) -> Option<()> {
        let (stage, focused) = (self.node.cast::<Element>()?, document().active_element()?);
        let is_gone = self.focused.borrow().as_ref().is_some_and(|it| !targets::is_offered(it));
        let is_lost = focused == stage || is_gone;
        if is_lost && self.last_used.get() == Device::Focus {
            focus(&targets::first(&stage).unwrap_or(stage));
        }
        Some(())
    }
}

/// On a French keyboard the digits need Shift; here their keys are enough.
pub fn key_name(press: &KeyboardEvent) -> String {
    press.code().strip_prefix("Digit").map_or_else(|| press.key(), str::to_owned)
}
