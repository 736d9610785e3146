//! What any component may know of the site round it, and its way to change the state.

use std::any::Any;
use std::rc::Rc;

use plyground_engine::Link;
use plyground_model::view::{Tab, View};
use plyground_model::{Action, Display, Settings};
use plyground_words::Lang;
use yew::Callback;

#[derive(Clone, PartialEq)]
pub struct Shell {
    pub lang: Lang,
    pub display: Display,
    pub settings: Settings,
    /// The language that came in a link, which the site's own links pass on.
    pub link_lang: Option<Lang>,
    pub dispatch: Callback<Action>,
}

impl Shell {
    /// A callback that dispatches this action.
    pub fn send(&self, action: Action) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }

    /// A callback that starts this game, and opens the Play tab.
    pub fn play_from(&self, link: Link) -> Callback<()> {
        self.send(Action::All(vec![Action::Open(Tab::Play), Action::Start(link)]))
    }

    /// A callback that changes the view.
    pub fn change(&self, change: impl Fn(&mut View) + 'static) -> Callback<()> {
        self.send(Action::ChangeView(Rc::new(change)))
    }

    /// A callback that puts its value into the view.
    pub fn setter<T: Clone + 'static>(&self, set: impl Fn(&mut View, T) + 'static) -> Callback<T> {
        let set = Rc::new(set);
        self.dispatch.reform(move |value: T| {
            let set = set.clone();
            Action::ChangeView(Rc::new(move |view| set(view, value.clone())))
        })
    }

    /// As [`change`](Self::change), for the game's own view.
    pub fn change_own<V: Any>(&self, change: impl Fn(&mut V) + 'static) -> Callback<()> {
        self.change(move |view| view.own.change(&change))
    }

    /// As [`setter`](Self::setter), for the game's own view.
    pub fn own_setter<V: Any, T: Clone + 'static>(
        &self,
        set: impl Fn(&mut V, T) + 'static,
    ) -> Callback<T> {
        self.setter(move |view, value| view.own.change(|own| set(own, value)))
    }

    /// The address of a page of the site. The display, and a language that came in a link, stay.
    pub fn href(&self, page: &str) -> String {
        let mut address = format!("#/{page}");
        for (key, value) in self.display.keys().chain(self.link_lang.map(|it| ("lang", it.tag()))) {
            address += &format!("{}{key}={value}", if address.contains('?') { '&' } else { '?' });
        }
        address
    }

    /// The address of one of the lessons' pages, which stand on their own.
    pub fn lessons(&self, page: &str) -> String {
        let projector = if self.display.projector { "?projector=1" } else { "" };
        format!("learn/{}/{page}.html{projector}", self.lang.tag())
    }
}
