//! What the two exact searches share: a table of answers, a memo and a budget.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::memo::Memo;
use super::table::{Guess, Path, Suspect, Table};
use crate::Fault;
use crate::computer::{Budget, Resources};
use crate::mastermind::{Mastermind, Suspects};

/// What a search may hold.
struct Room {
    /// The table takes a byte for each guess and suspect.
    answers: usize,
    /// The memo takes about 40 bytes for each.
    sets: usize,
}

const USUAL_ROOM: Room = Room { answers: 64 << 20, sets: 1_700_000 };
const UNLIMITED_ROOM: Room = Room { answers: 1 << 30, sets: 100_000_000 };

/// One search, or one thread's part in it. Its memo serves one goal only.
pub(in crate::mastermind) struct Solver<'a, 'w> {
    pub(super) table: &'a Table,
    pub(super) memo: &'a Memo,
    pub(super) resources: Resources,
    /// How many are left of the guesses that the threads last shared, this thread's own included.
    pub(super) unfinished: &'a AtomicUsize,
    pub(super) budget: &'a mut Budget<'w>,
}

impl Solver<'_, '_> {
    /// Runs a search. `None` if the table of answers would be too large, or the budget runs out.
    pub fn run(
        game: &Mastermind,
        suspects: &Suspects,
        resources: Resources,
        budget: &mut Budget,
        search: impl FnOnce(&mut Solver) -> Result<u32, Fault>,
    ) -> Option<u32> {
        let room = if resources.is_unlimited { UNLIMITED_ROOM } else { USUAL_ROOM };
        // Where a budget stops a search, other threads would change what it has found by then.
        let resources = if budget.has_a_limit() { resources.on_one_thread() } else { resources };
        let table = &Table::new(game, suspects, room.answers, resources, budget)?;
        let (memo, unfinished) = (&Memo::new(room.sets), &AtomicUsize::new(1));
        search(&mut Solver { table, memo, resources, unfinished, budget }).ok()
    }

    /// The thread that has the last guess shares it again, or all the others would wait for it.
    pub(super) fn has_idle_threads(&self) -> bool {
        self.resources.has_helpers() && self.unfinished.load(Relaxed) == 1
    }

    /// The guesses worth trying on a set. They are paid for here, from the budget.
    pub(super) fn guesses(&mut self, set: &[Suspect], path: &Path) -> Result<Vec<Guess>, Fault> {
        let guesses = self.table.guesses(set, path);
        self.budget.spend((guesses.len() * set.len()) as u64)?;
        Ok(guesses)
    }
}
