//! Perfect Letters, quickly. It finds the values that the textbook search does.
//!
//! What is still to be won depends only on what is left of the pile, and on the words that each
//! player can still make. Many lines of play agree on those, so a table keyed on them is small.

use rustc_hash::FxHashMap;

use super::{LetterSet, Letters, Position};
use crate::Fault;
use crate::computer::Budget;
use crate::search::Value;

/// The table takes no new entry once its keys fill this much.
const TABLE_BYTES: usize = 48 << 20;

/// A set of words, one bit each, in `N` blocks of 64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Words<const N: usize>([u64; N]);

impl<const N: usize> Words<N> {
    const NONE: Self = Self([0; N]);

    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|block| join(self.0[block], other.0[block])))
    }

    fn and(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine & theirs)
    }

    fn or(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine | theirs)
    }

    fn without(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine & !theirs)
    }
}

/// What is left of the pile, and the unfinished words that can still be made: by the player to
/// move, then by the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const N: usize> {
    taken: u8,
    first: u8,
    alive: [Words<N>; 2],
}

/// The mover's lead from here on lies between these.
#[derive(Clone, Copy)]
struct Bounds {
    least: i32,
    most: i32,
}

/// Answers questions about one game, and remembers what it has found.
pub(super) trait Solve {
    /// Whether the mover's final lead is this or more.
    fn reaches(
        &mut self,
        position: &Position,
        lead: Value,
        budget: &mut Budget,
    ) -> Result<bool, Fault>;

    /// The mover's final lead.
    fn lead(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Fault>;
}

pub(super) fn solver(game: &Letters) -> Box<dyn Solve + '_> {
    match game.words.len() {
        ..=128 => Box::new(Solver::<2>::new(game)),
        _ => Box::new(Solver::<16>::new(game)),
    }
}

struct Solver<'a, const N: usize> {
    game: &'a Letters,
    /// By place in the pile: the words that need this letter, and those that need it or a later one.
    needing: Vec<Words<N>>,
    needing_from: Vec<Words<N>>,
    /// By `taken` and `first`: the words whose remaining letters the order of the pile lets the
    /// mover collect, and those that it lets the other player.
    within_reach: Vec<Vec<[Words<N>; 2]>>,
    points: Vec<i32>,
    table: FxHashMap<State<N>, Bounds>,
}

impl<'a, const N: usize> Solver<'a, N> {
    fn new(game: &'a Letters) -> Self {
        let size = game.pile.len();
        let needs = |&letter| words_where(game, |letters| letters.contains(letter));
        let needing: Vec<Words<N>> = game.pile.iter().map(needs).collect();
        let mut needing_from = vec![Words::NONE; size + 2];
        let mut within_reach = vec![vec![[words_where(game, |_| true); 2]; size + 1]; size + 1];
        for taken in (0..size).rev() {
            needing_from[taken] = needing_from[taken + 1].or(needing[taken]);
            for first in 0..=taken {
                let reach = picks(size, taken, first).map(|(place, first)| {
                    let [other, mover] = within_reach[taken + 1][first];
                    [mover, other.without(needing[place])]
                });
                let either = reach.fold([Words::NONE; 2], |[a, b], [c, d]| [a.or(c), b.or(d)]);
                within_reach[taken][first] = either;
            }
        }
        let points = game.words.iter().map(|word| word.points() as i32).collect();
        Self { game, needing, needing_from, within_reach, points, table: FxHashMap::default() }
    }

