//! A markbook or a workbook on screen, saved at each change.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use plyground_homework::Book;
use plyground_model::{Action, HomeworkPage};
use plyground_play::Shell;
use plyground_play::browser::{self, Browser};
use yew::prelude::*;

type Change<B> = Box<dyn FnOnce(&mut B)>;

#[derive(PartialEq)]
pub struct Open<B> {
    pub id: String,
    pub book: Rc<B>,
    onchange: Callback<Change<B>>,
}

impl<B> Clone for Open<B> {
    fn clone(&self) -> Self {
        Self { id: self.id.clone(), book: self.book.clone(), onchange: self.onchange.clone() }
    }
}

#[hook]
pub fn use_book<B>(shell: &Shell, id: &str) -> Option<Open<B>>
where
    B: Book + 'static,
{
    let book = use_state(|| B::load(&Browser, id).map(Rc::new));
    let (set, id, refused) = (book.setter(), id.to_owned(), shell.send(Action::StorageRefused));
    let reload =
        use_callback(id.clone(), move |(), id| set.set(B::load(&Browser, id).map(Rc::new)));
    use_effect_with(reload.clone(), |reload| {
        // Another tab has saved something.
        let reload = reload.clone();
        let listener = EventListener::new(&window(), "storage", move |_| reload.emit(()));
        || drop(listener)
    });
    let onchange = use_callback(id.clone(), move |change: Change<B>, id| {
        if !B::change(&Browser, id, change) {
            refused.emit(());
        }
        reload.emit(());
    });
    Some(Open { id, book: (*book).clone()?, onchange })
}

impl<B: 'static> Open<B> {
    pub fn change(&self, change: impl FnOnce(&mut B) + 'static) {
        self.onchange.emit(Box::new(change));
    }

    /// A callback that puts its value into the book.
    pub fn setter<T: 'static>(&self, set: impl Fn(&mut B, T) + Clone + 'static) -> Callback<T> {
        self.onchange.reform(move |value| {
            let set = set.clone();
            Box::new(move |book: &mut B| set(book, value)) as Change<B>
        })
    }
}

/// Saves a new one, and returns its item's id.
pub fn add(shell: &Shell, book: &impl Book) -> String {
    let (id, is_kept) = book.add(&Browser);
    if !is_kept {
        shell.dispatch.emit(Action::StorageRefused);
    }
    browser::ask_to_persist();
    id
}

pub fn href(shell: &Shell, page: HomeworkPage) -> String {
    shell.href(&page.link().to_string())
}

pub fn go(shell: &Shell, page: HomeworkPage) {
    window().location().set_hash(&href(shell, page)).ok();
}
