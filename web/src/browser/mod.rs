//! The browser's services, each behind a few functions that cannot fail.

pub mod address;
pub mod clipboard;
pub mod handover;
pub mod storage;

use gloo::utils::window;
use plyground_words::Lang;
use web_sys::MediaQueryList;

use crate::state::{Theme, World};

pub struct Browser;

impl World for Browser {
    fn fresh_seed(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
    }

    fn saved_game(&self, name: &str) -> Option<String> {
        storage::load(storage::Shelf::Game(name))
    }

    fn previous_game(&self, name: &str) -> Option<String> {
        storage::load(storage::Shelf::Previous(name))
    }
}

/// The first of the reader's languages that the site speaks.
pub fn lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::parse(&tag.as_string()?)).unwrap_or_default()
}

pub const DARK: &str = "(prefers-color-scheme: dark)";

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub fn theme() -> Theme {
    if matches_media(DARK) { Theme::Dark } else { Theme::Light }
}
