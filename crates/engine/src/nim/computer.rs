//! How the computer plays Nim.

use std::cmp::Reverse;

use super::one_heap::OneHeap;
use super::{Move, Nim, Position, Theory};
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
        let is_best = request.strategy == Strategy::Best;
        if !is_best && Strategy::LEVELS.contains(&request.strategy) {
            // A level scores only the first moves, and the one that wins may come long after.
            let is_crowded = self.moves(position).nth(MOST_SCORED).is_some();
            if let Some(chosen) = self.win_in_one(position).filter(|_| is_crowded) {
                let method = Method::LookAhead { depth: 1, slipped: false };
                return Ok(Choice { value: Some(1.into()), method, ..Choice::plain(chosen) });
            }
        }
        if !is_best {
            return choose_by_search(self, position, LEVELS, request, watcher);
        }
        let theory = Theory::new(self);
        let (chosen, value) = match theory.is_won(position) {
            true => (self.soonest_win(&theory, position), 1),
            false => (self.latest_loss(position), -1),
        };
        let chosen = chosen.ok_or(Fault::GameOver)?;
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
    /// If any move from a heap ends the game, the largest does.
    fn win_in_one(&self, position: &Position) -> Option<Move> {
        let largest =
            |heap| Some(Move { heap, amount: self.amounts.largest(self.spare(position, heap))? });
        let ends = |&played: &Move| self.outcome(&self.play(position, played)).is_some();
        (0..self.heaps.len()).filter_map(largest).find(ends)
    }

    /// With too many positions to work that out, it takes the most matches that still win.
    fn soonest_win(&self, theory: &Theory, position: &Position) -> Option<Move> {
        let Some(remoteness) = self.remoteness(position) else {
            // From one heap with a range of amounts, every win is as quick as any other.
            let heaps =
                (0..self.heaps.len()).filter_map(|it| self.amounts.largest(position.heap(it)));
            return match heaps.count() {
                1 => theory.winning_moves(position).next(),
                _ => theory.largest_winning_moves(position).min_by_key(|it| Reverse(it.amount)),
            };
        };
        let plies = remoteness.of(position);
        self.moves(position).find(|&it| remoteness.of(&self.play(position, it)) + 1 == plies)
    }

    /// A long game leaves the most chances for a mistake. Of equally long ones, and with too many
    /// positions to tell, it takes the fewest from the largest heap.
    fn latest_loss(&self, position: &Position) -> Option<Move> {
        let Some(remoteness) = self.remoteness(position) else {
            let heap = (0..self.heaps.len()).min_by_key(|&heap| Reverse(position.heap(heap)))?;
            let amount = self.amounts.up_to(self.spare(position, heap)).next()?;
            return Some(Move { heap, amount });
        };
        let plies = |played| remoteness.of(&self.play(position, played));
        self.moves(position).min_by_key(|&it| Reverse((plies(it), position.heap(it.heap))))
    }
}
