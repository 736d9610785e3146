//! Mirrors the page in the address bar.
//!
//! Safari throws after 100 history writes in 30 seconds, so writes come at most twice a second.
//! The address can therefore be a move behind, which [`reload`](super::reload) makes up for.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use plyground_engine::Link;
use wasm_bindgen::JsValue;

const MILLIS_BETWEEN_WRITES: u32 = 500;

#[derive(Default)]
struct Mirror {
    /// The link that is waiting, and the address that it is to replace.
    waiting: Option<(Link, String)>,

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

pub fn follow(link: Link) {
    let is_resting = MIRROR.with_borrow_mut(|mirror| {
        mirror.waiting = Some((link, mirror.known.clone()));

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
    // If the reader has gone to another address meanwhile, that one must stay. So must a bare page.
    if replaces == current() && (link.keys().next().is_some() || replaces.contains('?')) {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&format!("#/{link}"))).ok();
        take_up();
    }
    let resting = Timeout::new(MILLIS_BETWEEN_WRITES, || {
        MIRROR.with_borrow_mut(|mirror| mirror.resting = None);
        flush();
    });
    MIRROR.with_borrow_mut(|mirror| mirror.resting = Some(resting));
}

/// Drops what is waiting, for when the address can no longer be changed.
pub fn stop() {
    MIRROR.with_borrow_mut(|mirror| mirror.waiting = None);
}
