//! The table of a memoised search, which the page calls its notebook.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Value, Window};

/// Past this the table takes no new entry, so that a long search cannot run out of memory.
const MOST_ENTRIES: usize = 900_000;

/// A value found with more or fewer plies to go would differ, so they are part of the key.
type Key<Node> = (Node, Option<u32>);

pub(super) struct Table<Node>(FxHashMap<Key<Node>, Entry>);

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub value: Value,
    /// The window that the value was found with. A value outside it is only a bound.
    pub window: Window,
    /// The number of the node that wrote the entry.
    pub node: u64,
}

impl Entry {
    /// Whether the entry tells all that a search with this window would need.
    fn settles(self, window: Window) -> bool {
        if self.value <= self.window.alpha {
            self.value <= window.alpha // The true value is this or less.
        } else if self.value >= self.window.beta {
            self.value >= window.beta // The true value is this or more.
        } else {
            true
        }
    }
}

impl<Node: Clone + Eq + Hash> Table<Node> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    // Kept apart, so that a search with no table does not pay for one.
    #[inline(never)]
    pub fn look_up(&self, node: &Node, depth: Option<u32>, window: Window) -> Option<Entry> {
        self.0.get(&(node.clone(), depth)).copied().filter(|entry| entry.settles(window))
    }

    #[inline(never)]
    pub fn store(&mut self, node: &Node, depth: Option<u32>, entry: Entry) {
        // Strict cuts allow α = β. A value that equals both could be a bound on either side.
        if self.0.len() < MOST_ENTRIES && entry.window.alpha < entry.window.beta {
            self.0.insert((node.clone(), depth), entry);
        }
    }
}