    fn worth(&self, words: Words<N>) -> i32 {
        let mut sum = 0;
        for (block, mut bits) in words.0.into_iter().enumerate() {
            while bits != 0 {
                sum += self.points[64 * block + bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
        }
        sum
    }

    /// The bounds if either player were to make all their words, and the other none.
    fn widest(&self, state: &State<N>) -> Bounds {
        Bounds { least: -self.worth(state.alive[1]), most: self.worth(state.alive[0]) }
    }

    /// The state of a position, and the mover's lead so far.
    fn enter(&self, position: &Position) -> (State<N>, Value) {
        let (game, mover) = (self.game, usize::from(position.taken % 2));
        let left = LetterSet::of(game.left(position));
        let reach = self.within_reach[usize::from(position.taken)][usize::from(position.first)];
        let alive = [0, 1].map(|side| {
            let hand = position.hands[(mover + side) % 2];
            let is_open = |letters| hand.with(left).covers(letters) && !hand.covers(letters);
            words_where(game, is_open).and(reach[side])
        });
        let [own, other] = [mover, 1 - mover].map(|seat| Value::from(game.score(position, seat)));
        (State { taken: position.taken, first: position.first, alive }, own - other)
    }

    /// The points that a pick earns at once, and the state after it.
    fn pick(&self, state: &State<N>, (place, first): (usize, usize)) -> (i32, State<N>) {
        let taken = usize::from(state.taken) + 1;
        let passed = self.needing.get(first).copied().unwrap_or(Words::NONE);
        let unfinished = self.needing_from[taken + 1].or(passed);
        let ([mover, other], reach) = (state.alive, self.within_reach[taken][first]);
        let alive =
            [other.without(self.needing[place]).and(reach[0]), mover.and(unfinished).and(reach[1])];
        (
            self.worth(mover.without(unfinished)),
            State { taken: taken as u8, first: first as u8, alive },
        )
    }

    /// A search with a null window. If the mover's lead from here on is `goal` or more, it
    /// returns a lower bound that is too; if not, an upper bound below `goal`.
    fn test(
        &mut self,
        state: &State<N>,
        widest: Bounds,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Fault> {
        budget.spend(1)?;
        let is_settled = widest.least >= goal || widest.most < goal;
        let mut bounds =
            if is_settled { widest } else { self.table.get(state).copied().unwrap_or(widest) };
        if bounds.least >= goal {
            return Ok(bounds.least);
        }
        if bounds.most < goal {
            return Ok(bounds.most);
        }

        let mut picks = picks(self.game.pile.len(), state.taken.into(), state.first.into());
        let child = |pick| {
            let (gain, next) = self.pick(state, pick);
            (gain, next, self.widest(&next))
        };
        let mut children = [picks.next().map(child), picks.next().map(child)];
        // The pick that leaves the better prospects is tried first.
        let promise = |child: &Option<(i32, State<N>, Bounds)>| {
            child.map(|(gain, _, Bounds { least, most })| {
                2 * i64::from(gain) - i64::from(least + most)
            })
        };
        if promise(&children[1]) > promise(&children[0]) {
            children.swap(0, 1);
        }
        let mut best = i32::MIN;
        for (gain, next, widest) in children.iter().flatten() {
            best = best.max(gain - self.test(next, *widest, gain - goal + 1, budget)?);
            if best >= goal {
                break;
            }
        }
        *(if best >= goal { &mut bounds.least } else { &mut bounds.most }) = best;
        if self.table.len() < TABLE_BYTES / size_of::<State<N>>() / 2 {
            self.table.insert(*state, bounds);
        }
        Ok(best)
    }
}

impl<const N: usize> Solve for Solver<'_, N> {
    fn reaches(
        &mut self,
        position: &Position,
        lead: Value,
        budget: &mut Budget,
    ) -> Result<bool, Fault> {
        let (state, so_far) = self.enter(position);
        let goal = (lead - so_far) as i32;
        Ok(self.test(&state, self.widest(&state), goal, budget)? >= goal)
    }

    fn lead(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Fault> {
        let (state, so_far) = self.enter(position);
        let widest @ Bounds { mut least, mut most } = self.widest(&state);
        let mut guess = 0;
        while least < most {
            let goal = guess.clamp(least + 1, most);
            guess = self.test(&state, widest, goal, budget)?;
            if guess >= goal { least = guess } else { most = guess }
        }
        Ok(so_far + Value::from(least))
    }
}

/// Each pick, as the place of its letter in the pile and the place of the first letter after it.
fn picks(size: usize, taken: usize, first: usize) -> impl Iterator<Item = (usize, usize)> {
    [(first, taken + 1), (taken + 1, first)].into_iter().take(size - taken)
}

fn words_where<const N: usize>(game: &Letters, suits: impl Fn(LetterSet) -> bool) -> Words<N> {
    let mut set = Words::NONE;
    for (index, word) in game.words.iter().enumerate() {
        set.0[index / 64] |= u64::from(suits(word.letters())) << (index % 64);
    }
    set
}
