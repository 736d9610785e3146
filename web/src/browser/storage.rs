//! What is kept between visits. Storage that is blocked or full never stops play.

use gloo::utils::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Shelf<'a> {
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

impl Shelf<'_> {
    fn open(self) -> Option<(Storage, String)> {
        let (storage, key) = match self {
            Self::Settings => (window().local_storage(), "plyground.settings".to_owned()),
            Self::Game(name) => (window().local_storage(), format!("plyground.game.{name}")),
            Self::Previous(name) => {
                (window().local_storage(), format!("plyground.previous.{name}"))
            }
            Self::Tab => (window().session_storage(), "plyground.tab".to_owned()),
            Self::Draft(name) => (window().session_storage(), format!("plyground.draft.{name}")),
        };
        Some((storage.ok()??, key))
    }
}

pub fn load(shelf: Shelf) -> Option<String> {
    let (storage, key) = shelf.open()?;
    storage.get_item(&key).ok()?
}

pub fn save(shelf: Shelf, text: &str) {
    if let Some((storage, key)) = shelf.open() {
        storage.set_item(&key, text).ok();
    }
}
