//! What a caller lends to a long search. The engine itself starts no thread.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Watcher;

/// Runs `own` on this thread while so many others each run `helper`, and returns when all are done.
/// Any of them may call it again meanwhile.
pub type LendThreads = fn(helpers: usize, own: &mut dyn FnMut(), helper: &(dyn Fn() + Sync));

/// The threads and the memory that a search may use. By default: this thread, and what a phone can spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    helpers: Option<(usize, LendThreads)>,
    pub(crate) is_unlimited: bool,
}

impl Resources {
    /// With so many threads in all. The move and its value stay the same; the nodes may differ.
    pub fn with_threads(self, threads: usize, lend: LendThreads) -> Self {
        Self { helpers: (threads > 1).then(|| (threads - 1, lend)), ..self }
    }

    /// Mastermind's exact searches may take gigabytes, where they would give way to a simpler breaker.
    pub fn unlimited(self) -> Self {
        Self { is_unlimited: true, ..self }
    }

    pub(crate) fn has_helpers(self) -> bool {
        self.helpers.is_some()
    }

    pub(crate) fn on_one_thread(self) -> Self {
        Self { helpers: None, ..self }
    }

    /// The work's result for each item, in order. Each thread takes the next item that is free, and
    /// only this one has the watcher.
    pub(crate) fn share<Item: Sync, Output: Send>(
        self,
        items: &[Item],
        watcher: &mut dyn Watcher,
        work: impl Fn(&Item, &mut dyn Watcher) -> Output + Sync,
    ) -> Vec<Output> {
        let Some((helpers, lend)) = self.helpers.filter(|_| items.len() > 1) else {
            return items.iter().map(|item| work(item, watcher)).collect();
        };
        let (next, all) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let take_part = |watcher: &mut dyn Watcher| {
            let mut done = Vec::new();
            while let place = next.fetch_add(1, Ordering::Relaxed)
                && let Some(item) = items.get(place)
            {
                done.push((place, work(item, watcher)));
            }
            all.lock().unwrap_or_else(PoisonError::into_inner).append(&mut done);
        };
        lend(helpers.min(items.len() - 1), &mut || take_part(watcher), &|| take_part(&mut ()));
        let mut all = all.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.sort_by_key(|&(place, _)| place);
        all.into_iter().map(|(_, output)| output).collect()
    }
}
