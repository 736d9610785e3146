//! The fewest guesses in the worst case: the breaker is MIN, and the maker MAX.
//!
//! It is alpha-beta with the narrowest window. Each search only asks "are so many rows enough?",
//! so the breaker stops at the first guess that works, and the maker at the first answer that
//! does not.

use super::bounds::fewest_rows;
use super::solver::{Guess, Known, Path, Solver, Suspect};
use crate::Fault;
use crate::mastermind::{Code, Suspects};

impl Solver<'_, '_> {
    /// The fewest rows that are sure to find the secret. `best` becomes a guess that does it.
    pub(in crate::mastermind) fn minimax(
        &mut self,
        suspects: &Suspects,
        best: &mut Code,
    ) -> Result<u32, Fault> {
        let (set, path) = (self.everyone(), suspects.symmetry().into());
        let mut rows = 1;
        loop {
            if let Some(guess) = self.winning_guess(&set, &path, rows)? {
                *best = self.code(guess);
                return Ok(rows);
            }
            rows += 1;
        }
    }

    /// The breaker's turn: a guess that leaves only groups that can be solved in time.
    fn winning_guess(
        &mut self,
        set: &[Suspect],
        path: &Path,
        rows: u32,
    ) -> Result<Option<Guess>, Fault> {
        let (mut ways, mut guesses) = (0, Vec::new());
        for guess in self.guesses(set, path)? {
            let sizes = self.sizes(set, guess).map(usize::from);
            ways = ways.max(sizes.iter().filter(|&&size| size > 0).count());
            let largest = sizes.into_iter().max().unwrap_or(0);
            guesses.push((largest, sizes.iter().map(|size| size * size).sum::<usize>(), guess));
        }
        guesses.retain(|&(largest, ..)| largest < set.len() && fewest_rows(largest, ways) < rows);
        guesses.sort_unstable();
        for (.., guess) in guesses {
            if !self.maker_escapes(set, path, guess, rows - 1)? {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// The maker's turn: whether some answer leaves a group that needs more than so many rows.
    fn maker_escapes(
        &mut self,
        set: &[Suspect],
        path: &Path,
        guess: Guess,
        rows: u32,
    ) -> Result<bool, Fault> {
        let path = self.after(path, guess);
        for group in self.groups(set, guess) {
            if !self.is_enough(&group, &path, rows)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_enough(&mut self, set: &[Suspect], path: &Path, rows: u32) -> Result<bool, Fault> {
        // At worst, the suspects can be guessed one by one.
        let known = self.recall(set).unwrap_or(Known { least: 1, most: set.len() as u32 });
        if rows < known.least || rows >= known.most {
            return Ok(rows >= known.most);
        }
        let is_enough = self.winning_guess(set, path, rows)?.is_some();
        let known = if is_enough {
            Known { most: rows, ..known }
        } else {
            Known { least: rows + 1, ..known }
        };
        self.remember(set, known);
        Ok(is_enough)
    }
}
