//! The fewest guesses in the worst case: the breaker is MIN, and the maker MAX.
//!
//! It is alpha-beta with the narrowest window. Each search only asks "are so many rows enough?",
//! so the breaker stops at the first guess that works, and the maker at the first answer that
//! does not.

use std::cmp::Reverse;

use super::bounds::fewest_rows;
use super::memo::Known;
use super::solver::Solver;
use super::table::{Guess, Path, Suspect};
use crate::Fault;
use crate::mastermind::{Code, Suspects};

impl Solver<'_, '_> {
    /// The fewest rows that are sure to find the secret. `best` becomes a guess that does it.
    pub(in crate::mastermind) fn minimax(
        &mut self,
        suspects: &Suspects,
        best: &mut Code,
    ) -> Result<u32, Fault> {
        let (set, path) = (self.table.everyone(), suspects.symmetry().into());
        let mut rows = 1;
        loop {
            if let Some(guess) = self.winning_guess(&set, &path, rows)? {
                *best = self.table.code(guess);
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
            let sizes = self.table.sizes(set, guess).map(usize::from);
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
        let path = self.table.after(path, guess);
        let mut buffer = Vec::new();
        let mut groups: Vec<_> = self.table.groups(set, guess, &mut buffer).collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        for group in groups {
            if !self.is_enough(group, &path, rows)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_enough(&mut self, set: &[Suspect], path: &Path, rows: u32) -> Result<bool, Fault> {
        let key = self.table.fingerprint(set);
        // At worst, the suspects can be guessed one by one.
        let known = self.memo.recall(key, Known { least: 1, most: set.len() as u32 });
        if rows < known.least || rows >= known.most {
            return Ok(rows >= known.most);
        }
        let is_enough = self.winning_guess(set, path, rows)?.is_some();
        let known = if is_enough {
            Known { most: rows, ..known }
        } else {
            Known { least: rows + 1, ..known }
        };
        self.memo.remember(key, known);
        Ok(is_enough)
    }
}
