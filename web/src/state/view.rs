//! The open tab, and what it shows.

use plyground_engine::search::Options;
use plyground_engine::{Error, Link, Strategy};

use super::Tab;
use super::key::{Holds, Key, SHARED, Scope};
use crate::games::{self, Table};

/// Once [mended](Self::mend), every value in it is valid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View(Link);

impl View {
    /// The game's own keys, then the shared ones that it has not redefined.
    fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        let own = games::find(self.0.game()).map_or(&[][..], |game| game.keys);
        own.iter().chain(SHARED.iter().filter(move |key| own.iter().all(|it| it.name != key.name)))
    }

    /// Takes whichever of its keys the link has.
    pub fn read(&mut self, link: &Link) {
        if self.0.game() != link.game() {
            self.0 = Link::new(link.game());
        }
        for Key { name, holds, .. } in self.keys() {
            match link.get(name) {
                Some(value) if matches!(holds, Holds::AsTyped) => self.set(name, value),
                Some(value) => self.set(name, &value.to_ascii_lowercase()),
                None => {}
            }
        }
    }

    pub fn write(&self, link: &mut Link) {
        for (name, value) in self.keys().filter_map(|key| Some((key.name, self.get(key.name)?))) {
            link.set(name, value);
        }
    }

    /// Whether the first link holds someone's work that the second lacks.
    pub fn loses_work(old: &Link, new: &Link) -> bool {
        let is_lost =
            |key: &Key| old.get(key.name).is_some_and(|work| new.get(key.name) != Some(work));
        Self(Link::new(old.game())).keys().any(|key| key.is_precious && is_lost(key))
    }

    /// Drops each key that does not suit the game, and says why.
    pub fn mend(&mut self, table: &dyn Table) -> Vec<Error> {
        let check = |key: &Key| self.0.read(key.name, |text| key.holds.check(text, table)).err();
        let faults: Vec<Error> = self.keys().filter_map(check).collect();
        for error in &faults {
            self.0 = self.0.without(&error.place).unwrap_or_default();
        }
        faults
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)
    }

    pub fn number(&self, key: &str) -> Option<u32> {
        self.get(key)?.parse().ok()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == Some("yes")
    }

    /// An empty value removes the key.
    pub fn set(&mut self, key: &str, value: &str) {
        if value.is_empty() { self.0.remove(key) } else { self.0.set(key, value) }
    }

    /// Makes one of the player's own marks, or rubs it out.
    pub fn toggle_mark(&mut self, mark: char) {
        let marks = self.get("marks").unwrap_or_default();
        let marks =
            if marks.contains(mark) { marks.replace(mark, "") } else { format!("{marks}{mark}") };
        self.set("marks", &marks);
    }

    /// Whether the game has help to give while playing, and the player has asked for it.
    pub fn wants_help(&self, table: &dyn Table) -> bool {
        self.is_on("help") && table.info().help.is_some()
    }

    /// Whether the link has turned help off, and the game has yet to end.
    pub fn is_unaided(&self, table: &dyn Table) -> bool {
        self.get("help") == Some("off") && table.mover_at(table.length()).is_some()
    }

    pub fn tab(&self, table: &dyn Table) -> Tab {
        let mut tabs = table
            .info()
            .tabs
            .iter()
            .copied()
            .filter(|&tab| tab == Tab::Simple || !self.is_unaided(table));
        tabs.find(|tab| self.get("view") == Some(tab.name())).unwrap_or(Tab::Play)
    }

    pub fn open(&mut self, tab: Tab) {
        // "See why" is about the position before the last move.
        if self.is_on("why") {
            self.leave_position();
        }
        self.set("view", if tab == Tab::Play { "" } else { tab.name() });
    }

    pub fn leave_game(&mut self) {
        self.leave(Scope::Game);
    }

    pub fn leave_position(&mut self) {
        self.leave(Scope::Position);
    }

    fn leave(&mut self, scope: Scope) {
        self.keys().filter(|key| key.scope <= scope).for_each(|key| self.0.remove(key.name));
    }
}

/// The searches that can be watched in a game.
pub fn searches(table: &dyn Table) -> Vec<Strategy> {
    let mut strategies = table.info().study.searches.map_or(table.strategies(0), Vec::from);
    strategies.retain(|&strategy| Options::behind(strategy).is_some());
    strategies
}
