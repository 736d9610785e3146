//! What a program prints.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use plyground_ui::kept::use_kept_ref;
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::python::Python;

/// In bytes. The oldest lines go first.
const MOST_KEPT: usize = 30_000;
const MILLIS_PER_DRAWING: u32 = 100;

#[derive(Clone)]
pub struct Console {
    text: Rc<RefCell<String>>,
    /// A program may print thousands of lines a second.
    drawing: Rc<RefCell<Option<Timeout>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_console() -> Console {
    Console {
        text: use_kept_ref("console"),
        drawing: use_mut_ref(|| None),
        redraw: use_force_update(),
    }
}

impl Console {
    pub fn clear(&self) {
        self.text.take();
    }

    /// A Python that prints here.
    pub fn python(&self) -> Python {
        let console = self.clone();
        Python { onprint: (move |text: String| console.print(&text)).into() }
    }

    fn print(&self, more: &str) {
        let mut text = self.text.borrow_mut();
        text.push_str(more);
        let start = text.ceil_char_boundary(text.len().saturating_sub(MOST_KEPT));
        text.drain(..start);
        let (drawing, redraw) = (Rc::downgrade(&self.drawing), self.redraw.clone());
        self.drawing.borrow_mut().get_or_insert_with(|| {
            Timeout::new(MILLIS_PER_DRAWING, move || {
                drawing.upgrade().map(|it| it.take());
                redraw.force_update();
            })
        });
    }

    /// It takes no room until something is printed.
    pub fn view(&self, lang: Lang) -> Option<Html> {
        let text = Some(self.text.borrow().clone()).filter(|text| !text.is_empty())?;
        let name = say!(lang, "Console");
        Some(
            html! { <div class="card console" tabindex="0" role="log" aria-label={name}><pre>{text}</pre></div> },
        )
    }
}
