//! Counting the groups that every guess makes of a set of suspects.

use super::lanes::{Counter, Lanes};
use super::{Answers, Batch, every_answer};
use crate::mastermind::Code;

const MOST_BYTES: usize = 48 << 20;
/// So many sets of lanes fit in the processor's registers.
const RUN: usize = 8;

/// It holds the cost of a guess among [`Census::MOST_MEASURED`] suspects, measured against two sizes.
type Count = Counter<12>;

pub struct Census {
    in_use: Vec<Lanes>,
    /// How many different answers there are.
    kinds: usize,
    /// By suspect, then batch, then answer: the guesses that the suspect gives that answer to.
    earning: Vec<Lanes>,
    /// The length of each suspect's part of that, filled out to whole runs.
    width: usize,
}

impl Census {
    pub const MOST_MEASURED: usize = 2_000;

    /// `None` if it would take too much memory.
    pub fn new(guesses: &[Code], suspects: &[Code]) -> Option<Self> {
        let answers: Vec<Answers> =
            every_answer(suspects.first()?.len() as u8).into_iter().map(Answers::all).collect();
        let width = (guesses.len().div_ceil(Lanes::COUNT) * answers.len()).next_multiple_of(RUN);
        let size = width.saturating_mul(suspects.len());
        if size > MOST_BYTES / size_of::<Lanes>() {
            return None;
        }
        let (batches, mut earning) = (Batch::all(guesses), Vec::with_capacity(size));
        for probe in suspects.iter().map(|&suspect| suspect.into()) {
            for given in batches.iter().map(|batch| batch.answers(&probe)) {
                earning.extend(answers.iter().map(|answer| given.equals(answer)));
            }
            earning.resize(earning.len().next_multiple_of(RUN), Lanes::NONE);
        }
        let in_use = batches.iter().map(|batch| batch.in_use).collect();
        Some(Self { in_use, kinds: answers.len(), earning, width })
    }

    /// Ranks the guesses by their groups alone, as if none had any excess. This is the quicker way.
    pub fn count(&self, set: &[u16]) -> Ranking {
        let rows: Vec<&[Lanes]> = set.iter().map(|&suspect| self.row(suspect)).collect();
        let mut seen = Vec::with_capacity(self.width);
        for run in 0..self.width / RUN {
            let runs = rows.iter().map(|row| &row.as_chunks::<RUN>().0[run]);
            seen.extend(
                runs.fold([Lanes::NONE; RUN], |all, run| {
                    std::array::from_fn(|at| all[at] | run[at])
                }),
            );
        }
        let mut ranking = Ranking::new(self);
        for (seen, &in_use) in seen.chunks(self.kinds).zip(&self.in_use) {
            ranking.add(seen, None, in_use);
        }
        ranking
    }

    /// Ranks the guesses by their groups and their excess: the suspects that each group has beyond
    /// each of these sizes. Any after the second are left out, which can only lower a cost.
    pub fn measure(&self, set: &[u16], sizes: &[usize]) -> Ranking {
        let rows: Vec<&[Lanes]> = set.iter().map(|&suspect| self.row(suspect)).collect();
        let ((eights, rest), mut ranking) = (rows.as_chunks::<8>(), Ranking::new(self));
        let mut seen = vec![Lanes::NONE; self.kinds];
        for (batch, &in_use) in self.in_use.iter().enumerate() {
            let mut all_excess = Count::at(0);
            for (at, seen) in (batch * self.kinds..).zip(&mut seen) {
                let mut size = Count::at(0);
                eights.iter().for_each(|eight| size.add_eight(eight.map(|row| row[at])));
                rest.iter().for_each(|row| _ = size.add(row[at]));
                *seen = size.at_least(1);
                for room in sizes.iter().take(2) {
                    let mut excess = size;
                    let has_excess = excess.add_number(&Count::at(room.wrapping_neg()), Lanes::ALL);
                    all_excess.add_number(&excess, has_excess);
                }
            }
            ranking.add(&seen, Some(all_excess), in_use);
        }
        ranking
    }

    fn row(&self, suspect: u16) -> &[Lanes] {
        &self.earning[usize::from(suspect) * self.width..][..self.width]
    }
}

/// Every guess with its *cost*, lowest first. That is its excess, less the groups that it leaves to
/// solve, less 2 if it may win. Few are ever asked for, so they are found one by one and not sorted.
pub struct Ranking {
    /// The most groups that any guess leaves.
    pub ways: usize,
    /// Lanes hold no negative number, so each cost is raised by this.
    raised_by: usize,
    /// For each batch: the costs, and the guesses not yet given.
    batches: Vec<(Count, Lanes)>,
    /// The cost and the batch that the guesses have come to.
    cost: usize,
    batch: usize,
}

impl Ranking {
    fn new(census: &Census) -> Self {
        let batches = Vec::with_capacity(census.in_use.len());
        Self { ways: 0, raised_by: census.kinds + 1, batches, cost: usize::MAX, batch: 0 }
    }

    /// `seen` holds the guesses that can get each answer, the winning one last.
    #[inline(always)]
    fn add(&mut self, seen: &[Lanes], excess: Option<Count>, in_use: Lanes) {
        let (&wins, groups) = seen.split_last().unwrap_or((&Lanes::NONE, &[]));
        let (mut lacking, (pairs, odd)) = (Counter::<6>::at(0), groups.as_chunks::<2>());
        pairs.iter().for_each(|&[first, second]| _ = lacking.add_both(!first, !second));
        odd.iter().for_each(|&last| _ = lacking.add(!last));
        self.ways = groups.len() - lacking.least(in_use, groups.len() - self.ways);
        lacking.add_both(!wins, !wins);
        let mut costs = lacking.widened();
        if let Some(excess) = excess {
            costs.add_number(&excess, Lanes::ALL);
        }
        self.cost = costs.least(in_use, self.cost);
        self.batches.push((costs, in_use));
    }
}

impl Iterator for Ranking {
    type Item = (isize, usize);

    fn next(&mut self) -> Option<(isize, usize)> {
        loop {
            let cost = Count::at(self.cost);
            while let Some((costs, left)) = self.batches.get_mut(self.batch) {
                if let Some(lane) = (costs.equals(&cost) & *left).each().next() {
                    left.clear(lane);
                    let cost = self.cost as isize - self.raised_by as isize;
                    return Some((cost, self.batch * Lanes::COUNT + lane));
                }
                self.batch += 1;
            }
            if self.batches.iter().all(|(_, left)| left.is_empty()) {
                return None;
            }
            (self.cost, self.batch) = (self.cost + 1, 0);
        }
    }
}
