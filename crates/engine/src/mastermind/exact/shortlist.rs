//! The guesses for a set, in the order of a lower bound on their totals.

use super::bounds::{least_total, most_found};
use super::solver::Solver;
use super::table::{Guess, Path, Suspect};
use crate::Fault;
use crate::mastermind::sliced::Census;

/// In a set up to this size, counting a guess's groups gives a good enough bound, and is quicker
/// than measuring them.
const SMALL_SET: usize = 64;
/// A census gets through about this many pairs in the time of one comparison.
const PAIRS_PER_COMPARISON: usize = 8;

pub(super) struct Shortlist<'a> {
    /// Each with its bound, lowest first. Of those that cannot beat the limit, only the first need be there.
    pub guesses: Box<dyn Iterator<Item = (u32, Guess)> + 'a>,
    /// The most groups that any guess leaves. None does better on a part of the set.
    pub ways: usize,
}

impl<'a> Solver<'a, '_> {
    /// No guess leaves more than `ways` groups.
    pub(super) fn shortlist<'s>(
        &mut self,
        set: &'s [Suspect],
        path: &'s Path,
        limit: u32,
        ways: usize,
    ) -> Result<Shortlist<'s>, Fault>
    where
        'a: 's,
    {
        let (table, size) = (self.table, set.len());
        let Some(census) = table.census.as_ref().filter(|_| size <= Census::MOST_MEASURED) else {
            return self.shortlist_one_by_one(set, path, limit, ways);
        };
        self.budget.spend((table.guess_count() * size / PAIRS_PER_COMPARISON) as u64)?;
        let ranking = match size <= SMALL_SET {
            true => census.count(set),
            false => census.measure(
                set,
                &Vec::from_iter(most_found(ways).skip(2).take_while(|&it| it < size)),
            ),
        };
        // Each suspect takes three guesses, but for one in each group, which takes two, and the guess
        // itself, which takes one. Those in excess take more. The cost is the sum of those differences.
        let (ways, is_wanted) = (ranking.ways, table.stands_for_its_kind(set, path));
        let bounds =
            ranking.map(move |(cost, guess)| ((3 * size as isize + cost) as u32, guess as Guess));
        let guesses =
            Box::new(bounds.filter(move |&(bound, guess)| bound >= limit || is_wanted(guess)));
        Ok(Shortlist { guesses, ways })
    }

    /// The same list, where there is no census.
    fn shortlist_one_by_one(
        &mut self,
        set: &[Suspect],
        path: &Path,
        limit: u32,
        ways: usize,
    ) -> Result<Shortlist<'static>, Fault> {
        let (table, size) = (self.table, set.len());
        let totals: Vec<u32> = match size > SMALL_SET {
            true => (0..=size).map(|codes| least_total(codes, ways)).collect(),
            false => Vec::new(),
        };
        let (mut hopeful, mut first_other, mut most_groups) = (Vec::new(), (u32::MAX, 0), 0);
        for guess in self.guesses(set, path)? {
            let (groups, rest) = if size > SMALL_SET {
                let sizes = table.sizes(set, guess);
                let sizes = sizes[..table.winning_answer].iter().map(|&size| usize::from(size));
                sizes.fold((0, 0), |(groups, rest), size| {
                    (groups + usize::from(size > 0), rest + totals[size])
                })
            } else {
                // Of each group, one suspect takes one more guess, and the others two or more.
                let answers = table.answer_set(set, guess);
                let wins = (answers >> table.winning_answer) as usize;
                let (left, groups) = (size - wins, answers.count_ones() as usize - wins);
                (groups, (2 * left - groups) as u32)
            };
            most_groups = most_groups.max(groups);
            match size as u32 + rest {
                bound if bound < limit => hopeful.push((bound, guess)),
                bound => first_other = first_other.min((bound, guess)),
            }
        }
        hopeful.sort_unstable();
        Ok(Shortlist {
            guesses: Box::new(hopeful.into_iter().chain([first_other])),
            ways: most_groups,
        })
    }
}
