//! How the computer plays Nim.

use std::cmp::Reverse;

use super::one_heap::OneHeap;
use super::{Amounts, Move, Nim, Position, Theory};
use crate::computer::{
    Choice, Computer, Level, MOST_SCORED, Method, Request, Watcher, choose_by_search,
};
use crate::search::{Evaluation, Found, Observer, Options, Searchable, Value, search};
use crate::{Fault, Game, Outcome, Rules, Strategy};

/// With 1 to 3 matches a move, these see the way to win from 4, 8 and 16 matches.
const LEVELS: [Level; 3] = [
    Level { depth: 1, nodes: 2_000, slips: 0 },
    Level { depth: 3, nodes: 10_000, slips: 0 },
    Level { depth: 7, nodes: 300_000, slips: 0 },
];

impl Evaluation for Nim {
    /// +1 or −1 once someone has won, and 0 for "not known yet".
    fn evaluate(&self, position: &Position) -> Value {
        match self.outcome(position) {
            Some(Outcome::Win(0)) => 1,
            Some(_) => -1,
            None => 0,
        }
    }

    fn search_from(
        &self,
        position: &Position,
        options: Options,
        observer: &mut impl Observer<Move>,
    ) -> Result<Found<Move>, Fault> {
        match OneHeap::new(self, position) {
            Some((heap, root)) => search(&heap, &root, options, observer),
            None => search(self, position, options, observer),
        }
    }
}

impl Computer for Nim {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        if request.strategy != Strategy::Best {
            return choose_by_search(self, position, LEVELS, request, watcher);
        }
        let theory = Theory::new(self);
        let (chosen, value) = match theory.winning_moves(position).next() {
            Some(winning) => (winning, 1),
            None => (self.play_for_time(position).ok_or(Fault::GameOver)?, -1),
        };
        let wins = |played| !theory.is_won(&self.play(position, played));
        let others = || self.moves(position).take(MOST_SCORED).filter(|&other| other != chosen);
        let ranking = [chosen]
            .into_iter()
            .chain(others().filter(|&other| wins(other)))
            .chain(others().filter(|&other| !wins(other)));
        let score = |played| self.side(position).own(if wins(played) { 1 } else { -1 }).into();
        Ok(Choice {
            value: Some(value.into()),
            method: Method::Theory,
            scores: ranking.map(|played| (played, score(played))).collect(),
            ..Choice::plain(chosen)
        })
    }
}

impl Nim {
    /// Makes a lost game last, to leave the most chances for a mistake: with one heap by the
    /// longest resistance, and with several by the fewest from the largest.
    fn play_for_time(&self, position: &Position) -> Option<Move> {
        let heap = (0..self.heaps.len()).min_by_key(|&heap| Reverse(position.heap(heap)))?;
        let spare = self.spare(position, heap);
        let amount = match &self.amounts {
            Amounts::List(amounts) if position.heap(heap) == position.total => {
                let plies = plies_to_the_end(amounts, spare as usize);
                self.amounts.up_to(spare).min_by_key(|it| Reverse(plies[(spare - it) as usize]))
            }
            // With a range, each round gets to the next lost size whatever is taken.
            amounts => amounts.up_to(spare).next(),
        };
        Some(Move { heap, amount: amount? })
    }
}

/// How long one heap of each size lasts, if the winner hurries and the loser holds out.
fn plies_to_the_end(amounts: &[u32], largest: usize) -> Vec<u32> {
    const UNKNOWN: u32 = u32::MAX;
    let mut plies = vec![UNKNOWN; largest + 1];
    for size in 0..=largest {
        // No move from here reaches a lost size, or that size would have marked this one.
        if plies[size] == UNKNOWN {
            let smaller = amounts.iter().filter_map(|&amount| size.checked_sub(amount as usize));
            let longest = smaller.map(|left| plies[left] + 1).max().unwrap_or(0);
            plies[size] = longest;
            for &amount in amounts {
                if let Some(won) = plies.get_mut(size + amount as usize) {
                    *won = (*won).min(longest + 1);
                }
            }
        }
    }
    plies
}
