//! Small pieces that know nothing of any game.

mod button;
mod dialog;
mod dom;
mod icon;
mod identity;
mod listen;
mod select;
mod size;
mod slide;
pub mod svg;

use std::rc::Rc;

use plyground_words::Lang;
use yew::Callback;

pub use button::Button;
pub use dialog::Modal;
pub use dom::{focus, is_within, keep_in_view, reveal, typed};
pub use icon::Icon;
pub use identity::Identity;
pub use listen::use_events;
pub use select::{Select, options, setting};
pub use size::{Size, rem, use_size};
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

    /// A callback that sets keys of the view. An empty value removes its key.
    pub fn set(&self, keys: &[(&'static str, &str)]) -> Callback<()> {
        self.send(Action::Set(keys.iter().map(|&(key, value)| (key, value.to_owned())).collect()))
    }

    /// A callback that sets one key of the view, and removes those that depended on it.
    pub fn setter(&self, key: &'static str, stale: &'static [&'static str]) -> Callback<String> {
        self.dispatch.reform(move |value| {
            Action::Set(
                stale.iter().map(|&key| (key, String::new())).chain([(key, value)]).collect(),
            )
        })
    }

    /// The address of a page of the site. The display, and a language that came in a link, stay.
    pub fn href(&self, page: &str) -> String {
        let mut address = format!("#/{page}");
        for (key, value) in
            self.state.display.keys().chain(self.state.link_lang.map(|it| ("lang", it.tag())))
        {
            address += &format!("{}{key}={value}", if address.contains('?') { '&' } else { '?' });
        }
        address
    }

    /// The address of the lessons, which are pages of their own.
    pub fn lessons(&self) -> String {
        let projector = if self.state.display.projector { "?projector=1" } else { "" };
        format!("learn/{}/index.html{projector}", self.lang.tag())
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
