//! A world in memory: for tests, for fuzzing, and for a homework task, which must not touch the reader's games.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::date::Today;
use crate::world::{Store, World};

// Every device has the same time.
thread_local!(static MILLIS: Cell<u64> = const { Cell::new(0) });

pub struct FakeWorld {
    seeds: Cell<u32>,

    entries: RefCell<BTreeMap<(Store, String), String>>,
    /// While this is set, it says that nothing is kept.
    pub is_full: Cell<bool>,
    pub today: Cell<Today>,
}

/// It stands for the `study` program, which has every game.
impl Default for FakeWorld {
    fn default() -> Self {
        crate::games::add_teaching_boards();
        let (seeds, entries, is_full, today) = Default::default();
        Self { seeds, entries, is_full, today }
    }
}

impl World for FakeWorld {
    /// 100, 101 and so on.
    fn fresh_seed(&self) -> u32 {
        100 + self.seeds.replace(self.seeds.get() + 1)
    }

    fn now(&self) -> u64 {
        MILLIS.replace(MILLIS.get() + 1_000)
    }

    fn today(&self) -> Today {
        self.today.get()
    }

    fn keys(&self, store: Store) -> Vec<String> {
        let entries = self.entries.borrow();
        entries.keys().filter(|(of, _)| *of == store).map(|(_, key)| key.clone()).collect()
    }

    fn load(&self, store: Store, key: &str) -> Option<String> {
        self.entries.borrow().get(&(store, key.to_owned())).cloned()
    }

    fn save(&self, store: Store, key: &str, text: &str) -> bool {
        self.entries.borrow_mut().insert((store, key.to_owned()), text.to_owned());
        !self.is_full.get()
    }

    fn remove(&self, store: Store, key: &str) {
        self.entries.borrow_mut().remove(&(store, key.to_owned()));
    }
}
