//! Who gets what under perfect play?

use std::fmt;

use super::solver::{Solve, solver};
use super::{Letters, Position};
use crate::computer::Budget;
use crate::{Fault, Game, Rules};

/// A pick, and how the game ends if both play perfectly after it. Printed as `S 4-1`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The pick, then every letter taken after it.
    pub moves: Vec<char>,
    /// The final scores, by seat.
    pub scores: [u32; 2],
}

impl Letters {
    /// Plays the game perfectly from its start.
    pub fn solve(&self) -> Solution {
        let solutions = self.solutions(&self.start()).into_iter();
        solutions.min_by_key(|solution| -solution.lead(0)).expect("a pile is never empty")
    }

    /// The solution after each pick on offer. On a tie the first letter is taken, at every turn,
    /// which fixes both scores and not only their difference.
    pub fn solutions(&self, position: &Position) -> Vec<Solution> {
        let (mut solver, mut watcher) = (solver(self), ());
        let mut budget = Budget::new(&mut watcher, None);
        let solution = |letter| self.play_out(&mut *solver, position, letter, &mut budget);
        self.moves(position).map(solution).collect::<Result<_, _>>().expect("nothing stops it")
    }

    fn play_out(
        &self,
        solver: &mut dyn Solve,
        from: &Position,
        letter: char,
        budget: &mut Budget,
    ) -> Result<Solution, Fault> {
        let (mut position, mut moves) = (self.play(from, letter), vec![letter]);
        let mut lead = solver.lead(&position, budget)?;
        loop {
            let offer: Vec<char> = self.moves(&position).collect();
            let Some(&first) = offer.first() else { break };
            let falls_short = solver.reaches(&self.play(&position, first), 1 - lead, budget)?;
            let letter = offer[usize::from(falls_short)];
            (position, lead) = (self.play(&position, letter), -lead);
            moves.push(letter);
        }
        Ok(Solution { moves, scores: [0, 1].map(|seat| self.score(&position, seat)) })
    }
}

impl Solution {
    /// By how much a seat ends ahead.
    pub fn lead(&self, seat: usize) -> i64 {
        i64::from(self.scores[seat]) - i64::from(self.scores[1 - seat])
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}-{}", self.moves[0], self.scores[0], self.scores[1])
    }
}
