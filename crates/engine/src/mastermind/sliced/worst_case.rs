//! Knuth's choice, by striking out the guesses that have a group as large as the best so far.

use super::lanes::{Counter, Lanes};
use super::{Answers, Batch, Probe, every_answer};
use crate::mastermind::split::{Packed, Split};
use crate::mastermind::{Answer, Code};

/// The first guess whose largest group is smallest, going through each list of batches in turn.
pub fn smallest_worst_case(lists: &[&[Batch]], suspects: &[Code]) -> Option<Code> {
    let (packed, probes) = (Packed::all(suspects), suspects.iter().map(|&it| it.into()).collect());
    let order = every_answer(suspects.first()?.len() as u8);
    let least = suspects.len().div_ceil(order.len());
    let mut sieve = Sieve { probes, order, answers: Vec::new() };
    let (mut best, mut limit) = (None, suspects.len() + 1);
    for batch in lists.iter().copied().flatten() {
        let mut hopeful = sieve.below(batch, batch.in_use, limit);
        while let Some(lane) = hopeful.each().next() {
            hopeful.clear(lane);
            let largest =
                Split::new(&packed, batch.guesses[lane]).sizes().max().unwrap_or(0) as usize;
            if largest < limit {
                (best, limit) = (Some(batch.guesses[lane]), largest);
                hopeful = sieve.below(batch, hopeful, limit);
            }
        }
        if limit <= least {
            break;
        }
    }
    best
}

struct Sieve {
    probes: Vec<Probe>,
    /// The answers that have struck out most guesses lately come first.
    order: Vec<Answer>,
    /// What each suspect answers to the batch in hand.
    answers: Vec<Answers>,
}

impl Sieve {
    /// Of these lanes, all whose groups are below `limit`, and perhaps a few others.
    fn below(&mut self, batch: &Batch, mut hopeful: Lanes, limit: usize) -> Lanes {
        if hopeful.is_sparse() {
            return hopeful;
        }
        self.answers.clear();
        self.answers.extend(self.probes.iter().map(|probe| batch.answers(probe)));
        for place in 0..self.order.len() {
            let answer = Answers::all(self.order[place]);
            let too_large = match limit {
                ..=4 => self.reaching::<2>(&answer, limit),
                5..=16 => self.reaching::<4>(&answer, limit),
                17..=256 => self.reaching::<8>(&answer, limit),
                _ => self.reaching::<24>(&answer, limit),
            };
            if !(hopeful & too_large).is_sparse() {
                self.order.swap(place, place.saturating_sub(1));
            }
            hopeful = hopeful & !too_large;
            if hopeful.is_sparse() {
                break;
            }
        }
        hopeful
    }

    /// The lanes in which `limit` suspects or more give this answer: there the counter overflows.
    #[inline(always)]
    fn reaching<const BITS: usize>(&self, answer: &Answers, limit: usize) -> Lanes {
        let (mut count, mut overflows) = (Counter::<BITS>::at((1 << BITS) - limit), Lanes::NONE);
        let (pairs, odd) = self.answers.as_chunks::<2>();
        for [first, second] in pairs {
            overflows = overflows | count.add_both(first.equals(answer), second.equals(answer));
        }
        odd.iter().fold(overflows, |overflows, last| overflows | count.add(last.equals(answer)))
    }
}
