//! Small pieces that know nothing of any game.

mod button;
mod dialog;
mod icon;
mod select;
mod size;
mod slide;
pub mod svg;

use std::rc::Rc;

use plyground_words::Lang;
use yew::Callback;

pub use button::Button;
pub use dialog::Modal;
pub use icon::Icon;
pub use select::Select;
pub use size::{Size, use_size};
pub use slide::{MILLIS_PER_HOP, Slide};

use crate::state::{Action, State};

/// What every part of the page is drawn from: the state, and the way to change it.
#[derive(Clone)]
pub struct Ui {
    pub state: Rc<State>,
    pub lang: Lang,
    pub dispatch: Callback<Action>,
}

impl Ui {
    /// A callback that dispatches this action.
    pub fn send(&self, action: Action) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }

    /// The address of a page of the site. A language that came in a link stays with the reader.
    pub fn href(&self, page: &str) -> String {
        match self.state.link_lang {
            Some(lang) => format!("#/{page}?lang={}", lang.tag()),
            None => format!("#/{page}"),
        }
    }

    pub fn pick(&self, english: &str, french: &str) -> String {
        self.lang.pick(english, french)
    }
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// The properties of a component that needs nothing else.
#[derive(yew::Properties, PartialEq)]
pub struct UiProps {
    pub ui: Ui,
}

/// Focuses an HTML or an SVG element: both have the method.
pub fn focus(element: &web_sys::Element) {
    wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(element).focus().ok();
}
