//! What is kept between visits. Storage that is blocked or full never stops play.

use gloo::utils::{document_element, window};
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum StorageKey<'a> {
    Settings,
    /// The last game of this name.
    Game(&'a str),
    /// The game that it replaced.
    Previous(&'a str),
    /// What this tab was showing when it was unloaded.
    Tab,
    /// What is typed in this game's editor, in this tab.
    Draft(&'a str),
}

impl StorageKey<'_> {
    fn key(self) -> String {
        match self {
            Self::Settings => "plyground.settings".to_owned(),
            Self::Game(name) => format!("plyground.game.{name}"),
            Self::Previous(name) => format!("plyground.previous.{name}"),
            Self::Tab => "plyground.tab".to_owned(),
            Self::Draft(name) => format!("plyground.draft.{name}"),
        }
    }

    /// A game is kept in both: a tab goes back to its own, and a new tab gets the last one played.
    fn stores(self) -> impl Iterator<Item = Storage> {
        let of_this_tab = (!matches!(self, Self::Settings)).then(|| window().session_storage());
        let of_all =
            (!matches!(self, Self::Tab | Self::Draft(_))).then(|| window().local_storage());
        [of_this_tab, of_all].into_iter().filter_map(|store| store?.ok()?)
    }
}

/// What storage refused is kept on the page instead, where the other program finds it too.
fn attribute(entry: StorageKey) -> String {
    format!("data-{}", entry.key())
}

pub fn load(entry: StorageKey) -> Option<String> {
    let stored = || entry.stores().find_map(|store| store.get_item(&entry.key()).ok()?);
    document_element().get_attribute(&attribute(entry)).or_else(stored)
}

pub fn save(entry: StorageKey, text: &str) {
    let outcomes: Vec<_> = entry.stores().map(|store| store.set_item(&entry.key(), text)).collect();
    match outcomes.first() {
        Some(Ok(())) => document_element().remove_attribute(&attribute(entry)),
        _ => document_element().set_attribute(&attribute(entry), text),
    }
    .ok();
}
