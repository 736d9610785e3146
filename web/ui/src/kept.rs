//! A component's own state, kept through a reload.
//!
//! What matters to a link is in the page's state. This is for the rest, such as a speed or a
//! marble that is picked up. It lasts as long as its component would have without the reload.

use std::cell::RefCell;

use std::rc::Rc;

use plyground_jobs::{pack, unpack};
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

/// Each name, with its value as bytes.
pub type Kept = Vec<(String, Vec<u8>)>;

type Reader = Box<dyn Fn() -> Vec<u8>>;

thread_local! {
    /// From before the reload, until their components come back.
    static WAITING: RefCell<Kept> = RefCell::default();
    static ON_SCREEN: RefCell<Vec<(&'static str, Reader)>> = RefCell::default();
}

/// `use_state`, under a name that nothing else on the screen has.
#[hook]
pub fn use_kept<T>(name: &'static str, usual: impl FnOnce() -> T) -> UseStateHandle<T>
where
    T: Serialize + DeserializeOwned + 'static,
{
    let state = use_state(|| take(name).unwrap_or_else(usual));
    let drawn = state.clone();
    use_on_screen(name, Box::new(move || pack(&*drawn)));
    state
}

/// The same for `use_mut_ref`.
#[hook]
pub fn use_kept_ref<T>(name: &'static str) -> Rc<RefCell<T>>
where
    T: Default + Serialize + DeserializeOwned + 'static,
{
    let value = use_mut_ref(|| take(name).unwrap_or_default());
    let shared = value.clone();
    use_on_screen(name, Box::new(move || pack(&*shared.borrow())));
    value
}

#[hook]
fn use_on_screen(name: &'static str, reader: Reader) {
    use_effect(move || {
        ON_SCREEN.with_borrow_mut(|readers| readers.push((name, reader)));
        move || ON_SCREEN.with_borrow_mut(|readers| readers.retain(|&(other, _)| other != name))
    });
}

fn take<T: DeserializeOwned>(name: &str) -> Option<T> {
    let (_, bytes) = WAITING
        .with_borrow_mut(|waiting| waiting.extract_if(.., |(other, _)| other == name).last())?;
    unpack(&bytes)
}

/// As the page is unloaded.
pub fn collect() -> Kept {
    let mut kept = WAITING.with_borrow(Kept::clone);
    ON_SCREEN.with_borrow(|readers| {
        kept.extend(readers.iter().map(|(name, read)| (name.to_string(), read())));
    });
    kept
}

/// Before the first component is drawn.
pub fn restore(kept: Kept) {
    WAITING.set(kept);
}
