//! The fewest guesses over all the secrets, by branch and bound.
//!
//! The *total* of a set of suspects is the number of guesses that it takes to find each of them,
//! added up. Every suspect pays for the next guess, and then each group pays its own total.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

use super::bounds::least_total;
use super::memo::Known;
use super::shortlist::Shortlist;
use super::solver::Solver;
use super::table::{Guess, Path, Suspect};
use crate::Fault;
use crate::computer::Budget;
use crate::mastermind::{Code, Suspects};

/// Groups of about this size do most to refute a guess for the work that they take, and so come first.
const TELLING_SIZE: usize = 60;
/// The guesses for a set of this size are worth sharing among threads.
const SHARED_SIZE: usize = 65;

impl Solver<'_, '_> {
    /// The least total, and a guess that gives it. `best` follows the best guess so far, and so
    /// holds an answer even if the budget runs out.
    pub(in crate::mastermind) fn optimal(
        &mut self,
        suspects: &Suspects,
        best: &mut Code,
    ) -> Result<u32, Fault> {
        let (table, mut least) = (self.table, u32::MAX);
        let (set, path) = (table.everyone(), suspects.symmetry().into());
        let Shortlist { guesses, ways } =
            self.shortlist(&set, &path, least, table.winning_answer)?;
        for (bound, guess) in guesses {
            // Of two equal guesses, a player would rather have one that might win.
            let wins_a_tie = suspects.has(table.code(guess)) && !suspects.has(*best);
            let limit = least.saturating_add(wins_a_tie.into());
            if bound > least {
                break;
            }
            if bound < limit
                && let total = self.total_after(guess, &set, &path, limit, ways)?
                && total < limit
            {
                (least, *best) = (total, table.code(guess));
                self.budget.watcher.best_so_far(best.to_string());
            }
        }
        Ok(least)
    }

    /// Adds to what is known of a set: its total if that is below `limit`, or else a lower bound that
    /// is `limit` or more.
    fn total(
        &mut self,
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
        known: Known,
    ) -> Result<Known, Fault> {
        let is_enough = |known: Known| known.least == known.most || known.least >= limit;
        if is_enough(known) {
            return Ok(known);
        }
        let key = self.table.fingerprint(set);
        let known = self.memo.recall(key, known);
        if is_enough(known) {
            return Ok(known);
        }
        let least = match self.table.narrowed(set).as_ref() {
            None => self.try_guesses(set, path, known.least, limit, ways)?,
            Some(table) => {
                let mut solver = Solver { table, budget: &mut *self.budget, ..*self };
                solver.try_guesses(&table.everyone(), path, known.least, limit, ways)?
            }
        };
        let found = known.and(Known { least, most: if least < limit { least } else { u32::MAX } });
        self.memo.remember(key, found);
        Ok(found)
    }

    /// That total or bound, found by trying each guess on a set whose total is `floor` at least.
    fn try_guesses(
        &mut self,
        set: &[Suspect],
        path: &Path,
        floor: u32,
        limit: u32,
        ways: usize,
    ) -> Result<u32, Fault> {
        let Shortlist { mut guesses, ways } = self.shortlist(set, path, limit, ways)?;
        let mut least = u32::MAX;
        while least > floor
            && let Some((bound, guess)) = guesses.next()
        {
            if bound >= limit.min(least) {
                return Ok(least.min(bound));
            }
            // The first guess is tried alone, since it gives the others their limit.
            if least < u32::MAX && set.len() >= SHARED_SIZE && self.has_idle_threads() {
                let mut rest = vec![(bound, guess)];
                while rest[rest.len() - 1].0 < limit.min(least)
                    && let Some(next) = guesses.next()
                {
                    rest.push(next);
                }
                return self
                    .share_guesses(&rest, set, path, limit.min(least), ways)
                    .map(|rest| least.min(rest));
            }
            least = least.min(self.total_after(guess, set, path, limit.min(least), ways)?);
        }
        Ok(least)
    }

    /// The rest of that loop, on several threads. A total that one finds is at once the others' limit.
    fn share_guesses(
        &mut self,
        guesses: &[(u32, Guess)],
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
    ) -> Result<u32, Fault> {
        let Self { table, memo, resources, .. } = *self;
        let (least, all_nodes) = (AtomicU32::new(u32::MAX), AtomicU64::new(self.budget.nodes));
        let unfinished = &AtomicUsize::new(guesses.len());
        let outcomes = resources.share(guesses, self.budget.watcher, |&(bound, guess), watcher| {
            let (limit, nodes) = (limit.min(least.load(Relaxed)), all_nodes.load(Relaxed));
            let budget = &mut Budget { nodes, ..Budget::new(watcher, None) };
            let mut solver = Solver { table, memo, resources, unfinished, budget };
            let total = if bound < limit {
                solver.total_after(guess, set, path, limit, ways)?
            } else {
                bound
            };
            least.fetch_min(total, Relaxed);
            unfinished.fetch_sub(1, Relaxed);
            all_nodes.fetch_add(budget.nodes - nodes, Relaxed);
            Ok(())
        });
        self.budget.nodes = all_nodes.into_inner();
        outcomes.into_iter().collect::<Result<(), Fault>>().map(|()| least.into_inner())
    }

    /// The set's total or a bound, as for [`total`](Self::total), if the next guess is this one.
    fn total_after(
        &mut self,
        guess: Guess,
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
    ) -> Result<u32, Fault> {
        let (mut buffer, mut groups) = (Vec::new(), Vec::with_capacity(ways));
        let mut total = set.len() as u32;
        for group in self.table.groups(set, guess, &mut buffer) {
            if group.len() == set.len() {
                // It would teach nothing.
                return Ok(u32::MAX);
            }
            let known = self.at_a_glance(group, ways);
            total += known.least;
            if known.least < known.most {
                groups.push((group, known));
            }
        }
        if total >= limit {
            return Ok(total);
        }
        groups.sort_by_key(|(group, _)| group.len().abs_diff(TELLING_SIZE));
        let path = self.table.after(path, guess);
        // A first, quick pass only asks whether each group can meet its bound. Most guesses fail
        // on the sum of those answers, and never need the second.
        for is_thorough in [false, true] {
            for (group, known) in &mut groups {
                let others = total - known.least;
                let room = if is_thorough { limit - others } else { known.least + 1 };
                *known = self.total(group, &path, room, ways, *known)?;
                total = others + known.least;
                if total >= limit {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }

    /// What can be said of a set with next to no work.
    fn at_a_glance(&self, set: &[Suspect], ways: usize) -> Known {
        let (size, least) = (set.len(), least_total(set.len(), ways));
        if size <= 2 {
            return Known { least, most: least };
        }
        if size > ways + 1 {
            return Known { least, most: u32::MAX };
        }
        // A possible guess may tell all the suspects apart, or all but two. Any other guess
        // costs at least as much as the second case, since it cannot win at once.
        let mut most = u32::MAX;
        for &suspect in set {
            let answers = self.table.answer_set(set, self.table.as_guess(suspect));
            match size - answers.count_ones() as usize {
                0 => return Known { least, most: least },
                1 => most = least + 1,
                _ => {}
            }
        }
        Known { least: least + 1, most }
    }
}
