//! Counting the groups that every guess makes of a set of suspects.

use std::cell::RefCell;

use super::lanes::{Counter, Lanes};
use super::{Answers, Batch, every_answer};
use crate::mastermind::Code;

const MOST_BYTES: usize = 48 << 20;

pub struct Census {
    in_use: Vec<Lanes>,
    /// How many different answers there are.
    kinds: usize,
    /// By suspect, then batch, then answer: the guesses that the suspect gives that answer to.
    earning: Vec<Lanes>,
    /// The same for a whole set. It is kept only to save allocating it.
    seen: RefCell<Vec<Lanes>>,
}

impl Census {
    /// `None` if it would take too much memory.
    pub fn new(guesses: &[Code], suspects: &[Code]) -> Option<Self> {
        let answers: Vec<Answers> =
            every_answer(suspects.first()?.len() as u8).into_iter().map(Answers::all).collect();
        let size =
            (guesses.len().div_ceil(Lanes::COUNT) * answers.len()).saturating_mul(suspects.len());
        if size > MOST_BYTES / size_of::<Lanes>() {
            return None;
        }
        let (batches, mut earning) = (Batch::all(guesses), Vec::with_capacity(size));
        for probe in suspects.iter().map(|&suspect| suspect.into()) {
            for given in batches.iter().map(|batch| batch.answers(&probe)) {
                earning.extend(answers.iter().map(|answer| given.equals(answer)));
            }
        }
        let in_use = batches.iter().map(|batch| batch.in_use).collect();
        Some(Self { in_use, kinds: answers.len(), earning, seen: Vec::new().into() })
    }

    /// A guess's *merit* is the number of groups that it leaves to solve, and 2 more if it may win.
    /// This hands `hopeful` each guess with a merit of `least` or more, and returns the most groups
    /// that any guess leaves, with the highest merit below `least`.
    pub fn take(
        &self,
        set: &[u16],
        least: usize,
        mut hopeful: impl FnMut(usize, usize),
    ) -> (usize, usize) {
        let width = self.in_use.len() * self.kinds;
        let row = |suspect: u16| &self.earning[usize::from(suspect) * width..][..width];
        let mut seen = self.seen.borrow_mut();
        seen.clear();
        seen.extend_from_slice(row(set[0]));
        // Four rows at a time saves most of the writing.
        for four in set[1..].chunks(4) {
            let [a, b, c, d] = std::array::from_fn(|place| row(four[place % four.len()]));
            for (at, seen) in seen[..width].iter_mut().enumerate() {
                *seen = *seen | a[at] | b[at] | c[at] | d[at];
            }
        }

        let (mut ways, mut others) = (0, 0);
        for (batch, (seen, &in_use)) in seen.chunks(self.kinds).zip(&self.in_use).enumerate() {
            let (&wins, groups) = seen.split_last().unwrap_or((&Lanes::NONE, &[]));
            let (mut merit, (pairs, odd)) = (Counter::<6>::at(0), groups.as_chunks::<2>());
            pairs.iter().for_each(|&[first, second]| _ = merit.add_both(first, second));
            odd.iter().for_each(|&last| _ = merit.add(last));
            ways = merit.most(in_use, ways);
            merit.add_both(wins, wins);
            let enough = merit.at_least(least) & in_use;
            others = merit.most(in_use & !enough, others);
            enough
                .each()
                .for_each(|lane| hopeful(batch * Lanes::COUNT + lane, merit.of_lane(lane)));
        }
        (ways, others)
    }
}
