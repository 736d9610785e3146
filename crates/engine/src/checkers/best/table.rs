//! The transposition table: a fixed array, in which a new entry takes the place of the old.

use crate::checkers::Hole;

const SIZE: usize = 1 << 18;

#[derive(Clone, Copy)]
pub struct Entry {
    key: u64,
    pub depth: i32,
    /// The value lies between these.
    pub least: i32,
    pub most: i32,
    pub best: (Hole, Hole),
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; SIZE])
    }

    fn slot(key: u64) -> usize {
        (key >> 40) as usize % SIZE
    }

    pub fn look_up(&self, key: u64) -> Option<Entry> {
        self.0[Self::slot(key)].filter(|entry| entry.key == key)
    }

    pub fn store(&mut self, key: u64, depth: i32, [least, most]: [i32; 2], best: (Hole, Hole)) {
        self.0[Self::slot(key)] = Some(Entry { key, depth, least, most, best });
    }
}
