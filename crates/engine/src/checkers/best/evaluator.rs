//! The evaluation: how many moves an army still needs, in hundredths.
//!
//! It is a sum of weights: one for each piece's hole, one for each pair of pieces by how they
//! stand to each other, which is what makes a ladder or a straggler, and one for the rearmost row.

use super::weights::{ALONE, RACING};
use crate::checkers::hole::HOLES;
use crate::checkers::race::hole_terms;
use crate::checkers::{Checkers, Hole, HoleSet, Move, Point};

pub const MOVE: i32 = 100;
pub const ROWS: usize = 17;
/// Distances sideways, in whole holes. The last stands for any more.
pub const COLUMNS: usize = 7;
/// A table of holes, a table of pairs, then the rearmost row.
pub const WEIGHTS: usize = 2 * ROWS * COLUMNS + ROWS;
pub type Weights = [i16; WEIGHTS];

pub const FULL_ARMY: usize = 10;
const ALL: usize = HOLES as usize;

pub fn hole_weight(goal: Point, hole: Hole) -> usize {
    cell(hole.rows_from(goal), hole.offset(goal))
}

pub fn pair_weight(goal: Point, a: Hole, b: Hole) -> usize {
    ROWS * COLUMNS
        + cell(a.rows_from(goal).abs_diff(b.rows_from(goal)), a.offset(goal) - b.offset(goal))
}

pub fn rear_weight(row: u32) -> usize {
    2 * ROWS * COLUMNS + row as usize
}

fn cell(rows: u32, half_holes: i32) -> usize {
    rows as usize * COLUMNS + (half_holes.unsigned_abs() as usize / 2).min(COLUMNS - 1)
}

/// The weights, laid out by hole for one seat.
#[derive(Clone)]
pub struct Evaluator<'a> {
    game: &'a Checkers,
    seat: usize,
    rows: [u8; ALL],
    holes: [i32; ALL],
    pairs: Vec<[i16; ALL]>,
    rear: [i32; ROWS],
}

/// A move, with its army's cost after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    pub cost: i32,
    pub from: Hole,
    pub to: Hole,
}

impl From<Hop> for Move {
    fn from(Hop { from, to, .. }: Hop) -> Self {
        Self::Piece { from, to }
    }
}

impl<'a> Evaluator<'a> {
    /// The weights were tuned for ten pieces. A smaller army is judged as the levels judge it.
    pub fn new(game: &'a Checkers, seat: usize) -> Self {
        if game.start[seat].len() == FULL_ARMY {
            return Self::with(game, seat, &RACING);
        }
        let cost =
            |index: usize| hole_terms(game, seat, Hole(index as u8)).iter().sum::<i64>() as i32;
        Self { holes: std::array::from_fn(cost), ..Self::with(game, seat, &[0; WEIGHTS]) }
    }

    /// For a full army on an empty board, where it must build its own ladders.
    pub fn alone(game: &'a Checkers) -> Option<Self> {
        (game.players() == 1 && game.start[0].len() == FULL_ARMY)
            .then(|| Self::with(game, 0, &ALONE))
    }

    pub fn with(game: &'a Checkers, seat: usize, weights: &Weights) -> Self {
        let (goal, hole) = (game.goal(seat), |index: usize| Hole(index as u8));
        let pairs_of = |a| std::array::from_fn(|b| weights[pair_weight(goal, a, hole(b))]);
        Self {
            game,
            seat,
            rows: std::array::from_fn(|index| hole(index).rows_from(goal) as u8),
            holes: std::array::from_fn(|index| weights[hole_weight(goal, hole(index))].into()),
            pairs: Hole::all().map(pairs_of).collect(),
            rear: std::array::from_fn(|row| weights[rear_weight(row as u32)].into()),
        }
    }

    pub fn cost(&self, army: HoleSet) -> i32 {
        self.terms(army).iter().sum()
    }

    /// The cost of the holes, of the pairs and of the rearmost row.
    pub fn terms(&self, mut army: HoleSet) -> [i32; 3] {
        let rear = army.map(|hole| self.rows[hole.index()]).max().unwrap_or(0);
        let (mut holes, mut pairs) = (0, 0);
        while let Some(hole) = army.next() {
            holes += self.holes[hole.index()];
            pairs +=
                army.map(|other| i32::from(self.pairs[hole.index()][other.index()])).sum::<i32>();
        }
        [holes, pairs, self.rear[usize::from(rear)]]
    }

    /// Whether the army has won, once the game has lasted so many plies.
    pub fn is_home(&self, army: HoleSet, others: HoleSet, plies: usize) -> bool {
        self.game.fills_goal(self.seat, army, army | others, plies)
    }

    /// The plies from one of its moves to the next.
    pub fn round(&self) -> usize {
        self.game.players()
    }

    /// Gives `take` each move that goes back `retreat` rows at most. Each cost is found from the
    /// army's present one, by the weights that change.
    #[inline]
    pub fn hops(
        &self,
        army: HoleSet,
        cost: i32,
        others: HoleSet,
        retreat: u8,
        mut take: impl FnMut(Hop),
    ) {
        let (mut pieces, mut count, mut last_rows) = ([0; FULL_ARMY], 0, [0; 2]);
        for hole in army {
            let row = self.rows[hole.index()];
            last_rows = [last_rows[0].max(row), last_rows[1].max(row.min(last_rows[0]))];
            (pieces[count], count) = (hole.index(), count + 1);
        }
        for from in army {
            let row = self.rows[from.index()];
            // A piece makes no pair with the hole that it leaves.
            let share = |hole: Hole| {
                let pairs = &self.pairs[hole.index()];
                let all: i32 = pieces[..count].iter().map(|&piece| i32::from(pairs[piece])).sum();
                self.holes[hole.index()] + all - i32::from(pairs[from.index()])
            };
            let rest = cost - share(from) - self.rear[usize::from(last_rows[0])];
            let rear_of_the_rest = last_rows[usize::from(row == last_rows[0])];
            for to in self.game.reach(self.seat, army | others, from) {
                let new_row = self.rows[to.index()];
                if new_row <= row + retreat {
                    let rear = self.rear[usize::from(rear_of_the_rest.max(new_row))];
                    take(Hop { cost: rest + share(to) + rear, from, to });
                }
            }
        }
    }
}
