//! Parts of the page that are drawn one after another, a turn of the event loop each, so that many
//! of them never freeze it.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::html::Scope;
use yew::prelude::*;

#[derive(Default)]
struct Queue {
    /// The last is drawn first: Yew makes a page's parts from the bottom up.
    parts: Vec<Scope<Deferred>>,
    /// It stays so for a turn after the last part, which Yew may put off that long.
    is_running: bool,
    wants_print: bool,
}

thread_local!(static QUEUE: RefCell<Queue> = RefCell::default());

/// A hidden placeholder at first, and in its turn what `draw` gives.
pub fn deferred(draw: impl Fn() -> Html + 'static) -> Html {
    html! { <Deferred draw={Callback::from(move |()| draw())}/> }
}

/// Opens the print dialog, once every deferred part is drawn.
pub fn print() {
    let must_wait = QUEUE.with_borrow_mut(|queue| {
        queue.wants_print = queue.is_running;
        queue.is_running
    });
    if !must_wait {
        gloo::utils::window().print().ok();
    }
}

fn enqueue(part: Scope<Deferred>) {
    QUEUE.with_borrow_mut(|queue| {
        queue.parts.push(part);
        if !std::mem::replace(&mut queue.is_running, true) {
            Timeout::new(0, draw_the_next).forget();
        }
    });
}

/// One timer at a time: with a timer each, Yew would gather the parts into one turn again.
fn draw_the_next() {
    if let Some(part) = QUEUE.with_borrow_mut(|queue| queue.parts.pop()) {
        part.send_message(());
        Timeout::new(0, draw_the_next).forget();
    } else if QUEUE.take().wants_print {
        print();
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    draw: Callback<(), Html>,
}

/// Unlike a function component, it can keep its old picture untouched when its props change.
struct Deferred {
    is_queued: bool,
    has_had_a_turn: bool,
}

impl Component for Deferred {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        enqueue(context.link().clone());
        Self { is_queued: true, has_had_a_turn: false }
    }

    fn changed(&mut self, context: &Context<Self>, _old: &Props) -> bool {
        if !std::mem::replace(&mut self.is_queued, true) {
            enqueue(context.link().clone());
        }
        false
    }

    fn update(&mut self, _context: &Context<Self>, (): ()) -> bool {
        *self = Self { is_queued: false, has_had_a_turn: true };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match self.has_had_a_turn {
            true => context.props().draw.emit(()),
            false => html! { <span hidden=true aria-busy="true"/> },
        }
    }

    /// The reader has left what they asked to print.
    fn destroy(&mut self, _context: &Context<Self>) {
        QUEUE.with_borrow_mut(|queue| queue.wants_print = false);
    }
}
