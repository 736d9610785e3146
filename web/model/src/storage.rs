//! What is stored, besides the items of My work. docs/my-work.md gives the formats.

use crate::world::{Store, World};

#[derive(Clone, Copy)]
pub enum Stored<'a> {
    Settings,
    /// The last game of this name that the reader played or set up.
    LastGame(&'a str),
    /// The game that it replaced.
    PreviousGame(&'a str),
    /// The last game of this name that this tab only looked at.
    SeenGame(&'a str),
    /// What is typed in this game's editor, in this tab.
    Typed(&'a str),
    /// The options that were last chosen for this game.
    Options(&'a str),
    /// The programs and the results of this game's tournament, in this tab.
    Tournament(&'a str),
    Progress,
    /// What this tab was showing when it was unloaded.
    Tab,
    /// That the browser has been asked not to clear the site's storage.
    AskedToPersist,
}

impl Stored<'_> {
    pub(crate) fn key(self) -> String {
        match self {
            Self::Settings => "plyground.settings".to_owned(),
            Self::LastGame(name) => format!("plyground.last.{name}"),
            Self::PreviousGame(name) => format!("plyground.replaced.{name}"),
            Self::SeenGame(name) => format!("plyground.seen.{name}"),
            Self::Typed(name) => format!("plyground.typed.{name}"),
            Self::Options(name) => format!("plyground.options.{name}"),
            Self::Tournament(name) => format!("plyground.tournament.{name}"),
            Self::Progress => "plyground.progress".to_owned(),
            Self::Tab => "plyground.tab".to_owned(),
            Self::AskedToPersist => "plyground.asked".to_owned(),
        }
    }

    /// A game is kept in both: a tab goes back to its own, and a new tab gets the last one played.
    pub(crate) fn stores(self) -> &'static [Store] {
        match self {
            Self::Settings | Self::Options(_) | Self::Progress | Self::AskedToPersist => {
                &[Store::Local]
            }
            Self::LastGame(_) | Self::PreviousGame(_) => &[Store::Session, Store::Local],
            Self::SeenGame(_) | Self::Typed(_) | Self::Tournament(_) | Self::Tab => {
                &[Store::Session]
            }
        }
    }

    pub fn load(self, world: &dyn World) -> Option<String> {
        self.stores().iter().find_map(|&store| world.load(store, &self.key()))
    }

    /// Returns false if storage is blocked or full.
    pub fn save(self, world: &dyn World, text: &str) -> bool {
        self.stores().iter().filter(|&&store| !world.save(store, &self.key(), text)).count() == 0
    }

    pub fn remove(self, world: &dyn World) {
        self.stores().iter().for_each(|&store| world.remove(store, &self.key()));
    }
}
