//! Mirrors the game in the address bar and in storage.
//!
//! Safari throws after 100 history writes in 30 seconds, so writes come at most twice a second.
//! The address can therefore be a move behind, which [`reload`](super::reload) makes up for.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use plyground_engine::Link;
use wasm_bindgen::JsValue;

use super::storage::{self, StorageKey};

const MILLIS_BETWEEN_WRITES: u32 = 500;

#[derive(Default)]
struct Mirror {
    /// The link that is waiting, and the address that it is to replace.
    waiting: Option<(Link, String)>,
    /// The game that is waiting to be saved.
    unsaved: Option<Link>,
    resting: Option<Timeout>,
    /// The address as it was last read or written. A new one shows before its event comes.
    known: String,
}

thread_local!(static MIRROR: RefCell<Mirror> = RefCell::default());

/// The part of the address from `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The same, for the page to open.
pub fn take_up() -> String {
    MIRROR.with_borrow_mut(|mirror| mirror.known = current());
    current()
}

/// The whole address of a link, to send to someone.
pub fn absolute(link: Option<&Link>) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['#', '?']).next().unwrap_or_default();
    link.map_or(page.to_owned(), |link| format!("{page}#/{link}"))
}

pub fn follow(link: Link, saved: Option<Link>) {
    let is_resting = MIRROR.with_borrow_mut(|mirror| {
        mirror.waiting = Some((link, mirror.known.clone()));
        mirror.unsaved = saved;
        mirror.resting.is_some()
    });
    if !is_resting {
        flush();
    }
}

/// Writes what is waiting, now.
pub fn flush() {
    let Some((link, replaces)) = MIRROR.with_borrow_mut(|mirror| mirror.waiting.take()) else {
        return;
    };
    save();
    // If the reader has gone to another address meanwhile, that one must stay. So must a bare home page.
    if replaces == current() && (link != Link::default() || replaces.contains('?')) {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&format!("#/{link}"))).ok();
        take_up();
    }
    let resting = Timeout::new(MILLIS_BETWEEN_WRITES, || {
        MIRROR.with_borrow_mut(|mirror| mirror.resting = None);
        flush();
    });
    MIRROR.with_borrow_mut(|mirror| mirror.resting = Some(resting));
}

/// Saves what is waiting, for when the address can no longer be changed.
pub fn save_now() {
    MIRROR.with_borrow_mut(|mirror| mirror.waiting = None);
    save();
}

fn save() {
    if let Some(link) = MIRROR.with_borrow_mut(|mirror| mirror.unsaved.take()) {
        storage::save(StorageKey::Game(link.game()), &link.to_string());
    }
}
