//! What a search has learnt about sets of suspects. Several threads may share it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::fingerprint::Fingerprint;

/// Each part has its own lock, so that threads seldom wait for each other.
const PARTS: usize = 64;

/// A set's cost is from `least` to `most`.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub least: u32,
    pub most: u32,
}

impl Known {
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }
}

pub(super) struct Memo {
    parts: [Mutex<FxHashMap<Fingerprint, Known>>; PARTS],
    most_in_a_part: usize,
}

impl Memo {
    /// Past this many sets it takes no new one, so that a long search cannot run out of memory.
    pub fn new(most: usize) -> Self {
        Self { parts: std::array::from_fn(|_| Mutex::default()), most_in_a_part: most / PARTS }
    }

    /// What was known, with whatever has been learnt.
    pub fn recall(&self, set: Fingerprint, known: Known) -> Known {
        self.part(set).get(&set).map_or(known, |learnt| learnt.and(known))
    }

    pub fn remember(&self, set: Fingerprint, known: Known) {
        let mut part = self.part(set);
        if let Some(old) = part.get_mut(&set) {
            *old = old.and(known);
        } else if part.len() < self.most_in_a_part {
            part.insert(set, known);
        }
    }

    fn part(&self, set: Fingerprint) -> MutexGuard<'_, FxHashMap<Fingerprint, Known>> {
        self.parts[set as usize % PARTS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
