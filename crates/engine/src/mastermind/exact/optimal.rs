//! The fewest guesses over all the secrets, by branch and bound.
//!
//! The *total* of a set of suspects is the number of guesses that it takes to find each of them,
//! added up. Every suspect pays for the next guess, and then each group pays its own total.

use super::bounds::least_total;
use super::solver::{Guess, Known, Path, Solver, Suspect};
use crate::Fault;
use crate::mastermind::{Code, Suspects};

/// In a set up to this size, counting a guess's groups gives a good enough bound, and is quicker
/// than measuring them.
const SMALL_SET: usize = 64;

/// The guesses for one set, each with a lower bound on its total.
struct Shortlist {
    /// Those that could beat the limit, lowest bound first.
    hopeful: Vec<(u32, Guess)>,
    /// The lowest bound of the others.
    others: u32,
    /// The most groups that any guess leaves. None does better on a part of the set.
    ways: usize,
}

impl Solver<'_, '_> {
    /// The least total, and a guess that gives it. `best` follows the best guess so far, and so
    /// holds an answer even if the budget runs out.
    pub(in crate::mastermind) fn optimal(
        &mut self,
        suspects: &Suspects,
        best: &mut Code,
    ) -> Result<u32, Fault> {
        let (set, path) = (self.everyone(), suspects.symmetry().into());
        let Shortlist { hopeful, ways, .. } =
            self.shortlist(&set, &path, u32::MAX, self.winning_answer)?;
        let mut least = u32::MAX;
        for (bound, guess) in hopeful {
            // Of two equal guesses, a player would rather have one that might win.
            let wins_a_tie = suspects.has(self.code(guess)) && !suspects.has(*best);
            let limit = least.saturating_add(wins_a_tie.into());
            if bound < limit
                && let total = self.total_after(guess, &set, &path, limit, ways)?
                && total < limit
            {
                (least, *best) = (total, self.code(guess));
                self.budget.watcher.best_so_far(best.to_string());
            }
        }
        Ok(least)
    }

    /// The set's total if that is below `limit`, or else a lower bound that is `limit` or more.
    fn total(
        &mut self,
        set: &[Suspect],
        path: &Path,
        mut limit: u32,
        ways: usize,
    ) -> Result<u32, Fault> {
        let known = self.known(set, ways);
        if known.least == known.most || known.least >= limit {
            return Ok(known.least);
        }
        let Shortlist { hopeful, others: mut least, ways } =
            self.shortlist(set, path, limit, ways)?;
        let mut most = u32::MAX;
        for (bound, guess) in hopeful {
            if bound >= limit || most == known.least {
                least = least.min(bound);
                break;
            }
            let total = self.total_after(guess, set, path, limit, ways)?;
            least = least.min(total);
            if total < limit {
                (limit, most) = (total, total);
            }
        }
        least = least.max(known.least);
        self.remember(set, Known { least, most });
        Ok(least)
    }

    /// The same, if the next guess is this one.
    fn total_after(
        &mut self,
        guess: Guess,
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
    ) -> Result<u32, Fault> {
        let (groups, path) = (self.groups(set, guess), self.after(path, guess));
        let mut bounds: Vec<u32> =
            groups.iter().map(|group| self.known(group, ways).least).collect();
        let mut total = set.len() as u32 + bounds.iter().sum::<u32>();
        // A first, quick pass only asks whether each group can meet its bound. Most guesses fail
        // on the sum of those answers, and never need the second.
        for is_thorough in [false, true] {
            for (group, bound) in groups.iter().zip(&mut bounds) {
                if total >= limit {
                    return Ok(total);
                }
                let room = if is_thorough { limit - (total - *bound) } else { *bound + 1 };
                let found = self.total(group, &path, room, ways)?.max(*bound);
                (total, *bound) = (total - *bound + found, found);
            }
        }
        Ok(total)
    }

    /// What can be said of a set with next to no work.
    fn known(&self, set: &[Suspect], ways: usize) -> Known {
        let (size, least) = (set.len(), least_total(set.len(), ways));
        if size <= 2 {
            return Known { least, most: least };
        }
        if let Some(known) = self.recall(set) {
            return known;
        }
        if size > ways + 1 {
            return Known { least, most: u32::MAX };
        }
        // A possible guess may tell all the suspects apart, or all but two. Any other guess
        // costs at least as much as the second case, since it cannot win at once.
        let count = |&suspect: &Suspect| self.answer_set(set, self.as_guess(suspect)).count_ones();
        match size - set.iter().map(count).max().unwrap_or(0) as usize {
            0 => Known { least, most: least },
            1 => Known { least: least + 1, most: least + 1 },
            _ => Known { least: least + 1, most: u32::MAX },
        }
    }

    /// The answers that a guess can get, as bits.
    #[inline]
    fn answer_set(&self, set: &[Suspect], guess: Guess) -> u64 {
        self.answers(set, guess).fold(0, |seen, answer| seen | 1 << answer)
    }

    /// The same list as [`shortlist`](Self::shortlist) makes of a small set, but sooner.
    fn shortlist_by_census(&self, set: &[Suspect], path: &Path, limit: u32) -> Option<Shortlist> {
        // A guess with no merit would leave three guesses to each suspect.
        let (worst, absent) = (3 * set.len(), self.absent(set));
        let (least, mut hopeful) = ((worst + 1).saturating_sub(limit as usize).max(2), Vec::new());
        let (ways, merit) = self.census.as_ref()?.take(set, least, |guess, merit| {
            if self.takes_the_lowest(guess as Guess, absent) && self.is_lowest(guess as Guess, path)
            {
                hopeful.push(((worst - merit) as u32, guess as Guess));
            }
        });
        hopeful.sort_unstable();
        Some(Shortlist {
            hopeful,
            others: if merit < 2 { u32::MAX } else { (worst - merit) as u32 },
            ways,
        })
    }

    fn shortlist(
        &mut self,
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
    ) -> Result<Shortlist, Fault> {
        let size = set.len();
        if size <= SMALL_SET
            && let Some(list) = self.shortlist_by_census(set, path, limit)
        {
            self.pay_for_a_census(set)?;
            return Ok(list);
        }
        let totals: Vec<u32> = match size > SMALL_SET {
            true => (0..=size).map(|codes| least_total(codes, ways)).collect(),
            false => Vec::new(),
        };
        let mut list = Shortlist { hopeful: Vec::new(), others: u32::MAX, ways: 0 };
        for guess in self.guesses(set, path)? {
            let (left, groups, rest) = if size > SMALL_SET {
                let sizes = self.sizes(set, guess);
                let sizes = sizes[..self.winning_answer].iter().map(|&size| usize::from(size));
                sizes.fold((0, 0, 0), |(left, groups, rest), size| {
                    (left + size, groups + usize::from(size > 0), rest + totals[size])
                })
            } else {
                // Of each group, one suspect takes one more guess, and the others two or more.
                let answers = self.answer_set(set, guess);
                let wins = (answers >> self.winning_answer) as usize;
                let (left, groups) = (size - wins, answers.count_ones() as usize - wins);
                (left, groups, (2 * left - groups) as u32)
            };
            list.ways = list.ways.max(groups);
            match size as u32 + rest {
                _ if groups == 1 && left == size => {} // It would teach nothing.
                bound if bound < limit => list.hopeful.push((bound, guess)),
                bound => list.others = list.others.min(bound),
            }
        }
        list.hopeful.sort_unstable();
        Ok(list)
    }
}
